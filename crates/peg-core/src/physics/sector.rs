//! A slice of a ring, with flat radial ends: the one shape that is not convex.

use glam::DVec2;

use super::edge::{Arc, Edge, Outline, Segment};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sector {
    /// The middle of the line that runs halfway between the two faces.
    pub center: DVec2,
    /// The unit vector along that line at `center`. The line bends clockwise from it.
    pub axis: DVec2,
    /// That line's radius.
    pub radius: f64,
    pub half_thickness: f64,
    /// The cosine and sine of half the angle that the line turns through.
    pub spread: DVec2,
}

impl Sector {
    /// The centre of curvature.
    pub(super) fn focus(&self) -> DVec2 {
        self.center + self.axis.perp() * self.radius
    }

    /// The hollow face and the bulging one, for a sector shrunk by `inset` on every side.
    pub(super) fn faces(&self, inset: f64) -> [Arc; 2] {
        let (up, rise) = (-self.axis.perp(), self.half_thickness - inset);
        [self.radius - rise, self.radius + rise].map(|radius| {
            // An end that moves parallel to itself cuts an angle with this sine off the face.
            let sin = inset / radius;
            let spread = self.spread.rotate(DVec2::new((1.0 - sin * sin).sqrt(), -sin));
            let ends = [-spread.y, spread.y].map(|aside| up * spread.x + self.axis * aside);
            Arc { focus: self.focus(), radius, ends }
        })
    }

    pub(super) fn outline(&self, inset: f64) -> Outline {
        let [hollow, bulge] = self.faces(inset);
        let end = |end| Edge::Segment(Segment(hollow.end(end), bulge.end(end)));
        [Edge::Arc(hollow), Edge::Arc(bulge), end(0), end(1)].into()
    }

    /// How far `point` is from the sector: zero or less inside it.
    pub(super) fn distance(&self, point: DVec2) -> f64 {
        let [hollow, bulge] = self.faces(0.0);
        let offset = point - hollow.focus;
        if hollow.spans(offset) {
            return (offset.length() - self.radius).abs() - self.half_thickness;
        }
        let end = usize::from(offset.dot(self.axis) > 0.0);
        point.distance(Segment(hollow.end(end), bulge.end(end)).nearest(point))
    }
}
