//! Which part of the level the canvas shows, and how large.

use std::ops::RangeInclusive;

use egui::emath::TSTransform;
use egui::{Pos2, Rect, Vec2, pos2, vec2};
use glam::DVec2;
use peg_core::Point;
use peg_core::pegs::Level;
use peg_render::{Painter, theme};

use super::model::Area;

/// Zoom goes in steps, so many to a doubling, which lets sprites be baked for each.
const STEPS_PER_DOUBLING: f32 = 3.0;
const STEPS: RangeInclusive<f32> = -6.0..=6.0;

/// This much of a level's end stays in view when it is scrolled as far as it goes.
const LAST_IN_VIEW: f64 = 160.0;

#[derive(Debug)]
pub(super) struct Viewport {
    /// The x of the level in the middle of the canvas, and the y at its top.
    origin: DVec2,
    /// Where the origin is gliding to.
    goal: DVec2,
    /// At 0 the board is as wide as the canvas.
    steps: f32,
    canvas: Rect,
    height: f64,
}

impl Default for Viewport {
    fn default() -> Self {
        let origin = DVec2::new(Level::WIDTH / 2.0, 0.0);
        Self { origin, goal: origin, steps: 0.0, canvas: Rect::ZERO, height: 0.0 }
    }
}

impl Viewport {
    /// Takes this frame's canvas and the level's height.
    pub(super) fn fit(&mut self, canvas: Rect, height: f64) {
        (self.canvas, self.height) =
            (canvas, height.clamp(*Level::HEIGHTS.start(), *Level::HEIGHTS.end()));
        self.goal = self.limited(self.goal);
    }

    pub(super) fn canvas(&self) -> Rect {
        self.canvas
    }

    /// The y of the level at the top of the canvas.
    pub(super) fn offset(&self) -> f64 {
        self.origin.y
    }

    /// 1 when the board is as wide as the canvas.
    pub(super) fn zoom(&self) -> f32 {
        (self.steps.round() / STEPS_PER_DOUBLING).exp2()
    }

    /// Stage units to the board unit.
    pub(super) fn scale(&self) -> f32 {
        self.canvas.width() / Level::WIDTH as f32 * self.zoom()
    }

    pub(super) fn on_board(&self, at: Pos2) -> DVec2 {
        let from_origin = (at - self.canvas.center_top()) / self.scale();
        self.origin + DVec2::new(from_origin.x.into(), from_origin.y.into())
    }

    pub(super) fn on_stage(&self, at: DVec2) -> Pos2 {
        let from_origin = at - self.origin;
        self.canvas.center_top() + vec2(from_origin.x as f32, from_origin.y as f32) * self.scale()
    }

    pub(super) fn visible(&self) -> Area {
        Area::between(self.on_board(self.canvas.min), self.on_board(self.canvas.max))
    }

    /// A painter in board units, and where a point of the level is for it. Depth is measured from
    /// the top of the view, to a whole pixel, so that it keeps its precision and scrolls as one piece.
    pub(super) fn painter<'a>(
        &self,
        canvas: &'a mut Painter,
    ) -> (Painter<'a>, impl Fn(Point) -> Pos2 + Copy + use<>) {
        let left = self.on_stage(DVec2::new(0.0, self.origin.y));
        let painter = canvas.transformed(TSTransform::new(left.to_vec2(), self.scale()));
        let pixels = f64::from(painter.transform().scaling);
        let top = (self.origin.y * pixels).round() / pixels;
        (painter, move |point: Point| pos2(point.x as f32, (point.y - top) as f32))
    }

    /// Moves the level with a finger, by so far on the stage.
    pub(super) fn drag(&mut self, by: Vec2) {
        self.scroll(by);
        self.origin = self.goal;
    }

    /// Starts the level gliding by so far on the stage.
    pub(super) fn scroll(&mut self, by: Vec2) {
        let by = by / self.scale();
        self.goal = self.limited(self.goal - DVec2::new(by.x.into(), by.y.into()));
    }

    /// Glides until `at` is in the middle, or as near as the level allows.
    pub(super) fn go_to(&mut self, at: DVec2) {
        let visible = self.visible();
        self.goal = self.limited(at.with_y(at.y - (visible.max.y - visible.min.y) / 2.0));
    }

    /// Glides to `at` unless it is in view.
    pub(super) fn reveal(&mut self, at: DVec2) {
        if !self.visible().contains(at) {
            self.go_to(at);
        }
    }

    /// Zooms in by so many steps, keeping still what is at `about`.
    pub(super) fn zoom_by(&mut self, steps: f32, about: Pos2) {
        let before = self.on_board(about);
        self.steps = (self.steps + steps).clamp(*STEPS.start(), *STEPS.end());
        self.goal = self.limited(self.origin + before - self.on_board(about));
        self.origin = self.goal;
    }

    pub(super) fn magnify(&mut self, factor: f32, about: Pos2) {
        self.zoom_by(factor.log2() * STEPS_PER_DOUBLING, about);
    }

    pub(super) fn reset_zoom(&mut self) {
        self.zoom_by(-self.steps, self.canvas.center_top());
    }

    /// Returns whether it is still moving.
    pub(super) fn glide(&mut self, elapsed: f64) -> bool {
        self.origin = self.origin.lerp(self.goal, theme::approach(elapsed as f32, 0.04).into());
        if self.origin.distance(self.goal) < 0.5 {
            self.origin = self.goal;
        }
        self.origin != self.goal
    }

    fn limited(&self, origin: DVec2) -> DVec2 {
        let half_in_view = Level::WIDTH / 2.0 / f64::from(self.zoom()).max(1.0);
        let (least, most) = (
            DVec2::new(half_in_view, 0.0),
            DVec2::new(Level::WIDTH - half_in_view, self.height - LAST_IN_VIEW),
        );
        origin.max(least).min(most)
    }
}
