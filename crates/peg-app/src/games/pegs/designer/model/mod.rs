//! What the designer edits and every way to edit it, with nothing of screens or pointers.

mod arrange;
mod bench;
mod group;
mod lifted;
mod measure;
mod pattern;
#[cfg(test)]
mod properties;
mod sketch;

use glam::DVec2;
use peg_core::Point;

pub(super) use arrange::{Arrangement, Axis, Edge};
pub(super) use bench::{Bench, Selection};
pub(super) use group::Group;
pub(super) use lifted::{Fit, Lifted, Refusal};
pub(super) use measure::Measure;
pub(super) use pattern::{Pattern, Spacing};
pub(super) use sketch::{MoverId, PieceId, Sketch};

/// The side of a square of the grid: the width of the smallest peg.
pub(super) const GRID: f64 = 20.0;

pub(super) fn vector(point: Point) -> DVec2 {
    DVec2::new(point.x, point.y)
}

/// The point at `vector`, to a hundredth of a unit, so that files stay readable.
pub(super) fn point(vector: DVec2) -> Point {
    Point::new(hundredths(vector.x), hundredths(vector.y))
}

/// Rounds to two decimals. A number too large to have any stays as it is.
pub(super) fn hundredths(value: f64) -> f64 {
    if value.abs() < 1e12 { (value * 100.0).round() / 100.0 + 0.0 } else { value }
}

/// An upright rectangle of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Area {
    pub min: DVec2,
    pub max: DVec2,
}

impl Area {
    pub(super) fn between(a: DVec2, b: DVec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    pub(super) fn of((min, max): (Point, Point)) -> Self {
        Self { min: vector(min), max: vector(max) }
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub(super) fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub(super) fn center(self) -> DVec2 {
        self.min / 2.0 + self.max / 2.0
    }

    pub(super) fn contains(self, at: DVec2) -> bool {
        at.cmpge(self.min).all() && at.cmple(self.max).all()
    }
}
