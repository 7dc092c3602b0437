//! All that moves on screen in answer to a game, and how it moves on.

use peg_core::bananas::{Bananas, Event, Loss, Road, Spot, Target};
use peg_core::{Game, Outcome, Score};

use super::traces::{PULP, Trace, Traces};
use super::world::Way;
use crate::Rgba;
use crate::callouts::Callouts;
use crate::motion::{self, Glide, Pulse, Slide};
use crate::solid::{Vec3, point};
use crate::theme::{ALARM, FESTIVE, GOLD, MINT, MIST, grouped};

/// Seconds in which the cart comes to rest once the run is over.
const BRAKING: f32 = 1.4;
/// Seconds after which the arm has long been at rest.
const RESTED: f32 = 1.0;
/// Where headlines go, clear of the ribbons and of the crosshair.
const HEADLINE_Y: f32 = 235.0;

const SPARKS: [Rgba; 3] = [Rgba::hex(0xffe45c), Rgba::hex(0xff7820), Rgba::hex(0x504058)];

/// Something that has just happened, and shows for a while.
#[derive(Clone, Copy, Debug)]
pub(super) enum Beat {
    Throw,
    Hit,
    Burn,
    Goal,
    Level,
    Token,
}

impl motion::Beat for Beat {
    const SECONDS: &[f32] = &[0.2, 0.35, 0.7, 0.7, 0.7, 0.5];

    fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Effects {
    pub traces: Traces,
    pub callouts: Callouts,
    pub pulses: motion::Pulses<Beat>,
    /// The game's own values as they are shown, which is a little behind.
    pub score: Glide,
    pub lap_score: Glide,
    pub health: Glide,
    /// Whether a token is in force, and the latest that was.
    pub boosted: Slide,
    pub multiplier: u32,
    /// Seconds since the last throw and since the run ended, for as long as each matters.
    pub since_throw: f32,
    pub since_end: f32,
    is_moving: bool,
}

/// The colour of a token and of all that it multiplies.
pub(super) fn token_color(multiplier: u32) -> Rgba {
    match multiplier {
        ..2 => GOLD,
        2 => Rgba::hex(0xff8420),
        _ => FESTIVE[5],
    }
}

impl Effects {
    pub(super) fn new(game: &Bananas) -> Self {
        let mut effects = Self::default();
        effects.animate(game, f32::INFINITY);
        effects
    }

    pub(super) fn answer(&mut self, game: &Bananas, way: &Way, event: Event) {
        self.is_moving = true;
        match event {
            Event::Thrown { .. } => {
                (self.since_throw, self.pulses[Beat::Throw]) = (0.0, Pulse::FULL);
            }
            Event::Escaped { target, .. } => self.traces.add(Trace::Escape(target)),
            Event::Hit { target, points, .. } => self.hit(game, target, points),
            Event::KnockedDown { fireball, points, .. } => {
                self.pay(game, point(fireball.middle.place()), SPARKS, points);
            }
            Event::Splatted { spot, .. } => self.splat(way, spot),
            Event::RunBonus { run, points, .. } => {
                self.callouts.ribbon(
                    FESTIVE[0],
                    format!("{run} in a row!"),
                    format!("+{}", grouped(points)),
                );
            }
            Event::Burnt { .. } => self.pulses[Beat::Burn] = Pulse::FULL,
            Event::GoalMet => {
                self.pulses[Beat::Goal] = Pulse::FULL;
                self.callouts.ribbon(
                    MINT.mix(Rgba::BLACK, 0.25),
                    "Goal met!",
                    grouped(game.goal()),
                );
            }
            Event::LapWon { .. } => {
                self.pulses[Beat::Level] = Pulse::FULL;
                self.callouts.headline("LEVEL UP!", HEADLINE_Y);
                let goal = format!("Goal {}", grouped(game.goal()));
                self.callouts.ribbon(FESTIVE[4], format!("Level {}", game.lap().number), goal);
            }
            Event::Lost { cause: Loss::Burnt, .. } => {
                self.callouts.ribbon(ALARM, "Burnt!", "No health left");
            }
            Event::Lost { .. } => {
                let short = Score(game.goal().0 - game.lap().tally.score.0);
                self.callouts.ribbon(MIST.mix(Rgba::BLACK, 0.3), "Goal missed by", grouped(short));
            }
            _ => {}
        }
    }

    fn hit(&mut self, game: &Bananas, target: Target, points: Score) {
        let at = point(target.middle.place());
        self.traces.add(Trace::Tumble(target));
        let Some(multiplier) = target.kind.multiplier() else {
            return self.pay(game, at, PULP, points);
        };
        let color = token_color(multiplier);
        (self.pulses[Beat::Token], self.pulses[Beat::Hit]) = (Pulse::FULL, Pulse::FULL);
        self.traces.add(Trace::Bits { at, colors: [color, GOLD, Rgba::WHITE] });
        let name = if multiplier == 2 { "Double points!" } else { "Triple points!" };
        self.callouts.ribbon(color, name, format!("{multiplier}x"));
    }

    fn pay(&mut self, game: &Bananas, at: Vec3, colors: [Rgba; 3], points: Score) {
        self.pulses[Beat::Hit] = Pulse::FULL;
        let (text, size) = (format!("+{}", grouped(points)), 24.0 + 4.0 * game.multiplier() as f32);
        self.traces.add(Trace::Bits { at, colors });
        self.traces.add(Trace::Words { at, text, color: token_color(game.multiplier()), size });
    }

    /// The spot is just inside the ground or a wall, and the stain goes on its face.
    fn splat(&mut self, way: &Way, Spot { ahead, side, up }: Spot) {
        let (side, verge) = (side as f32, Road::VERGE.0 as f32);
        let (at, out) = if up > 0.0 {
            let at = way.point(ahead, (verge - 0.3) * side.signum(), up as f32);
            (at, (way.point(ahead, 0.0, up as f32) - at).normalize_or(Vec3::Y))
        } else {
            (way.point(ahead, side, 0.0), way.normal(ahead, side))
        };
        self.traces.add(Trace::Stain { at, out });
        self.traces.add(Trace::Bits { at, colors: PULP });
    }

    pub(super) fn animate(&mut self, game: &Bananas, elapsed: f32) {
        let is_over = game.outcome() != Outcome::Playing;
        self.since_end = if is_over { (self.since_end + elapsed).min(BRAKING) } else { 0.0 };
        self.since_throw = (self.since_throw + elapsed).min(RESTED);
        self.multiplier = game.token().map_or(self.multiplier, |(multiplier, _)| multiplier);
        self.callouts.animate(elapsed);
        // Stains last longer than anyone should wait for the results.
        let haste = if is_over { 2.5 } else { 1.0 };
        self.is_moving = self.traces.animate(haste * elapsed)
            | self.pulses.fade(elapsed)
            | self.score.follow(game.score().0 as f64, 1.0, elapsed)
            | self.lap_score.follow(game.lap().tally.score.0 as f64, 1.0, elapsed)
            | self.health.follow(game.health().into(), 0.01, elapsed)
            | self.boosted.follow(game.token().is_some(), 5.0 * elapsed)
            | (self.since_throw < RESTED)
            | (is_over && self.since_end < BRAKING);
    }

    /// How far the cart has rolled since the run ended, as seconds at the speed that it had then.
    pub(super) fn coasting(&self) -> f32 {
        self.since_end * (1.0 - self.since_end / (2.0 * BRAKING))
    }

    pub(super) fn is_settled(&self) -> bool {
        !self.is_moving && self.callouts.is_empty()
    }
}
