//! Which pegs are standing, lit or gone.

use super::board::{Board, Object};
use super::{BallId, Color, Event};
use crate::hash::Digest;
use crate::reserved::Reserved;
use crate::{Events, Score, Tick};

/// What has become of a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PegState {
    /// Not hit yet.
    Unlit,
    /// Hit in this shot, and still solid.
    Lit,
    /// Off the board.
    Gone,
}

/// A peg's first hit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hit {
    pub peg: u32,
    /// The ball that touched it, or that set off the blast that reached it.
    pub ball: BallId,
    pub blasted: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Field {
    states: Vec<PegState>,
    /// This shot's hits, in order. It is also the work list of powers, so chains need no recursion.
    hits: Reserved<Hit>,
    /// How many of `hits` have had their power fired.
    fired: usize,
    shot_points: Score,
    pegs_left: u32,
    orange_left: u32,
    /// A running hash of every change to `states`, which a state's hash takes in their place.
    history: u64,
}

impl Field {
    pub(super) fn new(board: &Board) -> Self {
        let pegs = board.pegs.len();
        Self {
            states: vec![PegState::Unlit; pegs],
            hits: Reserved::new(pegs),
            fired: 0,
            shot_points: Score(0),
            pegs_left: pegs as u32,
            orange_left: board.level.count(Color::Orange) as u32,
            history: 0,
        }
    }

    #[inline(always)]
    pub(super) fn states(&self) -> &[PegState] {
        &self.states
    }

    pub(super) fn shot_points(&self) -> Score {
        self.shot_points
    }

    pub(super) fn pegs_left(&self) -> u32 {
        self.pegs_left
    }

    #[inline(always)]
    pub(super) fn orange_left(&self) -> u32 {
        self.orange_left
    }

    /// Lights a peg and queues its power. Returns false, and does nothing, if it was hit before.
    pub(super) fn light(
        &mut self,
        board: &Board,
        hit: Hit,
        now: Tick,
        events: &mut dyn Events<Event>,
    ) -> bool {
        let peg = hit.peg as usize;
        if self.states[peg] != PegState::Unlit {
            return false;
        }
        self.set(peg, PegState::Lit);
        self.hits.push(hit);
        let (color, at) = (board.colors[peg], board.center(Object::Peg(peg), now));
        self.shot_points += color.points();
        self.pegs_left -= 1;
        let count = self.hits.len() as u32;
        events.push(Event::PegHit { peg, color, at, ball: hit.ball, blasted: hit.blasted, count });
        if color == Color::Orange {
            self.orange_left -= 1;
            if self.orange_left == 0 {
                events.push(Event::LastOrange { at });
            }
        }
        true
    }

    /// Takes a peg off the board, if it is lit.
    pub(super) fn vanish(&mut self, peg: usize, events: &mut dyn Events<Event>) {
        if self.states[peg] == PegState::Lit {
            self.set(peg, PegState::Gone);
            events.push(Event::PegVanished { peg });
        }
    }

    /// The oldest hit whose power has not fired. It counts as fired from now on.
    pub(super) fn next_power(&mut self) -> Option<Hit> {
        let hit = *self.hits.get(self.fired)?;
        self.fired += 1;
        Some(hit)
    }

    /// Clears away the lit pegs in the order that they were hit, and returns the shot's points.
    pub(super) fn end_shot(&mut self, events: &mut dyn Events<Event>) -> Score {
        for index in 0..self.hits.len() {
            self.vanish(self.hits[index].peg as usize, events);
        }
        self.hits.clear();
        self.fired = 0;
        std::mem::take(&mut self.shot_points)
    }

    fn set(&mut self, peg: usize, state: PegState) {
        self.states[peg] = state;
        self.history = Digest::of([self.history, peg as u64, state as u64]);
    }

    pub(super) fn hash(&self, digest: &mut Digest) {
        digest.word(self.history);
    }
}
