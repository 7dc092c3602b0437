//! The whole game at 1080p, with no window.

use std::path::{Path, PathBuf};

use egui::{Event, Modifiers, PointerButton, Pos2, RawInput, Rect};
use peg_app::{App, Config};
use peg_core::Seconds;
use peg_core::pegs::{Level, Pegs};
use peg_render::{Image, Size};
use tempfile::TempDir;

/// The size of every frame.
pub const SIZE: Size = Size::new(1920, 1080);

/// The app, its pixels and a temporary folder for its data.
pub struct Window {
    /// What it shows.
    pub app: App,
    screen: Image,
    time: f64,
    folder: TempDir,
}

impl Window {
    /// Starts at the main menu.
    pub fn open() -> Self {
        let folder = TempDir::new().unwrap();
        let app = App::new(Config { data_dir: folder.path().into(), seed: None, muted: true });
        Self { app, screen: Image::new(SIZE), time: 0.0, folder }
    }

    /// Its data folder.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Draws a frame, this long after the last, and returns the window's title.
    pub fn frame(&mut self, Seconds(elapsed): Seconds, events: Vec<Event>) -> String {
        self.time += elapsed;
        let input = RawInput {
            events,
            time: Some(self.time),
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, SIZE.vector())),
            ..RawInput::default()
        };
        self.app.frame(input, self.screen.pixels_mut(), SIZE).title
    }
}

/// The mouse's main button going down or up.
pub fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

/// Writes a level in `folder`, and returns its file.
pub fn save(level: &Level, folder: &Path) -> PathBuf {
    let file = folder.join("level.json");
    std::fs::write(&file, peg_format::level_to_json::<Pegs>(level).unwrap()).unwrap();
    file
}
