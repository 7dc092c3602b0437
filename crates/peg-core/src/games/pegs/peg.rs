//! The things to hit: round pegs and bricks.

use std::ops::RangeInclusive;

use glam::DVec2;

use super::Footprint;
use crate::physics::{Circle, OrientedBox, Sector, Shape};
use crate::{Degrees, Point, Score};

/// A brick that curves by less than this is straight. Its centre of curvature would be so far away
/// that rounding there would matter.
const LEAST_CURVE: Degrees = Degrees(0.5);

/// A target. It lights when first hit, and goes when the shot ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Peg {
    /// Its home.
    pub center: Point,
    /// What it is worth, and what it does when hit.
    pub color: Color,
    /// Its outline and size.
    pub shape: PegShape,
    /// How far it is turned. For a round peg that turns only the artwork.
    pub angle: Degrees,
    /// What carries it, as an index into [`Level::movers`](super::Level::movers).
    pub mover: Option<usize>,
}

impl Peg {
    /// The radii allowed for a round peg. The least is the default.
    pub const RADII: RangeInclusive<f64> = 10.0..=20.0;

    /// An upright, round, fixed peg of the default size.
    pub fn new(center: Point, color: Color) -> Self {
        Self { center, color, shape: PegShape::default(), angle: Degrees(0.0), mover: None }
    }

    /// What it covers at its home.
    pub fn footprint(&self) -> Footprint {
        Footprint(self.solid())
    }

    pub(super) fn solid(&self) -> Shape {
        let center = self.center.vector();
        match self.shape {
            PegShape::Round { radius } => Shape::Circle(Circle { center, radius }),
            PegShape::Brick(brick) => brick.solid(center, self.angle.axis()),
        }
    }
}

/// The outline of a peg.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PegShape {
    /// A disc.
    Round {
        /// One of [`Peg::RADII`].
        radius: f64,
    },
    /// A bar, straight or curved.
    Brick(Brick),
}

impl Default for PegShape {
    fn default() -> Self {
        Self::Round { radius: *Peg::RADII.start() }
    }
}

/// The size of a peg that is a bar. It lies along x at angle 0, and the peg's centre is the middle
/// of its middle line. A curved one is a slice of a ring with flat radial ends, so bricks tile along
/// an arc.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Brick {
    /// Measured along its middle line: one of [`Brick::LENGTHS`].
    pub length: f64,
    /// One of [`Brick::THICKNESSES`].
    pub thickness: f64,
    /// The angle that its middle line turns through: one of [`Brick::CURVES`]. A positive one bends
    /// clockwise on the way toward +x, into an arch. Under half a degree, the brick is straight.
    pub curve: Degrees,
}

impl Brick {
    /// The lengths allowed.
    pub const LENGTHS: RangeInclusive<f64> = 20.0..=120.0;
    /// The thicknesses allowed.
    pub const THICKNESSES: RangeInclusive<f64> = 12.0..=24.0;
    /// The curves allowed, in degrees. The shortest, thickest brick has a hollow face at all of them.
    pub const CURVES: RangeInclusive<f64> = -90.0..=90.0;

    /// A brick of this size.
    pub const fn new(length: f64, thickness: f64, curve: Degrees) -> Self {
        Self { length, thickness, curve }
    }

    fn solid(self, center: DVec2, axis: DVec2) -> Shape {
        let (curve, half_thickness) = (Degrees(self.curve.0.abs()), self.thickness / 2.0);
        if curve < LEAST_CURVE {
            // It is as long as its hollow face would be, so that it still fits beside its neighbours.
            let length = self.length - half_thickness * curve.radians();
            let half = DVec2::new(length / 2.0, half_thickness);
            return Shape::Box(OrientedBox { center, half, axis, rounding: 0.0 });
        }
        Shape::Sector(Sector {
            center,
            // A bowl is an arch upside down.
            axis: axis * self.curve.0.signum(),
            radius: self.length / curve.radians(),
            half_thickness,
            spread: Degrees(curve.0 / 2.0).axis(),
        })
    }
}

impl Default for Brick {
    fn default() -> Self {
        Self::new(40.0, 16.0, Degrees(0.0))
    }
}

/// The kind of a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Color {
    /// Rain Fire: four helper balls drop from the top.
    Pink,
    /// The plain peg.
    Green,
    /// Ka-Boom: it explodes, and takes its neighbours with it.
    Blue,
    /// Shape Shift: the ball may change size.
    Gray,
    /// The pegs to clear.
    Orange,
    /// Spooky Ball: the ball comes back once, at the top.
    Purple,
    /// Flash: the ball's speed may double.
    Yellow,
}

impl Color {
    /// Every colour, cheapest first.
    pub const ALL: &[Self] = &[
        Self::Pink,
        Self::Green,
        Self::Blue,
        Self::Gray,
        Self::Orange,
        Self::Purple,
        Self::Yellow,
    ];

    /// The colour as level files spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pink => "pink",
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Gray => "gray",
            Self::Orange => "orange",
            Self::Purple => "purple",
            Self::Yellow => "yellow",
        }
    }

    /// What hitting one is worth, before the multiplier.
    pub const fn points(self) -> Score {
        Score(match self {
            Self::Pink => 1,
            Self::Green => 5,
            Self::Blue => 10,
            Self::Gray => 50,
            Self::Orange => 100,
            Self::Purple => 500,
            Self::Yellow => 1000,
        })
    }
}
