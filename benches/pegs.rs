//! The standard board as a game of Pegs, with all of its rules running.

use peg_core::pegs::{
    Aim, Brick, Color, Event, Input, Level, Motion, Mover, Options, Peg, PegShape, PegState, Pegs,
    Setting,
};
use peg_core::{Degrees, Game, Point, Seed};

use crate::Engine;
use crate::board::{BOUNCE, Board, GRAVITY, LAUNCH_SPEED};

/// A whole game: the bucket sweeps, pegs light and score, and events are collected.
pub struct PegCore {
    fresh: Pegs,
    game: Pegs,
    input: Option<Input>,
    events: Vec<Event>,
}

impl PegCore {
    /// Every fifth peg is orange and the rest are green. Neither has a power.
    pub fn new(board: &Board) -> Self {
        Self::playing(&Self::level(board))
    }

    /// The same, with each peg a small curved brick on a mover of its own. Every other one turns on
    /// the spot, and the rest shuttle.
    pub fn moving(board: &Board) -> Self {
        let mut level = Self::level(board);
        for (n, peg) in level.pegs.iter_mut().enumerate() {
            let turn = Motion::Turn { pivot: peg.center, clockwise: n % 4 == 0 };
            let shuttle = Motion::Shuttle { dx: 10.0, dy: 0.0 };
            level.movers.push(Mover::new(if n % 2 == 0 { turn } else { shuttle }));
            (peg.shape, peg.mover) =
                (PegShape::Brick(Brick::new(20.0, 12.0, Degrees(45.0))), Some(n));
        }
        Self::playing(&level)
    }

    /// The board as a level.
    pub fn level(board: &Board) -> Level {
        let mut level = Level::new("Standard");
        level.height = board.height;
        level.pegs = (board.pegs.iter().enumerate())
            .map(|(n, &at)| Peg::new(at, if n % 5 == 0 { Color::Orange } else { Color::Green }))
            .collect();
        level.tuning[Setting::Gravity] = GRAVITY;
        level.tuning[Setting::LaunchSpeed] = LAUNCH_SPEED;
        level.tuning[Setting::Bounce] = BOUNCE;
        // A shot on the tallest board takes about an hour.
        level.tuning[Setting::TimeLimit] = *Setting::TimeLimit.range().end();
        level
    }

    /// The same with pegs of every colour in turn, so that one in seven explodes.
    pub fn level_with_powers(board: &Board) -> Level {
        let mut level = Self::level(board);
        for (peg, &color) in level.pegs.iter_mut().zip(Color::ALL.iter().cycle()) {
            peg.color = color;
        }
        level
    }

    fn playing(level: &Level) -> Self {
        let fresh = Pegs::new(level, &Options::default(), Seed(0)).expect("the board is playable");
        Self { game: fresh.clone(), fresh, input: None, events: Vec::new() }
    }
}

impl Engine for PegCore {
    fn load(&mut self, aim: Aim) {
        (self.game, self.input) = (self.fresh.clone(), Some(Input::Fire(aim)));
    }

    #[inline]
    fn tick(&mut self) -> bool {
        self.events.clear();
        self.game.step(self.input.take().as_slice(), &mut self.events);
        !self.game.balls().is_empty()
    }

    fn ball(&self) -> Point {
        self.game.balls()[0].center()
    }

    fn has_peg(&self, index: usize) -> bool {
        self.game.peg_states()[index] != PegState::Gone
    }
}
