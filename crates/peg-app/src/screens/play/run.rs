//! A game in progress, its record, and what help the player has had.

use peg_core::{Outcome, Playback, Recorder, Replay, Score, Tick};

use super::journal::{Journal, Move};
use crate::data::{Assistance, Finished, Improvement};
use crate::games::{Mode, Playable};
use crate::ui::Services;

pub(super) struct Run<G: Playable> {
    recorder: Recorder<G>,
    pub assistance: Assistance,
    is_saved: bool,
    improvement: Option<Improvement>,
    journal: Journal<G>,
}

impl<G: Playable> Run<G> {
    /// Goes on from wherever `recorder` has got to.
    pub(super) fn new(recorder: Recorder<G>, assistance: Assistance) -> Self {
        let (mut journal, mut events) = (Journal::new(), Vec::new());
        if recorder.game().tick() > Tick(0)
            && let Ok(mut playback) = Playback::new(&recorder.replay())
        {
            while !playback.is_finished() {
                let was_waiting = playback.game().awaits_input();
                events.clear();
                playback.step(&mut events);
                journal.note(was_waiting, playback.game(), &events);
            }
        }
        Self { recorder, assistance, is_saved: false, improvement: None, journal }
    }

    pub(super) fn game(&self) -> &G {
        self.recorder.game()
    }

    pub(super) fn replay(&self) -> Replay<G> {
        self.recorder.replay()
    }

    pub(super) fn is_finished(&self) -> bool {
        self.game().outcome() != Outcome::Playing
    }

    /// Plays a tick, whose events take the place of those in `events`.
    pub(super) fn step(&mut self, inputs: &[G::Input], events: &mut Vec<G::Event>) {
        let was_waiting = self.game().awaits_input();
        events.clear();
        self.recorder.step(inputs, events);
        self.journal.note(was_waiting, self.recorder.game(), events);
    }

    /// The latest move, which may still be playing out.
    pub(super) fn last_move(&self) -> Option<&Move> {
        self.journal.last_move()
    }

    pub(super) fn parts_of_total(&self) -> Vec<(String, Score)> {
        self.game().parts_of_total(self.journal.counted())
    }

    /// How it compares with its player's earlier runs, once it has been counted.
    pub(super) fn improvement(&self) -> Option<Improvement> {
        self.improvement
    }

    /// The replay as far as `tick`. One that ends earlier than the run takes playing it again.
    pub(super) fn replay_until(&self, tick: Tick) -> Replay<G> {
        if tick == self.game().tick() { self.replay() } else { self.until(tick).replay() }
    }

    /// The recording as it stood at `tick`.
    fn until(&self, tick: Tick) -> Recorder<G> {
        Recorder::resume(&self.replay(), tick).expect("this run was started on the same level")
    }

    /// Plays out a win that is already certain, so that leaving in the middle of it does not lose it.
    pub(super) fn conclude(&mut self) {
        while self.game().is_decided() && !self.is_finished() {
            self.step(&[], &mut Vec::new());
        }
    }

    /// Goes back to the moment before the latest move, clock and all.
    pub(super) fn take_back(&mut self) {
        if let Some(last) = self.journal.take_back() {
            self.recorder = self.until(last.ticks.start);
            (self.assistance, self.is_saved, self.improvement) =
                (Assistance::Assisted, false, None);
        }
    }

    /// Writes it to the replays folder, unless that is done, and counts it for the player if it is
    /// finished and it has a `record`: a mode and a key. An endless run that is left keeps what it
    /// has earned. After a failure it can be tried again.
    pub(super) fn save(&mut self, record: Option<(&Mode, String)>, services: &mut Services) {
        if self.is_saved {
            return;
        }
        let (game, replay) = (self.recorder.game(), self.replay());
        let counts = self.is_finished() || G::ABOUT.is_endless() && game.total() > Score(0);
        if let Some((mode, key)) = record.filter(|_| counts) {
            let finished = Finished {
                game: G::ID,
                level: key,
                level_name: G::level_name(game.level()).into(),
                outcome: game.outcome(),
                ticks: game.tick(),
                merit: G::merit(game.level(), mode, game.total(), game.tick()),
                remark: game.remark(),
                qualifies: G::qualifies(game.outcome(), game.total()),
                stars: game.goals().map(|goals| goals.map(|goal| goal.is_met)).unwrap_or_default(),
                assistance: self.assistance,
                counts: self.journal.counts(),
            };
            self.improvement = services.finish(&replay, finished);
            self.is_saved = self.improvement.is_some();
        } else {
            match services.replays.save(&replay, game.total(), self.assistance) {
                Ok(()) => self.is_saved = true,
                Err(error) => services.notices.post(format!("The replay was not saved. {error}")),
            }
        }
    }
}
