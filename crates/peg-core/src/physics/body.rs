//! A shape in motion, and when a moving ball first touches it.

use glam::DVec2;

use super::fence::{Course, Fence};
use super::{Circle, Impact, SINK_TOLERANCE, Shape};

/// A ball this near a fence has reached it. It is well above the rounding in a mover's place after
/// an hour, which is about 1e-9.
const TOUCHING: f64 = 1e-7;

/// A hit takes a few steps, and a graze, where each only halves what is left, about twenty. Skimming
/// the fastest mover just beyond [`TOUCHING`] can take a few thousand. This bounds the work whatever
/// rounding does: a ball that has taken so many counts as touching.
const MAX_STEPS: u32 = 4096;

/// The highest step that a ball rides over. Rounding places and angles to two decimals leaves steps
/// of up to 0.03 between bars that were laid flush.
const LEDGE: f64 = 0.05;

/// How something rigid moves in one tick: steadily along a line, or steadily about a point.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Movement {
    pub shift: DVec2,
    /// In radians, clockwise.
    pub spin: f64,
    pub pivot: DVec2,
}

impl Movement {
    #[inline(always)]
    pub(crate) fn along(shift: DVec2) -> Self {
        Self { shift, ..Self::default() }
    }

    pub(crate) fn is_still(&self) -> bool {
        self.shift == DVec2::ZERO && self.spin == 0.0
    }

    /// The velocity of whatever is at `point`, in units a tick.
    #[inline(always)]
    pub(crate) fn at(&self, point: DVec2) -> DVec2 {
        if self.spin == 0.0 { self.shift } else { (point - self.pivot).perp() * self.spin }
    }
}

/// A shape as it stands at one moment, and how it goes on from there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    pub shape: Shape,
    pub movement: Movement,
}

impl Body {
    /// When `ball`, moved in a straight line by `motion` over the next `span` of a tick, first
    /// presses on the body.
    #[inline(always)]
    pub(crate) fn sweep(&self, ball: Circle, motion: DVec2, span: f64) -> Option<Impact> {
        let (relative, turns) = (motion - self.movement.shift * span, self.movement.spin != 0.0);
        match self.shape {
            Shape::Circle(circle) if !turns => circle.sweep(ball, relative),
            Shape::Box(oriented) if !turns => oriented.sweep(ball, relative),
            _ if span > 0.0 => self.approach(ball, relative / span, span),
            _ => None,
        }
    }

    /// Sweeps by steps that are each sure to be safe. `velocity` is in units a tick, less the shift.
    #[inline(never)]
    fn approach(self, ball: Circle, velocity: DVec2, span: f64) -> Option<Impact> {
        let (mut time, mut steps) = (0.0, 0);
        while time < span {
            let (ball, course, turn) = self.view(ball, velocity, time);
            let clearance = self.shape.distance(ball.center) - ball.radius;
            let mut stride = clearance / course.top_speed();
            if stride > span - time || (steps == 0 && clearance < -SINK_TOLERANCE) {
                return None;
            }
            let fences = self.shape.fences(ball);
            let mut solid = fences.iter().filter(|fence| fence.is_solid);
            // Half of the lift is enough to be leaving, so one that has just been given it is.
            let presses = |fence: &&Fence| {
                fence.gap <= TOUCHING
                    && fence.rate(&course) < fence.lift(&course) / 2.0
                    && fence.safe_time(&course) < span - time
            };
            let touched = if steps < MAX_STEPS {
                solid.find(presses)
            } else {
                solid.min_by(|a, b| a.gap.total_cmp(&b.gap))
            };
            if let Some(fence) = touched {
                let normal = turn.rotate(fence.slope / fence.slope.length());
                return Some(Impact { time: time / span, normal, lift: fence.lift(&course) });
            }
            let safe_times = fences.iter().map(|fence| fence.safe_time(&course));
            stride = safe_times.fold(f64::INFINITY, f64::min).max(stride);
            (time, steps) = (time + stride, steps + 1);
        }
        None
    }

    /// The ball and its course after `time`, as the body sees them, and how far the body has turned.
    ///
    /// With p the ball's offset from the pivot, v its velocity, ω the spin and J a quarter turn, the
    /// body sees q = R(−ωt) p. So q′ = R (v − ωJp), q″ = R (−2ωJv − ω²p) and |q‴| ≤ 3ω²|v| + |ω|³|p|.
    fn view(&self, ball: Circle, velocity: DVec2, time: f64) -> (Circle, Course, DVec2) {
        let (Movement { spin, pivot, .. }, center) = (self.movement, ball.center + velocity * time);
        if spin == 0.0 {
            let course = Course { velocity, acceleration: DVec2::ZERO, jerk: 0.0 };
            return (Circle { center, ..ball }, course, DVec2::X);
        }
        let (sin, cos) = libm::sincos(spin * time);
        let (back, arm, speed) = (DVec2::new(cos, -sin), center - pivot, velocity.length());
        let course = Course {
            velocity: back.rotate(velocity - arm.perp() * spin),
            acceleration: back.rotate(velocity.perp() * (-2.0 * spin) - arm * (spin * spin)),
            jerk: spin * spin * (3.0 * speed + spin.abs() * (arm.length() + speed)),
        };
        (Circle { center: pivot + back.rotate(arm), ..ball }, course, DVec2::new(cos, sin))
    }

    /// If the `impact` of `ball` is on a corner of a bar, and within a hair of its long face: where
    /// the ball would be on top of that face, and its impact there. `velocity` is in units a tick.
    pub(crate) fn ledge(
        &self,
        ball: Circle,
        velocity: DVec2,
        impact: Impact,
    ) -> Option<(DVec2, Impact)> {
        let face = self.shape.face(ball).filter(|face| face.gap > -LEDGE)?;
        let normal = face.slope.try_normalize()?;
        // Just beyond touching, or it would meet the same corner again.
        let on_top = ball.center + normal * (2.0 * TOUCHING - face.gap);
        let (_, course, _) = self.view(ball, velocity - self.movement.shift, 0.0);
        let is_corner = !normal.abs_diff_eq(impact.normal, TOUCHING);
        is_corner.then(|| (on_top, Impact { normal, lift: face.lift(&course), ..impact }))
    }
}
