//! A run of any game on its way to a file.

use peg_core::{Replay, Score};
use peg_format::{Error, Notes, Stored};

use super::{DATE, HIGH_SCORE, PLAYER, SAVED_AS, TOTAL};
use crate::data::dates;

/// Whether a run had help, such as a hint. One that did is never a best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Assistance {
    None,
    Assisted,
}

type Encode = Box<dyn Fn(&Notes) -> Result<Vec<u8>, Error> + Send>;

/// It is dated when it is made, however much later it is written.
pub(crate) struct Recording {
    /// What its file's name starts with.
    pub(super) stem: String,
    notes: Notes,
    encode: Encode,
}

impl Recording {
    /// A run that was played here.
    pub(crate) fn played<G: Stored>(replay: Replay<G>, total: Score, help: Assistance) -> Self {
        let mut notes = Notes::default();
        notes.set(TOTAL, total.to_string());
        if help == Assistance::Assisted {
            notes.mark_assisted();
        }
        Self::new(replay, notes)
    }

    pub(super) fn new<G: Stored>(replay: Replay<G>, mut notes: Notes) -> Self {
        if notes.get(DATE).is_none() {
            notes.set(DATE, dates::date_now());
        }
        let level = peg_format::file_stem(G::level_name(&replay.level));
        let stem = format!("{}_{}_{level}", dates::stem_now(), G::ID);
        let encode = Box::new(move |notes: &Notes| peg_format::replay_to_bytes(&replay, notes));
        Self { stem, notes, encode }
    }

    /// Says whose run it is.
    pub(crate) fn credit(&mut self, player: &str, is_high_score: bool) {
        self.notes.set(PLAYER, player);
        if is_high_score {
            self.notes.set(HIGH_SCORE, "true");
        }
    }

    /// What a file of this name is to hold.
    pub(crate) fn to_bytes(&self, name: &str) -> Result<Vec<u8>, Error> {
        let mut notes = self.notes.clone();
        notes.set(SAVED_AS, name);
        (self.encode)(&notes)
    }
}
