//! How a layer's level changes over its life.

use crate::units::Millis;

/// Time constants in a decay. After five, 0.7% (-43 dB) is left, little enough to subtract so that
/// the curve lands on zero and a voice has an exact end.
const DECAY_STEEPNESS: f32 = 5.0;

/// A level from 0 to 1 as a pure function of time. It starts and ends at exactly zero.
#[derive(Clone, Copy)]
pub(super) struct Envelope {
    pub(super) attack: Millis,
    pub(super) decay: Millis,
    /// The level that the decay settles at.
    pub(super) sustain: f32,
    /// The fade once the note is let go. Without one, the decay rings out however short the note.
    pub(super) release: Option<Millis>,
}

impl Envelope {
    /// The level at `age` of a note that is let go after `held`.
    pub(super) fn level(&self, age: Millis, held: Millis) -> f32 {
        let risen = age.progress(Millis::ZERO, self.attack);
        let floor = (-DECAY_STEEPNESS).exp();
        let fallen = (-DECAY_STEEPNESS * age.progress(self.attack, self.decay)).exp();
        let left = (fallen - floor) / (1.0 - floor);
        let damped = self.release.map_or(1.0, |release| 1.0 - age.progress(held, release));
        smoothstep(risen) * (self.sustain + (1.0 - self.sustain) * left) * damped * damped
    }

    /// The age from which a note that is let go after `held` is silent.
    pub(super) fn length(&self, held: Millis) -> Millis {
        let rung_out = self.attack + self.decay;
        match self.release {
            None => rung_out,
            Some(release) if self.sustain > 0.0 => held + release,
            Some(release) => rung_out.min(held + release),
        }
    }
}

fn smoothstep(x: f32) -> f32 {
    x * x * (3.0 - 2.0 * x)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_starts_and_ends_at_zero_however_long_it_is_held() {
        let release = Some(Millis(30));
        for (sustain, release) in [(0.0, None), (0.0, release), (0.5, release)] {
            let envelope = Envelope { attack: Millis(10), decay: Millis(100), sustain, release };
            for held in [5, 50, 500].map(Millis) {
                assert_eq!(envelope.level(Millis::ZERO, held), 0.0);
                assert!(envelope.level(Millis(10), held) > 0.5);
                assert!(envelope.level(envelope.length(held), held).abs() < 1e-6);
            }
        }
    }
}
