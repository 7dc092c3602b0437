//! What goes on a panel beside the board: a caption, a number, and whatever fits below.

use emath::{Pos2, Rect, lerp, vec2};
use peg_core::Score;

use crate::motion::{Glide, Pulse};
use crate::theme::INK;
use crate::{Painter, Rgba, Text, theme};

/// How much of a panel's height its caption and its number take.
const HEAD: f32 = 76.0;

/// Where a panel's number goes.
pub(crate) fn figure(panel: Rect) -> Pos2 {
    panel.center_top() + vec2(0.0, panel.height().min(HEAD) * 0.65)
}

/// The space under a tall panel's number, if it has any.
pub(crate) fn below_figure(panel: Rect) -> Option<Rect> {
    Some(Rect::from_min_max(panel.min + vec2(11.0, HEAD), panel.max - vec2(11.0, 13.0)))
        .filter(Rect::is_positive)
}

/// Draws a panel's number, which jumps with `pulse`.
pub(crate) fn number(
    painter: &mut Painter,
    panel: Rect,
    text: &str,
    colors: [Rgba; 2],
    pulse: Pulse,
) {
    let text = Text::new(text, 30.0).gradient(colors).within(panel.width() - 16.0);
    if pulse.0 == 0.0 {
        return painter.figures(figure(panel), text);
    }
    let sprite = painter.text_sprite(text);
    painter.stamp_scaled(&sprite, figure(panel), 1.0 + 0.45 * pulse.sharp());
}

pub(crate) fn points(Glide(shown): Glide) -> String {
    theme::grouped(Score(shown.round() as i64))
}

pub(crate) fn caption_in(painter: &mut Painter, panel: Rect, caption: &str, color: Rgba) {
    let caption = theme::caption(caption).color(color).within(panel.width() - 14.0);
    painter.text(panel.center_top() + vec2(0.0, 19.0), caption);
}

/// Draws a hollow, and fills this share of it from the left.
pub(crate) fn draw_bar(painter: &mut Painter, bar: Rect, share: f32, color: Rgba) {
    let (corner, inside) = (bar.height() / 2.0, bar.shrink(2.0));
    theme::well(painter, bar, corner);
    let mut filled = painter.clipped(bar.with_max_x(lerp(inside.x_range(), share.clamp(0.0, 1.0))));
    filled.gradient_rect(inside, corner - 2.0, [color.mix(Rgba::WHITE, 0.35), color.mix(INK, 0.2)]);
}
