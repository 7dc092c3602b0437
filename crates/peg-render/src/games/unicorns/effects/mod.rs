//! All that moves on screen in answer to a game, and how it moves on.

mod answers;
mod arrows;
mod cast;
mod finale;

use peg_core::unicorns::{Event, Item, Tile, Unicorns};
use peg_core::{Game, Outcome};

use self::arrows::Arrows;
use self::cast::Cast;
use crate::Accent;
use crate::callouts::{Callouts, HEADLINE_LIFE};
use crate::fireworks::Fireworks;
use crate::motion::{self, Pulse, Slide};
use crate::particles::Particles;

/// Seconds in which the goal opens, a cloud dries, and a card or the forecast comes or goes.
const OPENING: f32 = 0.6;
const DRYING: f32 = 0.55;
const EASING: f32 = 0.2;

motion::beats! {
    /// A tick was played.
    Tick = 0.1,
    /// The player did something in a pause. Creatures fidget for a while, and then the picture rests.
    Planning = 3.6,
    Coin = 0.4,
    Arrows = 0.35,
    Home = 0.4,
    Alive = 0.5,
    Speed = 0.35,
    Hurry = 0.5,
    Fire = 0.5,
    Rainbow = 0.5,
    Refused = 0.6,
    Won = HEADLINE_LIFE,
}

impl Beat {
    pub(super) fn of(item: Item) -> Self {
        if item == Item::Fire { Self::Fire } else { Self::Rainbow }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Effects {
    /// In the units of the art.
    pub particles: Particles,
    /// Their places are in the units of the art, but their sizes the stage's, so that they can be
    /// read on any map.
    pub words: Particles,
    pub arrows: Arrows,
    pub pulses: motion::Pulses<Beat>,
    /// Where an arrow was last refused.
    pub refused: Tile,
    pub open: Slide,
    /// For each item, whether its effect is in force.
    pub in_force: [Slide; 2],
    /// Seconds for which anything has moved.
    pub clock: f32,
    pub is_paused: bool,
    /// Whether motion is reduced.
    pub is_calm: bool,
    cast: Cast,
    dryness: Slide,
    fireworks: Fireworks,
    callouts: Callouts,
    is_moving: bool,
}

impl Effects {
    pub(super) fn new(game: &Unicorns) -> Self {
        let (arrows, clock) = (Arrows::new(game.arrows()), game.tick().seconds().0 as f32);
        let mut effects = Self { arrows, clock, ..Self::default() };
        effects.follow(game, f32::INFINITY);
        effects
    }

    pub(super) fn observe(&mut self, game: &Unicorns, events: &[Event]) {
        events.iter().for_each(|&event| self.answer(game, event));
        self.cast.follow(game);
        if game.outcome() == Outcome::Playing {
            self.pulses[Beat::Tick] = Pulse::FULL;
            if game.effect_left(Item::Rainbow).is_some() {
                self.trail(game);
            }
        }
    }

    /// Keeps a paused picture alive a little longer.
    pub(super) fn stir(&mut self) {
        if self.is_paused && !self.is_calm {
            self.pulses[Beat::Planning] = Pulse::FULL;
        }
    }

    pub(super) fn animate(&mut self, game: &Unicorns, elapsed: f32, accents: &mut Vec<Accent>) {
        if !self.is_settled() {
            self.clock += elapsed;
        }
        let mut changes = Vec::new();
        self.is_moving =
            self.arrows.follow(game.arrows(), elapsed, |tile, stands| changes.push((tile, stands)))
                | self.follow(game, elapsed)
                | self.cast.animate(elapsed)
                | self.pulses.fade(elapsed);
        self.particles.animate(elapsed);
        self.words.animate(elapsed);
        self.fireworks.animate(elapsed, accents);
        self.callouts.animate(elapsed);
        changes.into_iter().for_each(|(tile, stands)| self.mark_arrow(tile, stands));
    }

    /// Returns whether anything has further to go.
    fn follow(&mut self, game: &Unicorns, elapsed: f32) -> bool {
        let is_on = |item| game.effect_left(item).is_some();
        let mut is_moving = self.open.follow(game.coins_left() == 0, elapsed / OPENING)
            // A cloud is dangerous as soon as it wakes, so it must look so at once.
            | self.dryness.follow(is_on(Item::Fire), elapsed / if is_on(Item::Fire) { DRYING } else { EASING });
        for (slide, &item) in self.in_force.iter_mut().zip(Item::ALL) {
            is_moving |= slide.follow(is_on(item), elapsed / EASING);
        }
        is_moving
    }

    pub(super) fn is_settled(&self) -> bool {
        let is_stirred = [Beat::Tick, Beat::Planning].iter().any(|&beat| self.pulses[beat].0 > 0.0);
        !self.is_moving
            && !is_stirred
            && self.fireworks.is_over()
            && self.particles.is_empty()
            && self.words.is_empty()
            && self.callouts.is_empty()
    }
}
