//! Each game's music and effects, and which of its events make which sound.

pub(crate) mod marbles;
pub(crate) mod pegs;
pub(crate) mod shared;
pub(crate) mod unicorns;

use crate::{Music, Sound};

/// A game that can be heard.
pub trait Audible: peg_core::Game {
    /// What plays during a level.
    fn music(level: &Self::Level) -> Music;

    /// The sounds that an event makes.
    fn sounds(event: &Self::Event) -> impl Iterator<Item = Sound>;
}
