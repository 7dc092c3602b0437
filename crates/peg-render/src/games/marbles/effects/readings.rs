//! The game's own values as they are shown, which is a little behind.

use peg_core::marbles::{Color, Marble, Marbles};
use peg_core::{Game, Outcome};

use crate::motion::{Glide, Slide};

/// Seconds in which the danger line, the held marble and the night come or go.
const EASING: f32 = 0.25;

/// The carriage of a replay follows the hand this many times as fast as a number follows its own.
const HAND_HASTE: f32 = 4.0;

/// A pile is near the danger line within this many radii of it.
const NEAR: f64 = 4.0;

/// A marble that is slower than this many radii a second is part of a pile. A throw is faster.
const PILED: f64 = 3.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Readings {
    pub score: Glide,
    /// Where the game has the rail.
    pub hand: Glide,
    /// The marbles of each colour.
    pub left: [Glide; Color::ALL.len()],
    /// Whether a pile is near the danger line, and whether it is over it.
    pub crowded: Slide,
    pub blocked: Slide,
    pub over: Slide,
    pub night: Slide,
}

impl Readings {
    pub(super) fn new(game: &Marbles) -> Self {
        let mut readings = Self::default();
        readings.follow(game, false, f32::INFINITY);
        readings
    }

    /// Returns whether any has further to go.
    pub(super) fn follow(&mut self, game: &Marbles, is_night: bool, elapsed: f32) -> bool {
        let (radius, is_blocked) = (game.radius(), game.blocked_for().is_some());
        let is_high = |marble: Marble| {
            marble.center.y < game.level().danger_line() + NEAR * radius
                && marble.velocity.speed() < PILED * radius
        };
        let mut is_moving = self.score.follow(game.score().0 as f64, 1.0, elapsed)
            | self.hand.follow(game.rail().spot().x(), 0.1, HAND_HASTE * elapsed)
            | self.crowded.follow(is_blocked || game.marbles().any(is_high), elapsed / EASING)
            | self.blocked.follow(is_blocked, elapsed / EASING)
            | self.over.follow(game.outcome() != Outcome::Playing, elapsed / EASING)
            | self.night.follow(is_night, elapsed / EASING);
        let mut counts = [0.0; Color::ALL.len()];
        game.marbles().for_each(|marble| counts[marble.kind.color as usize] += 1.0);
        for (shown, count) in self.left.iter_mut().zip(counts) {
            is_moving |= shown.follow(count, 0.01, elapsed);
        }
        is_moving
    }
}
