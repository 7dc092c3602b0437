//! What a player sees of Chomp.

mod looks;
mod pixels;

use peg_core::chomp::{
    Chomp, District, Facing, Flavor, Ground, Input, Landmark, Level, Maze, Options, Sight, Stride,
    Tile,
};
use peg_core::space::{Look, Place};
use peg_core::{Game, Outcome, Seed};

use crate::viewer::Viewer;

/// The start faces a long corridor, in which lie poison and then a cherry.
const ROWS: [&str; 11] = [
    "###############",
    "#......c......#",
    "#.###.#.#.###.#",
    "#.###.#.#...#.#",
    "#.....#c###.#.#",
    "#.###.#.#.....#",
    "#...#.#p#.###.#",
    "#.#.#.#.#...#.#",
    "#.#.....###.#.#",
    "#...###S......#",
    "###############",
];
const POISON: Tile = Tile::new(7, 6);
const CHERRY: Tile = Tile::new(7, 4);

/// A level with every flavour and every landmark.
fn level() -> Level {
    let mut maze = Maze::new(ROWS[0].len() as u8, ROWS.len() as u8);
    for (row, y) in ROWS.iter().zip(0..) {
        for (symbol, x) in row.chars().zip(0..) {
            let ground = Ground::from_symbol(symbol).unwrap();
            maze.set(Tile::new(x, y), ground);
        }
    }
    let mut level = Level::new("Test", maze);
    let corners = [(0, 0), (5, 6), (5, 0), (10, 0), (0, 6), (10, 6)];
    let district = |((x, y), &flavor)| District::new(Tile::new(x, y), 5, 6, flavor);
    level.districts = corners.into_iter().zip(Flavor::ALL).map(district).collect();
    let spots = [(3, 2), (7, 0), (11, 2), (3, 5), (11, 6), (5, 9)];
    let landmark = |((x, y), &sight)| Landmark::new(Tile::new(x, y), sight);
    level.landmarks = spots.into_iter().zip(Sight::ALL).map(landmark).collect();
    level.facing = Facing::Up;
    level
}

fn watch(level: &Level, has_jaws: bool) -> Viewer<Chomp> {
    Viewer::watching(Chomp::new(level, &Options::with_jaws(has_jaws), Seed(0)).unwrap())
}

impl Viewer<Chomp> {
    fn walk(&mut self) -> &mut Self {
        self.give(Input::Walk(Stride::FORWARD))
    }

    fn halt(&mut self) -> &mut Self {
        self.give(Input::Walk(Stride::STILL))
    }

    fn look_at(&mut self, place: Place) -> &mut Self {
        self.give(Input::Look(Look::between(self.game.eater().feet.place(), place)))
    }

    /// How far off the nearest enemy is, in steps along the corridors.
    fn steps_to_enemy(&self) -> u32 {
        let (routes, here) = (self.game.routes(), self.game.eater().tile());
        let steps = self.game.enemies().iter().filter_map(|it| routes.steps(here, it.tile()));
        steps.min().unwrap_or(u32::MAX)
    }

    fn until_caught(&mut self) -> &mut Self {
        self.until(|it| it.game.outcome() == Outcome::Lost)
    }
}
