//! The score behind each piece and each effect.

use std::time::Duration;

use crate::games::{bananas, chomp, marbles, pegs, shared, unicorns};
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
            Self::Rag => &bananas::town::STOP_THIEF,
            Self::Hoedown => &bananas::country::HAYSEED_EXPRESS,
            Self::Inferno => &bananas::hell::BRIMSTONE_GALOP,
            Self::Prowl => &chomp::prowl::CRUMBS_IN_THE_DARK,
            Self::Feast => &chomp::feast::SECOND_HELPINGS,
        }
    }

    /// Whether it goes on from where it was left. These come and go within a run, and their
    /// openings would soon wear thin.
    pub(crate) fn resumes(self) -> bool {
        matches!(self, Self::Rag | Self::Hoedown | Self::Inferno | Self::Prowl | Self::Feast)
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
            Self::Toss => &bananas::effects::TOSS,
            Self::Splat => &bananas::effects::SPLAT,
            Self::Wail => &bananas::effects::WAIL,
            Self::Oof => &bananas::effects::OOF,
            Self::Caw => &bananas::effects::CAW,
            Self::Squeal => &bananas::effects::SQUEAL,
            Self::Bellow => &bananas::effects::BELLOW,
            Self::Peek => &bananas::effects::PEEK,
            Self::Snicker => &bananas::effects::SNICKER,
            Self::Glint => &bananas::effects::GLINT,
            Self::Token => &bananas::effects::TOKEN,
            Self::Slump => &bananas::effects::SLUMP,
            Self::WindUp => &bananas::effects::WIND_UP,
            Self::Lob => &bananas::effects::LOB,
            Self::Flare => &bananas::effects::FLARE,
            Self::Douse => &bananas::effects::DOUSE,
            Self::Scorch => &bananas::effects::SCORCH,
            Self::Bell => &bananas::effects::BELL,
            Self::Whistle => &bananas::effects::WHISTLE,
            Self::Joint => &bananas::effects::JOINT,
            Self::Rumble => &bananas::effects::RUMBLE,
            Self::Stomp => &chomp::effects::STOMP,
            Self::Skitter => &chomp::effects::SKITTER,
            Self::Waddle => &chomp::effects::WADDLE,
            Self::Slither => &chomp::effects::SLITHER,
            Self::Heartbeat => &chomp::effects::HEARTBEAT,
            Self::Bite => &chomp::effects::BITE,
            Self::Cherry => &chomp::effects::CHERRY,
            Self::Retch => &chomp::effects::RETCH,
            Self::Relief => &chomp::effects::RELIEF,
            Self::CleanPlate => &chomp::effects::CLEAN_PLATE,
            Self::Refill => &chomp::effects::REFILL,
            Self::Gong => &chomp::effects::GONG,
            Self::Quicken => &chomp::effects::QUICKEN,
            Self::Yawn => &chomp::effects::YAWN,
            Self::Sting => &chomp::effects::STING,
            Self::Gobble => &chomp::effects::GOBBLE,
            Self::Pounce => &chomp::effects::POUNCE,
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
