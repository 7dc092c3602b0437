//! Each game's music and effects, and which of its events make which sound.

pub(crate) mod bananas;
pub(crate) mod chomp;
mod ears;
pub(crate) mod marbles;
pub(crate) mod pegs;
pub(crate) mod shared;
pub(crate) mod unicorns;

use crate::{Music, Sound};

/// A game that can be heard.
pub trait Audible: peg_core::Game {
    /// What plays just now.
    fn music(&self) -> Music;

    /// The sounds that an event of the last tick makes.
    fn sounds(&self, event: &Self::Event) -> impl Iterator<Item = Sound>;

    /// The sounds that the last tick made with no event, such as footsteps.
    fn ambience(&self) -> impl Iterator<Item = Sound> {
        std::iter::empty()
    }

    /// All the sounds of the last tick, given its events.
    fn heard(&self, events: &[Self::Event]) -> impl Iterator<Item = Sound> {
        events.iter().flat_map(|event| self.sounds(event)).chain(self.ambience())
    }
}
