//! A level in small.

use emath::{Rect, pos2, vec2};
use peg_core::Point;
use peg_core::pegs::Level;

use super::art::{self, Gloss};
use super::layout::SCREEN;
use crate::theme::INK;
use crate::{Painter, scenery};

/// A level is shown down to this depth, past which its pegs would be specks.
const DEEPEST: f64 = 1900.0;

/// Pegs are drawn this much larger than life, so that the level's picture reads.
const BOLDNESS: f32 = 1.2;

pub(super) fn draw(level: &Level, painter: &mut Painter, rect: Rect) {
    let mut painter = painter.clipped(rect);
    scenery::paint(level.backdrop, &mut painter);
    painter.rect(rect, 0.0, INK.faded(0.38));

    // The cannon's empty strip is left out.
    let (top, bottom) = (Level::BOTTOM_MARGIN, level.height.min(DEEPEST) - 20.0);
    let mut board = painter.fitted(vec2(SCREEN.x, (bottom - top) as f32), rect);
    let place =
        |center: Point| (center.y < bottom).then(|| pos2(center.x as f32, (center.y - top) as f32));
    for block in &level.blocks {
        if let Some(at) = place(block.center) {
            let sprite = art::block(&mut board, block, false);
            board.stamp(&sprite, at);
        }
    }
    for peg in &level.pegs {
        if let Some(at) = place(peg.center) {
            let (radius, [light, plain, _]) =
                (art::radius_of(peg) * BOLDNESS, Gloss::of(peg.color).0);
            board.disc(at, radius, plain);
            board.disc(at - vec2(0.25, 0.3) * radius, radius * 0.4, light.faded(0.8));
        }
    }
}
