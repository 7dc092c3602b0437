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
    /// With p the ball's offset, d its motion and R both radii, the two touch when |p + t d|² = R²,
    /// which is a t² + 2 b t + c = 0 for a = d·d, b = p·d and c = p·p − R². This gives a, b and c.
    #[inline(always)]
    fn quadratic(&self, ball: Circle, motion: DVec2) -> [f64; 3] {
        let (offset, reach) = (ball.center - self.center, self.radius + ball.radius);
        [motion.length_squared(), offset.dot(motion), offset.length_squared() - reach * reach]
    }

    /// Whether `ball` plainly stays clear: the quadratic never dips below its tangent at 0.
    #[inline(always)]
    pub(crate) fn is_missed(&self, ball: Circle, motion: DVec2) -> bool {
        let [_, b, c] = self.quadratic(ball, motion);
        c + 2.0 * b.min(0.0) > 0.0
    }

    /// When `ball`, moved by `motion`, first presses on the circle.
    #[inline(always)]
    pub(crate) fn sweep(&self, ball: Circle, motion: DVec2) -> Option<Impact> {
        let (offset, reach) = (ball.center - self.center, self.radius + ball.radius);
        let [a, b, c] = self.quadratic(ball, motion);
        if self.is_missed(ball, motion) || b > -GRAZE * reach {
            return None;
        }
        let time = if c > 0.0 {
            let discriminant = b * b - a * c;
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

    /// The share of `motion` for which `ball` stays clear, without a branch. It may be over 1, and
    /// is 0 or less for a ball that is inside already.
    #[inline(always)]
    pub(crate) fn share_clear(&self, ball: Circle, motion: DVec2) -> f64 {
        let [a, b, c] = self.quadratic(ball, motion);
        // With no root ahead the divisor is negative or NaN, and `max` makes the share endless.
        c / ((b * b - a * c).sqrt() - b).max(f64::MIN_POSITIVE)
    }
}
