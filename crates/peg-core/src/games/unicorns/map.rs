//! The tiles that creatures walk on, and the four ways across them.

use std::fmt;

use crate::Point;

/// A square of a map, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile {
    /// Its column.
    pub x: u8,
    /// Its row.
    pub y: u8,
}

impl Tile {
    /// The tile in column `x` of row `y`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The next tile that way, if it can be counted.
    pub fn toward(self, facing: Facing) -> Option<Self> {
        let (dx, dy) = facing.offset();
        Some(Self::new(self.x.checked_add_signed(dx)?, self.y.checked_add_signed(dy)?))
    }

    /// Its middle, in tiles from the top left corner of the map.
    pub fn center(self) -> Point {
        Point::new(f64::from(self.x) + 0.5, f64::from(self.y) + 0.5)
    }

    pub(super) fn word(self) -> u16 {
        u16::from_le_bytes([self.x, self.y])
    }
}

/// It prints both as people count and as level files do: `row 2, column 4 (x 3, y 1)`.
impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (x, y) = (u16::from(self.x), u16::from(self.y));
        write!(f, "row {}, column {} (x {x}, y {y})", y + 1, x + 1)
    }
}

/// A way across the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Facing {
    /// Toward the last column.
    #[default]
    Right,
    /// Toward the last row.
    Down,
    /// Toward the first column.
    Left,
    /// Toward the first row.
    Up,
}

impl Facing {
    /// All four, clockwise.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// The way as files spell it.
    pub const fn name(self) -> &'static str {
        ["right", "down", "left", "up"][self as usize]
    }

    /// The way after a turn to the right.
    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// The way back.
    pub const fn reversed(self) -> Self {
        self.clockwise().clockwise()
    }

    /// The way after a turn to the left.
    pub const fn anticlockwise(self) -> Self {
        self.reversed().clockwise()
    }

    /// What one step adds to a column and to a row.
    pub const fn offset(self) -> (i8, i8) {
        [(1, 0), (0, 1), (-1, 0), (0, -1)][self as usize]
    }
}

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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Map {
    columns: u8,
    rows: u8,
    /// Row by row.
    ground: Vec<Ground>,
}

impl Map {
    /// The most columns in a level. Any map is shown whole, so more would be too small to click.
    pub const MAX_COLUMNS: u8 = 40;
    /// The most rows in a level.
    pub const MAX_ROWS: u8 = 24;

    /// A map of nothing but sky.
    pub fn new(columns: u8, rows: u8) -> Self {
        Self { columns, rows, ground: vec![Ground::Sky; usize::from(columns) * usize::from(rows)] }
    }

    /// How many tiles wide it is.
    pub fn columns(&self) -> u8 {
        self.columns
    }

    /// How many tiles tall it is.
    pub fn rows(&self) -> u8 {
        self.rows
    }

    /// Whether a tile is inside it.
    pub fn contains(&self, tile: Tile) -> bool {
        tile.x < self.columns && tile.y < self.rows
    }

    /// What is on a tile.
    pub fn get(&self, tile: Tile) -> Ground {
        self.index(tile).map_or(Ground::Sky, |index| self.ground[index])
    }

    /// Changes a tile, unless it is outside the map.
    pub fn set(&mut self, tile: Tile, ground: Ground) {
        if let Some(index) = self.index(tile) {
            self.ground[index] = ground;
        }
    }

    /// Every tile and what is on it, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (Tile, Ground)> {
        let row = |y| (0..self.columns).map(move |x| Tile::new(x, y));
        (0..self.rows).flat_map(row).zip(self.ground.iter().copied())
    }

    /// The tiles that hold one kind of thing, row by row.
    pub fn find(&self, wanted: Ground) -> impl Iterator<Item = Tile> {
        self.tiles().filter_map(move |(tile, ground)| (ground == wanted).then_some(tile))
    }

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

    pub(super) fn index(&self, tile: Tile) -> Option<usize> {
        let (x, y) = (usize::from(tile.x), usize::from(tile.y));
        self.contains(tile).then(|| y * usize::from(self.columns) + x)
    }
}

/// A set of ways out of a map's tiles.
#[derive(Clone, Debug)]
pub(super) struct Ways<'a> {
    map: &'a Map,
    /// For each tile, a bit for each way.
    bits: Vec<u8>,
}

impl<'a> Ways<'a> {
    pub(super) fn none(map: &'a Map) -> Self {
        Self { map, bits: vec![0; map.ground.len()] }
    }

    /// Returns whether it is new. The tile is on the map.
    pub(super) fn insert(&mut self, tile: Tile, facing: Facing) -> bool {
        let (bits, bit) = (&mut self.bits[self.map.index(tile).unwrap_or(0)], 1 << facing as u8);
        std::mem::replace(bits, *bits | bit) & bit == 0
    }

    pub(super) fn has_any(&self, tile: Tile) -> bool {
        self.map.index(tile).is_some_and(|index| self.bits[index] != 0)
    }
}
