//! What the author of a Marbles level decides.

use std::ops::RangeInclusive;

use super::{Bowl, Color, Pad, Pin, Ramp, Scores, Times};
use crate::Point;

/// A walled box, the fixtures in it and the marbles that it starts with. Any values can be held;
/// [`Game::check`](crate::Game::check) says which of them break the rules.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Level {
    /// What players see it called.
    pub name: String,
    /// The scenery behind the box. It has no effect on play.
    pub backdrop: Backdrop,
    /// What each rank takes in [`Mode::Normal`](super::Mode::Normal).
    pub scores: Scores,
    /// What each rank takes in [`Mode::Time`](super::Mode::Time).
    pub times: Times,
    /// Straight bars.
    pub ramps: Vec<Ramp>,
    /// Curved bars.
    pub bowls: Vec<Bowl>,
    /// Round posts.
    pub pins: Vec<Pin>,
    /// Blocks on springs.
    pub springs: Vec<Pad>,
    /// The marbles to clear. They fall into place before play starts.
    pub marbles: Vec<Placement>,
    /// The numbers behind the physics.
    pub tuning: Tuning,
}

impl Level {
    /// The distance between the side walls.
    pub const WIDTH: f64 = 800.0;
    /// The distance from the lid to the floor.
    pub const HEIGHT: f64 = 600.0;
    /// How far below the lid the centre of a marble on the rail is.
    pub const RAIL: f64 = 36.0;
    /// The space at the top that fixtures and starting marbles leave free.
    pub const TOP_MARGIN: f64 = 110.0;
    /// The most marbles that a level starts with.
    pub const MAX_MARBLES: usize = 1_000;
    /// How many a level is meant to start with. More or fewer get a warning.
    pub const USUAL_MARBLES: RangeInclusive<usize> = 30..=100;
    /// The most ramps, bowls, pins and springs that a level holds, together.
    pub const MAX_FIXTURES: usize = 300;

    /// An empty box.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            backdrop: Backdrop::default(),
            scores: Scores::default(),
            times: Times::default(),
            ramps: Vec::new(),
            bowls: Vec::new(),
            pins: Vec::new(),
            springs: Vec::new(),
            marbles: Vec::new(),
            tuning: Tuning::default(),
        }
    }

    /// A marble whose centre is higher than this is in the way of one on the rail.
    pub fn danger_line(&self) -> f64 {
        Self::RAIL + 2.0 * self.tuning.radius
    }
}

/// A marble that a level starts with.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placement {
    /// Where it is let fall.
    pub center: Point,
    /// What it matches.
    pub color: Color,
    /// Whether it shoves its neighbours when it is matched.
    pub is_bomb: bool,
}

impl Placement {
    /// An ordinary marble.
    pub const fn new(center: Point, color: Color) -> Self {
        Self { center, color, is_bomb: false }
    }
}

/// The numbers behind the physics.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tuning {
    /// Every marble's radius: one of [`Tuning::RADII`].
    pub radius: f64,
    /// The downward pull in units a second squared: one of [`Tuning::GRAVITIES`].
    pub gravity: f64,
    /// The share of its closing speed that a marble gets back: one of [`Tuning::BOUNCES`].
    pub bounce: f64,
}

impl Tuning {
    /// The radii allowed.
    pub const RADII: RangeInclusive<f64> = 8.0..=24.0;
    /// The pulls allowed.
    pub const GRAVITIES: RangeInclusive<f64> = 200.0..=2000.0;
    /// The bounces allowed.
    pub const BOUNCES: RangeInclusive<f64> = 0.0..=0.8;
}

impl Default for Tuning {
    fn default() -> Self {
        Self { radius: 18.0, gravity: 1100.0, bounce: 0.35 }
    }
}

/// The scenery behind a box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backdrop {
    /// A toymaker's bench, by lamplight.
    #[default]
    Workshop,
    /// Ferns under a glass roof.
    Glasshouse,
    /// A pier on a summer evening.
    Seaside,
    /// Rooftops and paper lanterns at night.
    Lanterns,
}

impl Backdrop {
    /// Every backdrop.
    pub const ALL: &[Self] = &[Self::Workshop, Self::Glasshouse, Self::Seaside, Self::Lanterns];

    /// The backdrop as level files spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Workshop => "workshop",
            Self::Glasshouse => "glasshouse",
            Self::Seaside => "seaside",
            Self::Lanterns => "lanterns",
        }
    }
}
