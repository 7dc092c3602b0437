//! What the author of a Bananas track decides.

use std::ops::RangeInclusive;

use super::Wave;
use crate::Score;
use crate::space::{Metres, Place};

/// A looping road, the villains along it, and what each lap of it must score. Any values can be
/// held; [`Game::check`](crate::Game::check) says which of them break the rules.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Level {
    /// What players see it called.
    pub name: String,
    /// The points that the road bends toward, in order. It starts near the first.
    pub road: Vec<Waypoint>,
    /// What comes out along the way, in any order.
    pub waves: Vec<Wave>,
    /// The points to earn in each of the first laps. See [`Level::goal`].
    pub goals: Vec<Score>,
}

impl Level {
    /// How many waypoints a road may have.
    pub const WAYPOINTS: RangeInclusive<usize> = 4..=200;
    /// The most waves in a level.
    pub const MAX_WAVES: usize = 500;
    /// The most goals that a level lists.
    pub const MAX_GOALS: usize = 100;
    /// The goals allowed.
    pub const GOALS: RangeInclusive<i64> = 1..=100_000_000;

    /// A level on this road, with nothing to hit and no goals yet.
    pub fn new(name: impl Into<String>, road: Vec<Waypoint>) -> Self {
        Self { name: name.into(), road, waves: Vec::new(), goals: Vec::new() }
    }

    /// The points to earn within a lap, counted from 1. Each lap past the last listed goal asks for
    /// another twentieth of it, rounded up, so every run ends.
    pub fn goal(&self, lap: u32) -> Score {
        let listed = (lap as usize).clamp(1, self.goals.len().max(1));
        let Score(goal) = self.goals.get(listed - 1).copied().unwrap_or_default();
        let laps_past = i64::from(lap.saturating_sub(listed as u32));
        Score(goal.saturating_add((goal.saturating_add(19) / 20).saturating_mul(laps_past)))
    }
}

/// A point that the road bends toward, and what the road is like near it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Waypoint {
    /// Where it is.
    pub place: Place,
    /// What the road runs through.
    pub zone: Zone,
    /// The cart's speed on the first lap, in metres a second: one of [`Waypoint::SPEEDS`].
    pub speed: f64,
}

impl Waypoint {
    /// The coordinates allowed, in metres.
    pub const COORDINATES: RangeInclusive<f64> = -2000.0..=2000.0;
    /// The speeds allowed, in metres a second.
    pub const SPEEDS: RangeInclusive<f64> = 4.0..=25.0;
    /// The speed unless a level says otherwise, in metres a second.
    pub const USUAL_SPEED: f64 = 9.0;

    /// A waypoint that is passed at the usual speed.
    pub const fn new(place: Place, zone: Zone) -> Self {
        Self { place, zone, speed: Self::USUAL_SPEED }
    }
}

/// What a stretch of road runs through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Zone {
    /// A street with a row of buildings on each side.
    Town,
    /// Open fields and woods.
    Country,
    /// A canyon of fire.
    Hell,
}

impl Zone {
    /// Every zone.
    pub const ALL: &[Self] = &[Self::Town, Self::Country, Self::Hell];

    /// The zone as level files spell it.
    pub const fn name(self) -> &'static str {
        ["town", "country", "hell"][self as usize]
    }

    /// The height of the fronts or cliffs that stand at [`Road::VERGE`](super::Road::VERGE) on each
    /// side, and stop bananas.
    pub const fn wall(self) -> Metres {
        Metres([7.0, 0.0, 14.0][self as usize])
    }
}
