//! What the author of a Chomp maze decides.

use super::{Facing, Maze, Tile};

/// A maze, and what tells one part of it from another. Any values can be held;
/// [`Game::check`](crate::Game::check) says which of them break the rules.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Level {
    /// What players see it called.
    pub name: String,
    /// The corridors, with one start.
    pub maze: Maze,
    /// The way that the player faces at the start.
    pub facing: Facing,
    /// The regions, each of which refills when it is emptied. A tile is in the first that covers it.
    pub districts: Vec<District>,
    /// Things that stand on the walls, to steer by. They have no effect on play.
    pub landmarks: Vec<Landmark>,
}

impl Level {
    /// The most districts in a level.
    pub const MAX_DISTRICTS: usize = 16;
    /// The most landmarks in a level.
    pub const MAX_LANDMARKS: usize = 32;

    /// A level in this maze, which is all one district.
    pub fn new(name: impl Into<String>, maze: Maze) -> Self {
        let whole = District::new(Tile::new(0, 0), maze.columns(), maze.rows(), Flavor::Mint);
        let (districts, landmarks) = (vec![whole], Vec::new());
        Self { name: name.into(), maze, facing: Facing::default(), districts, landmarks }
    }

    /// The index of the district that a tile is in.
    pub fn district_of(&self, tile: Tile) -> Option<usize> {
        self.districts.iter().position(|district| district.covers(tile))
    }

    /// How many enemies come to this maze: one for every 36 tiles of corridor, from 2 to 12.
    pub fn enemies(&self) -> u32 {
        (self.maze.corridors().count() as u32 / 36).clamp(2, 12)
    }
}

/// A rectangle of the maze with a colour of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct District {
    /// Its top left tile.
    pub corner: Tile,
    /// How many tiles wide it is.
    pub columns: u8,
    /// How many tiles tall it is.
    pub rows: u8,
    /// Its colour.
    pub flavor: Flavor,
}

impl District {
    /// A district of so many tiles, to the right of `corner` and below it.
    pub const fn new(corner: Tile, columns: u8, rows: u8, flavor: Flavor) -> Self {
        Self { corner, columns, rows, flavor }
    }

    /// Whether a tile is inside the rectangle.
    pub fn covers(&self, tile: Tile) -> bool {
        let is_within = |at: u8, first, count| at.checked_sub(first).is_some_and(|at| at < count);
        is_within(tile.x, self.corner.x, self.columns)
            && is_within(tile.y, self.corner.y, self.rows)
    }
}

/// The colour of a district.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Flavor {
    /// Green.
    Mint,
    /// Pink.
    Strawberry,
    /// Yellow.
    Lemon,
    /// Blue.
    Blueberry,
    /// Brown.
    Chocolate,
    /// Purple.
    Grape,
}

impl Flavor {
    /// Every flavour.
    pub const ALL: &[Self] =
        &[Self::Mint, Self::Strawberry, Self::Lemon, Self::Blueberry, Self::Chocolate, Self::Grape];

    /// The flavour as level files spell it.
    pub const fn name(self) -> &'static str {
        ["mint", "strawberry", "lemon", "blueberry", "chocolate", "grape"][self as usize]
    }
}

/// Something tall that stands on a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Landmark {
    /// The wall.
    pub tile: Tile,
    /// What it is.
    pub sight: Sight,
}

impl Landmark {
    /// A landmark on `tile`.
    pub const fn new(tile: Tile, sight: Sight) -> Self {
        Self { tile, sight }
    }
}

/// What a landmark is. The maze lies on a giant's tea table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sight {
    /// A teapot.
    Teapot,
    /// A cake in tiers.
    Cake,
    /// A burning candle.
    Candle,
    /// A lollipop.
    Lollipop,
    /// An ice cream.
    Sundae,
    /// A bottle with a straw.
    Bottle,
}

impl Sight {
    /// Every sight.
    pub const ALL: &[Self] =
        &[Self::Teapot, Self::Cake, Self::Candle, Self::Lollipop, Self::Sundae, Self::Bottle];

    /// The sight as level files spell it.
    pub const fn name(self) -> &'static str {
        ["teapot", "cake", "candle", "lollipop", "sundae", "bottle"][self as usize]
    }
}
