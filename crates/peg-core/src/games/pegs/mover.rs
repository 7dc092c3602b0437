//! The paths that carry groups of pieces. Each is a pure function of time.

use std::f64::consts::TAU;
use std::ops::RangeInclusive;

use glam::DVec2;

use super::Footprint;
use crate::physics::{Bounds, Shape};
use crate::{Degrees, Point, Seconds};

/// Carries every piece that names it, as one rigid group.
///
/// ```
/// use peg_core::pegs::{Motion, Mover};
/// use peg_core::{Degrees, Point, Seconds};
///
/// let mover = Mover::new(Motion::Shuttle { dx: 100.0, dy: 0.0 });
/// let (far_end, _) = mover.carry(Point::new(200.0, 300.0), Degrees(0.0), Seconds(3.0));
/// assert_eq!(far_end, Point::new(300.0, 300.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mover {
    /// The path.
    pub motion: Motion,
    /// How long it takes to come round: one of [`Mover::PERIODS`].
    pub period: Seconds,
    /// The share of a period that has passed when the game starts: one of [`Mover::PHASES`]. At 0,
    /// its pieces start at their homes.
    pub phase: f64,
}

/// The path of a [`Mover`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    /// A steady full turn each period.
    Turn {
        /// The point to turn about.
        pivot: Point,
        /// Which way, on the screen.
        clockwise: bool,
    },
    /// From home to the far end and back each period, eased by a cosine.
    Shuttle {
        /// How far right of home the far end is.
        dx: f64,
        /// How far below home the far end is.
        dy: f64,
    },
}

impl Mover {
    /// The periods allowed, in seconds.
    pub const PERIODS: RangeInclusive<f64> = 1.0..=60.0;
    /// The phases allowed.
    pub const PHASES: RangeInclusive<f64> = 0.0..=1.0;

    /// A mover that starts at home and takes six seconds.
    pub const fn new(motion: Motion) -> Self {
        Self { motion, period: Seconds(6.0), phase: 0.0 }
    }

    /// Where a piece with this home is, and how far it is turned, at `time` into the game.
    pub fn carry(&self, center: Point, angle: Degrees, time: Seconds) -> (Point, Degrees) {
        let (home, cycle) = (center.vector(), self.cycle(time));
        match self.motion {
            Motion::Turn { pivot, clockwise } => {
                let turn = Degrees(cycle * if clockwise { 360.0 } else { -360.0 });
                // Adding the change to the home leaves an unturned piece exactly there.
                let change = (turn.axis() - DVec2::X).rotate(home - pivot.vector());
                (Point::at(home + change), Degrees(angle.0 + turn.0))
            }
            Motion::Shuttle { dx, dy } => {
                let share = (1.0 - libm::cos(TAU * cycle)) / 2.0;
                (Point::at(home + DVec2::new(dx, dy) * share), angle)
            }
        }
    }

    /// The top left and bottom right corners of the least upright rectangle that holds all that a
    /// piece with this footprint ever covers.
    pub fn sweep(&self, footprint: &Footprint) -> (Point, Point) {
        let bounds = self.swept(&footprint.0);
        (Point::at(bounds.min), Point::at(bounds.max))
    }

    pub(super) fn swept(&self, home: &Shape) -> Bounds {
        match self.motion {
            Motion::Turn { pivot, .. } => {
                Bounds::around(pivot.vector(), DVec2::splat(home.furthest_from(pivot.vector())))
            }
            Motion::Shuttle { dx, dy } => {
                let bounds = home.bounds();
                bounds.union(bounds.shifted(DVec2::new(dx, dy)))
            }
        }
    }

    /// The share of its current period that has passed.
    fn cycle(&self, time: Seconds) -> f64 {
        let periods = time.0 / self.period.0 + self.phase;
        periods - periods.floor()
    }
}
