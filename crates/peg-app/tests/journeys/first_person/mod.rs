//! Bananas and Chomp, from the main menu to the theatre.

mod bananas;
mod chomp;
mod looking;

use std::fs;

use egui::{Event, Key, Pos2, pos2, vec2};
use peg_render::{Image, Size};

use crate::player::{Player, button};

/// A lap takes about a quarter of a minute, and one hit on the preacher by the line wins the first.
const BLOCK: &str = r#"{"format": 1, "game": "bananas", "name": "Block", "goals": [10, 90000],
    "road": [{"x": 0, "z": 0, "zone": "town", "speed": 25}, {"x": 90, "z": 0, "zone": "town", "speed": 25},
        {"x": 90, "z": 90, "zone": "town", "speed": 25}, {"x": 0, "z": 90, "zone": "town", "speed": 25}],
    "waves": [{"at": 0, "kind": "preacher", "from": {"ahead": 9, "up": 0.5}}]}"#;

/// The eater starts in a corner, facing east along a row of white balls.
const PRETZEL: &str = r#"{"format": 1, "game": "chomp", "name": "Pretzel", "facing": "right", "tiles": [
    "XXXXXXXXXXXXX", "XS..........X", "X.XXXXX.XXX.X", "X.XXXXX.XXX.X", "X.......XXX.X",
    "X.XXX.XXXXX.X", "X.XXX.XXXXX.X", "X..........cX", "XXXXXXXXXXXXX"]}"#;

/// Scenes cost by the pixel, so these journeys have a small window.
const WINDOW: Size = Size::new(284, 160);
const MIDDLE: Pos2 = pos2(142.0, 80.0);

impl Player {
    /// At the start of a level, as if its file had been named on the command line.
    fn in_first_person(level: &str, settings: &str) -> Self {
        let settings = format!(r#"{{"format": 1, "kind": "settings", {settings}}}"#);
        let mut player = Self::with_data(&[("settings.json", &settings)]);
        let file = player.folder.path().join("level.json");
        fs::write(&file, level.replace('X', "#")).unwrap();
        player.screen = Image::new(WINDOW);
        player.app().open(&file).unwrap();
        player.wait(0.1);
        player
    }

    /// Moves a mouse that the window holds.
    fn push_mouse(&mut self, right: f32, down: f32) {
        self.send([Event::MouseMoved(vec2(right, down))]);
    }

    fn press(&mut self, is_down: bool) {
        self.send([button(MIDDLE, is_down)]);
    }

    /// A click that takes one frame.
    fn flick(&mut self) {
        self.send([button(MIDDLE, true), button(MIDDLE, false)]);
    }

    /// Quits a run that has played no tick, and so leaves no replay.
    #[track_caller]
    fn quit_unstarted(&mut self) {
        self.terminate();
        assert!(self.replay_files().is_empty());
    }

    fn pause_and(&mut self, choice: &str) {
        self.tap(Key::Escape);
        self.wait_for("Paused");
        self.click(choice);
    }
}

#[test]
fn the_keys_that_the_pause_menu_lists_work_while_it_is_open() {
    for level in [BLOCK, PRETZEL] {
        let mut player = Player::in_first_person(level, "");
        player.press(true);
        player.wait(0.2);
        player.taps(&[Key::Escape, Key::H]);
        assert!(player.sees("How to play") && !player.sees("Paused"));
        player.tap(Key::Escape);
        player.wait_for("Paused");
        player.tap(Key::Backspace);
        assert!(player.sees("Start again?"));
    }
}
