//! Solid shapes, and when a moving ball first touches one.
//!
//! A ball of radius r touches a shape exactly when its centre touches the shape grown by r, so each
//! sweep is a ray cast. A moving shape is swept in its own frame: pass the relative motion.
//!
//! **A shape is not solid for a ball that is already inside it.** Sweeps never let a ball get there,
//! so this needs no push-out step, and it is how a rule lets a ball through: skip the shape until
//! the ball has sunk in, and it is solid again as soon as the ball is out.

use glam::DVec2;

/// How deep a ball may lie in a shape and still only touch it. Rounding at the bottom of the tallest
/// level is about 1e-10 a contact.
pub(crate) const SINK_TOLERANCE: f64 = 1e-5;

/// A ball that closes on a surface by less than this in a sweep slides along it. Without it, the
/// rounding left by a dead bounce would be a new impact, for ever.
const GRAZE: f64 = 1e-9;

/// The first touch in a sweep.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Impact {
    /// The share of the motion made by then, from 0 to 1.
    pub time: f64,
    /// The unit vector out of the surface, toward the ball's centre.
    pub normal: DVec2,
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub min: DVec2,
    pub max: DVec2,
}

impl Bounds {
    pub(crate) fn around(center: DVec2, reach: DVec2) -> Self {
        Self { min: center - reach, max: center + reach }
    }

    pub(crate) fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }
}

#[derive(Clone, Copy, Debug)]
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
        (time <= 1.0).then(|| Impact { time, normal: touch / touch.length() })
    }
}

/// A rectangle at any angle, grown by `rounding`. With no height it is a capsule.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OrientedBox {
    pub center: DVec2,
    /// Half the width and half the height, before rounding.
    pub half: DVec2,
    /// The unit vector along the width.
    pub axis: DVec2,
    pub rounding: f64,
}

impl OrientedBox {
    fn unturn(&self, vector: DVec2) -> DVec2 {
        DVec2::new(self.axis.dot(vector), self.axis.perp_dot(vector))
    }

    /// Half the length of the box's shadow on a line along the unit vector `direction`.
    fn shadow(&self, direction: DVec2) -> f64 {
        self.unturn(direction).abs().dot(self.half) + self.rounding
    }

    fn sweep(&self, ball: Circle, motion: DVec2) -> Option<Impact> {
        let from = self.unturn(ball.center - self.center);
        let impact =
            sweep_upright_box(self.half, ball.radius + self.rounding, from, self.unturn(motion))?;
        Some(Impact { normal: self.axis.rotate(impact.normal), ..impact })
    }

    /// The widest gap along any of the four separating axes: negative when the boxes overlap.
    fn separation(&self, other: &Self) -> f64 {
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
        return (motion.dot(normal) < -GRAZE).then_some(Impact { time: 0.0, normal });
    }
    for (across, along) in [(0, 1), (1, 0)] {
        let side = from[across].signum();
        let (gap, closing) = (outside[across].abs() - reach, -side * motion[across]);
        if closing > GRAZE && (0.0..=closing).contains(&gap) {
            let time = gap / closing;
            if (from[along] + motion[along] * time).abs() <= half[along] {
                return Some(Impact { time, normal: DVec2::AXES[across] * side });
            }
        }
    }
    let ball = Circle { center: from, radius: reach };
    [half, -half, half.with_x(-half.x), half.with_y(-half.y)]
        .into_iter()
        .filter_map(|center| Circle { center, radius: 0.0 }.sweep(ball, motion))
        .min_by(|a, b| a.time.total_cmp(&b.time))
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape {
    Circle(Circle),
    Box(OrientedBox),
}

impl Shape {
    /// When `ball`, moved in a straight line by `motion`, first presses on this shape.
    #[inline(always)]
    pub(crate) fn sweep(&self, ball: Circle, motion: DVec2) -> Option<Impact> {
        match self {
            Self::Circle(circle) => circle.sweep(ball, motion),
            Self::Box(oriented) => oriented.sweep(ball, motion),
        }
    }

    /// How far `point` is from the shape: zero or less inside it.
    pub(crate) fn distance(&self, point: DVec2) -> f64 {
        match self {
            Self::Circle(circle) => point.distance(circle.center) - circle.radius,
            Self::Box(oriented) => {
                let local = oriented.unturn(point - oriented.center);
                local.distance(local.clamp(-oriented.half, oriented.half)) - oriented.rounding
            }
        }
    }

    /// Whether the two shapes reach into each other by more than `slack`.
    pub(crate) fn overlaps(&self, other: &Self, slack: f64) -> bool {
        match (self, other) {
            (Self::Box(a), Self::Box(b)) => a.separation(b) < -slack,
            (Self::Circle(circle), shape) | (shape, Self::Circle(circle)) => {
                shape.distance(circle.center) < circle.radius - slack
            }
        }
    }

    /// How far the shape extends from its centre along each axis.
    pub(crate) fn reach(&self) -> DVec2 {
        match self {
            Self::Circle(circle) => DVec2::splat(circle.radius),
            Self::Box(oriented) => DVec2::new(oriented.shadow(DVec2::X), oriented.shadow(DVec2::Y)),
        }
    }

    pub(crate) fn bounds(&self) -> Bounds {
        let (Self::Circle(Circle { center, .. }) | Self::Box(OrientedBox { center, .. })) = *self;
        Bounds::around(center, self.reach())
    }
}
