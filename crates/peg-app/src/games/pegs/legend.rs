//! The rules of Pegs, in a player's words.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use peg_core::Score;
use peg_core::pegs::{Color, MULTIPLIERS, Pockets, Style};
use peg_render::pegs::art::{self, Gloss};
use peg_render::theme::{self, GILT, GOLD, INK, MINT, MIST};
use peg_render::{Outline, Painter, Rgba, Text};

use crate::games::HelpPage;

pub(super) const PAGES: &[HelpPage] = &[
    HelpPage { title: "The goal", draw: goal },
    HelpPage { title: "Pegs and their powers", draw: pegs },
    HelpPage { title: "Style shots and the finale", draw: bonuses },
];

const GAP: f32 = 10.0;
const CORNER: f32 = 12.0;

/// The height of the strip that ends a page, with the line of words above it.
const STRIP_HEIGHT: f32 = 124.0;

type Illustration = fn(&mut Painter, Pos2);

const STEPS: [(Illustration, &str, &str); 3] = [
    (draw_shot, "Aim and fire", "Each peg that the ball hits lights up, scores and then pops."),
    (draw_targets, "Clear the orange", "Hit them all before your balls or your time run out."),
    (draw_catch, "Catch the ball", "Land it in the moving bucket, and you get it back."),
];

const PEGS: [(Color, &str, &str); 7] = [
    (Color::Orange, "Target", "Clear them all to win"),
    (Color::Green, "Plain", "Something to bounce on"),
    (Color::Blue, "Ka-Boom", "Blows up its neighbours, and blasts chain"),
    (Color::Pink, "Rain Fire", "Four helper balls drop from above"),
    (Color::Purple, "Spooky Ball", "The ball comes back once, at the top"),
    (Color::Gray, "Shape Shift", "The ball may shrink or grow"),
    (Color::Yellow, "Flash", "The ball's speed may double"),
];

fn goal(painter: &mut Painter, page: Rect) {
    let top = page.with_max_y(page.bottom() - STRIP_HEIGHT);
    for ((illustrate, name, words), cell) in STEPS.into_iter().zip(cells(top, STEPS.len(), 3)) {
        theme::well(painter, cell, CORNER);
        illustrate(painter, cell.center_top() + vec2(0.0, 88.0));
        painter.text(cell.center_top() + vec2(0.0, 192.0), Text::new(name, 26.0).color(GOLD));
        for (line, row) in painter.wrap(words, 18.0, cell.width() - 36.0).into_iter().zip(0u8..) {
            let at = cell.center_top() + vec2(0.0, 224.0 + 23.0 * f32::from(row));
            painter.text(at, Text::new(line, 18.0).color(MIST));
        }
    }
    let steps = MULTIPLIERS.iter().map(|&(multiplier, left)| match left {
        0 => (format!("×{multiplier}"), "for the last".to_owned()),
        _ => (format!("×{multiplier}"), format!("from {left} left")),
    });
    let words = "The fewer orange pegs are left, the more each shot scores";
    draw_strip(painter, page, words, &steps.collect::<Vec<_>>());
}

fn pegs(painter: &mut Painter, page: Rect) {
    for ((color, name, power), cell) in PEGS.into_iter().zip(cells(page, PEGS.len(), 2)) {
        let name = Text::new(name, 24.0).color(Gloss::of(color).0[0]);
        draw_entry(painter, cell, 82.0, name, power, color.points());
        stamp_peg(painter, cell.left_center() + vec2(42.0, 0.0), color, 26.0);
    }
}

fn bonuses(painter: &mut Painter, page: Rect) {
    let top = page.with_max_y(page.bottom() - STRIP_HEIGHT);
    for (style, cell) in Style::ALL.iter().zip(cells(top, Style::ALL.len(), 2)) {
        let name = Text::new(style.name(), 22.0).color(MINT);
        draw_entry(painter, cell, 20.0, name, style.meaning(), style.points());
    }
    let pockets = Pockets::PRIZES.map(|prize| (theme::grouped(prize), "bonus".to_owned()));
    let words = "Hit the last orange peg, and the ball drops into one of five pockets";
    draw_strip(painter, page, words, &pockets);
}

/// The places of `count` things that fill `area` in rows. A last row that is short is centred.
fn cells(area: Rect, count: usize, columns: usize) -> impl Iterator<Item = Rect> {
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
fn draw_entry(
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
fn draw_strip(painter: &mut Painter, page: Rect, words: &str, figures: &[(String, String)]) {
    let top = page.bottom() - STRIP_HEIGHT;
    painter.text(pos2(page.center().x, top + 30.0), Text::new(words, 20.0));
    let row = cells(page.with_min_y(top + 54.0), figures.len(), figures.len());
    for ((figure, caption), cell) in figures.iter().zip(row) {
        theme::well(painter, cell, CORNER);
        painter.text(cell.center() - vec2(0.0, 10.0), Text::new(figure, 30.0).gradient(GILT));
        painter.text(cell.center() + vec2(0.0, 18.0), Text::new(caption, 16.0).color(MIST));
    }
}

fn stamp_peg(painter: &mut Painter, at: Pos2, color: Color, radius: f32) {
    let peg = art::peg_icon(painter, color, radius);
    painter.glow(at, radius * 2.2, Gloss::of(color).plain().as_light() * 0.25);
    painter.stamp(&peg, at);
}

/// A ball at `to`, and the dots of an arc that it fell along from `from`.
fn draw_flight(painter: &mut Painter, from: Pos2, to: Pos2) {
    const DOTS: u8 = 8;
    for share in (0..DOTS).map(|dot| f32::from(dot) / f32::from(DOTS)) {
        let at = from + (to - from) * vec2(share, share * (0.3 + 0.7 * share));
        painter.disc(at, 3.0, Rgba::WHITE.faded(0.25 + 0.7 * share));
    }
    let ball = art::ball(painter, 11.0, Gloss::RED);
    painter.stamp(&ball, to);
}

fn draw_shot(painter: &mut Painter, at: Pos2) {
    for (x, y, color) in [(-62.0, 40.0, Color::Green), (-6.0, 52.0, Color::Blue)] {
        stamp_peg(painter, at + vec2(x, y), color, 18.0);
    }
    stamp_peg(painter, at + vec2(52.0, 36.0), Color::Orange, 18.0);
    draw_flight(painter, at + vec2(-84.0, -62.0), at + vec2(34.0, 12.0));
}

fn draw_targets(painter: &mut Painter, at: Pos2) {
    for (x, y, radius) in [(-72.0, 24.0, 22.0), (72.0, 24.0, 22.0), (0.0, 0.0, 38.0)] {
        stamp_peg(painter, at + vec2(x, y), Color::Orange, radius);
    }
}

fn draw_catch(painter: &mut Painter, at: Pos2) {
    let mouth = at + vec2(16.0, 24.0);
    painter.glow(mouth, 70.0, MINT.as_light() * 0.3);
    let tub = Outline::svg("M-52 0h104l-10 38q-2 6-8 6h-68q-6 0-8-6z").placed(mouth, 1.0, 0.0);
    painter.stroke(&tub, 5.0, INK);
    painter.fill(&tub, theme::PANEL[0].mix(MIST, 0.3));
    painter.text(mouth + vec2(0.0, 25.0), Text::new("FREE BALL", 14.0).color(GOLD).edged());
    let rim = Rect::from_center_size(mouth, vec2(118.0, 13.0));
    painter.rect(rim.expand(2.0), 8.0, INK);
    painter.gradient_rect(rim, 6.0, GILT);
    draw_flight(painter, at + vec2(-84.0, -62.0), mouth - vec2(0.0, 26.0));
}
