//! The pieces of music.

use std::time::Duration;

use super::repertoire;
use crate::games::{bananas, chomp, marbles, pegs, unicorns};
use crate::interface;
use crate::score::Timeline;

repertoire! {
    /// A looping piece of music.
    Music {
        /// For the menus and the designer.
        Menu = interface::music::PORCH_LIGHT,
        /// For Pegs.
        Play = pegs::music::RICOCHET,
        /// For Marbles, indoors.
        Waltz = marbles::workshop::CATS_EYE,
        /// For Marbles, by the sea.
        Calypso = marbles::seaside::SEA_GLASS,
        /// For Marbles, at night.
        Nocturne = marbles::lanterns::PAPER_MOONS,
        /// For Unicorns, in the morning.
        Jig = unicorns::day::OVER_THE_STILE,
        /// For Unicorns, in the storm.
        Tango = unicorns::storm::UMBRELLA_TANGO,
        /// For Unicorns, at sunset.
        Ballad = unicorns::dusk::LONG_SHADOWS,
        /// For Unicorns, among the stars.
        Orbit = unicorns::space::ESCAPE_VELOCITY,
        /// For Bananas, in town.
        Rag = bananas::town::STOP_THIEF,
        /// For Bananas, in the country.
        Hoedown = bananas::country::HAYSEED_EXPRESS,
        /// For Bananas, in hell.
        Inferno = bananas::hell::BRIMSTONE_GALOP,
        /// For Chomp.
        Prowl = chomp::prowl::CRUMBS_IN_THE_DARK,
        /// For Chomp, while a cherry lasts.
        Feast = chomp::feast::SECOND_HELPINGS,
    }
}

impl Music {
    /// The time after which the piece repeats. This reads the score, so it allocates.
    pub fn length(self) -> Duration {
        Timeline::new(self.score()).length.into()
    }

    /// Whether it goes on from where it was left. These come and go within a run, and their
    /// openings would soon wear thin.
    pub(crate) fn resumes(self) -> bool {
        matches!(self, Self::Rag | Self::Hoedown | Self::Inferno | Self::Prowl | Self::Feast)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::units::Pitch;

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
