//! The squares of a map, and the four ways across them.

use std::fmt;

use glam::DVec3;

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

    /// Its row, as a [`Problem`](crate::Problem) names it.
    pub(crate) fn row_in_file(self) -> String {
        format!("tiles[{}]", self.y)
    }

    pub(crate) fn word(self) -> u16 {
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

    /// The same as a unit vector in [`space`](crate::space), with the first row to the north.
    pub(crate) fn axis(self) -> DVec3 {
        let (x, z) = self.offset();
        DVec3::new(x.into(), 0.0, z.into())
    }
}
