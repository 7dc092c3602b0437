//! The quantities that every game shares. A bare `f64` length is in board units.

use std::f64::consts::PI;
use std::fmt;
use std::ops::{Add, AddAssign};

use glam::DVec2;

/// How many steps every game takes in a second of play.
pub const TICKS_PER_SECOND: u32 = 120;

/// The length of one tick in seconds.
pub(crate) const DT: f64 = 1.0 / TICKS_PER_SECOND as f64;

/// A number of steps: a moment counted from the start of a run, or a span between two. Its sums
/// stop at the end of its range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tick(pub u32);

impl Tick {
    /// The span from `earlier` to this moment, or zero if `earlier` is not earlier.
    pub const fn since(self, earlier: Self) -> Self {
        Self(self.0.saturating_sub(earlier.0))
    }

    /// The same span in seconds.
    pub fn seconds(self) -> Seconds {
        Seconds(f64::from(self.0) / f64::from(TICKS_PER_SECOND))
    }
}

impl Add for Tick {
    type Output = Self;

    fn add(self, span: Self) -> Self {
        Self(self.0.saturating_add(span.0))
    }
}

impl fmt::Display for Tick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A span of time.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Seconds(pub f64);

impl Seconds {
    /// The nearest whole number of ticks.
    pub const fn ticks(self) -> Tick {
        Tick((self.0 * TICKS_PER_SECOND as f64 + 0.5) as u32)
    }
}

/// An angle, clockwise on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Degrees(pub f64);

impl Degrees {
    /// The same angle in radians, less any whole turns.
    pub fn radians(self) -> f64 {
        libm::fmod(self.0, 360.0) * (PI / 180.0)
    }

    pub(crate) fn from_radians(radians: f64) -> Self {
        Self(radians * (180.0 / PI))
    }

    /// This angle, turned further. Whole turns go first, or an enormous angle would swallow the sum.
    pub(crate) fn turned(self, further: Self) -> Self {
        Self(libm::fmod(self.0, 360.0) + further.0)
    }

    /// The x axis, turned by this angle.
    pub(crate) fn axis(self) -> DVec2 {
        let (sin, cos) = libm::sincos(self.radians());
        DVec2::new(cos, sin)
    }
}

/// A place on a board, in board units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// The distance from the left wall.
    pub x: f64,
    /// The distance down from the top.
    pub y: f64,
}

impl Point {
    /// The point `x` from the left wall and `y` down from the top.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// How far away `other` is.
    pub fn distance(self, other: Self) -> f64 {
        self.vector().distance(other.vector())
    }

    pub(crate) const fn at(vector: DVec2) -> Self {
        Self::new(vector.x, vector.y)
    }

    pub(crate) const fn vector(self) -> DVec2 {
        DVec2::new(self.x, self.y)
    }
}

/// A rate of movement, in board units a second.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Velocity {
    /// Positive to the right.
    pub x: f64,
    /// Positive downward.
    pub y: f64,
}

impl Velocity {
    /// The rate alone, whatever the direction.
    pub fn speed(self) -> f64 {
        DVec2::new(self.x, self.y).length()
    }
}

/// What decides every random draw of a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seed(pub u64);

/// A number of points. Its sums and products stop at the ends of its range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub i64);

impl Score {
    /// These points, `factor` times over.
    pub fn times(self, factor: u32) -> Self {
        Self(self.0.saturating_mul(factor.into()))
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, more: Self) -> Self {
        Self(self.0.saturating_add(more.0))
    }
}

impl AddAssign for Score {
    fn add_assign(&mut self, more: Self) {
        *self = *self + more;
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
