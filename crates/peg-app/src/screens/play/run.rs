//! A game in progress, its record, and what help the player has had.

use std::collections::BTreeMap;
use std::ops::Range;

use peg_core::{Discard, Game, Outcome, Playback, Recorder, Replay, Tick};

use crate::data::{Assistance, Finished, Improvement};
use crate::games::Playable;
use crate::ui::Services;

pub(super) struct Run<G: Playable> {
    recorder: Recorder<G>,
    pub assistance: Assistance,
    is_saved: bool,
    improvement: Option<Improvement>,
    moves: Moves,
}

impl<G: Playable> Run<G> {
    /// Goes on from wherever `recorder` has got to.
    pub(super) fn new(recorder: Recorder<G>, assistance: Assistance) -> Self {
        let mut moves = Moves::default();
        if recorder.game().tick() > Tick(0)
            && let Ok(mut playback) = Playback::new(&recorder.replay())
        {
            while !playback.is_finished() {
                let was_waiting = playback.game().awaits_input();
                playback.step(&mut Discard);
                moves.note(was_waiting, playback.game());
            }
        }
        Self { recorder, assistance, is_saved: false, improvement: None, moves }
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

    pub(super) fn step(&mut self, inputs: &[G::Input], events: &mut Vec<G::Event>) {
        let was_waiting = self.game().awaits_input();
        self.recorder.step(inputs, events);
        self.moves.note(was_waiting, self.recorder.game());
    }

    /// The ticks of the latest move, which may still be playing out.
    pub(super) fn last_move(&self) -> Option<Range<Tick>> {
        self.moves.0.last().cloned()
    }

    /// How many moves have been begun.
    pub(super) fn moves(&self) -> usize {
        self.moves.0.len()
    }

    /// How it compares with its player's earlier runs, once it has been counted.
    pub(super) fn improvement(&self) -> Option<Improvement> {
        self.improvement
    }

    /// The recording as it stood at `tick`.
    pub(super) fn until(&self, tick: Tick) -> Recorder<G> {
        Recorder::resume(&self.replay(), tick).expect("this run was started on the same level")
    }

    /// Plays out a win that is already certain, so that leaving in the middle of it does not lose it.
    pub(super) fn conclude(&mut self) {
        while self.game().is_decided() && !self.is_finished() {
            self.recorder.step(&[], &mut Discard);
        }
    }

    /// Goes back to the moment before the latest move, clock and all.
    pub(super) fn take_back(&mut self) {
        if let Some(last) = self.moves.0.pop() {
            self.recorder = self.until(last.start);
            (self.assistance, self.is_saved, self.improvement) =
                (Assistance::Assisted, false, None);
        }
    }

    /// Writes it to the replays folder, unless that is done, and counts it for the player if it is
    /// finished and its level has a `key`. After a failure it can be tried again.
    pub(super) fn save(&mut self, key: Option<&str>, services: &mut Services) {
        if self.is_saved {
            return;
        }
        let (game, replay) = (self.recorder.game(), self.replay());
        if let Some((key, goals)) = key.zip(game.goals()).filter(|_| self.is_finished()) {
            let finished = Finished {
                game: G::ID,
                level: key.into(),
                level_name: G::level_name(game.level()).into(),
                outcome: game.outcome(),
                ticks: game.tick(),
                total: game.total(),
                stars: goals.map(|goal| goal.is_met),
                assistance: self.assistance,
                counts: counts(&replay),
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

/// A run's statistics. They come from its replay, and so leave out whatever was taken back.
fn counts<G: Playable>(replay: &Replay<G>) -> Vec<(&'static str, u64)> {
    let (mut counts, mut events) = (BTreeMap::new(), Vec::new());
    if let Ok(mut playback) = Playback::new(replay) {
        while !playback.is_finished() {
            playback.step(&mut events);
        }
    }
    events.iter().flat_map(G::counted_as).for_each(|&name| *counts.entry(name).or_default() += 1);
    counts.into_iter().collect()
}

/// The spans in which the game was not waiting for its player.
#[derive(Default)]
struct Moves(Vec<Range<Tick>>);

impl Moves {
    /// Takes note of a tick that `game` has just played.
    fn note(&mut self, was_waiting: bool, game: &impl Game) {
        let now = game.tick();
        match self.0.last_mut() {
            Some(last) if !was_waiting => last.end = now,
            _ if game.outcome() == Outcome::Playing && !game.awaits_input() => {
                self.0.push(now.since(Tick(1))..now);
            }
            _ => {}
        }
    }
}
