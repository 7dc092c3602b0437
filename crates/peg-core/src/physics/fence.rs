//! Simple barriers that stand in for a shape near a ball, and how long a ball stays behind one.
//!
//! No formula says when a ball meets a shape that turns. But near any one place a shape hides behind
//! a few lines and circles, and the time to reach those has a safe lower bound. Stepping by that
//! bound is Newton's method from the safe side: it closes in quickly, and never goes too far.

use arrayvec::ArrayVec;
use glam::DVec2;

use super::edge::Segment;
use super::shape::GRAZE;
use super::{Circle, Sector, Shape};

/// The steepest slope at which a ball is sent off a hollow face. Only a fast ball in a tight curve
/// needs more to last a tick, and it touches again instead.
const STEEPEST_LIFT: f64 = 0.5;

/// How a ball's centre moves as a shape sees it, with time in ticks. For the next tick it is at
/// `velocity` s + `acceleration` s² / 2 from where it is, give or take `jerk` s³ / 6.
#[derive(Clone, Copy, Debug)]
pub(super) struct Course {
    pub velocity: DVec2,
    pub acceleration: DVec2,
    pub jerk: f64,
}

impl Course {
    /// The most that its mean speed can be, over a tick or less.
    pub(super) fn top_speed(&self) -> f64 {
        self.velocity.length() + self.most_gain()
    }

    fn most_gain(&self) -> f64 {
        (self.acceleration.length() + self.jerk) / 2.0
    }
}

/// A ball that moves by d stays behind the fence while `gap` + `slope` · d − `bend` d² / 2 ≥ 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fence {
    pub gap: f64,
    /// Where the gap is zero, this is the unit normal. It is never longer, except by rounding.
    pub slope: DVec2,
    /// Zero for a line, and one over the radius for a circle around the ball.
    bend: f64,
    /// Whether reaching it is touching the shape. Past one that is not, other fences take over.
    pub is_solid: bool,
}

impl Fence {
    /// A convex shape lies behind its tangent at the point nearest to the ball. `offset` is the way
    /// from that point to the ball's centre, and `reach` is its length when they touch.
    fn tangent(offset: DVec2, reach: f64) -> Self {
        let distance = offset.length();
        Self { gap: distance - reach, slope: offset / distance, bend: 0.0, is_solid: true }
    }

    /// The ball's centre, at u from the middle of a circle of radius ρ, stays inside it while
    /// (ρ² − |u + d|²) / 2ρ ≥ 0. Multiplying out gives the three terms.
    fn hollow(offset: DVec2, radius: f64) -> Self {
        let gap = (radius * radius - offset.length_squared()) / (2.0 * radius);
        Self { gap, slope: -offset / radius, bend: 1.0 / radius, is_solid: true }
    }

    /// How fast the gap is opening.
    pub(super) fn rate(&self, course: &Course) -> f64 {
        self.slope.dot(course.velocity)
    }

    /// A time for which the ball is sure to stay behind the fence. The gap is at least
    /// gap + rate s − pull s² / 2, so it is that quadratic's root, in whichever form does not cancel.
    pub(super) fn safe_time(&self, course: &Course) -> f64 {
        let (room, rate, speed) =
            (self.gap.max(0.0) + GRAZE, self.rate(course), course.top_speed());
        let pull = self.swerve(course) + self.bend * speed * speed;
        let root = (rate * rate + 2.0 * pull * room).sqrt();
        if rate > 0.0 { (root + rate) / pull } else { 2.0 * room / (root - rate) }
    }

    /// The rate at which a touching ball must leave, to stay clear for a tick: half of the pull. In
    /// a hollow it then follows a chord, and arrives as steeply as it left, so it loses no speed.
    pub(super) fn lift(&self, course: &Course) -> f64 {
        let along = self.slope.perp_dot(course.velocity).abs() + course.most_gain();
        self.swerve(course) / 2.0 + along * (self.bend * along / 2.0).min(STEEPEST_LIFT) + GRAZE
    }

    /// The most that the course accelerates toward the fence, on average over a tick or less.
    fn swerve(&self, course: &Course) -> f64 {
        (course.jerk / 3.0 - self.slope.dot(course.acceleration)).max(0.0)
    }
}

impl Shape {
    /// Fences that keep `ball`, which is outside the shape, from all of it.
    pub(super) fn fences(&self, ball: Circle) -> ArrayVec<Fence, 3> {
        let (offset, rounding) = match self {
            Self::Circle(circle) => (ball.center - circle.center, circle.radius),
            Self::Box(oriented) => {
                (oriented.axis.rotate(oriented.local_offset(ball.center)), oriented.rounding)
            }
            Self::Triangle(triangle) => (triangle.offset(ball.center), 0.0),
            Self::Sector(sector) => return sector_fences(sector, ball).into(),
        };
        [Fence::tangent(offset, rounding + ball.radius)].into_iter().collect()
    }

    /// The long face of a bar that `ball` is nearest to, carried on past the bar's ends.
    pub(super) fn face(&self, ball: Circle) -> Option<Fence> {
        match self {
            Self::Box(oriented) => {
                let across =
                    oriented.axis.perp() * oriented.unturn(ball.center - oriented.center).y;
                Some(Fence::tangent(across, oriented.half.y + oriented.rounding + ball.radius))
            }
            Self::Sector(sector) => curved_face(sector, ball),
            Self::Circle(_) | Self::Triangle(_) => None,
        }
    }
}

/// A sector's ends are convex. Its curved faces can be touched only from within the wedge that its
/// ends lie along, so for a ball outside the wedge, the wedge's side will do.
fn sector_fences(sector: &Sector, ball: Circle) -> [Fence; 3] {
    let [hollow, bulge] = sector.faces(0.0);
    let end = |end| {
        let nearest = Segment(hollow.end(end), bulge.end(end)).nearest(ball.center);
        Fence::tangent(ball.center - nearest, ball.radius)
    };
    let offset = ball.center - hollow.focus;
    let face = curved_face(sector, ball).filter(|_| hollow.spans(offset)).unwrap_or_else(|| {
        let is_past = offset.dot(sector.axis) > 0.0;
        let slope = if is_past { hollow.ends[1].perp() } else { -hollow.ends[0].perp() };
        Fence { gap: slope.dot(offset), slope, bend: 0.0, is_solid: false }
    });
    [face, end(0), end(1)]
}

/// The whole circle of the face on the ball's side, unless that is a hollow too tight to hold it.
fn curved_face(sector: &Sector, ball: Circle) -> Option<Fence> {
    let (offset, reach) = (ball.center - sector.focus(), sector.half_thickness + ball.radius);
    if offset.length() >= sector.radius {
        return Some(Fence::tangent(offset, sector.radius + reach));
    }
    (sector.radius > reach).then(|| Fence::hollow(offset, sector.radius - reach))
}
