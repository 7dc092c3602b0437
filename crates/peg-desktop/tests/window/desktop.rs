//! A virtual display, the game on it, and a hand to work it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use peg_core::Replay;
use peg_format::{Document, Stored};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(90);

/// One shot at 45 degrees flies straight to the only peg. Any other shot loses.
pub(crate) const LEVEL: &str = r#"{"format": 1, "game": "pegs", "name": "Corner",
    "pegs": [{"x": 700, "y": 340, "color": "orange"}],
    "tuning": {"balls": 1, "gravity": 0, "launch_speed": 900, "bucket_width": 0}}"#;

/// A process that ends with the test.
pub(crate) struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub(crate) struct Desktop {
    game: Option<Running>,
    _server: Running,
    display: String,
    folder: TempDir,
    pub window: String,
}

pub(crate) fn game(data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_peg-desktop"));
    command.arg("--data-dir").arg(data);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

pub(crate) fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(Duration::from_millis(100));
    }
}

impl Desktop {
    /// Starts the game on [`LEVEL`], in a window that has one pixel to the board unit.
    pub(crate) fn start() -> Option<Self> {
        Self::start_with(&[])
    }

    pub(crate) fn start_with(arguments: &[&str]) -> Option<Self> {
        Self::start_on(LEVEL, arguments)
    }

    /// The same, on another level of that name.
    pub(crate) fn start_on(json: &str, arguments: &[&str]) -> Option<Self> {
        let mut desktop = Self::with_level(json)?;
        desktop
            .launch(desktop.command().arg("--mute").arg(desktop.level()).args(arguments), "Corner");
        Some(desktop)
    }

    /// A display, and a data folder that holds a level. No game is running yet.
    pub(crate) fn with_level(json: &str) -> Option<Self> {
        let is_missing = |tool| Command::new(tool).arg("-help").output().is_err();
        if let Some(tool) = ["Xvfb", "xdotool"].into_iter().find(|&tool| is_missing(tool)) {
            assert!(std::env::var_os("PEG_REQUIRE_XVFB").is_none(), "{tool} is not installed");
            eprintln!("skipped: {tool} is not installed (scripts/test installs it)");
            return None;
        }
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1400x900x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server =
            Running(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        let display = format!(":{}", number.expect("Xvfb starts").unwrap());

        let folder = tempfile::tempdir().unwrap();
        let desktop = Self { game: None, _server: server, display, folder, window: String::new() };
        fs::write(desktop.level(), json).unwrap();
        Some(desktop)
    }

    pub(crate) fn data(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn level(&self) -> PathBuf {
        self.data("corner.json")
    }

    /// The files in a folder of the saved data that have this extension.
    pub(crate) fn files(&self, folder: &str, extension: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.data(folder)).into_iter().flatten();
        let paths = entries.map(|entry| entry.unwrap().path());
        paths.filter(|path| path.extension().is_some_and(|its| its == extension)).collect()
    }

    pub(crate) fn command(&self) -> Command {
        let mut command = game(self.folder.path());
        command.args(["--size", "1136x640"]).env("DISPLAY", &self.display);
        command
    }

    /// Starts the game, and waits for the title that comes with its first frame. Returns any game
    /// that was running, which goes on.
    pub(crate) fn launch(&mut self, command: &mut Command, title: &str) -> Option<Running> {
        let other = self.game.replace(Running(command.spawn().unwrap()));
        self.window = eventually(title, || self.find(title));
        other
    }

    /// The game's window, if its title has this pattern after the game's name.
    pub(crate) fn find(&self, title: &str) -> Option<String> {
        let pid = self.pid().as_raw_nonzero();
        self.xdotool(&format!("search --all --pid {pid} --name ^Peg.Arcade:.{title}"))
    }

    pub(crate) fn pid(&self) -> Pid {
        Pid::from_child(&self.game.as_ref().expect("a game is running").0)
    }

    pub(crate) fn end(&mut self, signal: Signal) -> ExitStatus {
        kill_process(self.pid(), signal).unwrap();
        let mut game = self.game.take().unwrap();
        eventually("the game to end", || game.0.try_wait().unwrap())
    }

    pub(crate) fn xdotool(&self, words: &str) -> Option<String> {
        let output = self.hand(words).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    /// The same, without waiting for it.
    pub(crate) fn meanwhile(&self, words: &str) -> Running {
        Running(self.hand(words).spawn().unwrap())
    }

    fn hand(&self, words: &str) -> Command {
        let mut command = Command::new("xdotool");
        command.args(words.split_whitespace()).env("DISPLAY", &self.display);
        command
    }

    /// Clicks a point of the board, which is in the middle of the window.
    pub(crate) fn click(&self, x: u32, y: u32) {
        self.xdotool(&format!("mousemove --window {} {} {} click 1", self.window, x + 168, y + 20))
            .unwrap();
    }

    /// With no window manager, keys reach only a window that has been given the focus.
    pub(crate) fn focus(&self) {
        self.xdotool(&format!("windowfocus --sync {}", self.window)).unwrap();
    }

    /// Goes to the main menu once the run has ended. Until then Escape only pauses and goes on, and
    /// one too many does nothing, where Enter would start the campaign.
    pub(crate) fn leave_the_results(&self) {
        self.focus();
        eventually("the main menu", || {
            self.xdotool("key Escape");
            self.xdotool("search --name ^Peg.Arcade$")
        });
    }

    pub(crate) fn replay<G: Stored>(&self) -> Replay<G> {
        let file = eventually("a replay", || self.files("replays", "pegr").pop());
        Document::open(&file).unwrap().replay().unwrap().0
    }
}
