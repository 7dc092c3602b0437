//! The cannon, and the only things that a player can do.

use glam::DVec2;

use crate::{Degrees, Point};

/// Where the cannon turns.
pub const CANNON_PIVOT: Point = Point::new(400.0, 40.0);

/// How far from the pivot a ball starts. It leaves a ball clear of the highest peg.
pub const BARREL_LENGTH: f64 = 40.0;

/// Where the cannon points, in hundredths of a degree from straight down, positive to the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Aim(i16);

impl Aim {
    /// Straight down.
    pub const DOWN: Self = Self(0);
    /// As far right as the cannon turns: 85 degrees. It turns as far to the left.
    pub const MAX: Self = Self(8500);

    /// The aim of so many hundredths of a degree, if the cannon turns that far.
    pub fn from_hundredths(hundredths: i16) -> Option<Self> {
        (-Self::MAX.0..=Self::MAX.0).contains(&hundredths).then_some(Self(hundredths))
    }

    /// The aim nearest to `angle`, if the cannon turns that far.
    pub fn from_degrees(angle: Degrees) -> Option<Self> {
        let hundredths = (angle.0 * 100.0).round();
        (hundredths.abs() <= f64::from(Self::MAX.0)).then_some(Self(hundredths as i16))
    }

    /// The aim nearest to pointing at `target`.
    pub fn toward(target: Point) -> Self {
        let offset = target.vector() - CANNON_PIVOT.vector();
        Self::DOWN.turned(Degrees::from_radians(libm::atan2(offset.x, offset.y)))
    }

    /// This aim, turned to the right by `angle` or as far as the cannon goes.
    pub fn turned(self, angle: Degrees) -> Self {
        let limit = f64::from(Self::MAX.0);
        Self((f64::from(self.0) + angle.0 * 100.0).round().clamp(-limit, limit) as i16)
    }

    /// The aim as files store it.
    pub const fn hundredths(self) -> i16 {
        self.0
    }

    /// The aim as people read it.
    pub fn degrees(self) -> Degrees {
        Degrees(f64::from(self.0) / 100.0)
    }

    /// Where a ball fired with this aim starts.
    pub fn muzzle(self) -> Point {
        Point::at(CANNON_PIVOT.vector() + self.direction() * BARREL_LENGTH)
    }

    pub(super) fn direction(self) -> DVec2 {
        let axis = self.degrees().axis();
        DVec2::new(axis.y, axis.x)
    }
}

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Input {
    /// Turns the cannon.
    Aim(Aim),
    /// Turns the cannon, and fires unless a shot is in play.
    Fire(Aim),
}

impl Input {
    /// Where it turns the cannon.
    pub const fn aim(self) -> Aim {
        let (Self::Aim(aim) | Self::Fire(aim)) = self;
        aim
    }
}
