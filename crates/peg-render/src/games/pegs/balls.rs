//! The balls in play, and their trails.

use emath::{Pos2, vec2};
use peg_core::pegs::{Ball, Color};

use super::art::{self, FLAME, Gloss};
use super::board::Scene;
use super::effects::Beat;
use crate::theme::GOLD;
use crate::{Painter, Pose, Rgba};

/// A trail is straight for this many ticks at a time, and white hot for so many of those pieces.
const TICKS_A_PIECE: usize = 2;
const HOT_PIECES: usize = 7;

impl Scene<'_> {
    pub(super) fn ball(&self, painter: &mut Painter, ball: &Ball) {
        let at = self.place_between(ball.previous_center(), ball.center());
        let (radius, pulses) = (ball.radius() as f32, &self.effects.pulses);
        if ball.id().is_helper() {
            self.trail(painter, ball, at, radius * 3.0, FLAME);
            painter.glow(at, radius * 2.8, FLAME.as_light());
            let sprite = art::ball(painter, radius, Gloss::HELPER);
            painter.pose(&sprite, Pose::at(at));
            return painter.ring(at, radius + 0.6, 1.6, Rgba::hex(0xffd9b8));
        }

        let (haunted, charged) =
            (self.effects.readings.lid.0, (2.0 * pulses[Beat::Flash].0).min(1.0));
        let fire = if self.game.is_finale() { GOLD } else { Rgba::hex(0xff4a5c) };
        let fire = fire.mix(Gloss::of(Color::Purple).0[0], haunted);
        let fire = fire.mix(Gloss::of(Color::Yellow).plain(), charged);
        self.trail(painter, ball, at, radius * (2.1 + charged), fire);
        if haunted > 0.0 {
            // The ghost rides on the ball, which stays in plain sight.
            let (ghost, bob) = (art::ghost(painter), 1.5 * (self.effects.clock * 9.0).sin());
            painter.faded(0.9 * haunted).pose(&ghost, Pose::at(at - vec2(0.0, radius + 7.0 + bob)));
        }
        let sprite = art::ball(painter, radius, Gloss::RED);
        painter
            .pose(&sprite, Pose::at(at).scaled(1.0 + 0.7 * pulses[Beat::ShapeShift].wobble(3.0)));
    }

    fn trail(&self, painter: &mut Painter, ball: &Ball, at: Pos2, width: f32, color: Rgba) {
        let trail = self.effects.trails.get(&ball.id().number()).into_iter().flatten();
        let past = trail.step_by(TICKS_A_PIECE).map(|&point| self.camera.place(point));
        let path: Vec<_> = [at].into_iter().chain(past).collect();
        painter.streak(&path, width, color.faded(0.35) + color.as_light() * 0.5);
        painter.streak(
            &path[..path.len().min(HOT_PIECES)],
            width * 0.4,
            Rgba::WHITE.as_light() * 0.6,
        );
    }
}
