//! All that stands still behind a game: the scenery, the glass and the frame.

mod floor_plan;
mod palette;
pub(crate) mod panel;

use std::any::type_name_of_val;
use std::f32::consts::FRAC_PI_2;
use std::hash::Hash;

use emath::{Rect, pos2};

pub(crate) use self::floor_plan::{FloorPlan, SCREEN, place, point_on};
pub(crate) use self::palette::Palette;
use crate::gloss::{self, Gloss};
use crate::theme::INK;
use crate::{Fill, Outline, Painter, Rgba};

/// What the scenery behind the board is veiled in for the finale, so that fireworks show.
const NIGHT: Rgba = Rgba::hex(0x07042c).faded(0.66);

/// One of a game's backdrops.
pub(crate) trait World: Copy + Hash {
    fn palette(self) -> &'static Palette;

    /// Paints its scenery over all that is visible.
    fn paint(self, painter: &mut Painter);
}

/// Fills the buffer with a world, and a cabinet around `board` where `night` has fallen so far.
/// `furnish` adds whatever else never changes, and `key` must cover all that it depends on.
pub(crate) fn draw(
    stage: &mut Painter,
    (backdrop, board): (impl World, Rect),
    night: f32,
    key: impl Hash + Copy,
    furnish: impl FnOnce(&mut Painter),
) {
    // Two games' backdrops may hash alike.
    let key = (type_name_of_val(&backdrop), key);
    let day = |stage: &mut Painter| {
        stage.backdrop((backdrop, key), |stage| {
            backdrop.paint(stage);
            frame(stage, board, backdrop.palette());
            furnish(stage);
        });
    };
    let veil = |stage: &mut Painter| stage.faded(night).rect(board, 4.0, NIGHT);
    if night < 1.0 {
        day(stage);
        veil(stage);
    } else {
        // The busiest frames come at night, and this saves them a blend of the whole board.
        stage.backdrop((backdrop, key), |stage| {
            day(stage);
            veil(stage);
        });
    }
}

fn frame(painter: &mut Painter, board: Rect, palette: &Palette) {
    let glass = [0.05, 0.17].map(|opacity| palette.deep().faded(opacity));
    painter.gradient_rect(board.expand(1.0), 0.0, glass);
    for step in 1..=8u8 {
        let width = f32::from(step) * 2.0;
        painter.frame(board.expand(1.0), 4.0, width, INK.faded(0.05));
        painter.frame(board.expand(8.0 + width), 14.0 + width, width, INK.faded(0.06));
    }
    let Gloss([light, plain, shadow]) = palette.trim;
    painter.frame(board.expand(9.0), 14.0, 9.0, INK);
    painter.frame(board.expand(7.5), 12.5, 6.5, shadow.mix(plain, 0.35));
    painter.frame(board.expand(6.5), 11.5, 4.0, plain);
    painter.frame(board.expand(5.8), 11.0, 1.3, light);

    let corners = board.expand(2.5);
    let corners =
        [corners.left_top(), corners.right_top(), corners.right_bottom(), corners.left_bottom()];
    for (corner, quarters) in corners.into_iter().zip(0u8..) {
        let clasp = Outline::svg("M-4-8Q14-9 34-2Q16 2 8 8Q2 16-2 34Q-9 14-8-4Z").placed(
            corner,
            1.0,
            FRAC_PI_2 * f32::from(quarters),
        );
        let (bounds, shading) = (clasp.bounds(), [(0.0, light), (0.45, plain), (1.0, shadow)]);
        painter.stroke(&clasp, 2.6, INK);
        painter.fill(
            &clasp,
            Fill::Gradient([bounds.min, pos2(bounds.center().x, bounds.max.y)], &shading),
        );
        gloss::sphere(painter, corner, 5.5, palette.jewel);
        gloss::glint(painter, corner, 5.5);
    }
}
