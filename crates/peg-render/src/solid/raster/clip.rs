//! Cutting a triangle down to what is ahead of the eye and not absurdly far off the picture.

use glam::{DVec3, DVec4, Vec3A, Vec4, dvec4};

use super::lens::Lens;
use super::triangle::Corner;
use crate::solid::Camera;

/// A corner that is up to this many pixels off the picture needs no cut. Cuts are made twice as far
/// out, so rounding never puts such a corner outside one.
const GUARD: f32 = 1024.0;

/// Each of the five cuts can add a corner.
const MOST_CORNERS: usize = 8;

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

    /// Whether a projected point needs no cut. One that is not finite does.
    #[inline(always)]
    pub(super) fn holds(&self, point: Vec3A) -> bool {
        let is_within = point.cmpgt(self.least * point.z) & point.cmplt(self.most * point.z);
        is_within.all() & (point.z >= Camera::NEAR)
    }

    /// Whether anything may be left of a triangle after it is cut.
    pub(super) fn may_leave(&self, points: [Vec3A; 3]) -> bool {
        let beyond = |point: Vec3A| {
            let before = point.cmplt(self.least * point.z).bitmask() & 3;
            let after = point.cmpgt(self.most * point.z).bitmask() & 3;
            before | after << 2 | u32::from(point.z < Camera::NEAR) << 4
        };
        beyond(points[0]) & beyond(points[1]) & beyond(points[2]) == 0
            && points.iter().all(|point| point.is_finite())
    }

    /// Calls `piece` with the corners and colours of each triangle of what is left.
    pub(super) fn cut(
        &self,
        points: [Vec3A; 3],
        colors: [Vec4; 3],
        mut piece: impl FnMut([Corner; 3], [Vec4; 3]),
    ) {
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
            Corner::new(point.with_z(depth))
        };
        for last in 2..count {
            let fan = [0, last - 1, last];
            piece(fan.map(corner), fan.map(|index| polygon[index].1));
        }
    }
}
