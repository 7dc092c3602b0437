//! What Bananas sounds like.

use peg_core::bananas::{Bananas, Event};

use crate::{Audible, Music, Sound};

impl Audible for Bananas {
    fn music(&self) -> Music {
        Music::Play
    }

    fn sounds(&self, _: &Event) -> impl Iterator<Item = Sound> {
        std::iter::empty()
    }
}
