//! What Chomp sounds like.

use peg_core::chomp::{Chomp, Event};

use crate::{Audible, Music, Sound};

impl Audible for Chomp {
    fn music(&self) -> Music {
        Music::Play
    }

    fn sounds(&self, _: &Event) -> impl Iterator<Item = Sound> {
        std::iter::empty()
    }
}
