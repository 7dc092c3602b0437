//! An isosceles triangle at any angle.

use glam::DVec2;

use super::edge::{Outline, Segment, polygon};

/// It fills a box about `center`, and its apex is up when `axis` points right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Triangle {
    pub center: DVec2,
    /// Half the base and half the height.
    pub half: DVec2,
    /// The unit vector along the base.
    pub axis: DVec2,
}

impl Triangle {
    /// The outline of the triangle shrunk by `inset` on every side, which scales it about the centre
    /// of the circle inscribed in it. That circle's radius is the area over half the perimeter.
    pub(super) fn outline(&self, inset: f64) -> Outline {
        let DVec2 { x, y } = self.half;
        let radius = 2.0 * x * y / (x + DVec2::new(x, 2.0 * y).length());
        let middle = DVec2::new(0.0, y - radius);
        polygon([DVec2::new(0.0, -y), DVec2::new(x, y), DVec2::new(-x, y)].map(|corner| {
            self.center + self.axis.rotate(corner + (middle - corner) * (inset / radius))
        }))
    }

    /// The way to `point` from the nearest part of the triangle: zero inside it.
    pub(super) fn offset(&self, point: DVec2) -> DVec2 {
        let from = point - self.center;
        let (along, down) = (self.axis.dot(from), self.axis.perp_dot(from));
        // The halves are mirror images, so it is enough to look at the right one.
        let (local, apex) = (DVec2::new(along.abs(), down), DVec2::new(0.0, -self.half.y));
        let offset = if down > self.half.y {
            local - local.min(self.half)
        } else if (self.half - apex).perp_dot(local - apex) >= 0.0 {
            DVec2::ZERO
        } else {
            local - Segment(apex, self.half).nearest(local)
        };
        self.axis.rotate(offset.with_x(offset.x * along.signum()))
    }
}
