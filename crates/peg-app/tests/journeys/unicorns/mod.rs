//! Unicorns, from the main menu to the theatre.

mod hand;
mod menus;
mod runs;

use std::fs;

use egui::{Event, Modifiers, PointerButton, Pos2};
use peg_core::unicorns::{Facing, Input, Map, Tile, Unicorns};
use peg_core::{Game, Replay};
use peg_render::unicorns::Layout;
use peg_render::{Cache, Painter};

use crate::player::{Player, button};

/// Left alone, the herd goes up and down the top row. An arrow that points down at the junction
/// sends it over the coin to the goal, five tiles from the start.
const FORK: &str = r###""tiles": ["S....", "##.##", "##c##", "##G##"], "facing": "right",
    "unicorns": 3, "quota_percent": 30, "time_limit": 8, "arrows": 2"###;

const JUNCTION: Tile = Tile::new(2, 0);
const COIN: Tile = Tile::new(2, 2);

fn level(keys: &str) -> String {
    format!(r#"{{"format": 1, "game": "unicorns", "name": "Fork", {keys}}}"#)
}

impl Player {
    /// At the start of a level, as if its file had been named on the command line.
    fn herding(keys: &str) -> Self {
        let mut player = Self::at_the_menu();
        let file = player.folder.path().join("fork.json");
        fs::write(&file, level(keys)).unwrap();
        player.app().open(&file).unwrap();
        player.wait(0.1);
        player
    }

    /// Where the middle of a tile of a map is, in points.
    fn on_map(&self, map: &Map, tile: Tile) -> Pos2 {
        let (size, mut cache) = (self.screen.size(), Cache::default());
        let (layout, mut pixels) = (Layout::of(size), vec![0; size.area()]);
        let to_pixels = layout.stage(&mut Painter::new(&mut pixels, size, &mut cache)).transform();
        to_pixels * layout.grid(map).center(tile) / self.pixels_per_point
    }

    fn on_fork(&self, tile: Tile) -> Pos2 {
        self.on_map(&Map::new(5, 4), tile)
    }

    fn click_tile(&mut self, tile: Tile) {
        self.click_at(self.on_fork(tile));
    }

    pub(crate) fn right_click(&mut self, pos: Pos2) {
        let (button, modifiers) = (PointerButton::Secondary, Modifiers::NONE);
        let events =
            [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
        self.send([Event::PointerMoved(pos)].into_iter().chain(events));
    }

    /// Presses at a place, and drags a short way.
    fn drag_toward(&mut self, from: Pos2, facing: Facing) {
        let (dx, dy) = facing.offset();
        let to = from + egui::vec2(dx.into(), dy.into()) * 15.0 / self.pixels_per_point;
        self.send([Event::PointerMoved(from), button(from, true)]);
        self.send([Event::PointerMoved(to)]);
        self.send([button(to, false)]);
    }

    /// Starts the clock, and waits for the results to be counted.
    fn play_out(&mut self) {
        self.click("Go");
        self.wait_for("Okay");
        self.wait(2.0);
    }

    fn quit_unicorns(&mut self) -> Replay<Unicorns> {
        self.quit_game()
    }

    /// Starts the clock and quits. Returns each arrow that stood then, as its column, row and way.
    fn arrows(&mut self) -> Vec<(u8, u8, Facing)> {
        self.click("Go");
        let game = self.quit_unicorns().verify().unwrap();
        assert!(game.tick().0 > 0);
        game.arrows().iter().map(|arrow| (arrow.tile.x, arrow.tile.y, arrow.facing)).collect()
    }

    /// Quits, and returns each input with its tick.
    fn inputs(&mut self) -> Vec<(u32, Input)> {
        self.quit_unicorns().inputs.iter().map(|(tick, input)| (tick.0, input)).collect()
    }
}
