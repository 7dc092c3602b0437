//! The tiles that creatures walk on.

use super::{Facing, Tile};
use crate::Grid;

/// What is on a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ground {
    /// No path.
    #[default]
    Sky,
    /// An empty path, which is the only place for an arrow.
    Path,
    /// Where the herd comes from.
    Start,
    /// Where it is going. Until the last coin is taken it is walked over.
    Goal,
    /// A coin on a path.
    Coin,
    /// An item on a path.
    Item(Item),
}

impl Ground {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::Sky,
        Self::Path,
        Self::Start,
        Self::Goal,
        Self::Coin,
        Self::Item(Item::Fire),
        Self::Item(Item::Rainbow),
    ];

    /// Its letter in a level file.
    pub const fn symbol(self) -> char {
        match self {
            Self::Sky => '#',
            Self::Path => '.',
            Self::Start => 'S',
            Self::Goal => 'G',
            Self::Coin => 'c',
            Self::Item(Item::Fire) => 'f',
            Self::Item(Item::Rainbow) => 'r',
        }
    }

    /// The kind with this letter, in either case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|ground| ground.symbol().eq_ignore_ascii_case(&symbol))
    }

    /// What it is called.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Sky => "sky",
            Self::Path => "path",
            Self::Start => "start",
            Self::Goal => "goal",
            Self::Coin => "coin",
            Self::Item(item) => item.name(),
        }
    }
}

/// What a unicorn uses by walking on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Item {
    /// It dries every cloud, which then stands still and does no harm.
    Fire,
    /// It lets every unicorn destroy the clouds that it touches.
    Rainbow,
}

impl Item {
    /// Every item.
    pub const ALL: &[Self] = &[Self::Fire, Self::Rainbow];

    /// `fire` or `rainbow`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Fire => "fire",
            Self::Rainbow => "rainbow",
        }
    }
}

/// A rectangle of tiles. All that lies outside it is sky.
pub type Map = Grid<Ground>;

impl Map {
    /// The most columns in a level. Any map is shown whole, so more would be too small to click.
    pub const MAX_COLUMNS: u8 = 40;
    /// The most rows in a level.
    pub const MAX_ROWS: u8 = 24;

    /// The next tile that way, if it can be walked on.
    pub fn path_toward(&self, tile: Tile, facing: Facing) -> Option<Tile> {
        tile.toward(facing).filter(|&next| self.get(next) != Ground::Sky)
    }

    /// The way that a creature leaves a tile if it wants to go `facing`: that way, or else left of
    /// it, or else right, or else back. A tile with no path beside it has none.
    pub fn way_out(&self, tile: Tile, facing: Facing) -> Option<Facing> {
        [facing, facing.anticlockwise(), facing.clockwise(), facing.reversed()]
            .into_iter()
            .find(|&way| self.path_toward(tile, way).is_some())
    }
}

/// A set of ways out of a map's tiles: for each tile, a bit for each way.
#[derive(Clone, Debug)]
pub(super) struct Ways(Grid<u8>);

impl Ways {
    pub(super) fn none(map: &Map) -> Self {
        Self(Grid::new(map.columns(), map.rows()))
    }

    /// Returns whether it is new. The tile is on the map.
    pub(super) fn insert(&mut self, tile: Tile, facing: Facing) -> bool {
        let (bits, bit) = (self.0.get(tile), 1 << facing as u8);
        self.0.set(tile, bits | bit);
        bits & bit == 0
    }

    pub(super) fn has_any(&self, tile: Tile) -> bool {
        self.0.get(tile) != 0
    }
}
