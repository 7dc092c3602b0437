//! Solid shapes, and what it means for a moving ball to touch one.
//!
//! A ball of radius r touches a shape exactly when its centre touches the shape grown by r, so each
//! sweep is a ray cast. A moving shape is swept in its own frame, where the ray bends if it turns.
//!
//! **A shape is not solid for a ball that is already inside it.** Sweeps never let a ball get there,
//! so this needs no push-out step, and it is how a rule lets a ball through: skip the shape until
//! the ball has sunk in, and it is solid again as soon as the ball is out.

use glam::DVec2;

use super::edge::Outline;
use super::{Circle, OrientedBox, Sector, Triangle};

/// How deep a ball may lie in a shape and still only touch it. Rounding at the bottom of the tallest
/// level is about 1e-10 a contact.
pub(crate) const SINK_TOLERANCE: f64 = 1e-5;

/// A ball that closes on a surface by less than this in a sweep slides along it. Without it, the
/// rounding left by a dead bounce would be a new impact, for ever.
pub(super) const GRAZE: f64 = 1e-9;

/// The first touch in a sweep.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Impact {
    /// The share of the motion made by then, from 0 to 1.
    pub time: f64,
    /// The unit vector out of the surface, toward the ball's centre.
    pub normal: DVec2,
    /// How fast the ball must leave the surface to stay clear of it for a tick, in units a tick. A
    /// hollow or turning surface comes back to meet a ball that only stops closing on it.
    pub lift: f64,
}

impl Impact {
    /// An impact on a surface that needs no lift.
    #[inline(always)]
    pub(crate) fn new(time: f64, normal: DVec2) -> Self {
        Self { time, normal, lift: 0.0 }
    }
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

    pub(crate) fn shifted(self, by: DVec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        (self.min.cmple(other.max) & self.max.cmpge(other.min)).all()
    }

    #[inline(always)]
    pub(crate) fn intersection(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    /// The share of `motion`, up to 1, for which `circle` stays inside.
    #[inline(always)]
    pub(crate) fn share_inside(self, circle: Circle, motion: DVec2) -> f64 {
        let Self { min, max } = self.grown(-circle.radius);
        let (to_min, to_max) = (circle.center - min, max - circle.center);
        if to_min.min(to_max).min_element() <= 0.0 {
            return 0.0;
        }
        let room = DVec2::select(motion.cmplt(DVec2::ZERO), to_min, to_max);
        (room / motion.abs()).min(DVec2::ONE).min_element()
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shape {
    Circle(Circle),
    Box(OrientedBox),
    Triangle(Triangle),
    Sector(Sector),
}

impl Shape {
    /// How far `point` is from the shape: zero or less inside it.
    pub(crate) fn distance(&self, point: DVec2) -> f64 {
        match self {
            Self::Circle(circle) => point.distance(circle.center) - circle.radius,
            Self::Box(oriented) => oriented.local_offset(point).length() - oriented.rounding,
            Self::Triangle(triangle) => triangle.offset(point).length(),
            Self::Sector(sector) => sector.distance(point),
        }
    }

    /// The distance from `point` to the part of the shape that is furthest from it.
    pub(crate) fn furthest_from(&self, point: DVec2) -> f64 {
        match self {
            Self::Circle(circle) => point.distance(circle.center) + circle.radius,
            _ => self.outline(0.0).iter().map(|edge| edge.furthest_from(point)).fold(0.0, f64::max),
        }
    }

    /// Whether the two shapes reach into each other by more than `slack`.
    pub(crate) fn overlaps(&self, other: &Self, slack: f64) -> bool {
        match (self, other) {
            (Self::Box(a), Self::Box(b)) => a.separation(b) < -slack,
            (Self::Circle(circle), shape) | (shape, Self::Circle(circle)) => {
                shape.distance(circle.center) < circle.radius - slack
            }
            // Each gives up half of the slack. Then the outlines cross, or one holds all of the other.
            _ => {
                let [ours, theirs] = [self, other].map(|shape| shape.outline(slack / 2.0));
                ours.iter().any(|a| theirs.iter().any(|b| a.crosses(*b)))
                    || self.distance(other.center()) <= 0.0
                    || other.distance(self.center()) <= 0.0
            }
        }
    }

    /// The least upright rectangle that holds the shape.
    pub(crate) fn bounds(&self) -> Bounds {
        match self {
            Self::Circle(circle) => Bounds::around(circle.center, DVec2::splat(circle.radius)),
            Self::Box(oriented) => {
                let reach = DVec2::new(oriented.shadow(DVec2::X), oriented.shadow(DVec2::Y));
                Bounds::around(oriented.center, reach)
            }
            Self::Triangle(_) | Self::Sector(_) => {
                let outline = self.outline(0.0);
                let [left, top, right, bottom] = [DVec2::NEG_X, DVec2::NEG_Y, DVec2::X, DVec2::Y]
                    .map(|direction| {
                        let extents = outline.iter().map(|edge| edge.extent(direction));
                        extents.fold(f64::NEG_INFINITY, f64::max)
                    });
                Bounds { min: -DVec2::new(left, top), max: DVec2::new(right, bottom) }
            }
        }
    }

    /// The point that places the shape, which lies well inside it.
    #[inline(always)]
    pub(crate) fn center(&self) -> DVec2 {
        let (Self::Circle(Circle { center, .. })
        | Self::Box(OrientedBox { center, .. })
        | Self::Triangle(Triangle { center, .. })
        | Self::Sector(Sector { center, .. })) = *self;
        center
    }

    /// The same shape, turned about its centre by the unit vector `turn`.
    pub(crate) fn turned(mut self, turn: DVec2) -> Self {
        if let Self::Box(OrientedBox { axis, .. })
        | Self::Triangle(Triangle { axis, .. })
        | Self::Sector(Sector { axis, .. }) = &mut self
        {
            *axis = turn.rotate(*axis);
        }
        self
    }

    /// The same shape with its centre at `place`.
    #[inline(always)]
    pub(crate) fn at(mut self, place: DVec2) -> Self {
        let (Self::Circle(Circle { center, .. })
        | Self::Box(OrientedBox { center, .. })
        | Self::Triangle(Triangle { center, .. })
        | Self::Sector(Sector { center, .. })) = &mut self;
        *center = place;
        self
    }

    /// The edges of the shape shrunk by `inset` on every side. A circle has none.
    fn outline(&self, inset: f64) -> Outline {
        match self {
            Self::Circle(_) => Outline::new(),
            Self::Box(oriented) => oriented.outline(inset),
            Self::Triangle(triangle) => triangle.outline(inset),
            Self::Sector(sector) => sector.outline(inset),
        }
    }
}
