//! Finding out what is about to happen to the last orange peg.
//!
//! Nothing that a player does changes a shot in play, so a copy of the game that runs a little
//! ahead is never wrong, whether a helper, a blast or a mover has a part in it. It costs one copy
//! for each shot, and one tick for each tick.

use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Ball, Color, Event, PegState, Pegs};
use peg_core::{Game, Point, Tick};

use crate::pegs::placing::peg_now;

/// A ball that leaves less than this gap as it passes has nearly hit: about its own width.
const NEAR: f64 = 13.0;

/// It has missed once the gap is this wide again.
const CLEAR: f64 = 26.0;

/// The eye goes this far at most from the ball toward a peg that a chain of blasts reaches.
const FURTHEST_GLANCE: f64 = 70.0;

/// A moment at which the last orange peg is hit, or nearly.
#[derive(Clone, Copy, Debug)]
pub(super) struct Encounter {
    pub tick: Tick,
    pub peg: usize,
    /// Where to look.
    pub focus: Point,
    pub is_hit: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Scout {
    game: Pegs,
    events: Vec<Event>,
    last_orange: Option<usize>,
    /// The narrowest gap of the pass that is under way.
    closest: Option<(f64, Encounter)>,
}

impl Scout {
    /// Follows the shot that `game` has in play.
    pub(super) fn new(game: &Pegs) -> Self {
        Self { game: game.clone(), events: Vec::new(), last_orange: None, closest: None }
    }

    /// Plays on until it is sure of an encounter, but not past `horizon` or the end of the shot.
    pub(super) fn next_before(&mut self, horizon: Tick) -> Option<Encounter> {
        while self.game.tick() < horizon && !self.game.balls().is_empty() && !self.game.is_finale()
        {
            self.events.clear();
            self.game.step(&[], &mut self.events);
            let found = match self.game.orange_left() {
                0 => self.hit(),
                1 => self.miss(),
                _ => None,
            };
            if found.is_some() {
                return found;
            }
        }
        None
    }

    fn hit(&self) -> Option<Encounter> {
        self.events.iter().rev().find_map(|event| match *event {
            Event::PegHit { peg, color: Color::Orange, at, ball, .. } => {
                let ball =
                    self.game.balls().iter().find(|it| it.id() == ball).map_or(at, Ball::center);
                let share = (FURTHEST_GLANCE / ball.distance(at)).min(0.5);
                let focus =
                    Point::new(ball.x + (at.x - ball.x) * share, ball.y + (at.y - ball.y) * share);
                Some(Encounter { tick: self.game.tick(), peg, focus, is_hit: true })
            }
            _ => None,
        })
    }

    fn miss(&mut self) -> Option<Encounter> {
        let game = &self.game;
        let is_target = |&peg: &usize| {
            game.peg_states()[peg] == PegState::Unlit
                && game.level().pegs[peg].color == Color::Orange
        };
        self.last_orange =
            self.last_orange.or_else(|| (0..game.level().pegs.len()).find(is_target));
        let peg = self.last_orange?;
        let footprint = Piece::Peg(peg_now(game, peg)).footprint();
        let gaps = game
            .balls()
            .iter()
            .map(|it| (footprint.distance(it.center()) - it.radius(), it.center()));
        match gaps.min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((gap, focus)) if gap < CLEAR => {
                if gap < self.closest.map_or(NEAR, |(closest, _)| closest) {
                    self.closest =
                        Some((gap, Encounter { tick: game.tick(), peg, focus, is_hit: false }));
                }
                None
            }
            _ => self.closest.take().map(|(_, encounter)| encounter),
        }
    }
}
