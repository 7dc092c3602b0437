//! The rules of Pegs, in a player's words.

use egui::{Pos2, Rect, vec2};
use peg_core::pegs::{Color, MULTIPLIERS, Pockets, Style};
use peg_render::pegs::art::{self, Gloss};
use peg_render::theme::{self, GILT, GOLD, INK, MINT, MIST};
use peg_render::{Outline, Painter, Text};

use crate::games::HelpPage;
use crate::games::legend::{
    STRIP_HEIGHT, Step, cells, draw_dots, draw_entry, draw_page, draw_strip,
};

pub(super) const PAGES: &[HelpPage] = &[
    HelpPage { title: "The goal", draw: goal },
    HelpPage { title: "Pegs and their powers", draw: pegs },
    HelpPage { title: "Style shots and the finale", draw: bonuses },
];

const STEPS: [Step; 3] = [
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
    let steps = MULTIPLIERS.iter().map(|&(multiplier, left)| match left {
        0 => (format!("×{multiplier}"), "for the last".to_owned()),
        _ => (format!("×{multiplier}"), format!("from {left} left")),
    });
    let words = "The fewer orange pegs are left, the more each shot scores";
    draw_page(painter, page, &STEPS, words, &steps.collect::<Vec<_>>());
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
    let pocket = |&prize| (theme::grouped(prize), "bonus");
    let pockets: Vec<_> = Pockets::PRIZES.iter().map(pocket).collect();
    let words = "Hit the last orange peg, and the ball drops into one of five pockets";
    draw_strip(painter, page, words, &pockets);
}

/// An orange peg between two others.
pub(super) fn draw_emblem(painter: &mut Painter, at: Pos2, radius: f32) {
    for (x, y, size, color) in [
        (-0.58, 0.5, 0.4, Color::Green),
        (0.62, 0.52, 0.36, Color::Blue),
        (0.0, -0.22, 0.66, Color::Orange),
    ] {
        stamp_peg(painter, at + vec2(x, y) * radius, color, size * radius);
    }
}

fn stamp_peg(painter: &mut Painter, at: Pos2, color: Color, radius: f32) {
    let peg = art::peg_icon(painter, color, radius);
    painter.glow(at, radius * 2.2, Gloss::of(color).plain().as_light() * 0.25);
    painter.stamp(&peg, at);
}

/// A ball at `to`, and the dots of an arc that it fell along from `from`.
fn draw_flight(painter: &mut Painter, from: Pos2, to: Pos2) {
    draw_dots(painter, from, to);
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
