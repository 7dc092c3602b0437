//! What Marbles sounds like.

use peg_core::marbles::{Event, Level, Marbles};

use crate::{Audible, Effect, Music, Sound};

impl Audible for Marbles {
    fn music(_: &Level) -> Music {
        Music::Play
    }

    fn sounds(event: &Event) -> impl Iterator<Item = Sound> {
        let effect = match event {
            Event::Won { .. } => Some(Effect::Win),
            Event::Lost { .. } => Some(Effect::Loss),
            _ => None,
        };
        effect.map(Sound::new).into_iter()
    }
}
