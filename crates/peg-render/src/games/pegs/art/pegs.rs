//! Pegs, round and brick.

use std::rc::Rc;

use emath::{Pos2, pos2, vec2};
use peg_core::Degrees;
use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Color, Peg};

use super::emblems::emblem;
use super::form::{Form, Kind};
use super::{Gloss, TO_LIGHT, glint, sphere};
use crate::paint::square;
use crate::scatter::smooth_step;
use crate::theme::INK;
use crate::{Painter, Rgba, Sprite};

/// How far a brick's glow and its shadow reach past its edge.
const BRICK_GLOW: f32 = 11.0;
const BRICK_SHADOW: f32 = 6.0;

/// A peg about the origin, with its shadow or, if it is lit, its glow.
pub(crate) fn peg(painter: &mut Painter, peg: &Peg, is_lit: bool) -> Rc<Sprite> {
    let form = Form::of(&Piece::Peg(*peg), painter.detail());
    match form.kind {
        Kind::Round => round(painter, form, peg.color, is_lit),
        _ => brick(painter, form, peg, is_lit),
    }
}

/// An unlit peg of a colour and of any size, for panels and menus.
pub fn peg_icon(painter: &mut Painter, color: Color, radius: f32) -> Rc<Sprite> {
    round(painter, Form::round(radius, Degrees(0.0)), color, false)
}

fn round(painter: &mut Painter, form: Form, color: Color, is_lit: bool) -> Rc<Sprite> {
    let radius = form.half.x;
    let reach = radius * if is_lit { 2.4 } else { 1.55 };
    painter.sprite((form, color, is_lit), square(Pos2::ZERO, reach), |painter| {
        let gloss = Gloss::of(color);
        if is_lit {
            painter.glow(Pos2::ZERO, reach, gloss.plain().as_light() * 0.95);
            painter.disc(Pos2::ZERO, radius + 1.2, Rgba::WHITE);
        } else {
            painter.glow(pos2(0.08, 0.2) * radius, radius * 1.35, INK.faded(1.0));
        }
        sphere(painter, Pos2::ZERO, radius, if is_lit { gloss.lit() } else { gloss });
        emboss(painter, color, radius * 0.62, form.radians, is_lit);
        glint(&mut painter.faded(0.8), Pos2::ZERO, radius);
    })
}

fn brick(painter: &mut Painter, form: Form, peg: &Peg, is_lit: bool) -> Rc<Sprite> {
    let area = form.bounds().expand(if is_lit { BRICK_GLOW } else { BRICK_SHADOW });
    // An emblem reads best upright, but on a brick that may be turning it has to go round with it.
    let (color, is_upright) = (peg.color, peg.mover.is_none());
    painter.sprite((form, color, is_upright, is_lit), area, |painter| {
        let (gloss, outside, straightened) =
            (Gloss::of(color), form.outside(), form.straightened());
        // Neither the glow nor the shadow falls where the next brick of a row would lie.
        let beside = |at: Pos2, blend: f32| {
            let beyond = straightened(at).to_vec2().abs() - form.half;
            smooth_step(blend, -blend, beyond.x)
        };
        if is_lit {
            painter.stain(area, gloss.plain().as_light(), |at| {
                let near = (1.0 - outside(at) / BRICK_GLOW).clamp(0.0, 1.0);
                near * near * (0.25 + 0.45 * beside(at, 8.0))
            });
        } else {
            painter.stain(area, INK, |at| {
                0.55 * smooth_step(3.5, -2.5, outside(at - vec2(0.7, 2.0))) * beside(at, 1.5)
            });
        }
        glaze(painter, form, gloss, is_lit);
        let size = (form.half.min_elem() * 0.72).min(9.0);
        emboss(painter, color, size, if is_upright { 0.0 } else { form.radians }, is_lit);
    })
}

/// Draws the body of a brick: a bar of glass, domed from side to side, with a bevel all round.
fn glaze(painter: &mut Painter, form: Form, gloss: Gloss, is_lit: bool) {
    let Gloss([light, plain, shadow]) = if is_lit { gloss.lit() } else { gloss };
    let (edge, edge_width) = if is_lit { (Rgba::WHITE, 1.3) } else { (shadow.mix(INK, 0.6), 0.7) };
    let (coverage, outside, straightened) =
        (painter.coverage(), form.outside(), form.straightened());
    painter.shade(form.bounds().expand(1.0), |at| {
        let distance = outside(at);
        if coverage(distance) == 0.0 {
            return Rgba::CLEAR;
        }
        let (flat, nearer_light) = (straightened(at), at + TO_LIGHT * 0.25);
        // From -1 on the long side that is away from the light to 1 on the one that faces it.
        let lean = ((straightened(nearer_light).y - flat.y) * 4.0 * 1.6).clamp(-1.0, 1.0);
        let sunny = flat.y / form.half.y * lean;
        let dome = [(-1.0, plain.mix(shadow, 0.75)), (0.0, plain), (1.0, plain.mix(light, 0.6))];
        let sheen =
            smooth_step(0.08, 0.2, sunny) * smooth_step(1.1, -0.6, flat.x.abs() / form.half.x);
        let body = Rgba::along(&dome, sunny).mix(light, sheen * 0.5);

        let facing = (outside(nearer_light) - distance) * 4.0;
        let bevel = smooth_step(-3.4, -2.2, distance);
        let body = body.mix(light, facing * bevel * 0.75).mix(shadow, -facing * bevel * 0.7);
        // The light's reflection runs along the top of the bevel, and what has come through the
        // glass gathers on the far side.
        let ridge = smooth_step(1.1, 0.2, (distance + 2.3).abs());
        let body = body
            .mix(Rgba::WHITE, ridge * smooth_step(0.35, 1.0, facing) * 0.75)
            .mix(light, ridge * smooth_step(0.3, 1.0, -facing) * 0.3);
        body.mix(edge, 1.0 - coverage(distance + edge_width)) * coverage(distance)
    });
}

/// Draws a colour's emblem in relief, within `radius` of the origin.
fn emboss(painter: &mut Painter, color: Color, radius: f32, radians: f32, is_lit: bool) {
    let Gloss([light, plain, shadow]) = Gloss::of(color);
    let dark = shadow.mix(INK, 0.35);
    let (ink, relief) = match color {
        _ if is_lit => (shadow.mix(plain, 0.4), Rgba::CLEAR),
        Color::Yellow | Color::Gray | Color::Pink => {
            (shadow.mix(INK, 0.55), Rgba::WHITE.faded(0.5))
        }
        Color::Green => (dark.faded(0.7), light.faded(0.35)),
        _ => (Rgba::WHITE.faded(0.97), dark.faded(0.65)),
    };
    for (drop, color_of_layer) in [(0.18, relief), (0.05, ink)] {
        let mark = emblem(color).placed(pos2(0.0, drop * radius), radius, radians);
        painter.fill(&mark, color_of_layer);
    }
}
