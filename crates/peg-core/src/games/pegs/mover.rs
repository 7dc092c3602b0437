//! The paths that carry groups of pieces. Each is a pure function of time.

use std::f64::consts::TAU;
use std::ops::RangeInclusive;

use glam::DVec2;

use super::Footprint;
use crate::physics::{Body, Bounds, Movement, Shape};
use crate::units::DT;
use crate::{Degrees, Point, Seconds, TICKS_PER_SECOND, Tick};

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
#[non_exhaustive]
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
        let (carriage, turn) = self.at(time);
        (Point::at(carriage.place_of(center.vector())), angle.turned(turn))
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

    /// Where it is when the share `time` of `tick` has passed. Within a tick a shuttle moves evenly
    /// from one exact place to the next, so that balls can be swept against it.
    pub(super) fn during(&self, tick: Tick, time: f64) -> Carriage {
        let at = |share| {
            self.at(Seconds((f64::from(tick.0) - 1.0 + share) / f64::from(TICKS_PER_SECOND))).0
        };
        match self.motion {
            Motion::Turn { .. } => at(time),
            Motion::Shuttle { .. } => {
                let (from, to) = (at(0.0), at(1.0));
                let shift = to.offset - from.offset;
                Carriage {
                    offset: from.offset + shift * time,
                    movement: Movement::along(shift),
                    ..from
                }
            }
        }
    }

    /// Where it is at `time`, and the angle that it has turned through since it was last at home.
    fn at(&self, time: Seconds) -> (Carriage, Degrees) {
        let periods = time.0 / self.period.0 + self.phase;
        let cycle = periods - periods.floor();
        match self.motion {
            Motion::Turn { pivot, clockwise } => {
                let way = if clockwise { 1.0 } else { -1.0 };
                let (angle, spin) = (Degrees(way * 360.0 * cycle), way * TAU * DT / self.period.0);
                let movement = Movement { shift: DVec2::ZERO, spin, pivot: pivot.vector() };
                (Carriage { offset: DVec2::ZERO, turn: angle.axis(), movement }, angle)
            }
            Motion::Shuttle { dx, dy } => {
                let offset = DVec2::new(dx, dy) * ((1.0 - libm::cos(TAU * cycle)) / 2.0);
                (Carriage { offset, turn: DVec2::X, movement: Movement::default() }, Degrees(0.0))
            }
        }
    }
}

/// Where a mover has taken its pieces at one moment, and how it goes on from there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Carriage {
    offset: DVec2,
    /// The x axis, turned as the pieces are about the pivot.
    turn: DVec2,
    pub movement: Movement,
}

impl Carriage {
    /// The piece whose shape at home is this.
    pub(super) fn body(&self, home: Shape) -> Body {
        let shape = home.at(self.place_of(home.center())).turned(self.turn);
        Body { shape, movement: self.movement }
    }

    /// Adding the change to `home` leaves an unmoved piece exactly there.
    fn place_of(&self, home: DVec2) -> DVec2 {
        home + self.offset + (self.turn - DVec2::X).rotate(home - self.movement.pivot)
    }

    /// The home of whatever is now at `place`.
    pub(super) fn home_of(&self, place: DVec2) -> DVec2 {
        let (pivot, back) = (self.movement.pivot, self.turn.with_y(-self.turn.y));
        pivot + back.rotate(place - self.offset - pivot)
    }
}
