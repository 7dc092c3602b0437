//! The shape of a piece, worked out from its description with none of the simulation's geometry.

use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::query::PointQuery;
use parry2d_f64::shape::{Cuboid, Segment, Triangle};
use peg_core::internal::pegs::Piece;
use peg_core::pegs::{BlockShape, PegShape};
use peg_core::{Degrees, Point};

/// A shape about the origin, at angle 0.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Figure {
    /// A box, perhaps of no size, grown by `rounding`.
    Box { half: Vector, rounding: f64 },
    /// It points up.
    Triangle { half: Vector },
    /// It bends about (0, `radius`), and `radius` has the sign of `curve`, which is in radians.
    Bent { radius: f64, thickness: f64, curve: f64 },
}

/// A point, as parry2d takes it.
pub fn vector(point: Point) -> Vector {
    Vector::new(point.x, point.y)
}

/// A centre and an angle, as parry2d takes them.
pub fn pose((center, angle): (Point, Degrees)) -> Pose {
    Pose::new(vector(center), angle.radians())
}

impl Figure {
    /// The shape of `piece`.
    pub fn of(piece: Piece) -> Self {
        match piece {
            Piece::Peg(peg) => match peg.shape {
                PegShape::Round { radius } => Self::Box { half: Vector::ZERO, rounding: radius },
                PegShape::Brick(brick) if brick.curve.0.abs() < 0.5 => {
                    let length = brick.length - brick.curve.radians().abs() * brick.thickness / 2.0;
                    Self::Box { half: Vector::new(length, brick.thickness) / 2.0, rounding: 0.0 }
                }
                PegShape::Brick(brick) => {
                    let curve = brick.curve.radians();
                    Self::Bent { radius: brick.length / curve, thickness: brick.thickness, curve }
                }
                other => panic!("the referee does not know {other:?}"),
            },
            Piece::Block(block) => {
                let half = Vector::new(block.width, block.height) / 2.0;
                match block.shape {
                    BlockShape::Box => Self::Box { half, rounding: 0.0 },
                    BlockShape::Triangle => Self::Triangle { half },
                    other => panic!("the referee does not know {other:?}"),
                }
            }
        }
    }

    /// No part of it is further than this from the origin.
    pub fn reach(self) -> f64 {
        match self {
            Self::Box { half, rounding } => half.length() + rounding,
            Self::Triangle { half } => half.length(),
            Self::Bent { radius, thickness, curve } => (radius * curve + thickness) / 2.0,
        }
    }

    /// Negative inside.
    pub fn distance(self, point: Vector) -> f64 {
        match self {
            Self::Box { half, rounding } => {
                Cuboid::new(half).distance_to_local_point(point, false) - rounding
            }
            Self::Triangle { half } => {
                let [a, b, c] = corners(half);
                Triangle::new(a, b, c).distance_to_local_point(point, false)
            }
            Self::Bent { radius, thickness, curve } => {
                let to_an_end = [-0.5, 0.5].map(|along| {
                    let [a, b] = [-0.5, 0.5].map(|across| self.point(along, across));
                    Segment::new(a, b).distance_to_local_point(point, true)
                });
                let to_an_end = to_an_end[0].min(to_an_end[1]);
                let (aside, up) = (point.x, (radius - point.y) * radius.signum());
                if libm::atan2(aside, up).abs() > curve.abs() / 2.0 {
                    return to_an_end;
                }
                let to_a_face = (libm::hypot(aside, up) - radius.abs()).abs() - thickness / 2.0;
                to_a_face.max(-to_an_end)
            }
        }
    }

    /// Points around its outline, corners included, with `steps` to a side.
    pub fn outline(self, steps: u32) -> Vec<Vector> {
        let shares = (0..=steps).map(|step| f64::from(step) / f64::from(steps) - 0.5);
        let sides =
            shares.flat_map(|share| [(share, -0.5), (share, 0.5), (-0.5, share), (0.5, share)]);
        sides.map(|(along, across)| self.point(along, across)).collect()
    }

    /// Maps a unit square about the origin onto the figure, edge to edge.
    fn point(self, along: f64, across: f64) -> Vector {
        match self {
            Self::Box { half, rounding } => {
                let square = Vector::new(along, across);
                2.0 * half * square + square.normalize() * rounding
            }
            Self::Triangle { half } => 2.0 * half * Vector::new(along * (across + 0.5), across),
            Self::Bent { radius, thickness, curve } => {
                let ((sin, cos), arm) = (libm::sincos(along * curve), radius + across * thickness);
                Vector::new(arm * sin, radius - arm * cos)
            }
        }
    }
}

fn corners(half: Vector) -> [Vector; 3] {
    [Vector::new(0.0, -half.y), half, half.with_x(-half.x)]
}
