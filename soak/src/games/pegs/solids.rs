//! Where the pieces, the bucket and the posts are, worked out from the level.

use std::f64::consts::{PI, TAU};

use parry2d_f64::math::{Pose, Vector};
use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Bucket, Level, Motion, Mover, PegState, Pegs, Pockets, Surface};
use peg_core::{Game, TICKS_PER_SECOND, Tick};

use super::figure::{Figure, pose, vector};

/// Rims and posts reach further below the board than any ball gets.
const LONG: f64 = 500.0;

/// Something solid, at the end of a tick.
#[derive(Debug)]
pub(super) struct Solid {
    pub surface: Surface,
    pub figure: Figure,
    pub pose: Pose,
}

impl Solid {
    /// Negative inside.
    pub(super) fn distance(&self, point: Vector) -> f64 {
        self.figure.distance(self.pose.inverse_transform_point(point))
    }

    /// Where the last tick took `point`, if it was fixed to the solid, which was then at `from`.
    pub(super) fn carried(&self, from: Pose, point: Vector) -> Vector {
        self.pose.transform_point(from.inverse_transform_point(point))
    }

    /// The deepest that a straight path goes into it, to the nearest unit along the path.
    pub(super) fn depth_along(&self, from: Vector, to: Vector) -> f64 {
        let steps = from.distance(to).ceil().max(1.0);
        let points = (0..=steps as u32).map(|step| from + (to - from) * (f64::from(step) / steps));
        points.map(|point| -self.distance(point)).fold(0.0, f64::max)
    }
}

/// A peg or a block, and the ways in which it moves.
pub(super) struct Placed {
    piece: Piece,
    surface: Surface,
    figure: Figure,
    home: Pose,
    mover: Option<Mover>,
    /// How far its spring lets it go from home.
    pub spring: f64,
}

impl Placed {
    pub(super) fn all(level: &Level) -> Vec<Self> {
        let place = |piece: Piece, surface, spring: Option<f64>| Self {
            piece,
            surface,
            figure: Figure::of(piece),
            home: pose((piece.center(), piece.angle())),
            mover: piece.mover().map(|mover| level.movers[mover]),
            spring: spring.unwrap_or(0.0),
        };
        let (pegs, blocks) = (level.pegs.iter().zip(0..), level.blocks.iter().zip(0..));
        (pegs.map(|(&it, index)| place(Piece::Peg(it), Surface::Peg(index), None)))
            .chain(blocks.map(|(&it, n)| place(Piece::Block(it), Surface::Block(n), it.spring)))
            .collect()
    }

    /// Its mover takes no part of it further than this in a tick.
    pub(super) fn stride(&self) -> f64 {
        self.mover.map_or(0.0, |mover| {
            let in_a_period = match mover.motion {
                Motion::Turn { pivot, .. } => {
                    TAU * (pivot.distance(self.piece.center()) + self.figure.reach())
                }
                Motion::Shuttle { dx, dy } => PI * Vector::new(dx, dy).length(),
                other => panic!("the referee does not know {other:?}"),
            };
            in_a_period / (mover.period.0 * f64::from(TICKS_PER_SECOND))
        })
    }

    /// The piece as it stands, unless it has gone.
    pub(super) fn now(&self, game: &Pegs) -> Option<Solid> {
        let pose = match self.surface {
            Surface::Peg(peg) if game.peg_states().get(peg) == Some(&PegState::Gone) => {
                return None;
            }
            Surface::Block(block) if self.spring > 0.0 => {
                Pose { translation: vector(game.block_center(block)), ..self.home }
            }
            _ => self.carried_to(game.tick()),
        };
        Some(Solid { surface: self.surface, figure: self.figure, pose })
    }

    /// Where it was a tick ago.
    pub(super) fn before(&self, game: &Pegs) -> Pose {
        match self.surface {
            Surface::Block(block) if self.spring > 0.0 => {
                Pose { translation: vector(game.previous_block_center(block)), ..self.home }
            }
            _ => self.carried_to(game.tick().since(Tick(1))),
        }
    }

    /// How far from home its spring has let it go.
    pub(super) fn stretch(&self, now: &Solid) -> f64 {
        if self.spring > 0.0 { now.pose.translation.distance(self.home.translation) } else { 0.0 }
    }

    fn carried_to(&self, tick: Tick) -> Pose {
        let (center, angle) = (self.piece.center(), self.piece.angle());
        self.mover.map_or(self.home, |mover| pose(mover.carry(center, angle, tick.seconds())))
    }
}

/// The rims and lid of the bucket, or the posts, each with where it was a tick ago. They are all
/// within [`Level::BOTTOM_MARGIN`] of the bottom.
pub(super) fn at_the_bottom(game: &Pegs) -> Vec<(Solid, Pose)> {
    let mut solids = Vec::new();
    let mut add = |surface, half, rounding, places: [Vector; 2]| {
        let [from, pose] = places.map(Pose::from_translation);
        solids.push((Solid { surface, figure: Figure::Box { half, rounding }, pose }, from));
    };
    let (upright, ticks) = (Vector::new(0.0, LONG), [game.tick().since(Tick(1)), game.tick()]);
    if let Some(bucket) = game.bucket() {
        let mouths = ticks.map(|tick| Vector::new(bucket.x(tick), bucket.rim_y()));
        let to_rim = Vector::new(bucket.mouth_width() / 2.0 + Bucket::RIM_RADIUS, 0.0);
        for side in [-to_rim, to_rim] {
            add(Surface::Rim, upright, Bucket::RIM_RADIUS, mouths.map(|it| it + side + upright));
        }
        if game.is_spooky() {
            add(Surface::Lid, to_rim, Bucket::RIM_RADIUS, mouths);
        }
    }
    for top in game.pockets().into_iter().flat_map(Pockets::posts) {
        add(Surface::Post, upright, Pockets::POST_RADIUS, [vector(top) + upright; 2]);
    }
    solids
}
