//! What a player of Marbles does.

use super::Level;

/// A place along the rail, in tenths of a unit from the left wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot(u16);

impl Spot {
    /// Where the rail's carriage starts.
    pub const MIDDLE: Self = Self(Self::MOST / 2);

    const PER_UNIT: f64 = 10.0;
    const MOST: u16 = (Level::WIDTH * Self::PER_UNIT) as u16;

    /// The spot so many tenths from the left wall, unless that is past the right one.
    pub const fn from_tenths(tenths: u16) -> Option<Self> {
        if tenths <= Self::MOST { Some(Self(tenths)) } else { None }
    }

    /// The spot that is nearest to `x`.
    pub fn nearest(x: f64) -> Self {
        Self(((x * Self::PER_UNIT).round() as u16).min(Self::MOST))
    }

    /// How many tenths of a unit it is from the left wall.
    pub const fn tenths(self) -> u16 {
        self.0
    }

    /// How many units it is from the left wall. A marble there hangs no nearer than its radius.
    pub fn x(self) -> f64 {
        f64::from(self.0) / Self::PER_UNIT
    }
}

/// Where a marble is let go, and how fast the hand is moving then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Throw {
    /// Where.
    pub spot: Spot,
    /// The hand's speed to the right, in units a second.
    pub speed: i16,
}

impl Throw {
    /// The share of the hand's speed that the marble takes.
    pub const SHARE: f64 = 0.5;
    /// A hand that is faster than this, either way, throws no harder.
    pub const FASTEST: i16 = 1800;

    /// A marble let go by a still hand.
    pub const fn drop_at(spot: Spot) -> Self {
        Self { spot, speed: 0 }
    }

    /// The marble's speed to the right, in units a second.
    pub(super) fn sideways(self) -> f64 {
        Self::SHARE * f64::from(self.speed.clamp(-Self::FASTEST, Self::FASTEST))
    }
}

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Input {
    /// Slides the held marble along the rail.
    Move(Spot),
    /// Slides it there and lets it go, at once or as soon as the rail has reloaded.
    Release(Throw),
}

impl Input {
    /// Where it leaves the hand.
    pub const fn spot(self) -> Spot {
        match self {
            Self::Move(spot) | Self::Release(Throw { spot, .. }) => spot,
        }
    }
}
