//! The road as a builder measures it.

use std::ops::Range;

use peg_core::bananas::{Road, Spot, Zone};
use peg_core::space::Metres;

use crate::solid::{Affine3A, HERE, Movable, Vec3, point};

/// How far the open ground reaches on each side of the road's middle.
pub(super) const VERGE: f32 = Road::VERGE.0 as f32;

/// The left of the road and its right.
pub(super) const SIDES: [f32; 2] = [-1.0, 1.0];

/// The ground is laid in rows of about this many metres, each all of one zone.
const ROW: f64 = 5.0;

/// A road, in the renderer's terms. Distances along it wrap round.
#[derive(Debug)]
pub(crate) struct Way {
    road: Road,
}

impl Way {
    pub(super) fn new(road: Road) -> Self {
        Self { road }
    }

    pub(crate) fn length(&self) -> f64 {
        self.road.length().0
    }

    pub(crate) fn zone(&self, along: f64) -> Zone {
        self.road.zone(Metres(along))
    }

    /// The point so far along, right of the middle and up.
    pub(crate) fn point(&self, along: f64, side: f32, up: f32) -> Vec3 {
        point(self.road.place(Spot::new(along, side.into(), up.into())))
    }

    /// The way that it runs, in degrees clockwise from north.
    pub(crate) fn heading(&self, along: f64) -> f32 {
        self.road.heading(Metres(along)).0 as f32
    }

    /// The way that the ground faces.
    pub(crate) fn normal(&self, along: f64, side: f32) -> Vec3 {
        let here = self.point(along, side, 0.0);
        let right = self.point(along, side + 1.0, 0.0) - here;
        right.cross(self.point(along + 1.0, side, 0.0) - here).normalize_or(Vec3::Y)
    }

    /// The open ground under a point that is beside the road and in sight of `near`, and its normal.
    pub(crate) fn ground_under(&self, point: Vec3, mut near: f64) -> Option<(Vec3, Vec3)> {
        let seen = |along: f64| self.stand(along, 0.0).inverse().transform_point3(point);
        for _ in 0..6 {
            near -= f64::from(seen(near).z.clamp(-25.0, 25.0));
        }
        let Vec3 { x: side, z: behind, .. } = seen(near);
        (side.abs() < VERGE && behind.abs() < 0.5)
            .then(|| (self.point(near, side, 0.0), self.normal(near, side)))
    }

    /// Stands a model on the ground with its south face toward a rider who is coming.
    pub(crate) fn stand(&self, along: f64, side: f32) -> Affine3A {
        HERE.yawed(self.heading(along)).moved(self.point(along, side, 0.0))
    }

    /// Stands it with its south face toward the middle of the road.
    pub(super) fn line_up(&self, along: f64, side: f32) -> Affine3A {
        HERE.yawed(90.0 * side.signum()).transformed(self.stand(along, side))
    }

    /// How many rows a lap has, and the length of each.
    pub(super) fn rows(&self) -> (u32, f64) {
        let count = (self.length() / ROW).round();
        (count as u32, self.length() / count)
    }

    /// Each stretch that is all of one zone. The last may go on past the starting line.
    pub(super) fn stretches(&self) -> Vec<(Zone, Range<f64>)> {
        let (count, row) = self.rows();
        let borders = (0..count).map(|index| f64::from(index) * row);
        let mut borders: Vec<f64> =
            borders.filter(|&along| self.zone(along) != self.zone(along - row)).collect();
        if borders.is_empty() {
            borders.push(0.0);
        }
        borders.push(borders[0] + self.length());
        let stretch = |ends: &[f64]| (self.zone(ends[0]), ends[0] - row / 2.0..ends[1] - row / 2.0);
        borders.windows(2).map(stretch).collect()
    }
}

/// Places in a stretch, evenly spread about `gap` apart and half of that from each end.
pub(super) fn every(gap: f64, stretch: &Range<f64>) -> impl Iterator<Item = f64> + use<> {
    let (start, length) = (stretch.start, stretch.end - stretch.start);
    let count = (length / gap).round();
    (0..count as u32).map(move |index| start + length * (f64::from(index) + 0.5) / count)
}
