//! A level in small. It may be a draft, so nothing here counts on the rules being kept.

use std::collections::HashSet;

use emath::{Pos2, Rect, pos2, vec2};
use peg_core::internal::pegs::Piece;
use peg_core::pegs::Level;
use peg_core::{Point, Seconds};

use super::art::{self, Form, Gloss, Kind};
use super::placing::{self, Placing};
use crate::Painter;
use crate::cabinet::{SCREEN, World};
use crate::theme::INK;

/// A level is shown down to this depth, past which its pegs would be specks.
const DEEPEST: f64 = 1900.0;

/// Round pegs are drawn this much larger than life, so that the level's picture reads.
const BOLDNESS: f32 = 1.2;

/// Of the pieces whose centres share a square this wide, only one is drawn. They overlap, and this
/// bounds the work.
const CROWDING: f32 = 8.0;

/// With more pieces than this in the picture, all are drawn flat, which bakes no sprites.
const MOST_IN_DETAIL: usize = 400;

pub(super) fn draw(level: &Level, painter: &mut Painter, rect: Rect) {
    let mut painter = painter.clipped(rect);
    level.backdrop.paint(&mut painter);
    painter.rect(rect, 0.0, INK.faded(0.38));

    // The cannon's empty strip is left out.
    let height = level.height.max(*Level::HEIGHTS.start());
    let (top, bottom) = (Level::BOTTOM_MARGIN, height.min(DEEPEST) - 20.0);
    let stage = Rect::from_min_size(Pos2::ZERO, vec2(SCREEN.x, (bottom - top) as f32));
    let mut board = painter.fitted(stage.size(), rect);
    let place = |point: Point| pos2(point.x as f32, (point.y - top) as f32);

    let mut taken = HashSet::new();
    let shown: Vec<_> = placing::pieces(level)
        .map(|piece| (piece, Placing::of(level, &piece, Seconds(0.0))))
        .filter(|(_, placing)| {
            let at = place(placing.center);
            stage.contains(at) && taken.insert([at.x, at.y].map(|part| (part / CROWDING) as u16))
        })
        .collect();
    let is_detailed = shown.len() <= MOST_IN_DETAIL;
    if is_detailed {
        for (mover, anchor) in placing::anchors(level) {
            art::track(&mut board, &mover, anchor, place);
        }
    }
    for (mut piece, placing) in shown {
        *piece.angle_mut() = placing.angle;
        let (at, form) = (place(placing.center), Form::of(&piece, board.transform().scaling));
        let Gloss([light, plain, _]) = match &piece {
            Piece::Peg(peg) => Gloss::of(peg.color),
            Piece::Block(block) => Gloss::of_block(block, level.backdrop.palette().stone),
        };
        if form.kind == Kind::Round {
            let radius = form.half.x * BOLDNESS;
            board.disc(at, radius, plain);
            board.disc(at - vec2(0.25, 0.3) * radius, radius * 0.4, light.faded(0.8));
        } else if is_detailed {
            let sprite = art::piece_in(&mut board, &piece, level.backdrop);
            board.pose(&sprite, placing.pose(at));
        } else {
            let (coverage, outside, shift) = (board.coverage(), form.outside(), at.to_vec2());
            board.stain(form.bounds().translate(shift), plain, |at| coverage(outside(at - shift)));
        }
    }
}
