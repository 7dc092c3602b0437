//! Shapes that know how far every point is from their edge.

use emath::{Pos2, Rect, lerp};

use crate::Outline;
use crate::paint::square;

/// A stroke with round ends, which may be wider at one than at the other.
#[derive(Clone, Copy, Debug)]
struct Limb {
    ends: [Pos2; 2],
    radii: [f32; 2],
}

/// The inside of an outline, or some balls and limbs that run together.
#[derive(Clone, Debug, Default)]
pub(crate) struct Form {
    limbs: Vec<Limb>,
    edges: Vec<[Pos2; 2]>,
    /// How far the joints between limbs are filled in.
    webbing: f32,
}

impl Form {
    /// Nothing yet, but whatever is added joins smoothly over this distance.
    pub(crate) fn webbed(webbing: f32) -> Self {
        Self { webbing, ..Self::default() }
    }

    /// The inside of closed SVG path data.
    pub(crate) fn svg(data: &str) -> Self {
        Outline::svg(data).into()
    }

    pub(crate) fn disc(center: impl Into<Pos2>, radius: f32) -> Self {
        Self::default().ball(center, radius)
    }

    pub(crate) fn ball(self, center: impl Into<Pos2>, radius: f32) -> Self {
        self.limb([center.into(); 2], [radius; 2])
    }

    /// Adds balls, each given as x, y and radius.
    pub(crate) fn balls(self, balls: impl IntoIterator<Item = (f32, f32, f32)>) -> Self {
        balls.into_iter().fold(self, |form, (x, y, radius)| form.ball((x, y), radius))
    }

    pub(crate) fn limb(mut self, ends: [Pos2; 2], radii: [f32; 2]) -> Self {
        self.limbs.push(Limb { ends, radii });
        self
    }

    /// Adds limbs from each point to the next, with a radius at each.
    pub(crate) fn chain(self, joints: &[(Pos2, f32)]) -> Self {
        joints.windows(2).fold(self, |form, it| form.limb([it[0].0, it[1].0], [it[0].1, it[1].1]))
    }

    /// Adds a band of this `radius` along an outline.
    pub(crate) fn band(self, outline: &Outline, radius: f32) -> Self {
        outline.pieces().into_iter().fold(self, |form, ends| form.limb(ends, [radius; 2]))
    }

    pub(super) fn bounds(&self) -> Rect {
        let limbs =
            self.limbs.iter().flat_map(|it| [0, 1].map(|end| square(it.ends[end], it.radii[end])));
        let edges = self.edges.iter().map(|&[from, to]| Rect::from_two_pos(from, to));
        limbs.chain(edges).fold(Rect::NOTHING, Rect::union)
    }

    /// How far `at` is outside it; negative inside.
    pub(crate) fn distance(&self, at: Pos2) -> f32 {
        let (mut squared, mut is_inside) = (f32::MAX, false);
        for &[from, to] in &self.edges {
            squared = squared.min(nearest([from, to], at).1);
            is_inside ^= (from.y > at.y) != (to.y > at.y)
                && at.x < from.x + (to.x - from.x) * (at.y - from.y) / (to.y - from.y);
        }
        let outlined = if is_inside { -squared.sqrt() } else { squared.sqrt() };
        let filling = (4.0 * self.webbing + f32::EPSILON).recip();
        self.limbs.iter().fold(outlined, |so_far, Limb { ends, radii }| {
            let (share, squared) = nearest(*ends, at);
            let distance = squared.sqrt() - lerp(radii[0]..=radii[1], share);
            let overlap = (self.webbing - (so_far - distance).abs()).max(0.0);
            so_far.min(distance) - overlap * overlap * filling
        })
    }
}

impl From<Outline> for Form {
    fn from(outline: Outline) -> Self {
        Self { edges: outline.pieces(), ..Self::default() }
    }
}

/// The share of the way along a line at which it is nearest to `at`, and the square of how near.
#[inline]
fn nearest([from, to]: [Pos2; 2], at: Pos2) -> (f32, f32) {
    let (along, offset) = (to - from, at - from);
    let share = (offset.dot(along) / (along.length_sq() + f32::EPSILON)).clamp(0.0, 1.0);
    (share, (offset - along * share).length_sq())
}

#[cfg(test)]
mod tests {
    use emath::pos2;

    use super::*;

    #[test]
    fn distances_are_negative_inside_and_measured_to_the_nearest_edge() {
        let square = Form::svg("M0 0H10V10H0Z");
        let bone = Form::default().limb([pos2(0.0, 0.0), pos2(10.0, 0.0)], [2.0, 4.0]);
        for (form, at, expected) in [
            (&square, pos2(3.0, 5.0), -3.0),
            (&square, pos2(13.0, 14.0), 5.0),
            (&bone, pos2(-5.0, 0.0), 3.0),
            (&bone, pos2(11.0, 0.0), -3.0),
        ] {
            assert!((form.distance(at) - expected).abs() < 1e-4, "at {at}");
        }
    }
}
