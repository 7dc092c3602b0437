//! The medal of each rank: bronze with one star, silver with two, gold with three.

use std::rc::Rc;

use emath::{Pos2, pos2};
use peg_core::marbles::Rank;

use crate::gloss::Gloss;
use crate::paint::square;
use crate::theme::INK;
use crate::{Fill, Outline, Painter, Sprite};

/// What a rank's medal is struck from.
pub(crate) const fn metal(rank: Rank) -> Gloss {
    Gloss::hex(match rank {
        Rank::Amateur => [0xffd8b0, 0xdc8848, 0x74361a],
        Rank::Professional => [0xffffff, 0xbcc8dc, 0x56628a],
        Rank::Master => [0xfff8c8, 0xffc430, 0xa05a0c],
    })
}

/// A rank's medal about the origin.
pub fn rank_medal(painter: &mut Painter, rank: Rank, radius: f32) -> Rc<Sprite> {
    painter.sprite(rank, square(Pos2::ZERO, 1.2 * radius), |painter| {
        let Gloss([light, plain, dark]) = metal(rank);
        let ends = [pos2(-0.5 * radius, -radius), pos2(0.5 * radius, radius)];
        let (raised, sunk) =
            ([(0.1, light), (0.5, plain), (1.0, dark)], [(0.0, dark.mix(INK, 0.35)), (1.3, plain)]);
        let rim = Outline::star(16, 0.96, 0.86).placed(Pos2::ZERO, radius, 0.0);
        painter.stroke(&rim, 0.22 * radius, INK);
        painter.stroke(&rim, 0.08 * radius, Fill::Gradient(ends, &raised));
        painter.fill(&rim, Fill::Gradient(ends, &raised));
        let field = Outline::default().oval((0.0, 0.0), (0.72 * radius, 0.72 * radius));
        painter.fill(&field, Fill::Gradient(ends, &sunk));
        painter.stroke(&field, 0.04 * radius, light.faded(0.8));
        let (size, stars): (f32, &[(f32, f32)]) = match rank {
            Rank::Amateur => (0.52, &[(0.0, 0.02)]),
            Rank::Professional => (0.35, &[(-0.31, 0.02), (0.31, 0.02)]),
            Rank::Master => (0.32, &[(0.0, -0.3), (-0.31, 0.22), (0.31, 0.22)]),
        };
        for &(x, y) in stars {
            for (drop, color) in [(0.05, dark.mix(INK, 0.5)), (0.0, light)] {
                let at = pos2(x, y + drop) * radius;
                painter.fill(&Outline::star(5, 1.0, 0.48).placed(at, size * radius, 0.0), color);
            }
        }
    })
}
