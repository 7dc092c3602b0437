//! Lining pieces up, spreading them out and dealing them colours.

use std::hash::{DefaultHasher, Hash, Hasher};

use glam::DVec2;
use peg_core::internal::pegs::Piece;
use peg_core::pegs::Color;
use peg_core::{Degrees, Seed};

use super::{Area, Group, point, vector};

/// The fraction of the golden ratio, in 64 bits.
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

/// It indexes a vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Axis {
    Across = 0,
    Down = 1,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Edge {
    Start,
    Middle,
    End,
}

/// A way to rearrange the selection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Arrangement {
    Turn(Degrees),
    Flip(Axis),
    Align(Axis, Edge),
    /// Makes the distances between centres equal, and leaves the outermost where they are.
    Spread(Axis),
}

impl Arrangement {
    /// How many pieces it takes to mean anything.
    pub(crate) fn least_pieces(self) -> usize {
        match self {
            Self::Turn(_) | Self::Flip(_) => 1,
            Self::Align(..) => 2,
            Self::Spread(_) => 3,
        }
    }

    /// Whether the pieces keep their distances from each other.
    pub(crate) fn is_rigid(self) -> bool {
        matches!(self, Self::Turn(_) | Self::Flip(_))
    }

    pub(crate) fn of(self, group: &Group) -> Group {
        match self {
            Self::Turn(angle) => group.turned(angle),
            Self::Flip(axis) => group.flipped(axis, group.bounds().center()[axis as usize]),
            Self::Align(axis, edge) => {
                let line =
                    |area: Area| [area.min, area.center(), area.max][edge as usize][axis as usize];
                let goal = line(group.bounds());
                group.with_each(|piece| {
                    shift(piece, axis, goal - line(Area::of(piece.footprint().bounds())));
                })
            }
            Self::Spread(axis) => spread(group, axis),
        }
    }
}

fn shift(piece: &mut Piece, axis: Axis, by: f64) {
    if by.is_finite() {
        *piece.center_mut() = point(vector(piece.center()) + DVec2::AXES[axis as usize] * by);
    }
}

fn spread(group: &Group, axis: Axis) -> Group {
    let mut spread = group.clone();
    let along = |piece: &Piece| vector(piece.center())[axis as usize];
    let mut in_order: Vec<_> = spread.pieces.iter_mut().collect();
    in_order.sort_by(|a, b| along(a).total_cmp(&along(b)));
    if let [first, .., last] = &in_order[..] {
        let (start, pitch) =
            (along(first), (along(last) - along(first)) / (in_order.len() - 1) as f64);
        for (rank, piece) in in_order.into_iter().enumerate() {
            shift(piece, axis, start + pitch * rank as f64 - along(piece));
        }
    }
    spread
}

impl Group {
    /// The group with so many of its pegs, picked at random, in each colour, and the rest green.
    pub(crate) fn scattered(&self, counts: &[(Color, usize)], seed: Seed) -> Self {
        let mut group = self.clone();
        let mut pegs: Vec<_> = group
            .pieces
            .iter_mut()
            .filter_map(|piece| if let Piece::Peg(peg) = piece { Some(peg) } else { None })
            .enumerate()
            .collect();
        // Steps of the golden ratio round a circle leave every run of ranks evenly spread among the
        // pegs, where a plain shuffle leaves clumps. A little noise hides the stride.
        let noise = |salt: usize| {
            let mut hasher = DefaultHasher::new();
            (seed, salt).hash(&mut hasher);
            hasher.finish()
        };
        let rank = |index: usize| {
            (index as u64)
                .wrapping_mul(GOLDEN)
                .wrapping_add(noise(usize::MAX))
                .wrapping_add(noise(index) / 16)
        };
        pegs.sort_by_cached_key(|&(index, _)| rank(index));
        let dealt = counts.iter().flat_map(|&(color, count)| std::iter::repeat_n(color, count));
        for ((_, peg), color) in pegs.into_iter().zip(dealt.chain(std::iter::repeat(Color::Green)))
        {
            peg.color = color;
        }
        group
    }
}
