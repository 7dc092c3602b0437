//! Ramps, bowls, pins and springs. A level may be a draft, so nothing counts on the rules being kept.

use std::f32::consts::{PI, TAU};

use std::rc::Rc;

use emath::{Pos2, Rect, Rot2, Vec2, pos2, vec2};
use peg_core::Degrees;
use peg_core::marbles::{Backdrop, Bowl, Level, Pad, Pin, Ramp};

use super::SHADE;
use crate::cabinet::{World, place};
use crate::gloss::{self, Gloss, TO_LIGHT};
use crate::paint::{distance_to_rect, square};
use crate::scatter::{noise, smooth_step};
use crate::theme::INK;
use crate::view::nearest_in;
use crate::{Outline, Painter, Pose, Rgba, Sprite};

/// How far a fixture's shadow falls from it, and how soft that is.
const SHADOW: Vec2 = vec2(3.5, 6.0);
const BLUR: f32 = 6.0;

/// The widest that a bar's rounded edge is. A thicker bar has a flat face.
const BEVEL: f32 = 7.0;

/// A long bar is shaded in squares of this side, and only in those that it crosses.
const PATCH: f32 = 24.0;

/// How far behind a spring's block, at home, the foot of its coils is.
const COIL: f32 = Pad::REACH as f32 + 5.0;

const RUBBER: Gloss = Gloss::hex([0xffd0e4, 0xff5c9c, 0x901c58]);
const STEEL: Gloss = Gloss::hex([0xffffff, 0xb4bcd0, 0x4c5470]);

/// The middle line of a ramp or a bowl.
#[derive(Clone, Copy)]
enum Spine {
    Straight([Pos2; 2]),
    Bent { center: Pos2, radius: f32, middle: Vec2, half_arc: f32 },
}

#[derive(Clone, Copy)]
struct Bar {
    spine: Spine,
    half_thickness: f32,
}

impl Bar {
    fn of_ramp(ramp: &Ramp) -> Self {
        let spine = Spine::Straight(ramp.ends.map(place));
        Self { spine, half_thickness: ramp.thickness as f32 / 2.0 }
    }

    fn of_bowl(bowl: &Bowl) -> Self {
        let spine = Spine::Bent {
            center: place(bowl.center),
            radius: bowl.radius as f32,
            middle: Vec2::angled(bowl.angle.radians() as f32 + PI / 2.0),
            // Halved first, because `radians` drops whole turns.
            half_arc: Degrees(bowl.arc.0 / 2.0).radians() as f32,
        };
        Self { spine, half_thickness: bowl.thickness as f32 / 2.0 }
    }

    fn length(&self) -> f32 {
        match self.spine {
            Spine::Straight([from, to]) => from.distance(to),
            Spine::Bent { radius, half_arc, .. } => 2.0 * half_arc * radius,
        }
    }

    /// The point of its spine that is so far `along` from the first end, and its direction there.
    fn at(&self, along: f32) -> (Pos2, Vec2) {
        match self.spine {
            Spine::Straight([from, to]) => {
                let way = if from.distance(to) > 0.0 { (to - from).normalized() } else { Vec2::X };
                (from + way * along, way)
            }
            Spine::Bent { center, radius, middle, half_arc } => {
                let outward = Rot2::from_angle(along / radius - half_arc) * middle;
                (center + outward * radius, -outward.rot90())
            }
        }
    }

    /// How far along the spine the nearest point to `at` is.
    fn nearest(&self, at: Pos2) -> f32 {
        let along = match self.spine {
            Spine::Straight([from, _]) => (at - from).dot(self.at(0.0).1),
            Spine::Bent { center, radius, middle, half_arc } => {
                let offset = at - center;
                (vec2(offset.dot(middle), -offset.dot(middle.rot90())).angle() + half_arc) * radius
            }
        };
        along.min(self.length()).max(0.0)
    }

    fn outside(&self, at: Pos2) -> f32 {
        at.distance(self.at(self.nearest(at)).0) - self.half_thickness
    }

    /// The squares of `area` that come within `reach` of it. They meet on the edges of pixels.
    fn patches(&self, painter: &Painter, reach: f32) -> Vec<Rect> {
        let (area, scale) = (painter.visible(), painter.transform().scaling);
        let side = (PATCH * scale).ceil() / scale;
        let count = (area.size() / side).ceil();
        let corners = (0..count.y as u16)
            .flat_map(|y| (0..count.x as u16).map(move |x| vec2(x.into(), y.into())));
        corners
            .map(|corner| Rect::from_min_size(area.min + corner * side, Vec2::splat(side)))
            .filter(|patch| self.outside(patch.center()) < reach + 0.71 * side)
            .map(|patch| patch.shrink(0.25 / scale))
            .collect()
    }

    fn cast_shadow(&self, painter: &mut Painter) {
        for patch in self.patches(painter, SHADOW.length() + BLUR) {
            painter.stain(patch, SHADE.faded(0.45), |at| {
                smooth_step(BLUR, -BLUR, self.outside(at - SHADOW))
            });
        }
    }

    fn draw(&self, painter: &mut Painter, backdrop: Backdrop) {
        let (coverage, bevel) = (painter.coverage(), self.half_thickness.min(BEVEL));
        for patch in self.patches(painter, 1.0) {
            painter.shade(patch, |at| {
                let (spine, way) = self.at(self.nearest(at));
                let offset = at - spine;
                let outside = offset.length() - self.half_thickness;
                if coverage(outside) <= 0.0 {
                    return Rgba::CLEAR;
                }
                let on_bar = vec2(self.nearest(at) + offset.dot(way), offset.dot(way.rot90()));
                let slope = offset.normalized() * (1.0 + outside / bevel).max(0.0);
                let gloss = material(backdrop, on_bar);
                rounded(gloss, slope, 1.0 - coverage(outside + 0.9)) * coverage(outside)
            });
        }
        let (size, trim) = ((0.42 * self.half_thickness).min(4.0), backdrop.palette().trim);
        for along in [0.0, self.length()] {
            gloss::sphere(painter, self.at(along).0, size, trim);
        }
    }
}

/// What a backdrop's bars are made of, at a place along and across one.
fn material(backdrop: Backdrop, at: Vec2) -> Gloss {
    let plain = backdrop.palette().stone;
    let toward = |other: Gloss, share: f32| {
        Gloss(std::array::from_fn(|shade| plain.0[shade].mix(other.0[shade], share)))
    };
    let band = |at: f32, period: f32, half_width: f32| {
        let from_middle = (at.rem_euclid(period) - period / 2.0).abs();
        smooth_step(half_width + 0.5, half_width - 0.5, from_middle)
    };
    match backdrop {
        // Bamboo, with a joint every so often.
        Backdrop::Glasshouse => {
            let fibres = 0.22 * noise(at.x / 60.0, at.y * 1.1);
            toward(Gloss::hex([0xc8c070, 0x7c7c34, 0x384018]), band(at.x, 58.0, 1.3).max(fibres))
        }
        // A pier's railing, painted in stripes.
        Backdrop::Seaside => {
            toward(Gloss::hex([0xb4f4f0, 0x38a8b4, 0x145070]), band(at.x + at.y, 44.0, 11.0))
        }
        // Lacquer, with pairs of gilt rings.
        Backdrop::Lanterns => toward(Gloss::BRASS, band(at.x, 76.0, 4.2) - band(at.x, 76.0, 1.6)),
        // Planed wood.
        _ => {
            let grain = noise(at.x / 46.0, at.y * 0.7 + 3.0 * noise(at.x / 90.0, at.y / 14.0));
            toward(Gloss::hex([0xe0a868, 0xa06430, 0x542c14]), smooth_step(0.35, 0.9, grain) * 0.7)
        }
    }
}

/// The colour of a surface that falls away by `slope`, with so much of a dark `edge`.
fn rounded(Gloss([light, plain, dark]): Gloss, slope: Vec2, edge: f32) -> Rgba {
    let lit = slope.dot(TO_LIGHT);
    let shades = [(-1.0, dark), (0.0, plain), (0.55, light), (1.0, plain.mix(light, 0.4))];
    Rgba::along(&shades, lit).mix(dark.mix(INK, 0.65), edge)
}

/// Draws all of a level that never moves. It is slow, so bake it.
pub(crate) fn draw_fixed(painter: &mut Painter, level: &Level) {
    let bars = level.ramps.iter().map(Bar::of_ramp).chain(level.bowls.iter().map(Bar::of_bowl));
    bars.clone().for_each(|bar| bar.cast_shadow(painter));
    for pin in &level.pins {
        let (center, radius) = (place(pin.center) + SHADOW * 0.7, pin.radius as f32);
        painter.stain(square(center, radius + BLUR), SHADE.faded(0.45), |at| {
            smooth_step(BLUR, -BLUR, at.distance(center) - radius)
        });
    }
    bars.for_each(|bar| bar.draw(painter, level.backdrop));
    level.pins.iter().for_each(|pin| draw_pin(painter, pin, level.backdrop));
}

/// A flat boss with a screw in it, which at no size can be taken for a marble.
fn draw_pin(painter: &mut Painter, pin: &Pin, backdrop: Backdrop) {
    let (center, radius, palette) = (place(pin.center), pin.radius as f32, backdrop.palette());
    let coverage = painter.coverage();
    let mut boss = |radius: f32, gloss: &dyn Fn(Vec2) -> Gloss| {
        painter.shade(square(center, radius + 1.0), |at| {
            let (offset, bevel) = (at - center, (0.6 * radius).min(BEVEL));
            let outside = offset.length() - radius;
            let slope = offset.normalized() * (1.0 + outside / bevel).max(0.0);
            rounded(gloss(offset), slope, 1.0 - coverage(outside + 0.8)) * coverage(outside)
        });
    };
    let screw = if radius > 12.0 { (0.3 * radius).min(12.0) } else { radius };
    if screw < radius {
        boss(radius, &|it| material(backdrop, vec2(it.length() + 8.0, 0.0)));
    }
    boss(screw, &|_| palette.trim);
    let slot = Vec2::angled(TAU * noise(center.x, center.y)) * 0.5 * screw;
    painter.line([center - slot, center + slot], 0.22 * screw, palette.trim.0[2].mix(INK, 0.4));
}

/// Draws a spring whose block is `at` this place, and which has so much of a `flash` on it.
pub(crate) fn draw_spring(painter: &mut Painter, pad: &Pad, at: Pos2, flash: f32) {
    let size = vec2(nearest_in(pad.width, Pad::WIDTHS), nearest_in(pad.height, Pad::HEIGHTS));
    let turn = Rot2::from_angle(pad.angle.radians() as f32);
    let (across, down) = (turn * Vec2::X, turn * Vec2::Y);
    let (top, foot) = (at + down * size.y / 2.0, place(pad.center) + down * (size.y / 2.0 + COIL));
    for side in [-0.26, 0.26] {
        let corner = |index: u8| {
            let swing = (0.13 * size.x).min(9.0) * if index.is_multiple_of(2) { 1.0 } else { -1.0 };
            top.lerp(foot, f32::from(index) / 6.0) + across * (side * size.x + swing)
        };
        // The turns behind are drawn first, and darker.
        for (first, color) in [(1, STEEL.0[2]), (0, STEEL.plain())] {
            for index in (first..6).step_by(2) {
                painter.line([corner(index), corner(index + 1)], 3.6, INK.faded(0.7));
                painter.line([corner(index), corner(index + 1)], 2.0, color);
            }
        }
    }
    let plate = [-0.42, 0.42].map(|side| foot + across * side * size.x);
    painter.line(plate, 5.0, INK.faded(0.7));
    painter.line(plate, 3.0, STEEL.plain().mix(STEEL.0[2], 0.5));
    for (gloss, opacity) in [(RUBBER, 1.0), (Gloss([Rgba::WHITE; 3]), 0.6 * flash)] {
        if opacity > 0.0 {
            let sprite = block(painter, size, turn, gloss);
            painter.faded(opacity).pose(&sprite, Pose::at(at));
        }
    }
}

/// A spring's block about the origin, with chevrons that point the way it throws.
fn block(painter: &mut Painter, size: Vec2, turn: Rot2, gloss: Gloss) -> Rc<Sprite> {
    let rect = Rect::from_center_size(Pos2::ZERO, size);
    let bounds = rect.rotate_bb(turn).expand(1.0);
    painter.sprite((gloss, [size.x, size.y, turn.angle()].map(f32::to_bits)), bounds, |painter| {
        let coverage = painter.coverage();
        let outside = |at: Pos2| {
            distance_to_rect(rect, Pad::ROUNDING as f32, (turn.inverse() * at.to_vec2()).to_pos2())
        };
        painter.shade(bounds, |at| {
            let rise = |way: Vec2| outside(at + way / 2.0) - outside(at - way / 2.0);
            let slope = vec2(rise(Vec2::X), rise(Vec2::Y)) * (1.0 + outside(at) / 6.0).max(0.0);
            rounded(gloss, slope, 1.0 - coverage(outside(at) + 0.9)) * coverage(outside(at))
        });
        for side in [-0.26, 0.0, 0.26] {
            let at = (turn * vec2(side * size.x, 0.0)).to_pos2();
            let chevron = Outline::through([pos2(-1.0, 0.5), pos2(0.0, -0.5), pos2(1.0, 0.5)]);
            let scale = (0.24 * size.y).min(0.08 * size.x);
            painter.stroke(&chevron.placed(at, scale, turn.angle()), 2.2, Rgba::WHITE.faded(0.9));
        }
    })
}
