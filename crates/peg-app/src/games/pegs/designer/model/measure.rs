//! The sizes of a piece that a slider can set.

use std::ops::RangeInclusive;

use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Block, Brick, Peg, PegShape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Radius,
    Length,
    Thickness,
    Curve,
    Width,
    Height,
}

impl Measure {
    pub(crate) const ALL: [Self; 6] =
        [Self::Radius, Self::Length, Self::Thickness, Self::Curve, Self::Width, Self::Height];

    pub(crate) fn name(self) -> &'static str {
        self.row().0
    }

    pub(crate) fn range(self) -> RangeInclusive<f64> {
        self.row().1
    }

    fn row(self) -> (&'static str, RangeInclusive<f64>) {
        match self {
            Self::Radius => ("Radius", Peg::RADII),
            Self::Length => ("Length", Brick::LENGTHS),
            Self::Thickness => ("Thickness", Brick::THICKNESSES),
            Self::Curve => ("Curve", Brick::CURVES),
            Self::Width => ("Width", Block::WIDTHS),
            Self::Height => ("Height", Block::HEIGHTS),
        }
    }

    /// Its value, if a piece of that shape has one.
    pub(crate) fn of(self, mut piece: Piece) -> Option<f64> {
        self.within(&mut piece).copied()
    }

    /// Sets it, if a piece of that shape has one.
    pub(crate) fn set(self, piece: &mut Piece, value: f64) {
        if let Some(measure) = self.within(piece) {
            *measure = value;
        }
    }

    fn within(self, piece: &mut Piece) -> Option<&mut f64> {
        match (self, piece) {
            (Self::Width, Piece::Block(block)) => Some(&mut block.width),
            (Self::Height, Piece::Block(block)) => Some(&mut block.height),
            (_, Piece::Block(_)) => None,
            (_, Piece::Peg(peg)) => match (self, &mut peg.shape) {
                (Self::Radius, PegShape::Round { radius }) => Some(radius),
                (Self::Length, PegShape::Brick(brick)) => Some(&mut brick.length),
                (Self::Thickness, PegShape::Brick(brick)) => Some(&mut brick.thickness),
                (Self::Curve, PegShape::Brick(brick)) => Some(&mut brick.curve.0),
                _ => None,
            },
        }
    }
}
