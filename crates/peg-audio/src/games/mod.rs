//! Each game's music and effects, and which of its events make which sound.

pub(crate) mod pegs;

use crate::{Music, Sound};

/// A game that can be heard.
pub trait Audible: peg_core::Game {
    /// What plays during the game.
    const MUSIC: Music;

    /// The sound that an event makes, if it makes one.
    fn sound(event: &Self::Event) -> Option<Sound>;
}
