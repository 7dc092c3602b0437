//! The cannon, the bucket and the prize pockets.

mod bucket;
mod cannon;
mod pockets;

use emath::{Pos2, Rect, vec2};

pub use cannon::resting_cannon;
pub(super) use cannon::{BREECH_BALL, barrel_direction};

use super::art::Gloss;
use crate::theme::INK;
use crate::{Fill, Outline, Painter, Rgba};

/// The shading across a round bar.
fn lathed(Gloss([light, plain, shadow]): Gloss) -> [(f32, Rgba); 4] {
    [(0.0, shadow.mix(plain, 0.35)), (0.28, light), (0.52, plain), (1.0, shadow)]
}

/// Fills and edges a part that is round about the y axis.
fn turned_part(painter: &mut Painter, outline: &Outline, metal: Gloss) {
    let bounds = outline.bounds();
    painter.stroke(outline, 2.2, INK);
    painter.fill(
        outline,
        Fill::Gradient([bounds.left_center(), bounds.right_center()], &lathed(metal)),
    );
}

/// A band about the y axis, from one height and half-width to another.
fn band((top, upper): (f32, f32), (bottom, lower): (f32, f32)) -> Outline {
    Outline::through([(-upper, top), (upper, top), (lower, bottom), (-lower, bottom)]).close()
}

/// Draws a shaft of light that stands on `foot`, reaches `half` to either side and fades upward.
fn beam(painter: &mut Painter, foot: Pos2, half: f32, height: f32, color: Rgba) {
    let area = Rect::from_min_max(foot - vec2(half, height), foot + vec2(half, 0.0));
    painter.stain(area, color.as_light(), |at| {
        ((at.y - area.top()) / height).powi(2) * (1.0 - ((at.x - foot.x) / half).powi(4))
    });
}
