//! Slow motion and the close-up. Both are functions of the game's time, so they are the same at any
//! frame rate or speed, and after a seek. A hit and a near miss look alike until they happen.

use emath::lerp;
use peg_core::pegs::{Event, Pegs};
use peg_core::{Game, Point, Seconds, Tick};

use super::scout::{Encounter, Scout};
use crate::Accent;
use crate::scatter::smooth_step;

/// The build-up starts this long before an encounter. Slowed, it lasts about 1.7 s.
const LEAD: Tick = Seconds(0.4).ticks();

/// The scout runs this far ahead: far enough to see a miss through before its build-up starts.
const HORIZON: Tick = Seconds(0.7).ticks();

/// A miss that is known with less notice than this gets no build-up.
const LEAST_NOTICE: Tick = Seconds(0.15).ticks();

/// Misses lose their sting if they come closer together than this, or more often in one shot.
const MISS_SPACING: Tick = Seconds(1.0).ticks();
const MOST_MISSES: usize = 2;

/// The share of its usual speed that the game slows to.
const SLOWEST: f32 = 0.2;

/// The game's seconds in which it slows down, and in which the view closes in.
const BRAKING: f32 = 0.12;
const CLOSING_IN: f32 = 0.26;

/// The game's seconds after an encounter between which things go back to normal.
const AFTER_A_MISS: [f32; 2] = [0.03, 0.26];
const CLOSE_UP_AFTER_A_HIT: [f32; 2] = [0.07, 0.3];
const PACE_AFTER_A_HIT: [f32; 2] = [0.07, 1.0];

/// How the view is drawn to the last orange peg.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CloseUp {
    /// From 0, for not at all, to 1.
    pub closeness: f32,
    pub focus: Point,
    pub peg: usize,
}

#[derive(Clone, Copy, Debug)]
struct Moment {
    encounter: Encounter,
    /// When its build-up starts.
    from: Tick,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Suspense {
    scout: Option<Scout>,
    /// Those of the latest shot, in order.
    moments: Vec<Moment>,
    now: Tick,
    /// Seconds since the shot ended. They count as the game's, which may have stopped for good.
    overtime: f32,
}

impl Suspense {
    /// Takes note of a tick, and returns the sound that is due at it.
    pub(crate) fn observe(&mut self, game: &Pegs, events: &[Event]) -> Option<Accent> {
        if events.iter().any(|event| matches!(event, Event::Fired { .. })) {
            *self = Self::default();
        }
        if std::mem::replace(&mut self.now, game.tick()) == game.tick() {
            return None;
        }
        if game.balls().is_empty() {
            self.scout = None;
        } else {
            while let Some(encounter) =
                self.scout.get_or_insert_with(|| Scout::new(game)).next_before(self.now + HORIZON)
            {
                self.expect(encounter);
            }
        }
        let now = self.now;
        let mut under_way =
            self.moments.iter().filter(|it| (it.from..=it.encounter.tick).contains(&now));
        // A miss on the way to another encounter leaves the drum rolling.
        match under_way.next_back()? {
            Moment { encounter, .. } if encounter.tick == now => {
                (!encounter.is_hit).then_some(Accent::Groan)
            }
            Moment { from, .. } => (*from == now).then_some(Accent::DrumRoll),
        }
    }

    fn expect(&mut self, encounter: Encounter) {
        let earliest = self.moments.last().map_or(Tick(0), |it| it.encounter.tick + MISS_SPACING);
        let has_a_sting = self.moments.len() < MOST_MISSES
            && encounter.tick >= earliest.max(self.now + LEAST_NOTICE);
        if encounter.is_hit || has_a_sting {
            self.moments.push(Moment { encounter, from: encounter.tick.since(LEAD).max(self.now) });
        }
    }

    pub(crate) fn animate(&mut self, game: &Pegs, elapsed: f32) {
        if game.balls().is_empty() {
            self.overtime += elapsed;
        }
    }

    /// The share of its usual speed that the game is to run at.
    pub(crate) fn pace(&self) -> f32 {
        let depths = self.moments.iter().map(|it| self.depth(it, 1.0, BRAKING, PACE_AFTER_A_HIT));
        lerp(1.0..=SLOWEST, if self.scout.is_some() { depths.fold(0.0, f32::max) } else { 0.0 })
    }

    /// The close-up, if there is one at this share of the way through the last tick.
    pub(crate) fn close_up(&self, between_ticks: f32) -> Option<CloseUp> {
        let close_ups = self.moments.iter().map(|moment| {
            let closeness = self.depth(moment, between_ticks, CLOSING_IN, CLOSE_UP_AFTER_A_HIT);
            CloseUp { closeness, focus: moment.encounter.focus, peg: moment.encounter.peg }
        });
        close_ups.filter(|it| it.closeness > 0.0).reduce(|a, b| {
            let share = f64::from(b.closeness / (a.closeness + b.closeness));
            let focus =
                Point::new(lerp(a.focus.x..=b.focus.x, share), lerp(a.focus.y..=b.focus.y, share));
            CloseUp { closeness: a.closeness.max(b.closeness), focus, ..b }
        })
    }

    /// Rises to 1 over the `onset` of a moment's build-up, and falls to 0 after its encounter.
    fn depth(&self, moment: &Moment, between_ticks: f32, onset: f32, after_a_hit: [f32; 2]) -> f32 {
        let since = |tick: Tick| {
            let ticks = f64::from(self.now.0) - f64::from(tick.0) + f64::from(between_ticks - 1.0);
            (ticks * Tick(1).seconds().0) as f32 + self.overtime
        };
        let [held, over] = if moment.encounter.is_hit { after_a_hit } else { AFTER_A_MISS };
        smooth_step(0.0, onset, since(moment.from))
            * smooth_step(over, held, since(moment.encounter.tick))
    }
}
