//! What the author of a Pegs level decides.

use std::ops::RangeInclusive;

use super::board::Object;
use super::{Block, Color, Mover, Peg, Piece, Tuning};

/// A board and everything on it. Any values can be held; [`Game::check`](crate::Game::check) says
/// which of them break the rules.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Level {
    /// What players see it called.
    pub name: String,
    /// The scenery behind the board. It has no effect on play.
    pub backdrop: Backdrop,
    /// The distance from the top wall to the open bottom.
    pub height: f64,
    /// The things to hit.
    pub pegs: Vec<Peg>,
    /// The things in the way.
    pub blocks: Vec<Block>,
    /// The paths that pegs and blocks may be carried on.
    pub movers: Vec<Mover>,
    /// The numbers behind the rules.
    pub tuning: Tuning,
}

impl Level {
    /// The distance between the side walls.
    pub const WIDTH: f64 = 800.0;
    /// The heights allowed. The least is the default, and fills one screen.
    pub const HEIGHTS: RangeInclusive<f64> = 600.0..=1_000_000.0;
    /// The space at the top that objects leave free for the cannon.
    pub const TOP_MARGIN: f64 = 100.0;
    /// The space at the bottom that objects leave free for the bucket.
    pub const BOTTOM_MARGIN: f64 = 60.0;
    /// The most pegs and blocks that a level holds, together.
    pub const MAX_OBJECTS: usize = 100_000;

    /// An empty board, one screen tall.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            backdrop: Backdrop::default(),
            height: *Self::HEIGHTS.start(),
            pegs: Vec::new(),
            blocks: Vec::new(),
            movers: Vec::new(),
            tuning: Tuning::default(),
        }
    }

    /// Whether the board is taller than one screen.
    pub fn is_tall(&self) -> bool {
        self.height > *Self::HEIGHTS.start()
    }

    /// How many of its pegs have this colour.
    pub fn count(&self, color: Color) -> usize {
        self.pegs.iter().filter(|peg| peg.color == color).count()
    }

    /// The pegs and then the blocks, which is the order of their ids.
    pub(super) fn pieces(&self) -> impl Iterator<Item = (Object, Piece)> {
        let pegs = self.pegs.iter().enumerate();
        let blocks = self.blocks.iter().enumerate();
        (pegs.map(|(index, &peg)| (Object::Peg(index), Piece::Peg(peg))))
            .chain(blocks.map(|(index, &block)| (Object::Block(index), Piece::Block(block))))
    }
}

/// The scenery behind a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backdrop {
    /// Hills and pines before sunrise.
    #[default]
    Dawn,
    /// The sea floor.
    Reef,
    /// Dunes and mesas at dusk.
    Dunes,
    /// Snowy peaks under northern lights.
    Aurora,
    /// Planets and stars.
    Cosmos,
}

impl Backdrop {
    /// Every backdrop.
    pub const ALL: &[Self] = &[Self::Dawn, Self::Reef, Self::Dunes, Self::Aurora, Self::Cosmos];

    /// The backdrop as level files spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Dawn => "dawn",
            Self::Reef => "reef",
            Self::Dunes => "dunes",
            Self::Aurora => "aurora",
            Self::Cosmos => "cosmos",
        }
    }
}
