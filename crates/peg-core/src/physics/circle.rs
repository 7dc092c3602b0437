//! A disc: a round peg, or a ball.

use glam::DVec2;

use super::shape::GRAZE;
use super::{Impact, SINK_TOLERANCE};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Circle {
    pub center: DVec2,
    pub radius: f64,
}

impl Circle {
    /// With p the ball's offset, d its motion and R both radii, solves |p + t d|² = R², which is
    /// a t² + 2 b t + c = 0 for a = d·d, b = p·d and c = p·p − R².
    #[inline(always)]
    pub(crate) fn sweep(&self, ball: Circle, motion: DVec2) -> Option<Impact> {
        let offset = ball.center - self.center;
        let reach = self.radius + ball.radius;
        let b = offset.dot(motion);
        let c = offset.length_squared() - reach * reach;
        // The quadratic never dips below its tangent at 0, which settles nearly every call.
        if c + 2.0 * b.min(0.0) > 0.0 || b > -GRAZE * reach {
            return None;
        }
        let time = if c > 0.0 {
            let discriminant = b * b - motion.length_squared() * c;
            if discriminant < 0.0 {
                return None;
            }
            // The smaller root, in the form that subtracts no two near-equal numbers.
            c / (discriminant.sqrt() - b)
        } else if offset.length() >= reach - SINK_TOLERANCE {
            0.0
        } else {
            return None;
        };
        let touch = offset + motion * time;
        (time <= 1.0).then(|| Impact::new(time, touch / touch.length()))
    }
}
