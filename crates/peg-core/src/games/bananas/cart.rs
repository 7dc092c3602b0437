//! The cart, which follows the road by itself.

use super::{Road, Spot};
use crate::Degrees;
use crate::space::{Metres, Place};
use crate::units::DT;

/// The most that its speed changes in a second, in metres a second.
const ACCELERATION: f64 = 6.0;
/// The cart faces the way that the road runs this far on, so that its rider looks into a bend.
const FORESIGHT: f64 = 9.0;

/// Where the rider is, and how fast he goes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cart {
    /// From the starting line, in all laps together.
    pub(super) along: f64,
    pub(super) speed: f64,
}

impl Cart {
    /// How high the rider's eye is above the road.
    pub const EYE_HEIGHT: Metres = Metres(2.2);

    /// How far it has gone, in all laps together.
    pub const fn along(self) -> Metres {
        Metres(self.along)
    }

    /// How fast it goes, in metres a second.
    pub const fn speed(self) -> f64 {
        self.speed
    }

    /// The cart this share of the way through the last tick.
    pub fn between_ticks(self, share: f64) -> Self {
        self.advanced(Metres((share - 1.0) * self.speed * DT))
    }

    /// The cart further along the road.
    pub fn advanced(self, distance: Metres) -> Self {
        Self { along: self.along + distance.0, ..self }
    }

    /// Where the rider's eye is.
    pub fn eye(self, road: &Road) -> Place {
        road.place(Spot::new(self.along, 0.0, Self::EYE_HEIGHT.0))
    }

    /// The way that it faces, clockwise from north. The rider's look is measured from this.
    pub fn heading(self, road: &Road) -> Degrees {
        road.heading(Metres(self.along + FORESIGHT))
    }

    pub(super) fn roll(&mut self, road: &Road, pace: f64) {
        let shortfall = road.speed(self.along()) * pace - self.speed;
        self.speed += shortfall.clamp(-ACCELERATION * DT, ACCELERATION * DT);
        self.along += self.speed * DT;
    }
}
