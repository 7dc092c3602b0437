//! One lap is one level of the game: how hard it is, and how it ends.

use super::{Bananas, Event, Loss};
use crate::{Events, Outcome, Score};

/// Each lap is this many times as fast as the last, up to [`TOP_PACE`] times the first.
const QUICKENING: f64 = 1.1;
const TOP_PACE: f64 = 1.8;
/// Targets lose this share of their first size with each lap, down to [`LEAST_SIZE`].
const SHRINKING: f64 = 0.03;
const LEAST_SIZE: f64 = 0.73;

/// How one lap has gone, or all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The points earned.
    pub score: Score,
    /// The bananas that hit a villain, a token or a fireball.
    pub hits: u32,
    /// Those that came down without.
    pub misses: u32,
}

impl Tally {
    /// The share of bananas that hit, once any has come down.
    pub fn accuracy(self) -> Option<f64> {
        let thrown = f64::from(self.hits) + f64::from(self.misses);
        (thrown > 0.0).then(|| f64::from(self.hits) / thrown)
    }
}

/// The lap that is being ridden.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lap {
    /// Which it is, counted from 1.
    pub number: u32,
    /// How many times as fast as the first it is, for the cart and the targets alike.
    pub pace: f64,
    /// How it has gone so far.
    pub tally: Tally,
}

impl Lap {
    pub(super) fn first() -> Self {
        Self { number: 1, pace: 1.0, tally: Tally::default() }
    }

    fn next(self) -> Self {
        Self {
            number: self.number + 1,
            pace: (self.pace * QUICKENING).min(TOP_PACE),
            ..Self::first()
        }
    }

    /// How large its targets are, as a share of the first lap's.
    pub(super) fn size(self) -> f64 {
        (1.0 - SHRINKING * f64::from(self.number - 1)).max(LEAST_SIZE)
    }
}

impl Bananas {
    /// How far the cart is past the starting line on this lap.
    pub(super) fn along_lap(&self) -> f64 {
        self.cart.along - self.lap_start()
    }

    pub(super) fn lap_start(&self) -> f64 {
        f64::from(self.lap.number - 1) * self.road().length().0
    }

    /// The share of this lap that is done.
    pub fn progress(&self) -> f64 {
        (self.along_lap() / self.road().length().0).clamp(0.0, 1.0)
    }

    /// The points to earn in this lap.
    pub fn goal(&self) -> Score {
        self.board.level.goal(self.lap.number)
    }

    /// Why the run ended, if it has.
    pub fn loss(&self) -> Option<Loss> {
        let cause = if self.health == 0 { Loss::Burnt } else { Loss::ShortOfGoal };
        (self.outcome == Outcome::Lost).then_some(cause)
    }

    /// Starts the next lap or ends the run, if it is time to.
    pub(super) fn judge(&mut self, events: &mut dyn Events<Event>) {
        let is_at_line = self.along_lap() >= self.road().length().0;
        if self.health == 0 || is_at_line && self.lap.tally.score < self.goal() {
            self.outcome = Outcome::Lost;
            self.loss().into_iter().for_each(|cause| events.push(Event::Lost { cause }));
        } else if is_at_line {
            events.push(Event::LapWon { lap: self.lap, goal: self.goal() });
            self.lap = self.lap.next();
            self.health = (self.health + 1).min(Self::FULL_HEALTH);
            self.clear_the_road(events);
        }
    }
}
