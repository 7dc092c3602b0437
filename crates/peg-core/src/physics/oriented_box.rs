//! A rectangle at any angle: a block, a straight brick, or a bar of the bucket.

use glam::DVec2;

use super::edge::{Outline, polygon};
use super::shape::GRAZE;
use super::{Circle, Impact, SINK_TOLERANCE};

/// A rectangle at any angle, grown by `rounding`. With no height it is a capsule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct OrientedBox {
    pub center: DVec2,
    /// Half the width and half the height, before rounding.
    pub half: DVec2,
    /// The unit vector along the width.
    pub axis: DVec2,
    pub rounding: f64,
}

impl OrientedBox {
    pub(super) fn unturn(&self, vector: DVec2) -> DVec2 {
        DVec2::new(self.axis.dot(vector), self.axis.perp_dot(vector))
    }

    /// Half the length of the box's shadow on a line along the unit vector `direction`.
    pub(super) fn shadow(&self, direction: DVec2) -> f64 {
        self.unturn(direction).abs().dot(self.half) + self.rounding
    }

    pub(super) fn sweep(&self, ball: Circle, motion: DVec2) -> Option<Impact> {
        let from = self.unturn(ball.center - self.center);
        let impact =
            sweep_upright_box(self.half, ball.radius + self.rounding, from, self.unturn(motion))?;
        Some(Impact { normal: self.axis.rotate(impact.normal), ..impact })
    }

    /// The outline of the box, before rounding, shrunk by `inset` on every side.
    pub(super) fn outline(&self, inset: f64) -> Outline {
        let DVec2 { x, y } = self.half - inset;
        let corners = [(-x, -y), (x, -y), (x, y), (-x, y)];
        polygon(corners.map(|corner| self.center + self.axis.rotate(corner.into())))
    }

    /// The way to `point` from the nearest part of the box before rounding, along the box's own axes.
    pub(super) fn local_offset(&self, point: DVec2) -> DVec2 {
        let local = self.unturn(point - self.center);
        local - local.max(-self.half).min(self.half)
    }

    /// The widest gap along any of the four separating axes: negative when the boxes overlap.
    pub(super) fn separation(&self, other: &Self) -> f64 {
        let between = other.center - self.center;
        [self.axis, self.axis.perp(), other.axis, other.axis.perp()]
            .into_iter()
            .map(|axis| between.dot(axis).abs() - self.shadow(axis) - other.shadow(axis))
            .fold(f64::NEG_INFINITY, f64::max)
    }
}

/// Casts a ray at a box about the origin grown by `reach`: four faces and four round corners.
fn sweep_upright_box(half: DVec2, reach: f64, from: DVec2, motion: DVec2) -> Option<Impact> {
    let to = from + motion;
    if from.min(to).cmpgt(half + reach).any() || from.max(to).cmplt(-half - reach).any() {
        return None;
    }
    let outside = from - from.clamp(-half, half);
    let distance = outside.length();
    if distance < reach - SINK_TOLERANCE {
        return None;
    }
    if distance <= reach {
        // The shape is convex, so a ball that is not closing on it now never will.
        let normal = outside / distance;
        return (motion.dot(normal) < -GRAZE).then_some(Impact::new(0.0, normal));
    }
    for (across, along) in [(0, 1), (1, 0)] {
        let side = from[across].signum();
        let (gap, closing) = (outside[across].abs() - reach, -side * motion[across]);
        if closing > GRAZE && (0.0..=closing).contains(&gap) {
            let time = gap / closing;
            if (from[along] + motion[along] * time).abs() <= half[along] {
                return Some(Impact::new(time, DVec2::AXES[across] * side));
            }
        }
    }
    let ball = Circle { center: from, radius: reach };
    [half, -half, half.with_x(-half.x), half.with_y(-half.y)]
        .into_iter()
        .filter_map(|center| Circle { center, radius: 0.0 }.sweep(ball, motion))
        .min_by(|a, b| a.time.total_cmp(&b.time))
}
