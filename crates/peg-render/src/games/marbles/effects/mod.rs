//! All that moves on screen in answer to a game, and how it moves on.

mod answers;
mod departures;
mod readings;
mod tallies;

use std::collections::BTreeMap;

use emath::{Pos2, Vec2, easing, pos2};
use peg_core::marbles::{Event, Marbles, Rank};

use self::departures::Departures;
use self::readings::Readings;
use self::tallies::Tallies;
use super::art::medal::{metal, rank_medal};
use crate::cabinet::SCREEN;
use crate::callouts::{Callouts, HEADLINE_LIFE};
use crate::fireworks::Fireworks;
use crate::motion::{self, Pulse};
use crate::particles::Particles;
use crate::scatter::smooth_step;
use crate::{Accent, Painter};

/// The pace of the game just after a fine cluster.
const SLOWEST: f32 = 0.4;

/// Seconds for which a spring that is struck stays lit.
const SPRING_FLASH: f32 = 0.3;

/// Where the medal of a win is shown, and its radius.
const MEDAL: Pos2 = pos2(SCREEN.x / 2.0, 232.0);
const MEDAL_RADIUS: f32 = 50.0;

motion::beats! {
    Shake = 0.35,
    /// A fine cluster slows the game.
    Savor = 0.45,
    Score = 0.4,
    Left = 0.35,
    Rank = 0.7,
    Refused = 0.4,
    HeldRecolored = 0.5,
    NextRecolored = 0.5,
    Alarm = 0.45,
    Won = HEADLINE_LIFE,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Effects {
    pub particles: Particles,
    pub fireworks: Fireworks,
    pub departures: Departures,
    pub tallies: Tallies,
    pub readings: Readings,
    pub pulses: motion::Pulses<Beat>,
    pub struck_springs: BTreeMap<usize, Pulse>,
    callouts: Callouts,
    /// What the level was won with.
    medal: Option<Rank>,
    /// Seconds since the view began.
    clock: f32,
    is_moving: bool,
}

impl Effects {
    pub(super) fn new(game: &Marbles) -> Self {
        Self { readings: Readings::new(game), ..Self::default() }
    }

    pub(super) fn observe(&mut self, game: &Marbles, events: &[Event]) {
        self.is_moving |= !events.is_empty();
        events.iter().for_each(|&event| self.answer(game, event));
    }

    /// The game's seconds to each of the viewer's.
    pub(super) fn pace(&self) -> f32 {
        1.0 - (1.0 - SLOWEST) * self.pulses[Beat::Savor].0
    }

    pub(super) fn animate(&mut self, game: &Marbles, elapsed: f32, accents: &mut Vec<Accent>) {
        let slowed = elapsed * self.pace().sqrt();
        self.clock += elapsed;
        self.particles.animate(slowed);
        self.departures.animate(slowed);
        self.fireworks.animate(elapsed, accents);
        self.tallies.animate(elapsed);
        self.callouts.animate(elapsed);
        self.struck_springs.retain(|_, pulse| pulse.fade(slowed, SPRING_FLASH));
        self.is_moving =
            self.readings.follow(game, self.fireworks.is_on(), elapsed) | self.pulses.fade(elapsed);
    }

    pub(super) fn is_settled(&self) -> bool {
        !self.is_moving
            && self.fireworks.is_over()
            && self.particles.is_empty()
            && self.struck_springs.is_empty()
            && self.departures.is_empty()
            && self.tallies.is_empty()
            && self.callouts.is_empty()
    }

    /// How far the marbles are rattled. The fixtures stand still, so it is less than a board would be.
    pub(super) fn shake(&self) -> Vec2 {
        self.pulses[Beat::Shake].shake(self.clock) / 2.0
    }

    /// The ribbons, and the headline and the medal of a win.
    pub(super) fn draw_announcements(&self, painter: &mut Painter) {
        let Pulse(left) = self.pulses[Beat::Won];
        if let Some(rank) = self.medal.filter(|_| left > 0.0) {
            let size = easing::back_out(smooth_step(0.92, 0.75, left));
            let painter = &mut painter.faded(10.0 * left);
            painter.glow(MEDAL, 2.4 * MEDAL_RADIUS * size, metal(rank).plain().as_light() * 0.6);
            let medal = rank_medal(painter, rank, MEDAL_RADIUS);
            painter.stamp_scaled(&medal, MEDAL, size);
        }
        self.callouts.draw(painter);
    }
}
