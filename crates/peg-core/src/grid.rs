//! A rectangle of tiles, for the games that are played on one.

use crate::Problem;
use crate::tile::Tile;

/// A rectangle of tiles with something on each. All that lies outside it is `T`'s default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid<T> {
    columns: u8,
    rows: u8,
    /// Row by row.
    ground: Vec<T>,
}

impl<T: Copy + Default + PartialEq> Grid<T> {
    /// A grid of nothing but the default.
    pub fn new(columns: u8, rows: u8) -> Self {
        Self { columns, rows, ground: vec![T::default(); usize::from(columns) * usize::from(rows)] }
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
    pub fn get(&self, tile: Tile) -> T {
        self.index(tile).map_or_else(T::default, |index| self.ground[index])
    }

    /// Changes a tile, unless it is outside the grid.
    pub fn set(&mut self, tile: Tile, ground: T) {
        if let Some(index) = self.index(tile) {
            self.ground[index] = ground;
        }
    }

    /// Every tile and what is on it, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (Tile, T)> {
        let row = |y| (0..self.columns).map(move |x| Tile::new(x, y));
        (0..self.rows).flat_map(row).zip(self.ground.iter().copied())
    }

    /// The tiles that hold one kind of thing, row by row.
    pub fn find(&self, wanted: T) -> impl Iterator<Item = Tile> {
        self.tiles().filter_map(move |(tile, ground)| (ground == wanted).then_some(tile))
    }

    /// The error for something of which a level needs exactly one, if it has none or more.
    pub(crate) fn not_one(&self, wanted: T, name: &str, symbol: char) -> Option<Problem> {
        let mut tiles = self.find(wanted);
        if tiles.next().is_none() {
            return Some(Problem::error(
                "tiles",
                format!("there is no {name} ({symbol}); a level needs one"),
            ));
        }
        let second = tiles.next()?;
        let message = format!("there is a second {name} at {second}; a level has only one");
        Some(Problem::error(second.row_in_file(), message))
    }

    fn index(&self, tile: Tile) -> Option<usize> {
        let (x, y) = (usize::from(tile.x), usize::from(tile.y));
        self.contains(tile).then(|| y * usize::from(self.columns) + x)
    }
}
