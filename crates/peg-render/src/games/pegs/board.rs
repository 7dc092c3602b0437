//! The board and all that is on it, from back to front.

use emath::{Pos2, Rect, pos2};
use peg_core::pegs::{Ball, CANNON_PIVOT, Color, Pegs};
use peg_core::{Game, Point, Tick};

use super::art::{self, Gloss};
use super::camera::Camera;
use super::effects::Effects;
use super::layout::SCREEN;
use super::{PegsView, machines};
use crate::theme::{GOLD, INK};
use crate::{Painter, Pose, Rgba};

/// The distance between the aim guide's dots.
const GUIDE_SPACING: f32 = 13.0;

/// The distance between the marks on a tall level's walls, which show that the view is moving.
const WALL_MARK_SPACING: f64 = 50.0;

/// Draws the smoked glass behind the board and the frame around it.
pub(super) fn draw_cabinet(painter: &mut Painter, board: Rect) {
    painter.gradient_rect(
        board.expand(1.0),
        0.0,
        [INK.faded(0.2), Rgba::hex(0x1c0c48).faded(0.55)],
    );
    for step in 1..=8u8 {
        let width = f32::from(step) * 2.0;
        painter.frame(board.expand(1.0), 4.0, width, INK.faded(0.05));
        painter.frame(board.expand(8.0 + width), 14.0 + width, width, INK.faded(0.06));
    }
    painter.frame(board.expand(9.0), 14.0, 9.0, INK);
    painter.frame(board.expand(7.5), 12.5, 6.5, Rgba::hex(0xb8741f));
    painter.frame(board.expand(6.5), 11.5, 4.0, GOLD);
    painter.frame(board.expand(5.8), 11.0, 1.3, Rgba::hex(0xfff3bd));
}

/// Draws through a painter whose origin is the top left of the view.
pub(super) fn draw(view: &PegsView, game: &Pegs, painter: &mut Painter, between_ticks: f32) {
    let camera = view.camera.snapped(painter.transform().scaling);
    let scene = Scene { view, effects: &view.effects, game, camera, between_ticks };
    let bucket = game.bucket().map(|bucket| {
        let at = |tick| Point::new(bucket.x(tick), bucket.rim_y());
        (bucket, scene.place_between(at(game.tick().since(Tick(1))), at(game.tick())))
    });

    if game.level().is_tall() {
        scene.wall_marks(painter);
    }
    if let Some((bucket, mouth)) = bucket {
        machines::bucket_back(painter, bucket, mouth, scene.effects.bucket_cheer.0);
    }
    scene.pieces(painter);
    view.advice.iter().for_each(|advice| advice.draw(&scene, painter));
    scene.guide(painter);
    game.balls().iter().rev().for_each(|ball| scene.ball(painter, ball));
    if let Some((bucket, mouth)) = bucket {
        machines::bucket_front(painter, bucket, mouth, scene.effects.lid);
    }
    let pivot = scene.camera.place(CANNON_PIVOT);
    let aim = view.advice.as_ref().map_or(game.aim(), |advice| advice.cannon);
    machines::cannon(painter, pivot, aim, scene.effects.recoil.0, scene.effects.load);
    scene.effects.particles.draw(painter, |point| scene.camera.place(point));
}

/// One frame of a game.
pub(super) struct Scene<'a> {
    pub view: &'a PegsView,
    pub effects: &'a Effects,
    pub game: &'a Pegs,
    pub camera: Camera,
    pub between_ticks: f32,
}

impl Scene<'_> {
    /// Where something is that went `from` one place `to` another in the last tick.
    pub(super) fn place_between(&self, from: Point, to: Point) -> Pos2 {
        self.camera.place(from).lerp(self.camera.place(to), self.between_ticks)
    }

    fn wall_marks(&self, painter: &mut Painter) {
        let mut y = -(self.camera.top() % WALL_MARK_SPACING) as f32;
        while y < SCREEN.y {
            for x in [0.0, SCREEN.x] {
                painter.line([pos2(x - 7.0, y), pos2(x + 7.0, y)], 2.0, GOLD.faded(0.4));
            }
            y += WALL_MARK_SPACING as f32;
        }
    }

    /// Dots that march along the path, and a ring where the ball would touch.
    fn guide(&self, painter: &mut Painter) {
        let mut painter = painter.faded(self.effects.load);
        let guide = &self.view.guide;
        let mut to_next_dot = (self.game.tick().seconds().0 as f32 * 22.0) % GUIDE_SPACING;
        for ends in guide.path.windows(2) {
            let (from, to) = (self.camera.place(ends[0]), self.camera.place(ends[1]));
            let length = from.distance(to);
            while to_next_dot < length {
                let dot = from.lerp(to, to_next_dot / length);
                painter.disc(dot, 3.1, INK.faded(0.45));
                painter.disc(dot, 2.1, Rgba::hex(0xfff1d0));
                to_next_dot += GUIDE_SPACING;
            }
            to_next_dot -= length;
        }
        if let (Some(&last), Some((_, touch))) = (guide.path.last(), guide.contact) {
            let (touch, radius) = (self.camera.place(touch), Ball::RADIUS as f32);
            let center = touch + (self.camera.place(last) - touch).normalized() * radius;
            painter.disc(center, radius, Gloss::RED.plain().faded(0.55));
            painter.ring(center, radius, 1.6, Rgba::WHITE);
        }
    }

    fn ball(&self, painter: &mut Painter, ball: &Ball) {
        let at = self.place_between(ball.previous_center(), ball.center());
        let (radius, is_helper) = (ball.radius() as f32, ball.id().is_helper());
        let plain = |color| Gloss::of(color).plain();
        let is_spooky = !is_helper && self.game.is_spooky();
        let fire = match (is_helper, is_spooky) {
            (true, _) => Rgba::hex(0xff7a5c),
            (_, true) => plain(Color::Purple),
            _ => Rgba::hex(0xff5a64).mix(plain(Color::Yellow), self.effects.flash.0 * 2.0),
        };

        let trail = self.effects.trails.get(&ball.id().number()).into_iter().flatten();
        let path: Vec<_> =
            [at].into_iter().chain(trail.map(|&point| self.camera.place(point))).collect();
        painter.streak(&path, radius * 1.9, fire.as_light() * 0.8);
        if is_spooky {
            let waver = 1.0 + 0.15 * (self.effects.clock * 12.0).sin();
            painter.glow(at, (radius + 18.0) * waver, fire.as_light());
            painter.ring(at, radius + 3.5 * waver, 1.5, Gloss::of(Color::Purple).0[0]);
        }
        let sprite = art::ball(painter, radius, if is_helper { Gloss::HELPER } else { Gloss::RED });
        painter.pose(&sprite, Pose::at(at));
        if is_helper {
            painter.ring(at, radius + 0.6, 1.6, Rgba::hex(0xffd9b8));
        }
    }
}
