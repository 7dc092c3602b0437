//! A level in small, with its marbles where it puts them. It may be a draft that breaks the rules.

use emath::{Rect, vec2};
use peg_core::marbles::{Kind, Level, Tuning};

use super::art::{fixtures, glass};
use crate::cabinet::{SCREEN, World, place};
use crate::theme::INK;
use crate::view::nearest_in;
use crate::{Painter, Pose};

pub(super) fn draw(level: &Level, painter: &mut Painter, rect: Rect) {
    let mut painter = painter.clipped(rect);
    level.backdrop.paint(&mut painter);
    painter.rect(rect, 0.0, INK.faded(0.25));

    // The rail's empty strip is left out.
    let strip = vec2(0.0, Level::TOP_MARGIN as f32 - 20.0);
    let mut stage = painter.fitted(SCREEN - strip, rect);
    let board = &mut stage.shifted(-strip);
    fixtures::draw_fixed(board, level);
    for pad in &level.springs {
        fixtures::draw_spring(board, pad, place(pad.center), 0.0);
    }
    let radius = nearest_in(level.tuning.radius, Tuning::RADII);
    for marble in &level.marbles {
        let sprite = glass::marble_icon(board, Kind::new(marble.color, marble.is_bomb), radius);
        board.pose(&sprite, Pose::at(place(marble.center)));
    }
}
