//! The walls and corridors, and what lies in them at the start.

use super::{Facing, Tile};
use crate::Grid;
use crate::space::{Metres, Place};

/// A rectangle of tiles. All that lies outside it is wall.
pub type Maze = Grid<Ground>;

/// What is on a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ground {
    /// No way through.
    #[default]
    Wall,
    /// A bare corridor.
    Floor,
    /// Where the player begins.
    Start,
    /// A white ball.
    Ball,
    /// A cherry.
    Cherry,
    /// Rat poison, to one side of a straight corridor.
    Poison,
}

impl Ground {
    /// Every kind.
    pub const ALL: &[Self] =
        &[Self::Wall, Self::Floor, Self::Start, Self::Ball, Self::Cherry, Self::Poison];

    /// Its letter in a level file.
    pub const fn symbol(self) -> char {
        ['#', '_', 'S', '.', 'c', 'p'][self as usize]
    }

    /// The kind with this letter, in either case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|ground| ground.symbol().eq_ignore_ascii_case(&symbol))
    }

    /// What it is called.
    pub const fn name(self) -> &'static str {
        ["wall", "floor", "start", "ball", "cherry", "poison"][self as usize]
    }
}

impl Maze {
    /// The most columns in a maze, and the most rows. More would not be legible on the minimap.
    pub const MAX_SIDE: u8 = 33;
    /// The side of a tile, and so the width of a corridor.
    pub const TILE: Metres = Metres(3.0);

    /// The middle of a tile's floor. The maze's top left corner is at the origin, with north up.
    pub fn middle(tile: Tile) -> Place {
        let center = tile.center();
        Place::new(center.x * Self::TILE.0, 0.0, center.y * Self::TILE.0)
    }

    /// The tile that a place is on, or the nearest that can be counted.
    pub fn tile_at(place: Place) -> Tile {
        Tile::new((place.x / Self::TILE.0) as u8, (place.z / Self::TILE.0) as u8)
    }

    /// Whether a tile is a corridor.
    pub fn is_open(&self, tile: Tile) -> bool {
        self.get(tile) != Ground::Wall
    }

    /// Every tile that is a corridor, row by row.
    pub fn corridors(&self) -> impl Iterator<Item = Tile> {
        self.tiles().filter(|&(_, ground)| ground != Ground::Wall).map(|(tile, _)| tile)
    }

    /// The ways out of a tile, each with the tile that it leads to.
    pub fn exits(&self, tile: Tile) -> impl Iterator<Item = (Facing, Tile)> {
        let beside = Facing::ALL.into_iter().filter_map(move |way| Some((way, tile.toward(way)?)));
        beside.filter(|&(_, next)| self.is_open(next))
    }
}
