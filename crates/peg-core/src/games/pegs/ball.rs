//! A ball in play.

use glam::DVec2;

use super::stuck::Progress;
use crate::hash::Digest;
use crate::physics::{Circle, SINK_TOLERANCE, Shape};
use crate::{Point, Tick, Velocity};

/// How many helpers Rain Fire drops. There are never more.
pub(super) const HELPERS: u8 = 4;

/// The main ball and its helpers.
pub(super) const MAX_BALLS: usize = 1 + HELPERS as usize;

/// Tells the balls of a shot apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BallId(pub(super) u8);

impl BallId {
    /// The ball that the cannon fired.
    pub const MAIN: Self = Self(0);

    /// 0 for the main ball, and 1 to 4 for the helpers from left to right.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Whether Rain Fire dropped it.
    pub const fn is_helper(self) -> bool {
        self.0 != Self::MAIN.0
    }
}

/// A ball in play.
#[derive(Clone, Copy, Debug)]
pub struct Ball {
    pub(super) id: BallId,
    pub(super) center: DVec2,
    pub(super) velocity: DVec2,
    pub(super) radius: f64,
    /// The radius that Shape Shift chose, which the ball grows to as there is room.
    pub(super) full_radius: f64,
    /// Where the centre was when the tick began.
    pub(super) from: DVec2,
    pub(super) progress: Progress,
}

impl Ball {
    /// The radius of every ball, until Shape Shift changes it.
    pub const RADIUS: f64 = 6.0;

    pub(super) fn new(id: BallId, center: DVec2, velocity: DVec2, now: Tick) -> Self {
        Self {
            id,
            center,
            velocity,
            radius: Self::RADIUS,
            full_radius: Self::RADIUS,
            from: center,
            progress: Progress::new(center, now),
        }
    }

    /// Which ball it is.
    pub fn id(&self) -> BallId {
        self.id
    }

    /// Where it is.
    pub fn center(&self) -> Point {
        Point::at(self.center)
    }

    /// Where it was a tick ago, or where it is if it has only just appeared.
    pub fn previous_center(&self) -> Point {
        Point::at(self.from)
    }

    /// How it is moving.
    pub fn velocity(&self) -> Velocity {
        Velocity { x: self.velocity.x, y: self.velocity.y }
    }

    /// How large it is.
    pub fn radius(&self) -> f64 {
        self.radius
    }

    /// Whether it is stuck, so that what it touches gives way.
    pub fn is_stuck(&self) -> bool {
        self.progress.is_stuck()
    }

    #[inline(always)]
    pub(super) fn circle(&self) -> Circle {
        Circle { center: self.center, radius: self.radius }
    }

    /// Whether it reaches into `shape`, and does not merely touch it.
    pub(super) fn is_in(&self, shape: Shape) -> bool {
        shape.distance(self.center) < self.radius - SINK_TOLERANCE
    }

    pub(super) fn set_velocity(&mut self, velocity: DVec2, max_speed: f64) {
        self.velocity = limited(velocity, max_speed);
    }

    pub(super) fn hash(&self, digest: &mut Digest) {
        digest.word(self.id.0).vector(self.center).vector(self.velocity);
        digest.real(self.radius).real(self.full_radius);
        self.progress.hash(digest);
    }
}

/// Every gain of speed goes through here, so no ball ever exceeds `max_speed`.
#[inline(always)]
pub(super) fn limited(velocity: DVec2, max_speed: f64) -> DVec2 {
    if velocity.length_squared() > max_speed * max_speed {
        slowed_to(velocity, max_speed)
    } else {
        velocity
    }
}

/// Scales a velocity to just under `speed`, so that rounding cannot leave it over.
#[inline(always)]
pub(super) fn slowed_to(velocity: DVec2, speed: f64) -> DVec2 {
    velocity * (speed / velocity.length() * (1.0 - 4.0 * f64::EPSILON))
}
