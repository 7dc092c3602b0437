//! Small signs for the enemies and the food. Each has a shape of its own as well as a colour.

use std::rc::Rc;

use emath::Pos2;
use peg_core::chomp::Hunt;

use super::super::palette::{CHERRY, CREAM, LEAF, VENOM, livery};
use crate::paint::square;
use crate::theme::INK;
use crate::{Outline, Painter, Rgba, Sprite};

/// The outline of each enemy, within 10 of the origin.
const SILHOUETTES: [&str; 4] = [
    "M-10 9V3H-7V-4H-4V-9H4V-4H7V3H10V9Z",
    "M-8-10H-4.5V-3H-1.7V-10H1.7V-3H4.5V-10H8V0Q8 4 2.5 4V11H-2.5V4Q-8 4-8 0Z",
    "M-8 10L-3 1A6.3 6.3 0 1 1 3 1L8 10Z",
    "M-10-7H6V-5Q12-5 11 0Q10 3 5 3Q4 5 2 6H8V9H-11V6H-6Q-10 3-10-7Z",
];

pub(super) fn enemy(painter: &mut Painter, hunt: Hunt, is_pale: bool, radius: f32) -> Rc<Sprite> {
    let color = livery(hunt).mix(CREAM, if is_pale { 0.85 } else { 0.1 });
    badge(painter, &[(SILHOUETTES[hunt as usize], color)], radius)
}

pub(super) fn cherry(painter: &mut Painter, radius: f32) -> Rc<Sprite> {
    let fruit = "M-10 5A5 5 0 1 1-10 5.1ZM0.2 5A5 5 0 1 1 0.2 5.1Z";
    badge(
        painter,
        &[("M-6 1L1-11H4L6 1H4L2-7L-4 1Z", LEAF), (fruit, CHERRY.mix(CREAM, 0.12))],
        radius,
    )
}

pub(super) fn poison(painter: &mut Painter, radius: f32) -> Rc<Sprite> {
    let skull = "M-5 10V6Q-9 4-9-2A9 8 0 0 1 9-2Q9 4 5 6V10ZM-6.5-1A2.6 2.6 0 1 1-6.5-.9ZM1.3-1A2.6 2.6 0 1 1 1.3-.9Z";
    badge(painter, &[(skull, VENOM)], radius)
}

fn badge(painter: &mut Painter, shapes: &[(&str, Rgba)], radius: f32) -> Rc<Sprite> {
    let bounds = square(Pos2::ZERO, 1.4 * radius);
    painter.sprite(shapes, bounds, |painter| {
        for &(path, color) in shapes {
            let outline = Outline::svg(path).placed(Pos2::ZERO, radius / 10.0, 0.0);
            painter.stroke(&outline, 0.36 * radius, INK);
            painter.fill(&outline, color);
        }
    })
}
