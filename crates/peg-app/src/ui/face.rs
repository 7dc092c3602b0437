//! What is on a tile.

use egui::{Pos2, vec2};
use peg_render::{Painter, Rgba, Text};

use super::Icon;

/// How far a picture that has a tile to itself reaches.
const REACH: f32 = 10.0;

#[derive(Clone, Copy)]
pub(crate) enum Face<'a> {
    Icon(Icon),
    Words(&'a str),
    Both(Icon, &'a str),
}

impl Face<'_> {
    /// Draws it about `at`, with any words in this size.
    pub(crate) fn draw(self, painter: &mut Painter, at: Pos2, size: f32, ink: Rgba) {
        match self {
            Self::Icon(icon) => icon.draw(painter, at, REACH, ink),
            Self::Words(words) => painter.text(at, Text::new(words, size).color(ink)),
            Self::Both(icon, words) => {
                let text = Text::new(words, size).color(ink).left();
                let start = at - vec2(painter.text_width(text) / 2.0 - 0.7 * size, 0.0);
                icon.draw(painter, start - vec2(0.94 * size, 0.0), 0.5 * size, ink);
                painter.text(start, text);
            }
        }
    }
}
