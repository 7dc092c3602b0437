//! The look that every game and screen shares: palette, panels and the spelling of numbers.

use emath::{Pos2, Rect, Vec2, vec2};
use peg_core::{Score, TICKS_PER_SECOND, Tick};

use crate::{Painter, Rgba, Text};

/// The size that screens are laid out for. It is scaled to fit the window.
pub const STAGE: Vec2 = vec2(1136.0, 640.0);

/// Edges and shadows.
pub const INK: Rgba = Rgba::hex(0x140c2e);
/// A panel, from top to bottom.
pub const PANEL: [Rgba; 2] = [Rgba::hex(0x3a2d78), Rgba::hex(0x221a52)];
/// The light along a panel's top.
pub const PANEL_EDGE: Rgba = Rgba::hex(0x8676d6);
/// Trim, and whatever is most important.
pub const GOLD: Rgba = Rgba::hex(0xffc94d);
/// Large golden lettering, from top to bottom.
pub const GILT: [Rgba; 2] = [Rgba::hex(0xfff6c2), Rgba::hex(0xffa62b)];
/// Captions and other quiet text.
pub const MIST: Rgba = Rgba::hex(0xbdb4f0);
/// Warnings and losses.
pub const ALARM: Rgba = Rgba::hex(0xff6b7d);
/// Good news.
pub const MINT: Rgba = Rgba::hex(0x6ff2c0);

/// The colours of fireworks, confetti and headlines.
pub(crate) const FESTIVE: [Rgba; 6] = [
    Rgba::hex(0xff5c7c),
    Rgba::hex(0xffa030),
    Rgba::hex(0xffe448),
    Rgba::hex(0x58f08c),
    Rgba::hex(0x48c8ff),
    Rgba::hex(0xc880ff),
];

/// The radius of a panel's corners.
pub const CORNER: f32 = 16.0;

/// Draws a raised panel.
pub fn panel(painter: &mut Painter, rect: Rect) {
    tinted_panel(painter, rect, PANEL_EDGE, PANEL);
}

/// Draws a raised panel with these colours along its top edge, and from its top to its bottom.
pub fn tinted_panel(painter: &mut Painter, rect: Rect, edge: Rgba, face: [Rgba; 2]) {
    let local = Rect::from_min_size(Pos2::ZERO, rect.size());
    let sprite = painter.sprite((edge, face), local.expand(20.0), |painter| {
        painter.shadow(local.translate(vec2(0.0, 5.0)), CORNER, 14.0, INK.faded(0.9));
        painter.rect(local, CORNER, INK);
        painter.gradient_rect(local.shrink(1.5), CORNER - 1.5, [edge, face[0]]);
        painter.gradient_rect(local.shrink(3.0), CORNER - 3.0, face);
    });
    painter.stamp(&sprite, rect.min);
}

/// Draws a hollow in a panel.
pub fn well(painter: &mut Painter, rect: Rect, corner: f32) {
    tinted_well(painter, rect, corner, [INK, Rgba::hex(0x1b1442)]);
}

/// Draws a hollow with these colours from its top to its bottom.
pub(crate) fn tinted_well(painter: &mut Painter, rect: Rect, corner: f32, colors: [Rgba; 2]) {
    painter.rect(rect.translate(vec2(0.0, 1.2)), corner, Rgba::WHITE.faded(0.12));
    painter.gradient_rect(rect, corner, colors);
}

/// The small capitals that say what a number is.
pub fn caption(text: &str) -> Text<'_> {
    Text::new(text, 13.0).color(MIST).spaced()
}

/// A score with its thousands set apart: `12,345`.
pub fn grouped(Score(score): Score) -> String {
    let digits = score.unsigned_abs().to_string();
    let mut text = String::from(if score < 0 { "-" } else { "" });
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Points that have been won: `+12,345`.
pub fn plus(points: Score) -> String {
    format!("+{}", grouped(points))
}

/// A span as minutes and seconds, rounded up so that a clock reads `0:00` only once it has run out.
pub fn clock(span: Tick) -> String {
    let seconds = span.0.div_ceil(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The whole seconds that have passed in a span, as minutes and seconds.
pub fn stopwatch(span: Tick) -> String {
    clock(Tick(span.0 - span.0 % TICKS_PER_SECOND))
}

/// The share of the way to its goal that something covers in `elapsed` seconds, if it covers half
/// of what is left every `half_life`.
pub fn approach(elapsed: f32, half_life: f32) -> f32 {
    1.0 - (-elapsed / half_life).exp2()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_are_grouped_in_thousands() {
        let texts = [0, 999, 1_000, -12_345, 1_234_567].map(|score| grouped(Score(score)));
        assert_eq!(texts, ["0", "999", "1,000", "-12,345", "1,234,567"]);
    }

    #[test]
    fn a_stopwatch_reads_a_second_only_once_it_has_passed() {
        assert_eq!([119, 120, 7_199].map(|ticks| stopwatch(Tick(ticks))), ["0:00", "0:01", "0:59"]);
    }

    #[test]
    fn the_clock_reads_zero_only_at_zero() {
        assert_eq!(
            [36_000, 7_081, 1, 0].map(|ticks| clock(Tick(ticks))),
            ["5:00", "1:00", "0:01", "0:00"]
        );
    }
}
