//! A glass marble, in three layers: the glass, what turns inside it, and the light that stays put.

use std::f32::consts::{PI, TAU};
use std::rc::Rc;

use emath::{Pos2, Vec2, pos2, vec2};
use peg_core::marbles::{Color, Kind};

use super::SHADE;
use crate::gloss::{Gloss, TO_LIGHT};
use crate::paint::square;
use crate::scatter::smooth_step;
use crate::theme::{GOLD, INK};
use crate::{Fill, Outline, Painter, Rgba, Sprite};

/// A marble is baked at so many angles. From one to the next its symbol's tips move by a
/// twentieth of a radius.
const ANGLES: f32 = 72.0;

/// A bomb's shell.
const IRON: Gloss = Gloss::hex([0x6c6c84, 0x23222f, 0x08070e]);

/// Where the end of a bomb's fuse is, in radii, before it has turned.
const FUSE_END: Vec2 = vec2(0.98, -0.86);

/// The shades of a colour of glass.
pub(crate) const fn tint(color: Color) -> Gloss {
    Gloss::hex(match color {
        Color::Red => [0xff9c86, 0xf01e38, 0x70041e],
        Color::Yellow => [0xfffaa8, 0xffc814, 0xb85c00],
        Color::Green => [0xb0ff8c, 0x1cb848, 0x04502c],
        Color::Blue => [0x7ce4ff, 0x1470f4, 0x0a1c80],
        Color::Purple => [0xf49cff, 0x9828dc, 0x380a74],
        _ => [0xffffff, 0xe0e8f4, 0x7484a8],
    })
}

/// A colour of glass, pale enough to shine on any backdrop.
pub(crate) fn shine(color: Color) -> Rgba {
    let Gloss([light, plain, _]) = tint(color);
    plain.mix(light, 0.45)
}

/// A colour's symbol, which reaches about 1 from the origin. None is round, so each shows a turn.
fn symbol(color: Color) -> Outline {
    match color {
        Color::Red => Outline::svg(
            "M0 .95C-.5 .55-.98 .2-.98-.28C-.98-.9-.22-1 0-.45C.22-1 .98-.9 .98-.28C.98 .2 .5 .55 0 .95Z",
        ),
        Color::Yellow => Outline::star(5, 1.1, 0.5),
        Color::Green => Outline::svg("M0-1.02L.94 .62H-.94Z"),
        Color::Blue => {
            Outline::svg("M0-1.1C.25-.6 .72-.2 .72 .26A.72 .72 0 0 1-.72 .26C-.72-.2-.25-.6 0-1.1Z")
        }
        Color::Purple => Outline::svg("M.3-.92A.97 .97 0 1 0 .88 .42A.76 .76 0 0 1 .3-.92Z"),
        _ => Outline::svg("M-.3-.92H.3V-.3H.92V.3H.3V.92H-.3V.3H-.92V-.3H-.3Z"),
    }
}

/// An upright marble about the origin.
pub fn marble_icon(painter: &mut Painter, kind: Kind, radius: f32) -> Rc<Sprite> {
    marble(painter, kind, radius, 0.0)
}

/// A marble about the origin, turned clockwise by about `radians`.
pub(crate) fn marble(painter: &mut Painter, kind: Kind, radius: f32, radians: f32) -> Rc<Sprite> {
    let step = (radians / TAU * ANGLES).round().rem_euclid(ANGLES) as u8;
    let reach = radius * if kind.is_bomb { 1.7 } else { 1.0 } + 1.0;
    painter.sprite((kind, step), square(Pos2::ZERO, reach), |painter| {
        let radians = f32::from(step) * TAU / ANGLES;
        let layer = body(painter, kind, radius);
        painter.stamp(&layer, Pos2::ZERO);
        if kind.is_bomb {
            charge(painter, kind.color, radius, radians);
        } else {
            heart(painter, kind.color, radius, radians);
        }
        let layer = reflections(painter, radius);
        painter.stamp(&layer, Pos2::ZERO);
    })
}

/// Where the spark of a bomb is, from its centre.
pub(crate) fn fuse_end(radius: f32, radians: f32) -> Vec2 {
    Vec2::angled(FUSE_END.angle() + radians) * FUSE_END.length() * radius
}

/// The shadow of a marble at the origin, with the spot of light that the glass throws into it.
pub(crate) fn shadow(painter: &mut Painter, kind: Kind, radius: f32) -> Rc<Sprite> {
    let center = (TO_LIGHT * -0.3 * radius).to_pos2();
    let bounds = square(center, 1.3 * radius);
    painter.sprite(kind, bounds, |painter| {
        painter.stain(bounds, SHADE.faded(0.55), |at| {
            smooth_step(1.3, 0.75, at.distance(center) / radius)
        });
        if !kind.is_bomb {
            let focus = (TO_LIGHT * -1.05 * radius).to_pos2();
            painter.glow(focus, 0.55 * radius, tint(kind.color).plain().as_light() * 0.7);
        }
    })
}

fn body(painter: &mut Painter, kind: Kind, radius: f32) -> Rc<Sprite> {
    let bounds = square(Pos2::ZERO, radius + 1.0);
    painter.sprite(kind, bounds, |painter| {
        let (Gloss([light, plain, dark]), coverage) = (tint(kind.color), painter.coverage());
        painter.shade(bounds, |at| {
            let offset = at.to_vec2() / radius;
            let (out, away) = (offset.length(), -offset.dot(TO_LIGHT));
            let color = if kind.is_bomb {
                let Gloss([sheen, iron, soot]) = IRON;
                let lit = (offset - TO_LIGHT * 0.5).length();
                Rgba::along(&[(0.0, sheen), (0.6, iron), (1.3, soot)], lit)
                    .mix(plain.mix(light, 0.3 * away), smooth_step(0.74, 0.82, out))
            } else {
                // A lens is darkest on the side of the light, and gathers it on the other.
                let gathered = (offset + TO_LIGHT * 0.62).length();
                dark.mix(plain, smooth_step(1.9, 0.65, gathered))
                    .mix(light, 0.95 * smooth_step(0.72, 0.0, gathered))
                    .mix(dark, smooth_step(0.76, 1.02, out) * (0.62 - 0.25 * away))
            };
            let outside = (out - 1.0) * radius;
            let edge = 1.0 - coverage(outside + (0.04 * radius).max(0.5));
            color.mix(dark.mix(INK, 0.6), 0.85 * edge) * coverage(outside)
        });
    })
}

/// The symbol, and the two twists of paler glass that wind around it.
fn heart(painter: &mut Painter, color: Color, radius: f32, radians: f32) {
    let Gloss([light, plain, dark]) = tint(color);
    let is_pale = matches!(color, Color::Yellow | Color::White);
    let twist = Outline::svg("M-.84-.2C-.7-.9 .3-1.06 .72-.36C.3-.76-.42-.74-.84-.2Z");
    for turn in [0.0, PI] {
        let twist = twist.clone().placed(Pos2::ZERO, radius, radians + turn);
        painter.fill(&twist, if is_pale { dark.faded(0.3) } else { light.faded(0.42) });
    }
    let (face, cast) = if is_pale {
        ([dark.mix(INK, 0.5), dark.mix(INK, 0.08)], light.faded(0.9))
    } else {
        ([Rgba::WHITE.mix(plain, 0.06), light.mix(Rgba::WHITE, 0.45)], dark.faded(0.55))
    };
    inlay(painter, color, 0.47 * radius, radians, face, cast);
}

/// A bomb's glowing symbol, its cap and its fuse.
fn charge(painter: &mut Painter, color: Color, radius: f32, radians: f32) {
    let Gloss([light, plain, _]) = tint(color);
    let part = |path| Outline::svg(path).placed(Pos2::ZERO, radius, radians);
    painter.glow(Pos2::ZERO, 0.8 * radius, plain.as_light() * 0.55);
    inlay(painter, color, 0.44 * radius, radians, [light, plain], Rgba::BLACK.faded(0.6));
    let (fuse, cap) = (part("M.5-.9Q.7-1.25 .98-.86"), part("M.14-.8L.29-1.1L.78-.84L.62-.54Z"));
    painter.stroke(&fuse, 0.22 * radius, INK);
    painter.stroke(&fuse, 0.12 * radius, Rgba::hex(0xf4dcb0));
    painter.stroke(&cap, 0.12 * radius, INK);
    let (Gloss([bright, _, dull]), bounds) = (Gloss::BRASS, cap.bounds());
    painter.fill(&cap, Fill::Gradient([bounds.min, bounds.max], &[(0.0, bright), (1.0, dull)]));
    let end = fuse_end(radius, radians).to_pos2();
    painter.fill(&Outline::star(7, 0.38, 0.17).placed(end, radius, radians), Rgba::hex(0xff7a1c));
    painter.fill(&Outline::star(7, 0.24, 0.12).placed(end, radius, radians), GOLD);
    painter.disc(end, 0.1 * radius, Rgba::WHITE);
}

/// A symbol with round corners, which `cast`s a shade into the glass behind it.
fn inlay(painter: &mut Painter, color: Color, size: f32, turn: f32, face: [Rgba; 2], cast: Rgba) {
    let behind = symbol(color).placed((TO_LIGHT * -0.17 * size).to_pos2(), size, turn);
    painter.fill(&behind, cast);
    let outline = symbol(color).placed(Pos2::ZERO, size, turn);
    let (ends, stops) = ([pos2(0.0, -size), pos2(0.0, size)], [(0.0, face[0]), (1.0, face[1])]);
    painter.stroke(&outline, 0.12 * size, Fill::Gradient(ends, &stops));
    painter.fill(&outline, Fill::Gradient(ends, &stops));
}

/// The sky on a marble's upper half, the lamp, and the light that leaves by the far rim.
fn reflections(painter: &mut Painter, radius: f32) -> Rc<Sprite> {
    let bounds = square(Pos2::ZERO, radius);
    painter.sprite((), bounds, |painter| {
        painter.stain(bounds, Rgba::WHITE, |at| {
            let offset = at.to_vec2() / radius;
            let (out, toward, aside) =
                (offset.length(), offset.dot(TO_LIGHT), offset.dot(TO_LIGHT.rot90()));
            let sky = smooth_step(1.0, 0.92, vec2((toward - 0.42) / 0.48, aside / 0.68).length())
                * smooth_step(-0.1, 1.0, toward);
            let lamp = smooth_step(1.1, 0.7, vec2((out - 0.71) / 0.115, aside / 0.25).length())
                * f32::from(toward > 0.0);
            let rim = smooth_step(0.06, 0.01, (out - 0.87).abs()) * smooth_step(0.55, 0.9, -toward);
            (0.42 * sky + 0.95 * lamp + 0.6 * rim).min(1.0)
        });
    })
}
