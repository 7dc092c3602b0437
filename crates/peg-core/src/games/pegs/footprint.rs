//! The room that a peg or a block takes, for whatever lays out a board.

use crate::Point;
use crate::physics::Shape;

/// Pieces may reach this far into each other without overlapping. Bricks laid end to end do so by
/// a few hundredths once their places and angles are rounded to two decimals.
const OVERLAP_SLACK: f64 = 0.1;

/// The part of the board that a peg or a block covers. If its sizes are out of range the answers
/// may mean nothing, but no question panics.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footprint(pub(super) Shape);

impl Footprint {
    /// How far away `point` is: zero or less if it is inside.
    pub fn distance(&self, point: Point) -> f64 {
        self.0.distance(point.vector())
    }

    /// Whether the two reach into each other by more than 0.1. This is the test behind the warning
    /// that [`Game::check`](crate::Game::check) gives.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.0.overlaps(&other.0, OVERLAP_SLACK)
    }

    /// The top left and bottom right corners of the least upright rectangle that holds it.
    pub fn bounds(&self) -> (Point, Point) {
        let bounds = self.0.bounds();
        (Point::at(bounds.min), Point::at(bounds.max))
    }
}
