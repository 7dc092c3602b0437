//! Small mazes, and a player who does as told.

use peg_core::Degrees;
use peg_core::chomp::{Chomp, Ground, Input, Level, Maze, Stride, Tile};
use peg_core::space::Look;

use crate::watched::Watched;
pub(crate) use crate::watched::{SECOND, assert_near};

/// A level from the rows of its maze.
pub(crate) fn level(rows: &[&str]) -> Level {
    let mut maze = Maze::new(rows[0].len() as u8, rows.len() as u8);
    for (row, y) in rows.iter().zip(0..) {
        for (symbol, x) in row.chars().zip(0..) {
            maze.set(Tile::new(x, y), Ground::from_symbol(symbol).unwrap());
        }
    }
    Level::new("Test", maze)
}

/// One square corridor of 120 tiles, to which three enemies come. Its top side begins as given,
/// and the rest has this `filling`.
pub(crate) fn ring(top: &str, filling: char) -> Level {
    let (wall, fill) = ("#".repeat(33), |count| filling.to_string().repeat(count));
    let (top, bottom) = (format!("#{top}{}#", fill(31 - top.len())), format!("#{}#", fill(31)));
    let side = format!("#{filling}{}{filling}#", "#".repeat(29));
    level(&[&[&wall[..], &top], &[&side[..]; 29][..], &[&bottom, &wall]].concat())
}

/// A maze of loops with 154 tiles of corridor, to which four enemies come.
pub(crate) fn warren() -> Level {
    level(&[
        "#####################",
        "#c........#........c#",
        "#.###.###.#.###.###.#",
        "#.....p.........#...#",
        "#.#.#####.###.#.#.#.#",
        "#.#.....#.#...#...#.#",
        "#.#####.#.#.#####.#.#",
        "#.......S...........#",
        "###.###.###.#.###p###",
        "#.....#.....#.......#",
        "#.###.#####.#####.#.#",
        "#.#.......#.......#.#",
        "#.#.#####.#.#####.#.#",
        "#c.................c#",
        "#####################",
    ])
}

pub(crate) fn look(yaw: f64) -> Input {
    Input::Look(Look::nearest(Degrees(yaw), Degrees(0.0)))
}

pub(crate) const FORWARD: Input = Input::Walk(Stride::FORWARD);

/// What keeps a player going clockwise round a [`ring`].
pub(crate) fn clockwise(game: &Chomp) -> [Input; 2] {
    let yaw = match game.eater().tile() {
        Tile { x: ..31, y: 1 } => 90.0,
        Tile { x: 31, y: ..31 } => 180.0,
        Tile { x: 2.., y: 31 } => 270.0,
        _ => 0.0,
    };
    // Turning early and sliding along the wall takes a corner with no stop.
    [look(yaw + 5.0), FORWARD]
}

pub(crate) type Scene = Watched<Chomp>;

impl Scene {
    pub(crate) fn new(level: &Level) -> Self {
        Self::seeded(level, 0)
    }

    /// Gives the inputs on the first of so many ticks.
    pub(crate) fn hold(&mut self, inputs: &[Input], ticks: u32) {
        self.step(inputs);
        self.wait(ticks - 1);
    }

    /// How fast the player went in the last tick, in metres a second.
    pub(crate) fn pace(&self) -> f64 {
        let feet = self.game.eater().feet;
        feet.between_ticks(0.0).distance(feet.place()).0 * f64::from(SECOND)
    }
}
