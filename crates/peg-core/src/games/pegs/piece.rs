//! What pegs and blocks have in common, for whatever arranges them.

use super::{Block, Footprint, Level, Peg};
use crate::{Degrees, Point};

/// A peg or a block.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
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
        match self {
            Self::Peg(peg) => peg.footprint(),
            Self::Block(block) => block.footprint(),
        }
    }

    /// Puts it last among the level's pegs, or its blocks.
    pub fn add_to(self, level: &mut Level) {
        match self {
            Self::Peg(peg) => level.pegs.push(peg),
            Self::Block(block) => level.blocks.push(block),
        }
    }
}
