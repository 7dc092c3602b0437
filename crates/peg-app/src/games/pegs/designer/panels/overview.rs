//! The whole level as a strip, with the part in view marked. Dragging on it scrolls.

use egui::{Pos2, Rect, Sense, Vec2, pos2, vec2};
use glam::DVec2;
use peg_core::internal::pegs::Piece;
use peg_core::pegs::Level;
use peg_render::Painter;
use peg_render::pegs::art::Gloss;
use peg_render::theme::{self, GOLD, MIST};

use super::super::Designer;
use crate::ui::Ui;

/// A level with more pieces than this is shown by a sample of them.
const MOST_DOTS: usize = 3_000;

/// A level that is not tall is drawn as if it were this tall, so that it is not stretched out of shape.
const LEAST_DEPTH: f64 = 5_400.0;

impl Designer {
    pub(super) fn show_overview(&mut self, stage: &mut Painter, ui: &mut Ui, panel: Rect) {
        let (sketch, strip) = (self.bench.settled(), panel.shrink2(vec2(7.0, 12.0)));
        let height = sketch.frame.height.clamp(*Level::HEIGHTS.start(), *Level::HEIGHTS.end());
        let depth = (height + Level::HEIGHTS.start() / 2.0).max(LEAST_DEPTH);
        let on_strip =
            |x: f64, y: f64| vec2((x / Level::WIDTH) as f32, (y / depth) as f32) * strip.size();

        let local = Rect::from_min_size(Pos2::ZERO, strip.size());
        let picture = stage.sprite(self.bench.revision(), local.expand(2.0), |painter| {
            theme::well(painter, local.with_max_y(on_strip(0.0, height).y), 4.0);
            for (_, piece) in sketch.iter().step_by(sketch.len().div_ceil(MOST_DOTS).max(1)) {
                let color =
                    if let Piece::Peg(peg) = piece { Gloss::of(peg.color).plain() } else { MIST };
                painter.disc(on_strip(piece.center().x, piece.center().y).to_pos2(), 1.0, color);
            }
        });
        stage.stamp(&picture, strip.min);

        let view = self.viewport.visible();
        let (top, bottom) = (on_strip(0.0, view.min.y).y, on_strip(0.0, view.max.y).y);
        let marked = Rect::from_min_max(
            pos2(0.0, top),
            pos2(strip.width(), bottom.clamp(top + 2.0, strip.height().max(top + 2.0))),
        );
        let marked = marked.translate(strip.min.to_vec2()).expand2(Vec2::splat(2.0));
        stage.rect(marked, 5.0, GOLD.faded(0.1));
        stage.frame(marked, 5.0, 1.6, GOLD);

        let response =
            ui.area(stage, strip.expand2(vec2(7.0, 0.0)), "Overview", Sense::CLICK | Sense::DRAG);
        if let Some(at) = response.interact_pointer_pos().filter(|_| ui.is_enabled) {
            let share = (ui.locate(stage, at) - strip.min) / strip.size();
            self.viewport
                .go_to(DVec2::new(f64::from(share.x) * Level::WIDTH, f64::from(share.y) * depth));
            ui.keep_moving();
        }
    }
}
