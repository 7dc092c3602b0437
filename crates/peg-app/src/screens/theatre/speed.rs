//! How fast a replay plays.

use std::fmt;

use peg_core::Seconds;

/// So many doublings of the speed of life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Speed(i8);

impl Speed {
    pub(super) const SLOWEST: Self = Self(-2);
    pub(super) const NORMAL: Self = Self(0);
    pub(super) const FASTEST: Self = Self(4);

    /// Any faster, and the sounds would run together into a rattle.
    pub(super) const FASTEST_HEARD: Self = Self(1);

    pub(super) fn slower(self) -> Self {
        Self(self.0 - 1).max(Self::SLOWEST)
    }

    pub(super) fn faster(self) -> Self {
        Self(self.0 + 1).min(Self::FASTEST)
    }

    /// The game's time that passes in so much real time.
    pub(super) fn played_in(self, real: Seconds) -> Seconds {
        Seconds(real.0 * self.factor())
    }

    fn factor(self) -> f64 {
        2f64.powi(self.0.into())
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×", self.factor())
    }
}
