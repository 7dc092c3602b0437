//! What the author of a Pegs level decides.

use std::ops::RangeInclusive;

use glam::DVec2;

use super::Tuning;
use crate::physics::{Circle, OrientedBox};
use crate::{Degrees, Point, Score};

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
}

/// A round target. It lights when first hit, and goes when the shot ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Peg {
    /// Where it stands.
    pub center: Point,
    /// What it is worth, and what it does when hit.
    pub color: Color,
    /// One of [`Peg::RADII`].
    pub radius: f64,
    /// How far its artwork is turned.
    pub angle: Degrees,
}

impl Peg {
    /// The radii allowed. The least is the default.
    pub const RADII: RangeInclusive<f64> = 10.0..=20.0;

    /// An upright peg of the default size.
    pub fn new(center: Point, color: Color) -> Self {
        Self { center, color, radius: *Self::RADII.start(), angle: Degrees(0.0) }
    }

    pub(super) fn circle(&self) -> Circle {
        Circle { center: self.center.vector(), radius: self.radius }
    }
}

/// A solid box that scores nothing and stays.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Block {
    /// Its home.
    pub center: Point,
    /// One of [`Block::WIDTHS`].
    pub width: f64,
    /// One of [`Block::HEIGHTS`].
    pub height: f64,
    /// How far it is turned.
    pub angle: Degrees,
    /// For a block that swings when struck, the radius of the circle that its centre stays in: one
    /// of [`Block::SPRINGS`]. A larger one is looser.
    pub spring: Option<f64>,
}

impl Block {
    /// The widths allowed. The least is the default.
    pub const WIDTHS: RangeInclusive<f64> = 60.0..=120.0;
    /// The heights allowed. The least is the default.
    pub const HEIGHTS: RangeInclusive<f64> = 20.0..=40.0;
    /// The spring radii allowed.
    pub const SPRINGS: RangeInclusive<f64> = 40.0..=160.0;

    /// A level, fixed block of the default size.
    pub fn new(center: Point) -> Self {
        let (width, height) = (*Self::WIDTHS.start(), *Self::HEIGHTS.start());
        Self { center, width, height, angle: Degrees(0.0), spring: None }
    }

    pub(super) fn oriented_box(&self) -> OrientedBox {
        OrientedBox {
            center: self.center.vector(),
            half: DVec2::new(self.width, self.height) / 2.0,
            axis: self.angle.axis(),
            rounding: 0.0,
        }
    }
}

/// The kind of a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Color {
    /// Rain Fire: four helper balls drop from the top.
    Pink,
    /// The plain peg.
    Green,
    /// Ka-Boom: it explodes, and takes its neighbours with it.
    Blue,
    /// Shape Shift: the ball may change size.
    Gray,
    /// The pegs to clear.
    Orange,
    /// Spooky Ball: the ball comes back once, at the top.
    Purple,
    /// Flash: the ball's speed may double.
    Yellow,
}

impl Color {
    /// Every colour, cheapest first.
    pub const ALL: &[Self] = &[
        Self::Pink,
        Self::Green,
        Self::Blue,
        Self::Gray,
        Self::Orange,
        Self::Purple,
        Self::Yellow,
    ];

    /// The colour as level files spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pink => "pink",
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Gray => "gray",
            Self::Orange => "orange",
            Self::Purple => "purple",
            Self::Yellow => "yellow",
        }
    }

    /// What hitting one is worth, before the multiplier.
    pub const fn points(self) -> Score {
        Score(match self {
            Self::Pink => 1,
            Self::Green => 5,
            Self::Blue => 10,
            Self::Gray => 50,
            Self::Orange => 100,
            Self::Purple => 500,
            Self::Yellow => 1000,
        })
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
