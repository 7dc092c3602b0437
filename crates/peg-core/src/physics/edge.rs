//! The lines and arcs that outlines are made of.

use arrayvec::ArrayVec;
use glam::DVec2;

/// Two edges that pass this close cross. Outlines that share a side meet only at the very ends of
/// their other edges, where rounding would otherwise decide.
const MEETING: f64 = 1e-6;

#[derive(Clone, Copy, Debug)]
pub(super) struct Segment(pub DVec2, pub DVec2);

impl Segment {
    pub(super) fn nearest(self, point: DVec2) -> DVec2 {
        let along = self.1 - self.0;
        self.0 + along * ((point - self.0).dot(along) / along.length_squared()).clamp(0.0, 1.0)
    }
}

/// A part of a circle, of less than half a turn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arc {
    /// The centre of curvature.
    pub focus: DVec2,
    pub radius: f64,
    /// The unit vectors from the focus to the two ends, in clockwise order.
    pub ends: [DVec2; 2],
}

impl Arc {
    /// Whether a ray from the focus in this direction meets the arc.
    pub(super) fn spans(self, direction: DVec2) -> bool {
        self.ends[0].perp_dot(direction) > 0.0 && direction.perp_dot(self.ends[1]) > 0.0
    }

    pub(super) fn end(self, end: usize) -> DVec2 {
        self.focus + self.ends[end] * self.radius
    }

    /// The point of the arc that is furthest in this direction.
    fn extreme(self, direction: DVec2) -> DVec2 {
        if self.spans(direction) {
            self.focus + direction * (self.radius / direction.length())
        } else {
            self.end(usize::from(direction.dot(self.ends[1]) > direction.dot(self.ends[0])))
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Edge {
    Segment(Segment),
    Arc(Arc),
}

/// The edges around a shape that is not a circle.
pub(super) type Outline = ArrayVec<Edge, 4>;

/// The outline that joins up `corners`.
pub(super) fn polygon<const N: usize>(corners: [DVec2; N]) -> Outline {
    (0..N).map(|n| Edge::Segment(Segment(corners[n], corners[(n + 1) % N]))).collect()
}

impl Edge {
    pub(super) fn nearest(self, point: DVec2) -> DVec2 {
        match self {
            Self::Segment(segment) => segment.nearest(point),
            Self::Arc(arc) => arc.extreme(point - arc.focus),
        }
    }

    /// The distance from `point` to the part of the edge that is furthest from it.
    pub(super) fn furthest_from(self, point: DVec2) -> f64 {
        match self {
            Self::Segment(Segment(a, b)) => point.distance(a).max(point.distance(b)),
            Self::Arc(arc) => point.distance(arc.extreme(arc.focus - point)),
        }
    }

    /// How far the edge gets along the unit vector `direction`.
    pub(super) fn extent(self, direction: DVec2) -> f64 {
        match self {
            Self::Segment(Segment(a, b)) => direction.dot(a).max(direction.dot(b)),
            Self::Arc(arc) => direction.dot(arc.extreme(direction)),
        }
    }

    /// Whether the edges share a point. It finds where their whole lines or circles meet, and asks
    /// whether that is on both. Where they never meet the point is not finite, and is on neither.
    pub(super) fn crosses(self, other: Self) -> bool {
        let meetings = match (self, other) {
            (Self::Segment(Segment(a, b)), Self::Segment(Segment(c, d))) => {
                [a + (b - a) * ((c - a).perp_dot(d - c) / (b - a).perp_dot(d - c)); 2]
            }
            (Self::Segment(Segment(a, b)), Self::Arc(arc))
            | (Self::Arc(arc), Self::Segment(Segment(a, b))) => chord(arc, a, b - a),
            (Self::Arc(a), Self::Arc(b)) => {
                // Subtracting one circle's equation from the other's leaves the line through both points.
                let between = b.focus - a.focus;
                let squares = (a.radius - b.radius) * (a.radius + b.radius);
                let share = (1.0 + squares / between.length_squared()) / 2.0;
                chord(a, a.focus + between * share, between.perp())
            }
        };
        meetings.into_iter().any(|point| {
            [self, other].iter().all(|edge| edge.nearest(point).distance(point) < MEETING)
        })
    }
}

/// Where the line from `through` in the direction `along` meets the circle of `arc`.
fn chord(arc: Arc, through: DVec2, along: DVec2) -> [DVec2; 2] {
    let along = along / along.length();
    let middle = through + along * (arc.focus - through).dot(along);
    let half = (arc.radius * arc.radius - middle.distance_squared(arc.focus)).sqrt();
    [middle - along * half, middle + along * half]
}
