//! How good a position is. The unit is the whole job: clearing every orange peg is worth 1.

use peg_core::pegs::{Color, Pegs, Setting};
use peg_core::{Game, Outcome};

use crate::Heat;

/// What all the other pegs are worth together. Clearing them opens the way to orange ones.
const OTHER_PEGS: f64 = 0.1;

/// What all the balls are worth together, and so a free ball is worth a ball's share of the job.
const BALLS: f64 = 1.0;

/// What the whole clock is worth.
const CLOCK: f64 = 1.0;

/// A win outweighs any difference in the rest.
const WIN: f64 = 1e6;

/// An orange peg weighs 1 / (its share of shots + this), so one that is never hit weighs about
/// twenty times as much as one that every tenth shot hits.
const RAREST: f64 = 0.005;

/// The worth of each peg.
pub(super) struct Worth(Vec<f64>);

impl Worth {
    /// Orange pegs are worth more the more seldom `heat` has seen them hit, so that a line of play
    /// takes its rare chances and leaves the easy pegs for later.
    pub(super) fn new(game: &Pegs, heat: &Heat) -> Self {
        let pegs = game.level().pegs.iter().enumerate();
        let weights = pegs.map(|(index, peg)| {
            (peg.color == Color::Orange).then(|| 1.0 / (heat.share(index) + RAREST))
        });
        let total: f64 = weights.clone().flatten().sum();
        let other = OTHER_PEGS / game.level().pegs.len() as f64;
        Self(weights.map(|weight| weight.map_or(other, |weight| weight / total)).collect())
    }

    pub(super) fn of_peg(&self, peg: usize) -> f64 {
        self.0[peg]
    }
}

/// The worth of a position whose pegs hit so far are worth `cleared`.
pub(super) fn of_position(game: &Pegs, cleared: f64) -> f64 {
    let tuning = &game.level().tuning;
    let balls = BALLS * f64::from(game.balls_left()) / tuning[Setting::Balls];
    let clock =
        game.time_left().map_or(0.0, |left| CLOCK * left.seconds().0 / tuning[Setting::TimeLimit]);
    let ending = match game.outcome() {
        Outcome::Lost => -WIN,
        _ if game.is_finale() => WIN,
        _ => 0.0,
    };
    cleared + balls + clock + ending
}
