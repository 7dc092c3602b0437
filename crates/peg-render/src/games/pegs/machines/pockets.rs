//! The five prize pockets, which rise from the middle outward as the bucket sinks.

use emath::{Pos2, Rect, Vec2, easing, pos2, vec2};
use peg_core::pegs::{Bucket, Pockets};
use peg_core::{Game, Point};

use super::{band, beam, turned_part};
use crate::gloss;
use crate::pegs::board::Scene;
use crate::pegs::effects::Beat;
use crate::theme::{self, GOLD, INK};
use crate::{Painter, Rgba, Text};

const HALF: f32 = Pockets::WIDTH as f32 / 2.0;
const POST: f32 = Pockets::POST_RADIUS as f32;

/// From the tops of the posts to far enough below the board that no gap shows as they overshoot.
const DEPTH: f32 = Bucket::HEIGHT as f32 + 8.0;

/// The pockets' colours, from the middle outward.
const COLORS: [Rgba; 3] = [Rgba::hex(0xffb424), Rgba::hex(0xf04c9c), Rgba::hex(0x30a8f0)];

/// How far up each pocket's light reaches, and that of the one that the ball lands in.
const GLOW_HEIGHT: f32 = 46.0;
const BEAM_HEIGHT: f32 = 260.0;

impl Scene<'_> {
    /// Each pocket in view: its number, the middle of its mouth and its colour.
    fn pocket_mouths(&self) -> impl Iterator<Item = (usize, Pos2, Rgba)> {
        let top = Pockets::of(self.game.level()).top();
        (0..Pockets::PRIZES.len()).filter_map(move |pocket| {
            let mouth = self.risen(Point::new((pocket as f64 + 0.5) * Pockets::WIDTH, top))?;
            Some((pocket, mouth, COLORS[pocket.abs_diff(Pockets::PRIZES.len() / 2)]))
        })
    }

    /// Where a part that belongs at `home` has got to, if it is in view.
    fn risen(&self, home: Point) -> Option<Pos2> {
        let (home, opened) = (self.camera.place(home), self.effects.readings.pockets.0);
        let lateness = (home.x / (5.0 * HALF) - 1.0).abs();
        let risen = ((opened - 0.25 - 0.25 * lateness) / 0.5).min(1.0);
        (risen > 0.0 && home.y < self.visible.bottom() + GLOW_HEIGHT)
            .then(|| home + Vec2::Y * (DEPTH + POST) * (1.0 - easing::back_out(risen)))
    }

    /// Draws their light, which is behind the pieces.
    pub(crate) fn pockets_back(&self, painter: &mut Painter) {
        for (pocket, mouth, color) in self.pocket_mouths() {
            let bounds = Rect::from_min_max(pos2(-HALF, -GLOW_HEIGHT), pos2(HALF, 6.0));
            let glow = painter.sprite(color, bounds, |painter| {
                beam(painter, pos2(0.0, 6.0), HALF, bounds.height(), color * 0.6);
            });
            let is_passed_over = self.effects.pocket.is_some_and(|landed| landed != pocket);
            let cheer = self.effects.pulses[Beat::Pocket];
            painter.faded(if is_passed_over { cheer.sharp() } else { 1.0 }).stamp(&glow, mouth);
            if self.effects.pocket == Some(pocket) && cheer.0 > 0.0 {
                let height = BEAM_HEIGHT * easing::cubic_out((6.0 * (1.0 - cheer.0)).min(1.0));
                beam(
                    painter,
                    mouth + Vec2::Y * 6.0,
                    HALF,
                    height + 1.0,
                    color.mix(GOLD, 0.3) * cheer.0,
                );
            }
        }
    }

    /// Draws their fronts, which the ball drops behind, and the posts between them.
    pub(crate) fn pockets_front(&self, painter: &mut Painter) {
        let palette = self.palette;
        for (pocket, mouth, color) in self.pocket_mouths() {
            let plate = Rect::from_min_max(pos2(-HALF, 3.0), pos2(HALF, DEPTH));
            let front = painter.sprite((pocket, palette), plate.expand(2.0), |painter| {
                painter.rect(plate.expand2(vec2(0.0, 1.5)), 0.0, INK);
                painter.gradient_rect(plate, 0.0, [color, color.mix(INK, 0.6)]);
                painter.rect(plate.with_max_y(5.5), 0.0, color.mix(Rgba::WHITE, 0.7));
                let prize = theme::grouped(Pockets::PRIZES[pocket]);
                painter.text(pos2(0.0, 16.0), Text::new(&prize, 19.0).edged());
            });
            let is_landed_in = self.effects.pocket == Some(pocket);
            let bounce =
                if is_landed_in { self.effects.pulses[Beat::Pocket].wobble(5.0) } else { 0.0 };
            painter.stamp(&front, mouth + Vec2::Y * 6.0 * bounce);
        }
        for top in Pockets::of(self.game.level()).posts().filter_map(|top| self.risen(top)) {
            let bounds = Rect::from_min_max(pos2(-POST, -POST), pos2(POST, DEPTH)).expand(2.0);
            let post = painter.sprite(palette, bounds, |painter| {
                turned_part(painter, &band((0.0, POST - 1.0), (DEPTH, POST - 1.0)), palette.metal);
                gloss::sphere(painter, Pos2::ZERO, POST + 0.5, palette.trim);
                gloss::glint(painter, Pos2::ZERO, POST);
            });
            painter.stamp(&post, top);
        }
    }
}
