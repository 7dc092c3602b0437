//! The real program, in a real window on a virtual display.
//!
//! The tests that open a window need Xvfb and xdotool. Without them they say so and pass, unless
//! `PEG_REQUIRE_XVFB` is set, as `scripts/test` sets it.

#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use peg_core::bananas::Bananas;
use peg_core::pegs::{Input, Pegs};
use peg_core::unicorns::{Map, Tile, Unicorns};
use peg_core::{Game, Outcome, Replay, Score};
use peg_format::{Document, Stored};
use peg_render::Size;
use peg_render::unicorns::Layout;
use tempfile::TempDir;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(90);

/// One shot at 45 degrees flies straight to the only peg. Any other shot loses.
const LEVEL: &str = r#"{"format": 1, "game": "pegs", "name": "Corner",
    "pegs": [{"x": 700, "y": 340, "color": "orange"}],
    "tuning": {"balls": 1, "gravity": 0, "launch_speed": 900, "bucket_width": 0}}"#;

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desktop {
    game: Running,
    _server: Running,
    display: String,
    folder: TempDir,
    window: String,
}

fn game(data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_peg-desktop"));
    command.arg("--mute").arg("--data-dir").arg(data);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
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
    fn start() -> Option<Self> {
        Self::start_with(&[])
    }

    fn start_with(arguments: &[&str]) -> Option<Self> {
        Self::start_on(LEVEL, arguments)
    }

    /// The same, on another level of that name.
    fn start_on(json: &str, arguments: &[&str]) -> Option<Self> {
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
        let level = folder.path().join("corner.json");
        fs::write(&level, json).unwrap();
        let game = Running(
            game(folder.path())
                .arg(level)
                .args(arguments)
                .args(["--size", "1136x640"])
                .env("DISPLAY", &display)
                .spawn()
                .unwrap(),
        );
        let mut desktop = Self { game, _server: server, display, folder, window: String::new() };
        // The title gains the level's name with the first frame.
        desktop.window =
            eventually("the window", || desktop.xdotool("search --name ^Peg.Arcade:.Corner"));
        Some(desktop)
    }

    /// Kills the game with SIGKILL, and starts it again at a window that has this title.
    fn kill_and_restart(&mut self, title: &str) {
        self.game.0.kill().unwrap();
        self.game.0.wait().unwrap();
        let mut again = game(self.folder.path());
        again.args(["--size", "1136x640"]).env("DISPLAY", &self.display);
        self.game = Running(again.spawn().unwrap());
        self.window = eventually(title, || self.xdotool(&format!("search --name {title}")));
    }

    fn xdotool(&self, words: &str) -> Option<String> {
        let output = Command::new("xdotool")
            .args(words.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    /// Clicks a point of the board, which is in the middle of the window.
    fn click(&self, x: u32, y: u32) {
        self.xdotool(&format!("mousemove --window {} {} {} click 1", self.window, x + 168, y + 20))
            .unwrap();
    }

    /// With no window manager, keys reach only a window that has been given the focus.
    fn focus(&self) {
        self.xdotool(&format!("windowfocus --sync {}", self.window)).unwrap();
    }

    fn replay<G: Stored>(&self) -> Replay<G> {
        let is_replay =
            |path: &PathBuf| path.extension().is_some_and(|extension| extension == "pegr");
        let files = || {
            fs::read_dir(self.folder.path().join("replays"))
                .unwrap()
                .map(|entry| entry.unwrap().path())
        };
        Document::open(&eventually("a replay", || files().find(is_replay)))
            .unwrap()
            .replay()
            .unwrap()
            .0
    }
}

#[test]
fn a_level_won_by_mouse_leaves_a_replay_that_verifies() {
    let Some(desktop) = Desktop::start() else { return };
    desktop.click(700, 340);

    let replay = desktop.replay::<Pegs>();
    let shots = replay.inputs.iter().filter(|(_, input)| matches!(input, Input::Fire(_)));
    assert_eq!(shots.map(|(_, shot)| shot.aim().hundredths()).collect::<Vec<_>>(), [4500]);
    let game = replay.verify().unwrap();
    assert_eq!((game.outcome(), game.score()), (Outcome::Won, Score(10_000)));

    // Enter presses Okay on the results, which leads to the main menu.
    desktop.focus();
    eventually("the main menu", || {
        desktop.xdotool("key Return");
        desktop.xdotool("search --name ^Peg.Arcade$")
    });
}

#[test]
fn unicorns_are_steered_home_by_both_buttons_of_the_mouse() {
    let json = r#"{"format": 1, "game": "unicorns", "name": "Corner", "tiles": ["S.G"],
        "facing": "right", "unicorns": 1, "quota_percent": 100, "time_limit": 5}"#;
    let Some(desktop) = Desktop::start_on(json, &[]) else { return };
    let layout = Layout::of(Size::new(1136, 640));
    let middle = layout.grid(&Map::new(3, 1)).center(Tile::new(1, 0));
    // Three clicks make an arrow that turns the unicorn back, so it wins only if that is removed.
    for (at, button) in
        [(middle, 1), (middle, 1), (middle, 1), (middle, 3), (layout.pause.center(), 1)]
    {
        let place = format!("--window {} {:.0} {:.0}", desktop.window, at.x, at.y);
        desktop.xdotool(&format!("mousemove {place} click {button}")).unwrap();
    }
    let replay = desktop.replay::<Unicorns>();
    assert_eq!(replay.inputs.iter().count(), 4);
    assert_eq!(replay.verify().unwrap().outcome(), Outcome::Won);
}

#[test]
fn the_mouse_is_held_while_it_turns_the_view_and_let_go_at_the_end() {
    let json = r#"{"format": 1, "game": "bananas", "name": "Corner", "goals": [10],
        "road": [{"x": 0, "z": 0, "zone": "town", "speed": 25}, {"x": 90, "z": 0, "zone": "town", "speed": 25},
            {"x": 90, "z": 90, "zone": "town", "speed": 25}, {"x": 0, "z": 90, "zone": "town", "speed": 25}],
        "waves": [{"at": 0, "kind": "crow", "from": {"ahead": 50}}]}"#;
    let Some(desktop) = Desktop::start_on(json, &[]) else { return };
    let is_confined = || {
        desktop.xdotool("mousemove_relative 2000 0").unwrap();
        !desktop.xdotool("getmouselocation").unwrap().starts_with("x:1399 ")
    };
    desktop.focus();
    eventually("the pointer to be held", || is_confined().then_some(()));
    // That is further up than the pointer can go, so only raw motion counts it all, and once.
    desktop.xdotool("mousemove_relative -- 2000 -500 click 1").unwrap();
    // The ride ends by itself, short of its goal.
    let replay = desktop.replay::<Bananas>();
    eventually("the pointer to be let go", || (!is_confined()).then_some(()));
    assert_eq!(replay.verify().unwrap().look().hundredths(), (9000, 5000));
}

#[test]
fn the_window_survives_resizing_and_saves_its_run_when_told_to_end() {
    // With no GPU at all, not even an emulated one, the second is the fallback from it.
    for presenter in ["cpu", "gpu"] {
        let Some(mut desktop) = Desktop::start_with(&["--presenter", presenter]) else { return };
        for size in ["1 1", "1400 3", "333 777", "900 600"].repeat(5) {
            desktop.xdotool(&format!("windowsize --sync {} {size}", desktop.window)).unwrap();
        }
        let terminate = format!("kill -TERM {}", desktop.game.0.id());
        assert!(Command::new("sh").args(["-c", &terminate]).status().unwrap().success());

        assert!(eventually("the game to end", || desktop.game.0.try_wait().unwrap()).success());
        assert_eq!(desktop.replay::<Pegs>().verify().unwrap().outcome(), Outcome::Playing);
    }
}

#[test]
fn work_in_the_designer_survives_sigkill_and_is_saved_to_its_own_file() {
    let Some(mut desktop) = Desktop::start_with(&["--edit"]) else { return };
    let (file, autosaves) =
        (desktop.folder.path().join("corner.json"), desktop.folder.path().join("autosave"));
    let autosave = || {
        let paths = fs::read_dir(&autosaves).ok()?.map(|entry| entry.unwrap().path());
        paths.into_iter().find(|path| path.extension().is_some_and(|end| end == "json"))
    };
    desktop.click(400, 300);
    eventually("the autosave", autosave);

    desktop.kill_and_restart("^Peg.Arcade:.Unsaved.work");
    desktop.focus();
    eventually("the restored level", || {
        desktop.xdotool("key Return");
        desktop.xdotool("search --name ^Peg.Arcade:.Corner")
    });
    assert_eq!(fs::read_to_string(&file).unwrap(), LEVEL);

    desktop.xdotool("key ctrl+s").unwrap();
    eventually("the autosave to go", || autosave().is_none().then_some(()));
    assert_eq!(Document::open(&file).unwrap().level::<Pegs>().unwrap().pegs.len(), 2);
}

#[test]
fn with_no_display_it_says_so_and_names_a_command_to_try() {
    let folder = tempfile::tempdir().unwrap();
    let output = game(folder.path()).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2));
    assert!(message.contains("no display") && message.contains("peg-replay run"), "{message}");
}

#[test]
fn a_bad_file_is_named_before_any_window_opens() {
    let folder = tempfile::tempdir().unwrap();
    let level = folder.path().join("bad.json");
    for (colour, status, cause) in [("ornage", 2, "ornage"), ("green", 1, "no orange peg")] {
        fs::write(&level, LEVEL.replace("orange", colour)).unwrap();
        let output = game(folder.path()).arg(&level).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status));
        assert!(message.contains("bad.json") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_level_of_a_game_with_no_designer_is_not_edited() {
    let folder = tempfile::tempdir().unwrap();
    let level = folder.path().join("one.json");
    let json = r#"{"format": 1, "game": "marbles", "name": "One", "marbles": [{"x": 400, "y": 582, "color": "red"}]}"#;
    fs::write(&level, json).unwrap();
    let output = game(folder.path()).arg(&level).arg("--edit").output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2));
    assert!(message.contains("one.json: Marbles has no designer"), "{message}");
}

#[test]
fn a_built_in_level_is_found_by_name_and_a_wrong_name_gets_a_suggestion() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, cause) in [
        // It is opened before the display is.
        ("first-light", "no display"),
        ("sweetheart --edit", "no display"),
        ("tulip --edit", "tulip: Marbles has no designer"),
        ("frist-light", "did you mean \"first-light\"?"),
    ] {
        let output = game(folder.path()).args(arguments.split(' ')).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && message.contains(cause), "{message}");
    }
}
