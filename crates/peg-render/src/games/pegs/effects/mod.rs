//! All that moves on screen in answer to a game, and how it moves on.

mod answers;
mod popping;
mod powers;
mod readings;

use std::collections::{BTreeMap, VecDeque};

use emath::Vec2;
use peg_core::Point;
use peg_core::pegs::{Color, Event, Pegs};

use self::popping::Popping;
use self::readings::Readings;
use super::art::Gloss;
use super::camera::Camera;
use crate::callouts::Callouts;
use crate::fireworks::Fireworks;
use crate::motion::{self, Pulse};
use crate::particles::Particles;
use crate::{Accent, Rgba};

/// How many ticks of a ball's path its trail shows.
const TRAIL_TICKS: usize = 28;

/// Seconds for which a peg that is struck wobbles, and a block stays lit.
const PEG_WOBBLE: f32 = 0.28;
const BLOCK_FLASH: f32 = 0.3;

motion::beats! {
    Recoil = 0.5,
    Shake = 0.35,
    Catch = 0.9,
    Rim = 0.55,
    Flash = 1.4,
    ShapeShift = 0.7,
    Orange = 0.4,
    Multiplier = 0.7,
    Bonus = 0.6,
    /// A free ball is on its way to the rack.
    Return = 0.65,
    /// The last orange peg has been hit, and the view is not yet back from it.
    Triumph = 1.0,
    Pocket = 1.8,
}

pub(super) type Pulses = motion::Pulses<Beat>;

#[derive(Clone, Debug, Default)]
pub(super) struct Effects {
    pub particles: Particles,
    pub fireworks: Fireworks,
    pub callouts: Callouts,
    pub popping: Popping,
    pub readings: Readings,
    pub pulses: Pulses,
    pub struck_pegs: BTreeMap<usize, Pulse>,
    pub struck_blocks: BTreeMap<usize, Pulse>,
    /// Each ball's last places, by its number, the newest first.
    pub trails: BTreeMap<u8, VecDeque<Point>>,
    /// Where a ball last met the bucket.
    pub at_the_bucket: Point,
    /// The pocket that the ball landed in.
    pub pocket: Option<usize>,
    /// The sounds that have been asked for and not yet handed on.
    pub accents: Vec<Accent>,
    /// Seconds since the view began.
    pub clock: f32,
    is_moving: bool,
}

impl Effects {
    pub(super) fn new(game: &Pegs) -> Self {
        Self { readings: Readings::new(game), ..Self::default() }
    }

    pub(super) fn observe(&mut self, game: &Pegs, events: &[Event], camera: &Camera) {
        self.is_moving |= !events.is_empty();
        self.popping.observe(game, events, camera);
        for &event in events {
            self.answer(game, event, camera);
            self.show_power(game, event, camera);
        }
        if self.readings.has_multiplier_risen(game) {
            self.pulses[Beat::Multiplier] = Pulse::FULL;
            self.accents.extend((!game.is_finale()).then_some(Accent::Multiplier));
        }
        self.trails
            .retain(|&number, _| game.balls().iter().any(|ball| ball.id().number() == number));
        for ball in game.balls() {
            let trail = self.trails.entry(ball.id().number()).or_default();
            trail.truncate(TRAIL_TICKS - 1);
            trail.push_front(ball.previous_center());
            self.shed(game, ball);
        }
    }

    /// In slow motion what is on the board slows too, though by less than the game's `pace`.
    pub(super) fn animate(&mut self, game: &Pegs, elapsed: f32, pace: f32) {
        let slowed = elapsed * pace.sqrt();
        self.clock += elapsed;
        self.particles.animate(slowed);
        self.fireworks.animate(elapsed, &mut self.accents);
        self.callouts.animate(elapsed);
        self.popping.animate(game, elapsed, &mut self.particles, &mut self.accents);
        self.struck_pegs.retain(|_, pulse| pulse.fade(slowed, PEG_WOBBLE));
        self.struck_blocks.retain(|_, pulse| pulse.fade(slowed, BLOCK_FLASH));
        self.is_moving = self.readings.follow(game, &self.pulses, self.fireworks.is_on(), elapsed);
        self.is_moving |= self.pulses.fade(elapsed);
    }

    pub(super) fn is_settled(&self) -> bool {
        !self.is_moving
            && self.fireworks.is_over()
            && self.particles.is_empty()
            && self.popping.is_empty()
            && self.callouts.is_empty()
    }

    pub(super) fn particle_count(&self) -> usize {
        self.particles.len() + self.fireworks.sky.len()
    }

    /// How far the board is jolted from its place.
    pub(super) fn shake(&self) -> Vec2 {
        self.pulses[Beat::Shake].shake(self.clock)
    }
}

fn above(point: Point, height: f64) -> Point {
    Point::new(point.x, point.y - height)
}

/// A peg's colour, pale enough to shine on any backdrop.
fn shine(color: Color) -> Rgba {
    let Gloss([light, plain, _]) = Gloss::of(color);
    plain.mix(light, 0.55)
}
