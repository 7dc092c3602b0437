//! A player who can see the screen's widgets, move a pointer and press keys.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{
    Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, TouchPhase, ViewportId, pos2, vec2,
};
use peg_app::{App, Config, Request};
use peg_audio::{Cue, Effect};
use peg_core::pegs::{Input, Pegs};
use peg_core::{Replay, Seed};
use peg_format::{Document, Stored};
use peg_render::pegs::Layout;
use peg_render::{Cache, Image, Painter, Size};
use tempfile::TempDir;

/// Won by a shot straight down.
pub(crate) const ONE_PEG: &str = r#""pegs": [{"x": 403, "y": 300, "color": "orange"}]"#;

/// Lost by one shot straight down.
pub(crate) const ONE_BALL: &str = r#""pegs": [{"x": 700, "y": 300, "color": "orange"}], "tuning": {"balls": 1, "bucket_width": 0}"#;

/// Three screens tall.
pub(crate) const TALL: &str =
    r#""height": 1800, "pegs": [{"x": 700, "y": 1500, "color": "orange"}]"#;

pub(crate) const NO_SHOTS: [i16; 0] = [];

/// More than any menu has buttons.
pub(crate) const MOST_TABS: usize = 24;

/// The usual seconds from one frame to the next: exactly four ticks.
const FRAME: f64 = 1.0 / 30.0;

/// Long enough for any background work on the slowest machine, so that only a hang runs it out.
const PATIENCE: Duration = Duration::from_secs(120);

pub(crate) struct Player {
    /// There is none once the player has quit.
    app: Option<App>,
    pub folder: TempDir,
    pub screen: Image,
    pub pixels_per_point: f32,
    pub time: f64,
    /// Seconds from one frame to the next.
    pub frame: f64,
    pub captures_mouse: bool,
    pub cues: Vec<Cue>,
    pub requests: Vec<Request>,
    pub title: String,
    /// The last words put on the clipboard.
    pub copied: String,
    pub redraw_after: Duration,
    /// The name of the widget that has the keyboard.
    pub focused: Option<String>,
    /// Each widget's name and place, in points.
    widgets: Vec<(String, Rect)>,
    /// How many of them, from the first, can be pressed.
    buttons: usize,
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl Player {
    pub(crate) fn at_the_menu() -> Self {
        Self::with_data(&[])
    }

    /// Just started, on a data folder that holds these files.
    pub(crate) fn with_data(files: &[(&str, &str)]) -> Self {
        Self::with_files(files.iter().map(|&(name, text)| (name, text.as_bytes())))
    }

    pub(crate) fn with_files<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let data_dir = folder.path().join("data");
        for (name, contents) in files {
            fs::create_dir_all(data_dir.join(name).parent().unwrap()).unwrap();
            fs::write(data_dir.join(name), contents).unwrap();
        }
        Self::starting(config(data_dir), folder)
    }

    /// Another copy of the game, started now on the same saved data.
    pub(crate) fn another(&self) -> Self {
        Self::starting_on(self.data(""))
    }

    pub(crate) fn starting_on(data_dir: PathBuf) -> Self {
        Self::starting(config(data_dir), tempfile::tempdir().unwrap())
    }

    pub(crate) fn another_with(&self, adjust: impl FnOnce(&mut Config)) -> Self {
        let mut config = config(self.folder.path().join("data"));
        adjust(&mut config);
        Self::starting(config, tempfile::tempdir().unwrap())
    }

    /// The path of a file in the data folder.
    pub(crate) fn data(&self, name: &str) -> PathBuf {
        self.folder.path().join("data").join(name)
    }

    /// Ends the game without a question, as SIGTERM does.
    pub(crate) fn terminate(&mut self) {
        self.app = None;
    }

    fn starting(config: Config, folder: TempDir) -> Self {
        let app = App::new(config);
        app.egui().enable_accesskit();
        let mut player = Self {
            app: Some(app),
            folder,
            screen: Image::new(Size::new(568, 320)),
            pixels_per_point: 1.0,
            time: 0.0,
            frame: FRAME,
            captures_mouse: false,
            cues: Vec::new(),
            requests: Vec::new(),
            title: String::new(),
            copied: String::new(),
            redraw_after: Duration::ZERO,
            focused: None,
            widgets: Vec::new(),
            buttons: 0,
        };
        player.send([Event::WindowFocused(true)]);
        player.wait(0.1);
        player
    }

    /// At the start of a level that has these keys.
    pub(crate) fn in_level(keys: &str) -> Self {
        let mut player = Self::at_the_menu();
        let file = player.write_level(keys);
        player.app().open(&file).unwrap();
        player.wait(0.1);
        player
    }

    /// Goes from the main menu to the choice of levels, past the level that a newcomer is put in.
    pub(crate) fn go_to_the_levels(&mut self) {
        self.click("Play");
        if self.sees("Pause") {
            self.tap(Key::Escape);
            self.wait(0.3);
            self.click("Leave");
        }
        self.wait(0.4);
    }

    pub(crate) fn app(&mut self) -> &mut App {
        self.app.as_mut().expect("the player has not quit")
    }

    pub(crate) fn write_level(&self, keys: &str) -> PathBuf {
        let path = self.folder.path().join("level.json");
        fs::write(&path, format!(r#"{{"format": 1, "game": "pegs", "name": "Test", {keys}}}"#))
            .unwrap();
        path
    }

    /// One frame, with these events.
    pub(crate) fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.send_input(RawInput { events: events.into_iter().collect(), ..RawInput::default() });
    }

    pub(crate) fn send_input(&mut self, mut input: RawInput) {
        self.time += self.frame;
        let size = self.screen.size();
        input.time = Some(self.time);
        input.screen_rect =
            Some(Rect::from_min_size(Pos2::ZERO, size.vector() / self.pixels_per_point));
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point =
            Some(self.pixels_per_point);
        let app = self.app.as_mut().expect("the player has not quit");
        let frame = app.frame(input, self.screen.pixels_mut(), size);

        self.cues.extend(frame.cues);
        self.captures_mouse = frame.captures_mouse;
        self.requests.extend(frame.requests);
        (self.title, self.redraw_after) = (frame.title, frame.redraw_after);
        for command in frame.platform.commands {
            if let egui::OutputCommand::CopyText(words) = command {
                self.copied = words;
            }
        }
        let update = frame.platform.accesskit_update;
        self.focused = update.as_ref().and_then(|update| {
            let (_, node) = update.nodes.iter().find(|(id, _)| *id == update.focus)?;
            node.label().map(str::to_owned)
        });
        let mut nodes = update.map_or(Vec::new(), |update| update.nodes);
        // A dialog's button is found before one of the same name behind it.
        let is_button = |node: &egui::accesskit::Node| node.role() == egui::accesskit::Role::Button;
        nodes.sort_by_key(|(_, node)| !is_button(node));
        self.buttons = nodes.partition_point(|(_, node)| is_button(node));
        let widget = |(_, node): (_, egui::accesskit::Node)| {
            let bounds = node.bounds()?;
            let corners = [(bounds.x0, bounds.y0), (bounds.x1, bounds.y1)]
                .map(|(x, y)| pos2(x as f32, y as f32));
            Some((node.label().or(node.value())?.to_owned(), Rect::from_points(&corners)))
        };
        self.widgets = nodes.into_iter().filter_map(widget).collect();
    }

    pub(crate) fn drop_file(&mut self, path: PathBuf) {
        let dropped_files = vec![Arc::new(Dropped(path)) as _];
        self.send_input(RawInput { dropped_files, ..RawInput::default() });
    }

    /// The names of the widgets that can be pressed.
    #[allow(dead_code, reason = "only the run of random input, which shares this file, asks")]
    pub(crate) fn buttons(&self) -> impl Iterator<Item = &str> {
        self.widgets.iter().take(self.buttons).map(|(name, _)| name.as_str())
    }

    pub(crate) fn wait(&mut self, seconds: f64) {
        (0..(seconds / self.frame).round() as u32).for_each(|_| self.send([]));
    }

    /// Whether some widget's name holds these words.
    pub(crate) fn sees(&self, words: &str) -> bool {
        self.widgets.iter().any(|(name, _)| name.contains(words))
    }

    /// The whole name of the widget that holds these words.
    pub(crate) fn name_with(&self, words: &str) -> String {
        self.widgets.iter().find(|(name, _)| name.contains(words)).expect(words).0.clone()
    }

    /// Waits for words to appear, and then for whatever holds them to finish arriving.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, words: &str) {
        let deadline = self.time + 60.0;
        while !self.sees(words) {
            assert!(self.time < deadline, "no {words:?} among {:?}", self.widgets);
            self.send([]);
        }
        self.wait(0.4);
    }

    /// Like [`wait_for`](Self::wait_for), for words that another thread must first work for.
    #[track_caller]
    pub(crate) fn wait_for_work(&mut self, words: &str) {
        let start = Instant::now();
        while !self.sees(words) && start.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(20));
            self.send([]);
        }
        self.wait_for(words);
    }

    /// Draws frames until another thread has made `is_done` true, and then until all has arrived.
    #[track_caller]
    pub(crate) fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !is_done(self) {
            assert!(start.elapsed() < PATIENCE, "it did not happen");
            std::thread::sleep(Duration::from_millis(20));
            self.send([]);
        }
        self.wait(0.4);
    }

    #[track_caller]
    pub(crate) fn widget(&self, name: &str) -> Rect {
        let found = self.widgets.iter().find(|(other, _)| other == name);
        found.unwrap_or_else(|| panic!("no {name:?} among {:?}", self.widgets)).1
    }

    /// Where a point of the board's first screen is, in points.
    pub(crate) fn on_board(&self, x: f32, y: f32) -> Pos2 {
        let (size, mut cache) = (self.screen.size(), Cache::default());
        let (layout, mut pixels) = (Layout::of(size), vec![0; size.area()]);
        let to_pixels = layout.stage(&mut Painter::new(&mut pixels, size, &mut cache)).transform();
        to_pixels * (layout.board.min + vec2(x, y)) / self.pixels_per_point
    }

    pub(crate) fn click_at(&mut self, at: Pos2) {
        self.send([Event::PointerMoved(at)]);
        self.send([button(at, true), button(at, false)]);
        self.wait(0.1);
    }

    #[track_caller]
    pub(crate) fn click(&mut self, name: &str) {
        self.click_at(self.widget(name).center());
    }

    /// One step of a finger, with the pointer events that the window makes of it.
    pub(crate) fn touch(&mut self, phase: TouchPhase, pos: Pos2) {
        let touch = Event::Touch {
            device_id: egui::TouchDeviceId(0),
            id: egui::TouchId(0),
            phase,
            pos,
            force: None,
        };
        self.send([touch].into_iter().chain(match phase {
            TouchPhase::Start => vec![Event::PointerMoved(pos), button(pos, true)],
            TouchPhase::Move => vec![Event::PointerMoved(pos)],
            TouchPhase::End => vec![button(pos, false), Event::PointerGone],
            TouchPhase::Cancel => vec![Event::PointerGone],
        }));
    }

    pub(crate) fn tap(&mut self, tapped: Key) {
        self.send([key(tapped, true), key(tapped, false)]);
        self.wait(0.1);
    }

    pub(crate) fn taps(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.tap(key));
    }

    /// Presses a button by keyboard alone: Tab until it has the focus, and then Enter.
    #[track_caller]
    pub(crate) fn enter(&mut self, name: &str) {
        for _ in 0..MOST_TABS {
            if self.focused.as_deref() == Some(name) {
                return self.tap(Key::Enter);
            }
            self.tap(Key::Tab);
        }
        panic!("Tab does not reach {name:?} among {:?}", self.widgets);
    }

    /// Gives the window the oddest of sizes, each of which must be filled, and then its own again.
    #[track_caller]
    pub(crate) fn survives_any_size(&mut self) {
        let odd = [(1, 1), (2, 700), (700, 3), (301, 457)].map(|(x, y)| Size::new(x, y));
        for size in odd.into_iter().chain([self.screen.size()]) {
            self.screen = Image::new(size);
            self.wait(0.1);
            assert!(self.screen.pixels().iter().all(|&pixel| pixel != 0), "at {size}");
        }
    }

    pub(crate) fn heard(&self, effect: Effect) -> usize {
        self.cues
            .iter()
            .filter(|cue| matches!(cue, Cue::Sound(sound) if sound.effect == effect))
            .count()
    }

    pub(crate) fn replay_files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.folder.path().join("data/replays")).unwrap();
        entries.map(|entry| entry.unwrap().path()).collect()
    }

    #[track_caller]
    pub(crate) fn quit(&mut self) -> Replay<Pegs> {
        self.quit_game()
    }

    /// Quits, and returns the only replay that was left behind, having verified it.
    #[track_caller]
    pub(crate) fn quit_game<G: Stored>(&mut self) -> Replay<G> {
        self.app = None;
        let [file] = &self.replay_files()[..] else {
            panic!("not one replay: {:?}", self.replay_files())
        };
        let (replay, _) = Document::open(file).unwrap().replay::<G>().unwrap();
        replay.verify().unwrap();
        replay
    }

    /// Quits, and returns the aim of each shot fired, in hundredths of a degree.
    #[track_caller]
    pub(crate) fn shots(&mut self) -> Vec<i16> {
        let inputs = self.quit().inputs;
        inputs
            .iter()
            .filter(|(_, input)| matches!(input, Input::Fire(_)))
            .map(|(_, shot)| shot.aim().hundredths())
            .collect()
    }
}

/// The name of the campaign's level with this index.
pub(crate) fn level_name(index: usize) -> String {
    let document = Document::from_bytes("", peg_levels::ALL[index].level).unwrap();
    document.level::<Pegs>().unwrap().name
}

fn config(data_dir: PathBuf) -> Config {
    Config { data_dir, seed: Some(Seed(7)), muted: false }
}

pub(crate) fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

pub(crate) fn key(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers: Modifiers::NONE }
}
