//! Where things are.

use glam::DVec3;

/// A length.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Metres(pub f64);

/// A point in space, in metres.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    /// How far east.
    pub x: f64,
    /// How high.
    pub y: f64,
    /// How far south.
    pub z: f64,
}

impl Place {
    /// The point `x` east, `y` up and `z` south.
    pub const fn new(x: f64, y: f64, z: f64) -> Self {
        Self { x, y, z }
    }

    /// How far away `other` is.
    pub fn distance(self, other: Self) -> Metres {
        Metres(self.vector().distance(other.vector()))
    }

    /// The point this share of the way to `other`.
    pub fn toward(self, other: Self, share: f64) -> Self {
        Self::at(self.vector() + (other.vector() - self.vector()) * share)
    }

    pub(crate) const fn at(vector: DVec3) -> Self {
        Self::new(vector.x, vector.y, vector.z)
    }

    pub(crate) const fn vector(self) -> DVec3 {
        DVec3::new(self.x, self.y, self.z)
    }
}

/// Where something was before the last tick, and where it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moving {
    pub(crate) was: DVec3,
    pub(crate) now: DVec3,
}

impl Moving {
    pub(crate) const fn still(place: DVec3) -> Self {
        Self { was: place, now: place }
    }

    pub(crate) const fn go_to(&mut self, place: DVec3) {
        *self = Self { was: self.now, now: place };
    }

    /// How far it went in the last tick.
    pub(crate) fn stride(self) -> DVec3 {
        self.now - self.was
    }

    /// Where it is.
    pub const fn place(self) -> Place {
        Place::at(self.now)
    }

    /// Where it was this share of the way through the last tick.
    pub fn between_ticks(self, share: f64) -> Place {
        Place::at(self.was).toward(self.place(), share)
    }
}
