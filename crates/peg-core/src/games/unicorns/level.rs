//! What the author of a Unicorns level decides.

use std::ops::RangeInclusive;

use super::{Facing, Map, Tile};
use crate::Seconds;

/// Paths in the sky, what is on them, and what it takes to win. Any values can be held;
/// [`Game::check`](crate::Game::check) says which of them break the rules.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Level {
    /// What players see it called.
    pub name: String,
    /// The sky behind the paths. It has no effect on play.
    pub backdrop: Backdrop,
    /// The paths, with one start and one goal.
    pub map: Map,
    /// The way that unicorns want to leave the start.
    pub facing: Facing,
    /// Where the clouds begin.
    pub clouds: Vec<Placement>,
    /// Pictures in the sky. They have no effect on play.
    pub decorations: Vec<Decoration>,
    /// How many unicorns there are: one of [`Level::HERDS`].
    pub herd: u32,
    /// How much of the herd must get home: one of [`Level::QUOTAS`].
    pub quota_percent: u32,
    /// One of [`Level::TIME_LIMITS`].
    pub time_limit: Seconds,
    /// How many arrows may stand at once, up to [`Level::MAX_ARROWS`].
    pub arrows: u32,
}

impl Level {
    /// The sizes of herd allowed.
    pub const HERDS: RangeInclusive<u32> = 1..=50;
    /// The quotas allowed.
    pub const QUOTAS: RangeInclusive<u32> = 1..=100;
    /// The time limits allowed, in seconds.
    pub const TIME_LIMITS: RangeInclusive<f64> = 5.0..=600.0;
    /// The most arrows that any level allows.
    pub const MAX_ARROWS: u32 = 20;
    /// The most clouds in a level.
    pub const MAX_CLOUDS: usize = 50;
    /// The most decorations in a level.
    pub const MAX_DECORATIONS: usize = 200;

    /// A level on this map, with five unicorns, three of which must be home within a minute.
    pub fn new(name: impl Into<String>, map: Map) -> Self {
        Self {
            name: name.into(),
            backdrop: Backdrop::default(),
            map,
            facing: Facing::default(),
            clouds: Vec::new(),
            decorations: Vec::new(),
            herd: 5,
            quota_percent: 60,
            time_limit: Seconds(60.0),
            arrows: Self::MAX_ARROWS,
        }
    }

    /// How many unicorns must get home: the quota's share of the herd, rounded up.
    pub fn needed(&self) -> u32 {
        self.herd.saturating_mul(self.quota_percent).div_ceil(100)
    }
}

/// A cloud that a level starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placement {
    /// The path that it is on.
    pub tile: Tile,
    /// The way that it wants to go.
    pub facing: Facing,
}

impl Placement {
    /// A cloud on `tile`.
    pub const fn new(tile: Tile, facing: Facing) -> Self {
        Self { tile, facing }
    }
}

/// A picture in the sky.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decoration {
    /// Where its middle is.
    pub tile: Tile,
    /// What it shows.
    pub motif: Motif,
}

impl Decoration {
    /// A picture on `tile`.
    pub const fn new(tile: Tile, motif: Motif) -> Self {
        Self { tile, motif }
    }
}

/// What a decoration shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Motif {
    /// A shower.
    Rain,
    /// A star.
    Star,
    /// The sun.
    Sun,
    /// The moon.
    Moon,
}

impl Motif {
    /// Every motif.
    pub const ALL: &[Self] = &[Self::Rain, Self::Star, Self::Sun, Self::Moon];

    /// The motif as level files spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Rain => "rain",
            Self::Star => "star",
            Self::Sun => "sun",
            Self::Moon => "moon",
        }
    }
}

/// The sky behind the paths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backdrop {
    /// A fine morning.
    #[default]
    Day,
    /// A wet afternoon.
    Storm,
    /// Sunset.
    Dusk,
    /// Above the air, among the stars.
    Space,
}

impl Backdrop {
    /// Every backdrop.
    pub const ALL: &[Self] = &[Self::Day, Self::Storm, Self::Dusk, Self::Space];

    /// The backdrop as level files spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Day => "day",
            Self::Storm => "storm",
            Self::Dusk => "dusk",
            Self::Space => "space",
        }
    }
}
