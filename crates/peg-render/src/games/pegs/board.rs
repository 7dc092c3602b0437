//! The board and all that is on it, from back to front.

use emath::{Pos2, Rect, lerp, pos2};
use peg_core::pegs::{Ball, Color, Pegs};
use peg_core::{Game, Point};

use super::PegsView;
use super::art::Gloss;
use super::camera::Camera;
use super::effects::Effects;
use super::finale::CloseUp;
use crate::cabinet::{Palette, SCREEN, World};
use crate::paint::dots_along;
use crate::theme::{GOLD, INK};
use crate::{Painter, Rgba};

/// The distance between the aim guide's dots, and how far they march in a second.
const GUIDE_SPACING: f32 = 13.0;
const GUIDE_MARCH: f32 = 22.0;

/// The distance between the marks on a tall level's walls, which show that the view is moving.
const WALL_MARK_SPACING: f64 = 50.0;

/// How many times larger a close-up is. Being whole, it has sprites baked for it.
const CLOSEST: f32 = 2.0;

/// How often each of the rings around the last orange peg closes in.
const RINGS_A_SECOND: f32 = 1.3;

/// Draws through a painter whose origin is the top left of the view.
pub(super) fn draw(view: &PegsView, game: &Pegs, painter: &mut Painter, between_ticks: f32) {
    let (effects, close_up) = (&view.effects, view.suspense.close_up(between_ticks));
    effects.fireworks.draw(painter, view.is_calm);

    let camera = view.camera.drawn_to(close_up).snapped(painter.transform().scaling);
    let (focus, zoom) = match close_up.filter(|_| !view.is_calm) {
        Some(it) => (camera.place(it.focus), lerp(1.0..=CLOSEST, it.closeness)),
        None => (Pos2::ZERO, 1.0),
    };
    // The corner goes straight to where it ends up, so the focus drifts steadily to the middle.
    let last_corner =
        (focus - SCREEN / CLOSEST / 2.0).clamp(Pos2::ZERO, (SCREEN - SCREEN / CLOSEST).to_pos2());
    let mut lens = painter.zoomed(last_corner * ((1.0 - 1.0 / zoom) / (1.0 - 1.0 / CLOSEST)), zoom);
    let (palette, visible) = (game.level().backdrop.palette(), lens.visible());
    Scene { view, effects, game, camera, palette, visible, between_ticks }
        .draw(&mut lens, close_up);
    effects.callouts.draw(painter);
}

/// One frame of a game.
pub(super) struct Scene<'a> {
    pub view: &'a PegsView,
    pub effects: &'a Effects,
    pub game: &'a Pegs,
    pub camera: Camera,
    pub palette: &'static Palette,
    /// All that can be seen, from the top left of the view.
    pub visible: Rect,
    pub between_ticks: f32,
}

impl Scene<'_> {
    /// Where something is that went `from` one place `to` another in the last tick.
    pub(super) fn place_between(&self, from: Point, to: Point) -> Pos2 {
        self.camera.place(from).lerp(self.camera.place(to), self.between_ticks)
    }

    fn draw(&self, painter: &mut Painter, close_up: Option<CloseUp>) {
        if self.game.level().is_tall() {
            self.wall_marks(painter);
        }
        self.pockets_back(painter);
        self.bucket_back(painter);
        close_up.into_iter().for_each(|close_up| self.spotlight(painter, close_up));
        self.pieces(painter);
        self.view.advice.iter().for_each(|advice| advice.draw(self, painter));
        self.guide(painter);
        self.game.balls().iter().rev().for_each(|ball| self.ball(painter, ball));
        self.bucket_front(painter);
        self.pockets_front(painter);
        self.cannon(painter);
        self.effects.particles.draw(painter, self.view.is_calm, |point| self.camera.place(point));
    }

    /// A warm light behind the last orange peg, and rings that close in on it.
    fn spotlight(&self, painter: &mut Painter, CloseUp { closeness, peg, .. }: CloseUp) {
        if self.game.is_finale() {
            return;
        }
        let (at, light) =
            (self.camera.place(self.game.peg_center(peg)), Gloss::of(Color::Orange).plain());
        painter.glow(at, 52.0, light.as_light() * (0.8 * closeness));
        for lag in [0.0, 0.5] {
            let done = (self.effects.clock * RINGS_A_SECOND + lag).fract();
            painter.ring(at, lerp(48.0..=11.0, done), 1.4, GOLD.faded(closeness * done));
        }
    }

    fn wall_marks(&self, painter: &mut Painter) {
        let mut y = -(self.camera.top() % WALL_MARK_SPACING) as f32;
        while y < SCREEN.y {
            for x in [0.0, SCREEN.x] {
                painter.line(
                    [pos2(x - 7.0, y), pos2(x + 7.0, y)],
                    2.0,
                    self.palette.trim.plain().faded(0.4),
                );
            }
            y += WALL_MARK_SPACING as f32;
        }
    }

    /// Dots that march along the path, and a ring where the ball would touch.
    fn guide(&self, painter: &mut Painter) {
        let mut painter = painter.faded(self.effects.readings.guide.0);
        let guide = &self.view.guide;
        let marched = (self.game.tick().seconds().0 as f32 * GUIDE_MARCH) % GUIDE_SPACING;
        let path = guide.path.iter().map(|&point| self.camera.place(point));
        for dot in dots_along(path, marched, GUIDE_SPACING) {
            painter.disc(dot, 3.1, INK.faded(0.45));
            painter.disc(dot, 2.1, Rgba::hex(0xfff1d0));
        }
        if let (Some(&last), Some((_, touch))) = (guide.path.last(), guide.contact) {
            let (touch, radius) = (self.camera.place(touch), Ball::RADIUS as f32);
            let center = touch + (self.camera.place(last) - touch).normalized() * radius;
            painter.disc(center, radius, Gloss::RED.plain().faded(0.55));
            painter.ring(center, radius, 1.6, Rgba::WHITE);
        }
    }
}
