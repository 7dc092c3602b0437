//! The music's side of the mixer: a deck for each piece, cross-faded.

use std::f32::consts::FRAC_PI_2;

use super::performer::Performer;
use crate::Music;
use crate::bus::{Bus, Fader};
use crate::synth::Wavetables;
use crate::units::Millis;

/// Long enough to be gentle, and short enough that two tempos do not fight.
const CROSS_FADE: Millis = Millis(700);

/// Because each piece has its own deck, changing piece in the middle of a fade cuts nothing off.
pub(super) struct Decks {
    decks: [Deck; Music::ALL.len()],
}

struct Deck {
    piece: Music,
    performer: Performer,
    fader: Fader,
}

impl Deck {
    fn is_audible(&self) -> bool {
        self.fader.position() > 0.0
    }
}

impl Decks {
    pub(super) fn new() -> Self {
        let deck = |piece: Music| {
            let mut performer = Performer::new(piece.score(), 1);
            performer.restart();
            Deck { piece, performer, fader: Fader::at(0.0) }
        };
        Self { decks: Music::ALL.map(deck) }
    }

    pub(super) fn is_audible(&self) -> bool {
        self.decks.iter().any(Deck::is_audible)
    }

    /// Fades a piece in, from the top unless it can still be heard or resumes, and the others out.
    pub(super) fn select(&mut self, piece: Option<Music>) {
        for deck in &mut self.decks {
            let selected = piece == Some(deck.piece);
            if selected && !deck.is_audible() && !deck.piece.resumes() {
                deck.performer.restart();
            }
            deck.fader.slide(f32::from(selected), CROSS_FADE);
        }
    }

    pub(super) fn render(&mut self, tables: &Wavetables) -> Bus {
        let mut mix = Bus::SILENT;
        for deck in &mut self.decks {
            let fade = deck.fader.advance();
            if !deck.is_audible() {
                continue;
            }
            if deck.performer.is_at_last_bar_line() {
                deck.performer.repeat();
            }
            let mut bus = Bus::SILENT;
            deck.performer.render(&mut bus, tables, |note| [note]);
            // Unrelated sounds add by power, and sin² + cos² = 1, so the loudness holds steady.
            mix.add(bus, fade.map(|position| (position * FRAC_PI_2).sin()));
        }
        mix
    }
}
