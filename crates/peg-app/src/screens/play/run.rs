//! A game in progress, its record, and what help the player has had.

use std::ops::Range;

use peg_core::{Discard, Game, Outcome, Playback, Recorder, Replay, Tick};

use crate::data::Assistance;
use crate::games::Playable;
use crate::ui::Services;

pub(super) struct Run<G: Playable> {
    recorder: Recorder<G>,
    pub assistance: Assistance,
    is_saved: bool,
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
        Self { recorder, assistance, is_saved: false, moves }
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

    /// The recording as it stood at `tick`.
    pub(super) fn until(&self, tick: Tick) -> Recorder<G> {
        Recorder::resume(&self.replay(), tick).expect("this run was started on the same level")
    }

    /// Goes back to the moment before the latest move, clock and all.
    pub(super) fn take_back(&mut self) {
        if let Some(last) = self.moves.0.pop() {
            self.recorder = self.until(last.start);
            (self.assistance, self.is_saved) = (Assistance::Assisted, false);
        }
    }

    /// Writes it to the replays folder, unless that is done. After a failure it can be tried again.
    pub(super) fn save(&mut self, services: &mut Services) {
        if !self.is_saved {
            match services.replays.save(&self.replay(), self.game().total(), self.assistance) {
                Ok(()) => self.is_saved = true,
                Err(error) => services.notices.post(format!("The replay was not saved. {error}")),
            }
        }
    }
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
