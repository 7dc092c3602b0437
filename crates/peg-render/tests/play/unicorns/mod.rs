//! What a player sees of Unicorns.

mod looks;
mod pixels;

use peg_core::unicorns::{
    Arrow, Backdrop, Decoration, Facing, Ground, Level, Map, Motif, Options, Placement, Tile,
    Unicorns,
};
use peg_core::{Game, Seed};
use peg_render::View;

use crate::viewer::{FRAME, Viewer};

fn level(rows: &[&str]) -> Level {
    let mut map = Map::new(rows[0].len() as u8, rows.len() as u8);
    for (row, y) in rows.iter().zip(0..) {
        for (symbol, x) in row.chars().zip(0..) {
            map.set(Tile::new(x, y), Ground::from_symbol(symbol).unwrap());
        }
    }
    Level::new("Test", map)
}

/// One of everything.
fn showroom(backdrop: Backdrop) -> Level {
    let mut level = level(&[
        "S...c..####..c",
        "##.###.####.#.",
        "##.###f..r....",
        "#..c##.####.##",
        "#.....c...#.##",
        "#########....G",
    ]);
    (level.name, level.backdrop, level.herd) = ("The Long Way Round".into(), backdrop, 8);
    let cloud = |x, y, facing| Placement::new(Tile::new(x, y), facing);
    level.clouds = vec![cloud(13, 1, Facing::Up), cloud(10, 5, Facing::Right)];
    let spots = [(4, 2), (0, 2), (8, 0), (13, 3)].map(|(x, y)| Tile::new(x, y));
    level
        .decorations
        .extend(spots.into_iter().zip(Motif::ALL).map(|(at, &it)| Decoration::new(at, it)));
    level
}

fn watch(level: &Level) -> Viewer<Unicorns> {
    Viewer::watching(Unicorns::new(level, &Options::default(), Seed(0)).unwrap())
}

fn arrow(x: u8, y: u8, facing: Facing) -> Arrow {
    Arrow { tile: Tile::new(x, y), facing }
}

impl Viewer<Unicorns> {
    /// Lets the view go on while the game stands still.
    fn rest(&mut self) -> &mut Self {
        for _ in 0..600 {
            self.view.animate(&self.game, FRAME);
        }
        assert!(self.view.is_settled());
        self
    }
}
