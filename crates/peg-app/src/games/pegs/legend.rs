//! The rules of Pegs, in a player's words.

use egui::{Rect, pos2, vec2};
use peg_core::pegs::Color;
use peg_render::pegs::art::{self, Gloss};
use peg_render::theme::{self, GILT, MIST};
use peg_render::{Painter, Text};

pub(crate) const GOAL: [&str; 3] = [
    "Hit every orange peg before your balls or your time run out.",
    "Land a ball in the bucket to get it back.",
    "The fewer orange pegs are left, the more each shot scores: a hundred times as much for the one that clears them.",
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

/// Draws each colour of peg with its power and its points.
pub(crate) fn legend(painter: &mut Painter, rect: Rect) {
    let pitch = rect.height() / PEGS.len() as f32;
    for ((color, name, power), index) in PEGS.into_iter().zip(0u8..) {
        let at = pos2(rect.left() + 22.0, rect.top() + (f32::from(index) + 0.5) * pitch);
        let peg = art::peg_icon(painter, color, 22.0);
        painter.stamp(&peg, at);
        painter.text(
            at + vec2(38.0, -11.0),
            Text::new(name, 23.0).color(Gloss::of(color).0[0]).left(),
        );
        painter.text(at + vec2(38.0, 13.0), Text::new(power, 17.0).color(MIST).left());
        painter.text(
            pos2(rect.right(), at.y),
            Text::new(&theme::grouped(color.points()), 26.0).gradient(GILT).right(),
        );
    }
}
