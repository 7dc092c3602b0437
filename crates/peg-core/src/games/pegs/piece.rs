//! What pegs and blocks have in common, for whatever arranges them.

use super::{Block, Peg};
use crate::physics::Shape;
use crate::{Degrees, Point};

/// Pieces may reach this far into each other without overlapping. Bricks laid end to end do so by
/// a few hundredths once their places and angles are rounded to two decimals.
const OVERLAP_SLACK: f64 = 0.1;

/// A peg or a block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    /// A round peg or a brick.
    Peg(Peg),
    /// A box or a triangle.
    Block(Block),
}

impl Piece {
    /// Its home.
    pub fn center(&self) -> Point {
        match self {
            Self::Peg(peg) => peg.center,
            Self::Block(block) => block.center,
        }
    }

    /// How far it is turned at its home.
    pub fn angle(&self) -> Degrees {
        match self {
            Self::Peg(peg) => peg.angle,
            Self::Block(block) => block.angle,
        }
    }

    /// The index of the mover that carries it.
    pub fn mover(&self) -> Option<usize> {
        match self {
            Self::Peg(peg) => peg.mover,
            Self::Block(block) => block.mover,
        }
    }

    /// Its home, to change.
    pub fn center_mut(&mut self) -> &mut Point {
        match self {
            Self::Peg(peg) => &mut peg.center,
            Self::Block(block) => &mut block.center,
        }
    }

    /// Its angle, to change.
    pub fn angle_mut(&mut self) -> &mut Degrees {
        match self {
            Self::Peg(peg) => &mut peg.angle,
            Self::Block(block) => &mut block.angle,
        }
    }

    /// Its mover, to change.
    pub fn mover_mut(&mut self) -> &mut Option<usize> {
        match self {
            Self::Peg(peg) => &mut peg.mover,
            Self::Block(block) => &mut block.mover,
        }
    }

    /// What it covers at its home.
    pub fn footprint(&self) -> Footprint {
        Footprint(match self {
            Self::Peg(peg) => peg.solid(),
            Self::Block(block) => block.solid(),
        })
    }
}

/// The part of the board that a piece covers. For a piece whose sizes are out of range the answers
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
