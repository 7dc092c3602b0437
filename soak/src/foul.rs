//! What no run may do.

use std::fmt::{self, Debug};

/// The kinds of [`Foul`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offence {
    /// The game or a bot panicked.
    Panic,
    /// A value is infinite or not a number.
    NotFinite,
    /// Something ended a tick inside what is solid for it.
    Inside,
    /// Something went through what is solid for it.
    Tunnel,
    /// Something is out of its bounds.
    Escape,
    /// Something went faster or further than it can.
    Jump,
    /// Left alone, the game neither ended nor came to rest.
    Endless,
    /// The run's recording does not reproduce it.
    Divergence,
}

/// Something that a run did and may not do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foul {
    /// Its kind.
    pub offence: Offence,
    /// What was seen.
    pub detail: String,
}

impl Offence {
    /// A foul of this kind.
    pub fn because(self, detail: impl Into<String>) -> Foul {
        Foul { offence: self, detail: detail.into() }
    }

    /// Fails with a foul of this kind, unless `is_fair`.
    #[inline]
    pub fn unless(self, is_fair: bool, detail: impl FnOnce() -> String) -> Result<(), Foul> {
        if is_fair { Ok(()) } else { Err(self.because(detail())) }
    }
}

/// Fails unless all the `values` of `thing` are finite.
#[inline]
pub(crate) fn finite<const N: usize>(thing: &impl Debug, values: [f64; N]) -> Result<(), Foul> {
    Offence::NotFinite.unless(values.iter().all(|value| value.is_finite()), || format!("{thing:?}"))
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {}", self.offence, self.detail)
    }
}

impl std::error::Error for Foul {}
