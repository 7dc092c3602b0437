//! Marbles, from the main menu to the theatre.

mod hand;
mod menus;
mod modes;

use std::fs;
use std::path::PathBuf;

use egui::{Event, Key};
use peg_core::Replay;
use peg_core::marbles::Marbles;

use crate::player::{Player, button};

/// Two red marbles side by side. A drop between them clears the level with 3 - 1 points, in
/// about a second.
const PAIR: &str =
    r#""marbles": [{"x": 382, "y": 582, "color": "red"}, {"x": 418, "y": 582, "color": "red"}]"#;

/// Limits by which that drop, made at once, is Professional in either mode.
const LIMITS: &str = r#""scores": {"min": -5, "normal": 2, "master": 50}, "times": {"master": 0.5, "normal": 4, "max": 9}"#;

fn level(limits: &str) -> String {
    format!(r#"{{"format": 1, "game": "marbles", "name": "Pair", {limits}, {PAIR}}}"#)
}

impl Player {
    fn write_marbles(&self, limits: &str) -> PathBuf {
        let path = self.folder.path().join("pair.json");
        fs::write(&path, level(limits)).unwrap();
        path
    }

    /// At the start of the pair, as if its file had been named on the command line.
    fn above_the_pair() -> Self {
        let mut player = Self::at_the_menu();
        let file = player.write_marbles(LIMITS);
        player.app().open(&file).unwrap();
        player.wait(0.1);
        player
    }

    /// Goes from the main menu to the last page of the levels of Marbles.
    fn go_to_own_marbles(&mut self) {
        self.click("Marbles");
        if self.sees("Quit") {
            self.go_to_the_levels();
        }
        self.tap(Key::End);
        self.wait(0.6);
    }

    /// At the card of the pair, which is in the data folder.
    fn at_the_card(limits: &str) -> Self {
        let mut player = Self::with_data(&[("levels/pair.json", &level(limits))]);
        player.go_to_own_marbles();
        player
    }

    /// Brings the mouse to rest above a place, and clicks.
    fn drop_at(&mut self, x: f32) {
        self.send([Event::PointerMoved(self.on_board(x, 200.0))]);
        self.wait(0.1);
        self.click_at(self.on_board(x, 200.0));
    }

    /// Plays the pair from its card, holding the marble for so long, until the results are counted.
    fn clear_the_pair(&mut self, after: f64) {
        self.click("Pair (pair.json)");
        let above = self.on_board(400.0, 200.0);
        self.send([Event::PointerMoved(above), button(above, true)]);
        self.wait(after + 0.3);
        self.send([button(above, false)]);
        self.wait_for("Play again");
        self.wait(3.0);
    }

    fn quit_marbles(&mut self) -> Replay<Marbles> {
        self.quit_game()
    }
}
