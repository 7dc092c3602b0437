//! The parts that every game's pages of help are made of.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use peg_core::Score;
use peg_render::theme::{self, GILT, GOLD, MIST};
use peg_render::{Painter, Rgba, Text};

const GAP: f32 = 10.0;
pub(super) const CORNER: f32 = 12.0;

/// The height of the strip that ends a page, with the line of words above it.
pub(super) const STRIP_HEIGHT: f32 = 124.0;

/// A picture to draw about a point, a name, and a sentence.
pub(super) type Step = (fn(&mut Painter, Pos2), &'static str, &'static str);

/// A page of steps, over a strip.
pub(super) fn draw_page(
    painter: &mut Painter,
    page: Rect,
    steps: &[Step],
    words: &str,
    figures: &[(impl AsRef<str>, impl AsRef<str>)],
) {
    draw_steps(painter, page.with_max_y(page.bottom() - STRIP_HEIGHT), steps);
    draw_strip(painter, page, words, figures);
}

/// Fills `area` with steps, side by side.
pub(super) fn draw_steps(painter: &mut Painter, area: Rect, steps: &[Step]) {
    for ((illustrate, name, words), cell) in steps.iter().zip(cells(area, steps.len(), steps.len()))
    {
        theme::well(painter, cell, CORNER);
        illustrate(painter, cell.center_top() + vec2(0.0, 88.0));
        draw_caption(painter, cell, name, words);
    }
}

/// The places of `count` things that fill `area` in rows. A last row that is short is centred.
pub(super) fn cells(area: Rect, count: usize, columns: usize) -> impl Iterator<Item = Rect> {
    let pitch =
        (area.size() + Vec2::splat(GAP)) / vec2(columns as f32, count.div_ceil(columns) as f32);
    (0..count).map(move |index| {
        let row = index / columns;
        let missing = ((row + 1) * columns).saturating_sub(count);
        let steps = vec2((index % columns) as f32 + missing as f32 / 2.0, row as f32);
        Rect::from_min_size(area.min + steps * pitch, pitch - Vec2::splat(GAP))
    })
}

/// A name and its points, over what it means.
pub(super) fn draw_entry(
    painter: &mut Painter,
    cell: Rect,
    indent: f32,
    name: Text,
    meaning: &str,
    points: Score,
) {
    let words = Rect::from_min_max(cell.min + vec2(indent, 0.0), cell.max - vec2(20.0, 0.0));
    let (upper, lower) = (vec2(0.0, -11.0), vec2(0.0, 14.0));
    theme::well(painter, cell, CORNER);
    painter.text(words.left_center() + upper, name.left());
    let meaning = Text::new(meaning, 17.0).color(MIST).left().within(words.width());
    painter.text(words.left_center() + lower, meaning);
    let unit = if points == Score(1) { "POINT" } else { "POINTS" };
    let (unit, points) = (theme::caption(unit).right(), theme::grouped(points));
    let end = words.right_center() + upper;
    painter.text(end + vec2(0.0, 3.0), unit);
    let end = end - vec2(painter.text_width(unit) + 8.0, 0.0);
    painter.text(end, Text::new(&points, 25.0).gradient(GILT).right());
}

/// A line of words over a row of figures with their captions, at the foot of the page.
pub(super) fn draw_strip(
    painter: &mut Painter,
    page: Rect,
    words: &str,
    figures: &[(impl AsRef<str>, impl AsRef<str>)],
) {
    let top = page.bottom() - STRIP_HEIGHT;
    painter.text(pos2(page.center().x, top + 30.0), Text::new(words, 20.0));
    let row = cells(page.with_min_y(top + 54.0), figures.len(), figures.len());
    for ((figure, caption), cell) in figures.iter().zip(row) {
        let (figure, caption) = (figure.as_ref(), caption.as_ref());
        theme::well(painter, cell, CORNER);
        painter.text(
            cell.center() - vec2(0.0, 10.0),
            Text::new(figure, 30.0).gradient(GILT).within(cell.width() - 20.0),
        );
        painter.text(cell.center() + vec2(0.0, 18.0), Text::new(caption, 16.0).color(MIST));
    }
}

/// A picture that fills a rectangle, a name, and a sentence.
pub(super) type Portrait<'a> = (&'a dyn Fn(&mut Painter, Rect), &'a str, &'a str);

/// Fills `area` with portraits, side by side.
fn draw_portraits(painter: &mut Painter, area: Rect, portraits: &[Portrait]) {
    let places = cells(area, portraits.len(), portraits.len());
    for ((portray, name, words), cell) in portraits.iter().zip(places) {
        theme::well(painter, cell, CORNER);
        portray(painter, cell.with_max_y(cell.top() + 164.0).shrink(12.0));
        // These cells are narrower than those of steps, and their words take a third line.
        draw_caption(painter, cell.translate(vec2(0.0, -16.0)), name, words);
    }
}

/// A name and a sentence, under the picture at the top of `cell`.
fn draw_caption(painter: &mut Painter, cell: Rect, name: &str, words: &str) {
    let width = cell.width() - 36.0;
    let name = Text::new(name, 26.0).color(GOLD).within(width);
    painter.text(cell.center_top() + vec2(0.0, 192.0), name);
    for (line, row) in painter.wrap(words, 18.0, width).into_iter().zip(0u8..) {
        let at = cell.center_top() + vec2(0.0, 224.0 + 23.0 * f32::from(row));
        painter.text(at, Text::new(line, 18.0).color(MIST));
    }
}

/// A page of portraits, over a strip.
pub(super) fn draw_gallery(
    painter: &mut Painter,
    page: Rect,
    portraits: &[Portrait],
    words: &str,
    figures: &[(impl AsRef<str>, impl AsRef<str>)],
) {
    draw_portraits(painter, page.with_max_y(page.bottom() - STRIP_HEIGHT), portraits);
    draw_strip(painter, page, words, figures);
}

/// The dots of an arc that something fell along.
pub(super) fn draw_dots(painter: &mut Painter, from: Pos2, to: Pos2) {
    const DOTS: u8 = 8;
    for share in (0..DOTS).map(|dot| f32::from(dot) / f32::from(DOTS)) {
        let at = from + (to - from) * vec2(share, share * (0.3 + 0.7 * share));
        painter.disc(at, 3.0, Rgba::WHITE.faded(0.25 + 0.7 * share));
    }
}
