//! What the game asks of the mixer: small `Copy` values that can cross to the audio thread.

use crate::{Dullness, Effect, Gain, Music, Pan, Step};

/// A request to the [`Mixer`](crate::Mixer).
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// Starts an effect. The cue is dropped if the same effect is still playing, or if it
    /// is one click too many in a clatter.
    Sound(Sound),
    /// Cross-fades to a piece, or to silence. Asking for the current piece changes nothing.
    Music(Option<Music>),
    /// Ramps to new volumes. Both start at [`Gain::FULL`].
    Volume {
        /// The volume of the music.
        music: Gain,
        /// The volume of the effects.
        effects: Gain,
    },
}

/// An effect, and how to play it this time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    /// What to play.
    pub effect: Effect,
    /// Where it comes from.
    pub pan: Pan,
    /// How far up the scale it is played.
    pub step: Step,
    /// How loud it is, relative to its place in the mix. A softer click is duller too.
    pub loudness: Gain,
    /// How much of its treble is lost on the way.
    pub dullness: Dullness,
}

impl Sound {
    /// The effect as written: in the centre, at its own pitch and at full loudness.
    pub const fn new(effect: Effect) -> Self {
        Self {
            effect,
            pan: Pan::CENTRE,
            step: Step(0),
            loudness: Gain::FULL,
            dullness: Dullness::CLEAR,
        }
    }

    /// The same sound from another direction.
    #[must_use]
    pub const fn with_pan(self, pan: Pan) -> Self {
        Self { pan, ..self }
    }

    /// The same sound further up the scale.
    #[must_use]
    pub const fn with_step(self, step: Step) -> Self {
        Self { step, ..self }
    }

    /// The same sound at another loudness.
    #[must_use]
    pub const fn with_loudness(self, loudness: Gain) -> Self {
        Self { loudness, ..self }
    }

    /// The same sound with less treble.
    #[must_use]
    pub const fn with_dullness(self, dullness: Dullness) -> Self {
        Self { dullness, ..self }
    }

    /// The same sound at this share of its loudness.
    pub(crate) const fn softer(self, share: Gain) -> Self {
        self.with_loudness(Gain(self.loudness.0 * share.0))
    }
}

impl From<Effect> for Cue {
    fn from(effect: Effect) -> Self {
        Self::Sound(Sound::new(effect))
    }
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self::Sound(sound)
    }
}
