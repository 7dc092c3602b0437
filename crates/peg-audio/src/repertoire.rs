//! The score behind each piece and each effect.

use std::time::Duration;

use crate::games::{marbles, pegs, shared, unicorns};
use crate::score::{Score, Timeline};
use crate::{Effect, Music, interface};

impl Music {
    /// The time after which the piece repeats. This reads the score, so it allocates.
    pub fn length(self) -> Duration {
        Timeline::new(self.score()).length.into()
    }

    pub(crate) fn score(self) -> &'static Score {
        match self {
            Self::Menu => &interface::music::PORCH_LIGHT,
            Self::Play => &pegs::music::RICOCHET,
            Self::Waltz => &marbles::workshop::CATS_EYE,
            Self::Calypso => &marbles::seaside::SEA_GLASS,
            Self::Nocturne => &marbles::lanterns::PAPER_MOONS,
            Self::Jig => &unicorns::day::OVER_THE_STILE,
            Self::Tango => &unicorns::storm::UMBRELLA_TANGO,
            Self::Ballad => &unicorns::dusk::LONG_SHADOWS,
            Self::Orbit => &unicorns::space::ESCAPE_VELOCITY,
        }
    }
}

impl Effect {
    /// How long the effect plays, and so cannot start again; its reverberation does not count.
    /// This reads the score, so it allocates.
    pub fn length(self) -> Duration {
        Timeline::new(self.score()).end().into()
    }

    pub(crate) fn score(self) -> &'static Score {
        match self {
            Self::Click => &interface::effects::CLICK,
            Self::Back => &interface::effects::BACK,
            Self::Win => &interface::effects::WIN,
            Self::Loss => &interface::effects::LOSS,
            Self::Count => &interface::effects::COUNT,
            Self::Star => &interface::effects::STAR,
            Self::Cannon => &pegs::effects::CANNON,
            Self::Peg => &pegs::effects::PEG,
            Self::Block => &pegs::effects::BLOCK,
            Self::FreeBall => &pegs::effects::FREE_BALL,
            Self::Explosion => &shared::EXPLOSION,
            Self::Ghost => &pegs::effects::GHOST,
            Self::ShapeShift => &pegs::effects::SHAPE_SHIFT,
            Self::Flash => &pegs::effects::FLASH,
            Self::RainFire => &pegs::effects::RAIN_FIRE,
            Self::Pop => &shared::POP,
            Self::Rim => &pegs::effects::RIM,
            Self::Style => &shared::STYLE,
            Self::Multiplier => &shared::MULTIPLIER,
            Self::Turn => &pegs::rewards::TURN,
            Self::DrumRoll => &pegs::finale::DRUM_ROLL,
            Self::Groan => &pegs::finale::GROAN,
            Self::Fanfare => &pegs::finale::FANFARE,
            Self::Firework => &pegs::finale::FIREWORK,
            Self::Pocket => &pegs::rewards::POCKET,
            Self::Release => &marbles::effects::RELEASE,
            Self::Refusal => &shared::REFUSAL,
            Self::Recolor => &marbles::effects::RECOLOR,
            Self::Clink => &marbles::effects::CLINK,
            Self::Clack => &marbles::effects::CLACK,
            Self::Ping => &marbles::effects::PING,
            Self::Boing => &marbles::effects::BOING,
            Self::Cluster => &marbles::effects::CLUSTER,
            Self::Multi => &marbles::effects::MULTI,
            Self::Promotion => &marbles::effects::PROMOTION,
            Self::Demotion => &marbles::effects::DEMOTION,
            Self::Warning => &marbles::effects::WARNING,
            Self::Stamp => &unicorns::effects::STAMP,
            Self::Swivel => &unicorns::effects::SWIVEL,
            Self::Erase => &unicorns::effects::ERASE,
            Self::Gait => &unicorns::effects::GAIT,
            Self::Hoof => &unicorns::effects::HOOF,
            Self::Coin => &unicorns::effects::COIN,
            Self::Unlock => &unicorns::effects::UNLOCK,
            Self::Blaze => &unicorns::effects::BLAZE,
            Self::Rainbow => &unicorns::effects::RAINBOW,
            Self::Fading => &unicorns::effects::FADING,
            Self::WearOff => &unicorns::effects::WEAR_OFF,
            Self::Faint => &unicorns::effects::FAINT,
            Self::Puff => &unicorns::effects::PUFF,
            Self::Home => &unicorns::effects::HOME,
            Self::Quota => &unicorns::effects::QUOTA,
            Self::Hurry => &unicorns::effects::HURRY,
        }
    }

    /// Whether it is a tune of its own, which the music must make way for.
    pub(crate) fn is_jingle(self) -> bool {
        matches!(self, Self::Win | Self::Loss | Self::DrumRoll | Self::Fanfare)
    }

    /// Whether it is one of the clicks that a pile makes, which the mixer thins out.
    pub(crate) fn is_clatter(self) -> bool {
        matches!(self, Self::Clink | Self::Clack | Self::Ping)
    }

    /// The effects that it takes over from. They start no more notes, and those sounding ring out.
    pub(crate) fn ends(self) -> &'static [Self] {
        match self {
            Self::Groan | Self::Fanfare => &[Self::DrumRoll],
            Self::Win | Self::Loss => &[Self::DrumRoll, Self::Fanfare],
            _ => &[],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::units::Pitch;

    #[test]
    fn effects_keep_to_c_major() {
        let black_keys = [1, 3, 6, 8, 10];
        for effect in Effect::ALL {
            for note in Timeline::new(effect.score()).notes {
                let in_key = !black_keys.contains(&(note.pitch.0 % Pitch::OCTAVE));
                assert!(in_key, "{effect:?} plays {:?}", note.pitch);
            }
        }
    }

    /// A minor second, with any octaves added, sounds like a wrong note unless it is over as
    /// quickly as a passing note is.
    #[test]
    fn no_piece_dwells_on_a_clash() {
        for piece in Music::ALL {
            let bar = piece.score().bar.0;
            let mut notes = Timeline::new(piece.score()).notes;
            notes.retain(|note| note.pitch != Pitch::DRUM);
            for (index, first) in notes.iter().enumerate() {
                let end = first.start + first.held;
                for second in notes[index..].iter().take_while(|note| note.start < end) {
                    let together = end.min(second.start + second.held).0 - second.start.0;
                    let semitones = first.pitch.0.abs_diff(second.pitch.0);
                    assert!(
                        semitones % 12 != 1 || together < bar / 6,
                        "{piece:?}, bar {}: {:?} against {:?}",
                        second.start.0 / bar + 1,
                        first.pitch,
                        second.pitch,
                    );
                }
            }
        }
    }
}
