//! What hits are worth: the points, runs of hits, and tokens.

use super::{Bananas, Event, Target};
use crate::space::Metres;
use crate::{Events, Score, Seconds, Tick};

/// What a still villain of a metre's radius would pay at no distance.
const PLAIN_POINTS: f64 = 70.0;
/// A villain this far off pays double, as does one that moves at [`FAST`] metres a second.
const FAR: f64 = 35.0;
const FAST: f64 = 12.0;
/// No speed counts for more than this many times [`FAST`].
const FASTEST: f64 = 2.0;
const FIREBALL_POINTS: Score = Score(100);
/// The bonus grows by this much each time that a run earns it, up to [`TOP_BONUS`] times as much.
const RUN_BONUS: Score = Score(100);
const TOP_BONUS: u32 = 5;

impl Target {
    /// What it pays for a hit from so far away, before any multiplier: more when it is small, far or
    /// fast, to the nearest 10. A token pays nothing.
    pub fn worth(&self, distance: Metres) -> Score {
        let (far, fast) = (1.0 + distance.0 / FAR, 1.0 + (self.speed() / FAST).min(FASTEST));
        let tens = (PLAIN_POINTS / self.radius.0 * far * fast / 10.0).round();
        if self.kind.multiplier().is_some() { Score(0) } else { Score(tens as i64).times(10) }
    }
}

impl Bananas {
    /// How long a token lasts.
    pub const TOKEN_TIME: Tick = Seconds(10.0).ticks();
    /// A run of hits earns a bonus each time that it grows by this many.
    pub const RUN_LENGTH: u32 = 5;

    /// What points are multiplied by: the higher of the tokens in force, or 1.
    pub fn multiplier(&self) -> u32 {
        self.token().map_or(1, |(multiplier, _)| multiplier)
    }

    /// The higher of the tokens in force, and how long it has left.
    pub fn token(&self) -> Option<(u32, Tick)> {
        let tokens = [(3, self.tokens[1]), (2, self.tokens[0])];
        tokens.into_iter().find(|&(_, left)| left > Tick(0))
    }

    pub(super) fn run_down_tokens(&mut self, events: &mut dyn Events<Event>) {
        let before = self.multiplier();
        self.tokens = self.tokens.map(|left| left.since(Tick(1)));
        if self.multiplier() != before {
            events.push(Event::TokenEnded { multiplier: self.multiplier() });
        }
    }

    pub(super) fn hit(&mut self, index: usize, events: &mut dyn Events<Event>) {
        let target = self.targets.remove(index);
        if let Some(multiplier) = target.kind.multiplier() {
            self.tokens[multiplier as usize - 2] = Self::TOKEN_TIME;
        }
        let points =
            target.worth(self.eye().distance(target.middle.place())).times(self.multiplier());
        events.push(Event::Hit { target, points, run: self.run + 1 });
        self.count_hit(points, events);
    }

    pub(super) fn knock_down(&mut self, index: usize, events: &mut dyn Events<Event>) {
        let (fireball, points) =
            (self.fireballs.remove(index), FIREBALL_POINTS.times(self.multiplier()));
        events.push(Event::KnockedDown { fireball, points });
        self.count_hit(points, events);
    }

    fn count_hit(&mut self, mut points: Score, events: &mut dyn Events<Event>) {
        self.run += 1;
        if self.run.is_multiple_of(Self::RUN_LENGTH) {
            let bonus =
                RUN_BONUS.times((self.run / Self::RUN_LENGTH).min(TOP_BONUS) * self.multiplier());
            events.push(Event::RunBonus { run: self.run, points: bonus });
            points += bonus;
        }
        let was_short = self.lap.tally.score < self.goal();
        for tally in [&mut self.lap.tally, &mut self.total] {
            tally.score += points;
            tally.hits += 1;
        }
        if was_short && self.lap.tally.score >= self.goal() {
            events.push(Event::GoalMet);
        }
    }

    pub(super) fn miss(&mut self, events: &mut dyn Events<Event>) {
        self.lap.tally.misses += 1;
        self.total.misses += 1;
        events.push(Event::Missed { run: std::mem::take(&mut self.run) });
    }
}
