//! The arcade's name.

use std::f32::consts::PI;

use egui::{Rect, Vec2, pos2, vec2};
use peg_core::pegs::Color;
use peg_render::pegs::art::{self, Gloss};
use peg_render::theme::{GILT, INK};
use peg_render::{Painter, Rgba, Text};

use super::COLUMN;

/// The name under a rainbow of pegs, on a shade that fills `column` and sets it off from any scenery.
pub(super) fn draw(stage: &mut Painter, column: Rect) {
    use Color::{Blue, Green, Orange, Pink, Purple, Yellow};
    stage.stain(column, INK, |at| {
        let inward = ((column.right() - at.x) / 260.0).clamp(0.0, 1.0);
        0.62 * inward * inward * (3.0 - 2.0 * inward)
    });

    let half = [Orange, Green, Blue, Yellow, Orange, Pink, Purple];
    let colors: Vec<_> = half.iter().chain(half.iter().rev().skip(1)).collect();
    for (&&color, index) in colors.iter().zip(0u8..) {
        let share = f32::from(index) / (colors.len() - 1) as f32;
        let at =
            pos2(COLUMN, 196.0) + Vec2::angled(PI * (1.04 + 0.92 * share)) * vec2(166.0, 150.0);
        let peg = art::peg_icon(stage, color, 14.0);
        stage.glow(at, 39.0, Gloss::of(color).plain().as_light() * 0.3);
        stage.stamp(&peg, at);
    }

    let lettering = [
        ("PEG", 138.0, 96.0, [Rgba::hex(0xffdf9e), Rgba::hex(0xff7412)]),
        ("ARCADE", 208.0, 60.0, GILT),
    ];
    for (word, y, size, colors) in lettering {
        let text = Text::new(word, size).spaced().edged();
        stage.text(pos2(COLUMN, y + 4.0), text.color(Rgba::hex(0x8a3d0c)));
        stage.text(pos2(COLUMN, y), text.gradient(colors));
    }
}
