//! The moves of a run and the events that count in its statistics, less any that were taken back.

use std::collections::BTreeMap;
use std::ops::Range;

use peg_core::Tick;

use crate::games::{MarkKind, Playable};

pub(super) struct Move {
    /// What its game calls it, such as "Shot".
    pub name: &'static str,
    /// It lasts until the game waits for its player, or they move again.
    pub ticks: Range<Tick>,
    counted_before: usize,
}

pub(super) struct Journal<G: Playable> {
    moves: Vec<Move>,
    counted: Vec<G::Event>,
}

impl<G: Playable> Journal<G> {
    pub(super) fn new() -> Self {
        Self { moves: Vec::new(), counted: Vec::new() }
    }

    /// Takes note of a tick that `game` has just played.
    pub(super) fn note(&mut self, was_waiting: bool, game: &G, events: &[G::Event]) {
        let now = game.tick();
        let made = events.iter().filter_map(G::mark).find(|mark| mark.kind == MarkKind::Move);
        if let Some(mark) = made {
            let (ticks, counted_before) = (now.since(Tick(1))..now, self.counted.len());
            self.moves.push(Move { name: mark.name, ticks, counted_before });
        } else if let Some(last) = self.moves.last_mut().filter(|_| !was_waiting) {
            last.ticks.end = now;
        }
        let counted = events.iter().filter(|event| !G::counted_as(event).is_empty());
        self.counted.extend(counted.cloned());
    }

    pub(super) fn last_move(&self) -> Option<&Move> {
        self.moves.last()
    }

    /// Forgets the latest move and all that came of it.
    pub(super) fn take_back(&mut self) -> Option<Move> {
        self.moves.pop().inspect(|last| self.counted.truncate(last.counted_before))
    }

    pub(super) fn counted(&self) -> &[G::Event] {
        &self.counted
    }

    /// Each statistic, and what the run adds to it.
    pub(super) fn counts(&self) -> Vec<(&'static str, u64)> {
        let mut counts = BTreeMap::new();
        for &name in self.counted.iter().flat_map(G::counted_as) {
            *counts.entry(name).or_default() += 1;
        }
        counts.into_iter().collect()
    }
}
