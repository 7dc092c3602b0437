//! A game in progress, its record, and what help the player has had.

use peg_core::{Outcome, Playback, Recorder, Replay, Score, Tick};
use peg_format::Kind;

use super::journal::{Journal, Move};
use crate::data::{Assistance, Autosaver, Finished, Improvement, Recording};
use crate::games::{Mode, Playable};
use crate::ui::{Services, Ui};

/// Seconds from one autosave of a run to the next, while it is being played.
const AUTOSAVE_INTERVAL: f64 = 2.0;

pub(super) struct Run<G: Playable> {
    recorder: Recorder<G>,
    pub assistance: Assistance,
    is_saved: bool,
    improvement: Option<Improvement>,
    journal: Journal<G>,
    autosave: Option<Autosave>,
    /// The tick that is half played. Only a panic leaves one.
    torn_at: Option<Tick>,
}

/// What a crash would leave of a run.
struct Autosave {
    writer: Autosaver,
    tick: Tick,
    /// On the [`Ui`]'s clock.
    taken_at: f64,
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
        Self {
            recorder,
            assistance,
            is_saved: false,
            improvement: None,
            journal,
            autosave: None,
            torn_at: None,
        }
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
        self.torn_at = Some(self.game().tick());
        self.recorder.step(inputs, events);
        self.torn_at = None;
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
    /// After a panic in the rules it goes back to the last whole tick instead, so that its replay verifies.
    pub(super) fn conclude(&mut self) {
        if let Some(tick) = self.torn_at.take() {
            self.recorder = self.until(tick);
            return;
        }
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

    /// Keeps the run so far on disk: now and then while it `is_moving`, and at once when it stops.
    /// A failure is not reported, since the save at its end reports the same.
    pub(super) fn autosave(&mut self, is_moving: bool, ui: &Ui) {
        let (tick, taken_at) = (self.game().tick(), ui.now());
        let is_due = self.autosave.as_ref().map_or(tick > Tick(0), |last| {
            last.tick != tick && (!is_moving || taken_at >= last.taken_at + AUTOSAVE_INTERVAL)
        });
        if self.is_saved || !is_due {
            return;
        }
        let start = || Autosaver::start(ui.services.autosaves.new_slot(Kind::Replay), || {});
        let writer = self.autosave.take().map_or_else(start, |last| last.writer);
        let recording = self.recording();
        writer.keep(move |slot| {
            recording.to_bytes(&slot.path().file_name().unwrap_or_default().to_string_lossy())
        });
        self.autosave = Some(Autosave { writer, tick, taken_at });
    }

    /// Hands it over to be saved, unless that is done, and counts it for the player if it is finished
    /// and it has a `record`: a mode and a key. An endless run that is left keeps what it has earned.
    pub(super) fn save(&mut self, record: Option<(&Mode, String)>, services: &mut Services) {
        if std::mem::replace(&mut self.is_saved, true) {
            return;
        }
        let counts = self.is_finished() || G::ABOUT.is_endless() && self.game().total() > Score(0);
        let finished = record.filter(|_| counts).map(|(mode, key)| self.finished(mode, key));
        let autosave = self.autosave.take().and_then(|last| last.writer.stop());
        self.improvement = services.end_run(self.recording(), autosave, finished);
    }

    fn recording(&self) -> Recording {
        Recording::played(self.replay(), self.game().total(), self.assistance)
    }

    fn finished(&self, mode: &Mode, key: String) -> Finished {
        let game = self.game();
        Finished {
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
        }
    }
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use peg_core::pegs::{Aim, Event, Input, Options, Pegs};
    use peg_core::{Events, Game, Seed};

    use super::*;

    struct Crash;

    impl Events<Event> for Crash {
        fn push(&mut self, _: Event) {
            panic!("a crash in the middle of a tick");
        }
    }

    #[test]
    fn a_panic_in_the_middle_of_a_tick_leaves_a_replay_of_the_ticks_before() {
        let level = crate::data::read_built_in::<Pegs>(&peg_levels::ALL[0]);
        let recorder = Recorder::<Pegs>::new(&level, Options::default(), Seed(1)).unwrap();
        let mut run = Run::new(recorder, Assistance::None);
        (0..9).for_each(|_| run.step(&[], &mut Vec::new()));
        run.torn_at = Some(Tick(9));
        let tick = AssertUnwindSafe(|| run.recorder.step(&[Input::Fire(Aim::DOWN)], &mut Crash));
        assert!(catch_unwind(tick).is_err() && run.replay().verify().is_err());

        run.conclude();
        assert_eq!(run.replay().verify().unwrap().summary().ticks, Tick(9));
    }
}
