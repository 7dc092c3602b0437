//! The outline of a piece as it is drawn: in range, and in steps too small to see, so that pieces
//! which look alike share a sprite.

use std::hash::{Hash, Hasher};

use emath::{Pos2, Rect, Rot2, Vec2, pos2, vec2};
use peg_core::Degrees;
use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Block, BlockShape, Brick, Peg, PegShape};

use crate::paint::{distance_to_rect, square};
use crate::view::nearest_in;

/// How far corners are rounded. A brick's are tight, so that a row of them reads as one wall.
const BRICK_CORNER: f32 = 2.0;
const BOX_CORNER: f32 = 3.0;
const TRIANGLE_CORNER: f32 = 1.0;

/// The degrees between one sprite of a round peg and the next. Only its emblem shows them.
const EMBLEM_STEP: f32 = 5.0;

/// Every angle step divides this one, so that the angles which people choose are drawn exactly.
const WIDEST_STEP: f32 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Round,
    Brick,
    Box,
    Triangle,
}

/// A shape about the origin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Form {
    pub kind: Kind,
    /// Half of its width and height before it is bent or turned.
    pub half: Vec2,
    /// The radians that a brick bends through in each unit of its length.
    bend: f32,
    /// How far it is turned clockwise.
    pub radians: f32,
}

impl Form {
    /// The form of a piece, for a painter with `scale` pixels to the unit.
    pub(crate) fn of(piece: &Piece, scale: f32) -> Self {
        let (kind, size, curve, angle) = match *piece {
            Piece::Peg(Peg { shape: PegShape::Round { radius }, angle, .. }) => {
                return Self::round(nearest_in(radius, Peg::RADII), angle);
            }
            Piece::Peg(Peg { shape: PegShape::Brick(brick), angle, .. }) => {
                let length = nearest_in(brick.length, Brick::LENGTHS);
                let size = vec2(length, nearest_in(brick.thickness, Brick::THICKNESSES));
                (Kind::Brick, size, nearest_in(brick.curve.0, Brick::CURVES), angle)
            }
            Piece::Peg(peg) => return Self::round(*Peg::RADII.start() as f32, peg.angle),
            Piece::Block(Block { shape, width, height, angle, .. }) => {
                let kind = if shape == BlockShape::Triangle { Kind::Triangle } else { Kind::Box };
                (
                    kind,
                    vec2(nearest_in(width, Block::WIDTHS), nearest_in(height, Block::HEIGHTS)),
                    0.0,
                    angle,
                )
            }
        };
        // Each step moves an edge by half a pixel at most, unless that would be a large part of it.
        let grain = power_of_two_below((1.0 / scale).clamp(0.125, 2.0));
        let size = (size / grain).round() * grain;
        let step = WIDEST_STEP * power_of_two_below((grain / size.x).to_degrees() / WIDEST_STEP);
        let bend = stepped(curve, 2.0 * step).to_radians() / size.x;
        Self { kind, half: size / 2.0, bend, radians: stepped_angle(angle, step) }
    }

    /// A round peg of any size.
    pub(crate) fn round(radius: f32, angle: Degrees) -> Self {
        let (half, radians) =
            (Vec2::splat(stepped(radius, 0.25)), stepped_angle(angle, EMBLEM_STEP));
        Self { kind: Kind::Round, half, bend: 0.0, radians }
    }

    /// A rectangle that holds it.
    pub(crate) fn bounds(&self) -> Rect {
        if self.kind == Kind::Round {
            return square(Pos2::ZERO, self.half.x);
        }
        let (turn, spread) = (Rot2::from_angle(self.radians), self.bend.abs() * self.half.x);
        let sag = self.half.x * spread / 2.0;
        let mut upright = Rect::from_center_size(Pos2::ZERO, 2.0 * self.half);
        upright.extend_with_y((self.half.y + sag).copysign(self.bend));
        upright.expand2(vec2(self.half.y * spread.min(1.0), 0.0)).rotate_bb(turn)
    }

    /// Takes a point to where it would be if the form were neither turned nor bent.
    pub(crate) fn straightened(&self) -> impl Fn(Pos2) -> Pos2 + Copy + use<> {
        let (back, bend, half) = (Rot2::from_angle(-self.radians), self.bend, self.half);
        move |at| {
            let at = back * at.to_vec2();
            if bend == 0.0 {
                return at.to_pos2();
            }
            // From the centre of curvature, in radii of the middle line.
            let spoke = vec2(at.x * bend, 1.0 - at.y * bend);
            let (along, radii) = (spoke.x.atan2(spoke.y) / bend, spoke.length_sq().sqrt());
            // Lengths are true near the ends, which are further apart on the outside of the bend.
            let along = (half.x + (along.abs() - half.x) * radii).max(0.0).copysign(along);
            pos2(along, (1.0 - radii) / bend)
        }
    }

    /// How far each point is outside it; negative inside.
    pub(crate) fn outside(&self) -> impl Fn(Pos2) -> f32 + Copy + use<> {
        let (Self { kind, half, .. }, straightened) = (*self, self.straightened());
        let body = Rect::from_center_size(Pos2::ZERO, 2.0 * half);
        let (heart, inradius) = self.heart();
        // The same triangle, with each side moved in by the radius of its corners.
        let inset = |corner: Pos2| heart.lerp(corner, 1.0 - TRIANGLE_CORNER / inradius);
        let (apex, foot) = (inset(body.center_top()), inset(body.right_bottom()));
        move |at| match kind {
            Kind::Round => at.to_vec2().length_sq().sqrt() - half.x,
            Kind::Brick => distance_to_rect(body, BRICK_CORNER, straightened(at)),
            Kind::Box => distance_to_rect(body, BOX_CORNER, straightened(at)),
            Kind::Triangle => distance_to_triangle(apex, foot, straightened(at)) - TRIANGLE_CORNER,
        }
    }

    /// The centre and the radius of the largest circle inside it, before it is turned.
    pub(crate) fn heart(&self) -> (Pos2, f32) {
        let Vec2 { x, y } = self.half;
        if self.kind != Kind::Triangle {
            return (Pos2::ZERO, y);
        }
        // The area, over half of the perimeter.
        let radius = 2.0 * x * y / (x + vec2(x, 2.0 * y).length());
        (pos2(0.0, y - radius), radius)
    }

    fn bits(&self) -> (Kind, [u32; 4]) {
        (self.kind, [self.half.x, self.half.y, self.bend, self.radians].map(f32::to_bits))
    }
}

impl PartialEq for Form {
    fn eq(&self, other: &Self) -> bool {
        self.bits() == other.bits()
    }
}

impl Eq for Form {}

impl Hash for Form {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.bits().hash(state);
    }
}

/// How far `at` is outside the triangle with this `apex`, this right `foot` and its mirror image.
fn distance_to_triangle(apex: Pos2, foot: Pos2, at: Pos2) -> f32 {
    let (at, side) = (pos2(at.x.abs(), at.y), foot - apex);
    let on_side = apex + side * ((at - apex).dot(side) / side.length_sq()).clamp(0.0, 1.0);
    let on_base = pos2(at.x.min(foot.x), foot.y);
    let distance = at.distance_sq(on_side).min(at.distance_sq(on_base)).sqrt();
    let is_inside = at.y < foot.y && (at - apex).dot(side.rot90()) < 0.0;
    if is_inside { -distance } else { distance }
}

fn stepped(value: f32, step: f32) -> f32 {
    // Adding zero makes the two zeros one key.
    (value / step).round() * step + 0.0
}

/// The nearest multiple of `step` degrees, in radians from 0 to a whole turn.
fn stepped_angle(angle: Degrees, step: f32) -> f32 {
    let degrees = nearest_in(angle.0.rem_euclid(360.0), 0.0..=360.0);
    (stepped(degrees, step) % 360.0).to_radians()
}

fn power_of_two_below(value: f32) -> f32 {
    const EXPONENT: u32 = 0x7f80_0000;
    f32::from_bits(value.to_bits() & EXPONENT)
}
