//! Cutting a triangle down to what is ahead of the eye and not absurdly far off the picture.

use fearless_simd::prelude::*;
use glam::{DVec3, DVec4, Vec3A, Vec4, dvec4};

use super::lens::Lens;
use crate::lanes::{Floats, Mask, Words};
use crate::solid::Camera;

/// A corner that is up to this many pixels off the picture needs no cut. Cuts are made twice as far
/// out, so rounding never puts such a corner outside one.
const GUARD: f32 = 1024.0;

/// Each of the five cuts can add a corner.
const MOST_CORNERS: usize = 8;

/// The bit for a point that is not finite.
const LOST: u32 = 1 << 5;

/// A triangle's [projected](Lens::projection) points, and their colours.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub points: [Vec3A; 3],
    pub colors: [Vec4; 3],
}

/// The pixels within which corners are safe to round.
pub(super) struct Guard {
    least: Vec3A,
    most: Vec3A,
    /// A projected point, with a 1 after it, is on the inside if its dot product is not negative.
    cuts: [DVec4; 5],
}

impl Guard {
    pub(super) fn new(lens: &Lens) -> Self {
        let [right, bottom] = [lens.width, lens.height].map(|side| side as f32 + GUARD);
        let [far, far_right, far_bottom] = [GUARD, right, bottom].map(|it| f64::from(it + GUARD));
        Self {
            least: Vec3A::new(-GUARD, -GUARD, 0.0),
            most: Vec3A::new(right, bottom, 2.0),
            cuts: [
                dvec4(0.0, 0.0, 1.0, -f64::from(Camera::NEAR)),
                dvec4(1.0, 0.0, far, 0.0),
                dvec4(-1.0, 0.0, far_right, 0.0),
                dvec4(0.0, 1.0, far, 0.0),
                dvec4(0.0, -1.0, far_bottom, 0.0),
            ],
        }
    }

    /// For projected points, a bit for each side of the guard that they are beyond, and [`LOST`].
    #[inline(always)]
    pub(super) fn sides<S: Simd>(&self, [x, y, depth]: [Floats<S>; 3]) -> Words<S> {
        let beyond = [
            x.simd_lt(depth * self.least.x),
            y.simd_lt(depth * self.least.y),
            x.simd_gt(depth * self.most.x),
            y.simd_gt(depth * self.most.y),
            depth.simd_lt(Camera::NEAR),
            !(x.abs() + y.abs() + depth.abs()).simd_lt(f32::MAX),
        ];
        let mut sides = Words::splat(x.simd, 0);
        for (place, is_beyond) in beyond.into_iter().enumerate() {
            sides = is_beyond.select(sides | 1 << place, sides);
        }
        sides
    }

    /// Calls `piece` with each triangle of what is left.
    pub(super) fn cut(&self, Piece { points, colors }: Piece, mut piece: impl FnMut(Piece)) {
        let (mut polygon, mut count) = ([(DVec3::ZERO, Vec4::ZERO); MOST_CORNERS], 3);
        for corner in 0..3 {
            polygon[corner] = (points[corner].as_dvec3(), colors[corner]);
        }
        for cut in self.cuts {
            let (uncut, corners) = (polygon, std::mem::take(&mut count));
            let mut keep = |corner| {
                // Only rounding in an enormous triangle can make more.
                if count < MOST_CORNERS {
                    polygon[count] = corner;
                    count += 1;
                }
            };
            let height = |corner: (DVec3, Vec4)| cut.dot(corner.0.extend(1.0));
            for index in 0..corners {
                let (from, to) = (uncut[index], uncut[(index + 1) % corners]);
                let is_inside = height(from) >= 0.0;
                if is_inside {
                    keep(from);
                }
                if is_inside != (height(to) >= 0.0) {
                    // Always from the inside out, so both triangles on an edge cut it at one point.
                    let (inner, outer) = if is_inside { (from, to) } else { (to, from) };
                    let share = height(inner) / (height(inner) - height(outer));
                    keep((inner.0.lerp(outer.0, share), inner.1.lerp(outer.1, share as f32)));
                }
            }
        }
        let corner = |index: usize| {
            let point = polygon[index].0.as_vec3a();
            let (depth, slack) = (point.z.max(Camera::NEAR), Vec3A::splat(2.0 * GUARD));
            let point = point.max((self.least - slack) * depth).min((self.most + slack) * depth);
            point.with_z(depth)
        };
        for last in 2..count {
            let fan = [0, last - 1, last];
            piece(Piece { points: fan.map(corner), colors: fan.map(|index| polygon[index].1) });
        }
    }
}

/// From the [sides](Guard::sides) of their corners, which triangles need no cut, and which need one
/// that may leave something.
#[inline(always)]
pub(super) fn verdicts<S: Simd>([a, b, c]: [Words<S>; 3]) -> (Mask<S>, Mask<S>) {
    let is_whole = (a | b | c).simd_eq(0);
    (is_whole, !is_whole & (a & b & c | (a | b | c) & LOST).simd_eq(0))
}
