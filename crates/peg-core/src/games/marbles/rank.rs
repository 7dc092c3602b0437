//! The three modes, and what each rank takes in them.

use std::ops::RangeInclusive;

use crate::{Score, Seconds, Tick};

/// What a run is judged by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Its score.
    #[default]
    Normal,
    /// Its time.
    Time,
    /// Nothing: it cannot be lost.
    Relaxed,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Self] = &[Self::Normal, Self::Time, Self::Relaxed];

    /// The mode as command lines spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Time => "time",
            Self::Relaxed => "relaxed",
        }
    }
}

/// How well a level was cleared. The better is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    /// Well enough to count.
    Amateur,
    /// Better than most runs.
    Professional,
    /// The best that there is to earn.
    Master,
}

impl Rank {
    /// Every rank, the least first.
    pub const ALL: [Self; 3] = [Self::Amateur, Self::Professional, Self::Master];

    /// Such as `Amateur`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Amateur => "Amateur",
            Self::Professional => "Professional",
            Self::Master => "Master",
        }
    }
}

/// The least score for each rank. Each must be more than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scores {
    /// For Amateur. Under it the level is lost.
    pub min: Score,
    /// For Professional.
    pub normal: Score,
    /// For Master.
    pub master: Score,
}

impl Scores {
    /// The least score for a rank.
    pub const fn needed_for(&self, rank: Rank) -> Score {
        match rank {
            Rank::Amateur => self.min,
            Rank::Professional => self.normal,
            Rank::Master => self.master,
        }
    }

    /// What clearing a level with this score earns.
    pub fn rank(&self, score: Score) -> Option<Rank> {
        Rank::ALL.into_iter().rfind(|&rank| score >= self.needed_for(rank))
    }
}

impl Default for Scores {
    fn default() -> Self {
        Self { min: Score(0), normal: Score(200), master: Score(600) }
    }
}

/// The most time for each rank. Each must be more than the one before, and counts to the nearest tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Times {
    /// For Master.
    pub master: Seconds,
    /// For Professional.
    pub normal: Seconds,
    /// For Amateur. Then the level is lost.
    pub max: Seconds,
}

impl Times {
    /// The seconds allowed for each.
    pub const RANGE: RangeInclusive<f64> = 0.1..=3600.0;

    /// The most time for a rank.
    pub const fn allowed_for(&self, rank: Rank) -> Tick {
        match rank {
            Rank::Amateur => self.max.ticks(),
            Rank::Professional => self.normal.ticks(),
            Rank::Master => self.master.ticks(),
        }
    }

    /// What clearing a level in this time earns.
    pub fn rank(&self, time: Tick) -> Option<Rank> {
        Rank::ALL.into_iter().rfind(|&rank| time <= self.allowed_for(rank))
    }
}

impl Default for Times {
    fn default() -> Self {
        Self { master: Seconds(60.0), normal: Seconds(120.0), max: Seconds(300.0) }
    }
}
