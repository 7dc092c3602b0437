//! A tall level as a strip: where the orange pegs are, and which part is in view.

use emath::{Rect, lerp, pos2, vec2};
use peg_core::Game;
use peg_core::pegs::{Color, PegState};

use super::Hud;
use crate::cabinet::SCREEN;
use crate::pegs::art::Gloss;
use crate::theme::INK;
use crate::{Painter, Rgba};

/// It marks orange pegs in so many bands.
const GAUGE_BANDS: u8 = 60;

impl Hud<'_> {
    pub(super) fn depth_gauge(&self, painter: &mut Painter) {
        let (view, game, gauge) = (self.view, self.game, self.layout.depth_gauge);
        let level = game.level();
        painter.rect(gauge, 9.0, self.palette.trim.plain());
        painter.rect(gauge.shrink(1.5), 7.5, INK);
        let track = gauge.shrink2(vec2(3.0, 4.0));
        let y = |depth: f64| lerp(track.y_range(), (depth / level.height) as f32);

        let top = view.camera.top();
        let window = Rect::from_x_y_ranges(
            track.x_range(),
            y(top)..=y(top + f64::from(SCREEN.y)).max(y(top) + 4.0),
        );
        painter.gradient_rect(window, 5.0, [self.palette.edge, self.palette.edge.mix(INK, 0.35)]);
        let band = level.height / f64::from(GAUGE_BANDS);
        let is_target = |peg: usize| {
            level.pegs[peg].color == Color::Orange && game.peg_states()[peg] == PegState::Unlit
        };
        let mut has_carried = [false; GAUGE_BANDS as usize];
        for peg in
            view.pegs_by_depth.carried_between(0.0, level.height).filter(|&peg| is_target(peg))
        {
            has_carried[((game.peg_center(peg).y / band) as usize).min(has_carried.len() - 1)] =
                true;
        }
        for (index, has_carried) in (0..GAUGE_BANDS).zip(has_carried) {
            let depth = f64::from(index) * band;
            if has_carried || view.pegs_by_depth.still_between(depth, depth + band).any(is_target) {
                painter.disc(
                    pos2(gauge.center().x, y(depth + band / 2.0)),
                    3.2,
                    Gloss::of(Color::Orange).plain(),
                );
            }
        }
        if let Some(ball) = game.balls().first() {
            let at = pos2(gauge.center().x, y(ball.center().y.min(level.height)));
            painter.disc(at, 5.0, Rgba::WHITE);
            painter.disc(at, 3.8, Gloss::RED.plain());
        }
    }
}
