//! Blocks, box and triangle.

use std::rc::Rc;

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use peg_core::internal::pegs::Piece;
use peg_core::pegs::Block;

use super::form::{Form, Kind};
use super::{Gloss, TO_LIGHT};
use crate::scatter::smooth_step;
use crate::theme::INK;
use crate::{Outline, Painter, Rgba, Sprite};

/// A block about the origin: of `stone` if it is fixed, and rubber with a coil if it has a spring.
/// If `is_flash`, only the light that it gives off when hit.
pub(crate) fn block(
    painter: &mut Painter,
    block: &Block,
    stone: Gloss,
    is_flash: bool,
) -> Rc<Sprite> {
    let form = Form::of(&Piece::Block(*block), painter.detail());
    let (area, is_springy) = (form.bounds().expand(10.0), block.spring.is_some());
    painter.sprite((form, stone, is_springy, is_flash), area, |painter| {
        let (outside, gloss) = (form.outside(), Gloss::of_block(block, stone));
        if is_flash {
            let light = Rgba::hex(0xe8f0ff).as_light();
            return painter.stain(area, light, |at| 0.7 * smooth_step(9.0, -2.0, outside(at)));
        }
        slab(painter, area, gloss, outside);

        let (dark, light) = (gloss.0[2].faded(0.9), gloss.0[0].faded(0.6));
        for (drop, color) in [(0.9, light), (0.0, dark)] {
            let placed = |outline: Outline| outline.placed(pos2(0.0, drop), 1.0, form.radians);
            if is_springy {
                painter.stroke(&placed(coil(form)), 2.0, color);
            } else {
                painter.fill(&placed(rivets(form)), color);
            }
        }
    })
}

/// Draws a flat, bevelled piece and its shadow, given how far each point is `outside` it.
fn slab(
    painter: &mut Painter,
    area: Rect,
    Gloss([light, plain, shadow]): Gloss,
    outside: impl Fn(Pos2) -> f32,
) {
    let coverage = painter.coverage();
    painter.stain(area, INK, |at| 0.55 * smooth_step(5.0, -3.0, outside(at - vec2(1.0, 3.0))));
    painter.shade(area, |at| {
        let distance = outside(at);
        if coverage(distance) == 0.0 {
            return Rgba::CLEAR;
        }
        let facing = (outside(at + TO_LIGHT * 0.5) - distance) * 2.0;
        let bevel = smooth_step(-4.5, -2.5, distance);
        let face = plain.mix(shadow, 0.12 - at.to_vec2().dot(TO_LIGHT) / 220.0);
        let face = face.mix(light, facing * bevel).mix(shadow, -facing * bevel);
        face.mix(INK, (1.0 - coverage(distance + 0.9)) * 0.8) * coverage(distance)
    });
}

/// A rivet at each end of a box. A triangle has one in each corner, or just one if it is small.
fn rivets(form: Form) -> Outline {
    let rivet = |outline: Outline, at: Pos2| outline.oval(at.into(), (2.1, 2.1));
    let Vec2 { x, y } = form.half;
    if form.kind == Kind::Box {
        return [pos2(9.0 - x, 0.0), pos2(x - 9.0, 0.0)]
            .into_iter()
            .fold(Outline::default(), rivet);
    }
    let (heart, room) = form.heart();
    let inward = 1.0 - 8.0 / room;
    if inward < 0.35 {
        return rivet(Outline::default(), heart);
    }
    let corners = [pos2(0.0, -y), pos2(-x, y), pos2(x, y)];
    corners.map(|corner| heart.lerp(corner, inward)).into_iter().fold(Outline::default(), rivet)
}

/// The mark of a spring, as wide as there is room for.
fn coil(form: Form) -> Outline {
    let (heart, room) = form.heart();
    let (middle, reach, height) = match form.kind {
        Kind::Triangle => (heart + vec2(0.0, room * 0.25), form.half.x * 0.34, room * 0.22),
        _ => (heart, form.half.x - 9.0, room * 0.4),
    };
    let bends = if form.kind == Kind::Box { 10 } else { 2 * (reach / 5.0) as u8 + 1 };
    Outline::through(zigzag(middle - Vec2::X * reach, middle + Vec2::X * reach, bends, height))
}

/// The corners of a zigzag that reaches `width` to either side of a line.
pub(crate) fn zigzag(from: Pos2, to: Pos2, bends: u8, width: f32) -> impl Iterator<Item = Pos2> {
    let aside = (to - from).normalized().rot90() * width;
    let bend = move |index: u8| {
        let side = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
        from.lerp(to, (f32::from(index) + 0.5) / f32::from(bends)) + aside * side
    };
    [from].into_iter().chain((0..bends).map(bend)).chain([to])
}
