//! Sprites of the pegs, balls and blocks. All are lit from the top left.

use std::rc::Rc;

use emath::{Pos2, Rect, Rot2, Vec2, pos2, vec2};
use peg_core::pegs::{Block, Color, Peg, PegShape};

use super::emblems::emblem;
use crate::paint::{distance_to_rect, square};
use crate::scatter::smooth_step;
use crate::theme::INK;
use crate::{Cache, Image, Outline, Painter, Rgba, Size, Sprite};

/// The way to the light, across the screen.
const TO_LIGHT: Vec2 = vec2(-0.55, -0.83);

/// The shades of something round and glossy: in the light, plain, and in shadow.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Gloss(pub [Rgba; 3]);

impl Gloss {
    /// The main ball.
    pub const RED: Self = Self::hex([0xffa79c, 0xff2b3d, 0x8f0a2c]);
    /// A helper ball.
    pub const HELPER: Self = Self::hex([0x9a9caa, 0x484a58, 0x1e1f29]);
    /// The cannon and the bucket's rims.
    pub const BRASS: Self = Self::hex([0xfff3bd, 0xf2b53c, 0x8f5214]);

    const fn hex([light, plain, shadow]: [u32; 3]) -> Self {
        Self([Rgba::hex(light), Rgba::hex(plain), Rgba::hex(shadow)])
    }

    /// The shades of a colour of peg.
    pub const fn of(color: Color) -> Self {
        Self::hex(match color {
            Color::Pink => [0xffd3ec, 0xff74bf, 0xb02a80],
            Color::Blue => [0x9fdcff, 0x2b8cff, 0x153fae],
            Color::Gray => [0xf4f6fc, 0xaeb5c8, 0x5c6380],
            Color::Orange => [0xffcf7a, 0xff8214, 0xbd3d05],
            Color::Purple => [0xd3a4ff, 0x9440f0, 0x4a1699],
            Color::Yellow => [0xfffccb, 0xffe32e, 0xc79a06],
            _ => [0xa4f5a8, 0x2dbd62, 0x0d6644],
        })
    }

    /// The shade that stands for all three.
    pub const fn plain(self) -> Rgba {
        self.0[1]
    }

    fn lit(self) -> Self {
        let [light, plain, _] = self.0;
        Self([Rgba::WHITE, light.mix(Rgba::WHITE, 0.35), plain.mix(light, 0.3)])
    }
}

/// Draws a sphere with a dark edge.
pub fn sphere(
    painter: &mut Painter,
    center: Pos2,
    radius: f32,
    Gloss([light, plain, shadow]): Gloss,
) {
    let (coverage, edge) = (painter.coverage(), (radius * 0.075).max(0.5));
    painter.shade(square(center, radius + 1.0), |at| {
        let offset = (at - center) / radius;
        let from_light = (offset - TO_LIGHT * 0.5).length();
        let body = Rgba::along(&[(0.0, light), (0.62, plain), (1.5, shadow)], from_light);
        // Light that has come through the glass gathers on the far side.
        let gathered = smooth_step(0.55, 0.95, offset.length())
            * smooth_step(0.3, 0.95, -offset.dot(TO_LIGHT));
        let outside = at.distance(center) - radius;
        let body = body
            .mix(light, gathered * 0.42)
            .mix(shadow.mix(INK, 0.6), 1.0 - coverage(outside + edge));
        body * coverage(outside)
    });
}

/// Draws the reflection of the light on a sphere.
pub fn glint(painter: &mut Painter, center: Pos2, radius: f32) {
    painter.stain(square(center, radius), Rgba::WHITE, |at| {
        let offset = (at - center) / radius - TO_LIGHT * 0.66;
        let stretched = vec2(offset.dot(TO_LIGHT) / 0.17, offset.dot(TO_LIGHT.rot90()) / 0.36);
        smooth_step(1.1, 0.45, stretched.length()) * 0.85
    });
}

/// The radius of the disc that stands for a peg.
pub(super) fn radius_of(peg: &Peg) -> f32 {
    match peg.shape {
        PegShape::Round { radius } => radius as f32,
        PegShape::Brick(brick) => brick.thickness as f32 / 2.0,
    }
}

/// A peg about the origin, with its shadow or, if it is lit, its glow.
pub fn peg(painter: &mut Painter, peg: &Peg, is_lit: bool) -> Rc<Sprite> {
    // Steps too small to see, so that pegs share sprites.
    let radius = (radius_of(peg) * 4.0).round() / 4.0;
    let turn = (peg.angle.radians().to_degrees() / 5.0).round() as i16;
    let (color, reach) = (peg.color, radius * if is_lit { 2.4 } else { 1.55 });
    painter.sprite((color, turn, is_lit), square(Pos2::ZERO, reach), |painter| {
        let gloss = Gloss::of(color);
        if is_lit {
            painter.glow(Pos2::ZERO, reach, gloss.plain().as_light() * 0.95);
            painter.disc(Pos2::ZERO, radius + 1.2, Rgba::WHITE);
        } else {
            painter.glow(pos2(0.08, 0.2) * radius, radius * 1.35, INK.faded(1.0));
        }
        sphere(painter, Pos2::ZERO, radius, if is_lit { gloss.lit() } else { gloss });

        let dark = gloss.0[2].mix(INK, 0.35);
        let mark = |drop: f32| {
            emblem(color).placed(
                pos2(0.0, drop * radius),
                radius * 0.62,
                (f32::from(turn) * 5.0).to_radians(),
            )
        };
        let (ink, relief) = match color {
            _ if is_lit => (gloss.0[2].mix(gloss.plain(), 0.4), Rgba::CLEAR),
            Color::Yellow | Color::Gray => (dark, Rgba::WHITE.faded(0.5)),
            Color::Green => (dark.faded(0.6), gloss.0[0].faded(0.35)),
            _ => (Rgba::WHITE.faded(0.97), dark.faded(0.65)),
        };
        painter.fill(&mark(0.11), relief);
        painter.fill(&mark(0.03), ink);
        glint(&mut painter.faded(0.8), Pos2::ZERO, radius);
    })
}

/// An unlit peg of a colour, for panels and menus.
pub fn peg_icon(painter: &mut Painter, color: Color, radius: f32) -> Rc<Sprite> {
    let mut icon = Peg::new(peg_core::Point::default(), color);
    icon.shape = PegShape::Round { radius: radius.into() };
    peg(painter, &icon, false)
}

/// A ball about the origin, with a pale halo that sets it off from any backdrop.
pub fn ball(painter: &mut Painter, radius: f32, gloss: Gloss) -> Rc<Sprite> {
    let radius = (radius * 4.0).round() / 4.0;
    painter.sprite(gloss, square(Pos2::ZERO, radius * 2.0), |painter| {
        painter.glow(Pos2::ZERO, radius * 2.0, gloss.0[0].as_light() * 0.55);
        sphere(painter, Pos2::ZERO, radius, gloss);
        glint(painter, Pos2::ZERO, radius);
    })
}

/// The colour of a block on a spring.
pub(super) const SPRINGY: Rgba = Rgba::hex(0x27d3c3);

/// A block about the origin: stone if it is fixed, and rubber with a coil if it has a spring. If
/// `is_flash`, only the light that it gives off when hit.
pub fn block(painter: &mut Painter, block: &Block, is_flash: bool) -> Rc<Sprite> {
    let body = Rect::from_center_size(Pos2::ZERO, vec2(block.width as f32, block.height as f32));
    let (radians, is_springy) = (block.angle.radians() as f32, block.spring.is_some());
    let turn = Rot2::from_angle(radians);
    let key = ([body.width(), body.height(), radians].map(f32::to_bits), is_springy, is_flash);
    painter.sprite(key, body.rotate_bb(turn).expand(10.0), |painter| {
        let outside =
            |at: Pos2| distance_to_rect(body, 3.0, (turn.inverse() * at.to_vec2()).to_pos2());
        let area = painter.visible();
        if is_flash {
            let light = Rgba::hex(0xe8f0ff).as_light();
            return painter.stain(area, light, |at| 0.7 * smooth_step(9.0, -2.0, outside(at)));
        }
        let stone = Gloss::hex([0xe0dcff, 0x8f88c9, 0x453d80]);
        let gloss = if is_springy {
            Gloss([Rgba::hex(0xc4fff4), SPRINGY, Rgba::hex(0x0b6a7a)])
        } else {
            stone
        };
        slab(painter, area, gloss, outside);

        let (dark, light) = (gloss.0[2].faded(0.9), gloss.0[0].faded(0.6));
        let reach = body.right() - 9.0;
        for (drop, color) in [(0.9, light), (0.0, dark)] {
            let placed = |outline: Outline| outline.placed(pos2(0.0, drop), 1.0, radians);
            if is_springy {
                painter.stroke(
                    &placed(coil(pos2(-reach, 0.0), pos2(reach, 0.0), 10, body.height() * 0.2)),
                    2.0,
                    color,
                );
            } else {
                let rivets = Outline::default()
                    .oval((-reach, 0.0), (2.1, 2.1))
                    .oval((reach, 0.0), (2.1, 2.1));
                painter.fill(&placed(rivets), color);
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
        let facing = (outside(at + TO_LIGHT * 0.5) - distance) * 2.0;
        let bevel = smooth_step(-4.5, -2.5, distance);
        let face = plain.mix(shadow, 0.12 - at.to_vec2().dot(TO_LIGHT) / 220.0);
        let face = face.mix(light, facing * bevel).mix(shadow, -facing * bevel);
        face.mix(INK, (1.0 - coverage(distance + 0.9)) * 0.8) * coverage(distance)
    });
}

/// The corners of a zigzag that reaches `width` to either side of a line.
pub(super) fn zigzag(from: Pos2, to: Pos2, bends: u8, width: f32) -> impl Iterator<Item = Pos2> {
    let aside = (to - from).normalized().rot90() * width;
    let bend = move |index: u8| {
        let side = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
        from.lerp(to, (f32::from(index) + 0.5) / f32::from(bends)) + aside * side
    };
    [from].into_iter().chain((0..bends).map(bend)).chain([to])
}

fn coil(from: Pos2, to: Pos2, bends: u8, width: f32) -> Outline {
    Outline::through(zigzag(from, to, bends, width))
}

/// The game's icon: an orange peg that fills a square of so many pixels a side.
pub fn app_icon(side: u32) -> Image {
    let (mut image, mut cache) = (Image::new(Size::new(side, side)), Cache::default());
    let (size, middle) = (image.size(), side as f32 / 2.0);
    let mut painter = Painter::new(image.pixels_mut(), size, &mut cache);
    let peg = peg_icon(&mut painter, Color::Orange, middle * 0.85);
    painter.stamp(&peg, pos2(middle, middle));
    image
}
