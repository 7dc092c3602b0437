//! Lines of text, baked as sprites.

use std::rc::Rc;

use emath::{Align, Pos2, Rect, pos2, vec2};
use tiny_skia::{FillRule, Transform};

use super::{Fill, Outline, Painter, Sprite};
use crate::Rgba;
use crate::theme::INK;

/// The height of the display font's capitals, as a share of its size.
const CAP_HEIGHT: f32 = 0.66;

/// Text that is too wide shrinks to this share of its size before any of it is cut.
const LEAST_SHRINK: f32 = 0.7;

/// One line of text and how it looks. Its place is given by the middle of its capitals' height.
#[derive(Clone, Copy, Debug)]
pub struct Text<'a> {
    text: &'a str,
    size: f32,
    colors: [Rgba; 2],
    align: Align,
    /// Extra space between characters, as a share of the size.
    tracking: f32,
    /// The width of the dark edge, as a share of the size.
    edge: f32,
    max_width: f32,
}

impl<'a> Text<'a> {
    /// White, centred text with a slight shadow.
    pub fn new(text: &'a str, size: f32) -> Self {
        let (colors, align) = ([Rgba::WHITE; 2], Align::Center);
        Self { text, size, colors, align, tracking: 0.0, edge: 0.0, max_width: f32::INFINITY }
    }

    /// In one colour.
    pub fn color(self, color: Rgba) -> Self {
        self.gradient([color; 2])
    }

    /// Shaded from top to bottom.
    pub fn gradient(self, colors: [Rgba; 2]) -> Self {
        Self { colors, ..self }
    }

    /// Starting at its place.
    pub fn left(self) -> Self {
        Self { align: Align::Min, ..self }
    }

    /// Ending at its place.
    pub fn right(self) -> Self {
        Self { align: Align::Max, ..self }
    }

    /// Spaced out, as suits a caption in capitals.
    pub fn spaced(self) -> Self {
        Self { tracking: 0.09, ..self }
    }

    /// With a dark edge, so that it can be read on anything.
    pub fn edged(self) -> Self {
        Self { edge: 0.085, tracking: self.tracking.max(0.015), ..self }
    }

    /// Shrunk, and then cut short, to fit a width.
    pub fn within(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }
}

impl Painter<'_> {
    /// Draws a line of text.
    pub fn text(&mut self, at: Pos2, text: Text) {
        let sprite = self.text_sprite(text);
        self.stamp(&sprite, at);
    }

    /// Draws a line one character at a time, so that a number that keeps changing bakes nothing new.
    /// A line that is edged, or too wide, is drawn whole.
    pub fn figures(&mut self, at: Pos2, text: Text) {
        let width = self.text_width(text);
        if text.edge > 0.0 || width >= text.max_width {
            return self.text(at, text);
        }
        let mut x = at.x - width * text.align.to_factor();
        for figure in
            text.text.split_inclusive(|_| true).map(|figure| Text { text: figure, ..text })
        {
            self.text(pos2(x, at.y), figure.left());
            x += self.text_width(figure) + text.tracking * text.size;
        }
    }

    /// How wide a line of text is drawn.
    pub fn text_width(&mut self, text: Text) -> f32 {
        (self.advance(text.text, text.tracking) * text.size).min(text.max_width)
    }

    /// Breaks text into lines no wider than `width`: at spaces, or else anywhere.
    pub fn wrap<'t>(&mut self, text: &'t str, size: f32, width: f32) -> Vec<&'t str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while let Some(overflow) = self.overflow(rest, 0.0, width / size) {
                let first = rest.ceil_char_boundary(1);
                let end = rest[..overflow].rfind(' ').unwrap_or(overflow).max(first);
                lines.push(&rest[..end]);
                rest = rest[end..].trim_start();
            }
            lines.push(rest);
        }
        lines
    }

    /// A line of text as a sprite, with its place as the origin.
    pub fn text_sprite(&mut self, text: Text) -> Rc<Sprite> {
        let natural = self.advance(text.text, text.tracking) * text.size;
        let size = text.size * (text.max_width / natural).clamp(LEAST_SHRINK, 1.0);
        let width = self.text_width(text);
        let left = -width * text.align.to_factor();
        let bounds = Rect::from_min_size(pos2(left, -size * 0.7), vec2(width, size * 1.4))
            .expand(size * 0.2);
        let key = (text.text, text.colors, [text.tracking, text.edge].map(f32::to_bits));
        self.sprite(key, bounds, |painter| {
            let shown = match painter.overflow(text.text, text.tracking, width / size + 0.01) {
                Some(_) => {
                    let end = painter.overflow(text.text, text.tracking, width / size - 0.8);
                    &format!("{}…", text.text[..end.unwrap_or(0)].trim_end())
                }
                None => text.text,
            };
            let (top, baseline) = (-size * CAP_HEIGHT / 2.0, size * CAP_HEIGHT / 2.0);
            let letters = painter.letters(shown, text.tracking);
            let placed =
                |drop: f32| letters.clone().placed(pos2(left, baseline + drop * size), size, 0.0);
            if text.edge > 0.0 {
                for drop in [text.edge * 0.7, 0.0] {
                    painter.stroke(&placed(drop), 2.0 * text.edge * size, INK);
                }
            } else if text.colors[0].parts()[1] > 0.3 {
                // Only light text casts a shadow.
                painter.fill_by(FillRule::Winding, &placed(0.06), INK.faded(0.55).into());
            }
            let stops = [(0.0, text.colors[0]), (1.0, text.colors[1])];
            let fill = Fill::Gradient([pos2(0.0, top), pos2(0.0, baseline)], &stops);
            painter.fill_by(FillRule::Winding, &placed(0.0), fill);
        })
    }

    /// The width of `text` at a size of 1.
    fn advance(&mut self, text: &str, tracking: f32) -> f32 {
        let advances =
            text.chars().map(|character| self.cache.fonts.glyph(character).advance + tracking);
        (advances.sum::<f32>() - tracking).max(f32::EPSILON)
    }

    /// The index of the first character that does not fit in `width`, at a size of 1.
    fn overflow(&mut self, text: &str, tracking: f32, width: f32) -> Option<usize> {
        let mut used = -tracking;
        text.char_indices().find_map(|(index, character)| {
            used += self.cache.fonts.glyph(character).advance + tracking;
            (used > width).then_some(index)
        })
    }

    fn letters(&mut self, text: &str, tracking: f32) -> Outline {
        let (mut outline, mut x) = (Outline::default(), 0.0);
        for character in text.chars() {
            let glyph = self.cache.fonts.glyph(character);
            let moved = |path: tiny_skia::Path| path.transform(Transform::from_translate(x, 0.0));
            if let Some(path) = glyph.path.clone().and_then(moved) {
                outline.0.push_path(&path);
            }
            x += glyph.advance + tracking;
        }
        outline
    }
}
