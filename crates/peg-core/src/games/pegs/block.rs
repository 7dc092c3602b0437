//! The things in the way: boxes and triangles.

use std::ops::RangeInclusive;

use glam::DVec2;

use super::Footprint;
use crate::physics::{OrientedBox, Shape, Triangle};
use crate::{Degrees, Point};

/// An obstacle that scores nothing and stays.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Block {
    /// Its home.
    pub center: Point,
    /// What fills the box of its width and height.
    pub shape: BlockShape,
    /// One of [`Block::WIDTHS`].
    pub width: f64,
    /// One of [`Block::HEIGHTS`].
    pub height: f64,
    /// How far it is turned.
    pub angle: Degrees,
    /// For a block that swings when struck, the radius of the circle that its centre stays in: one
    /// of [`Block::SPRINGS`]. A larger one is looser.
    pub spring: Option<f64>,
    /// What carries it, as an index into [`Level::movers`](super::Level::movers). A block with a
    /// spring has none.
    pub mover: Option<usize>,
}

impl Block {
    /// The widths allowed. The least is the default.
    pub const WIDTHS: RangeInclusive<f64> = 60.0..=120.0;
    /// The heights allowed. The least is the default.
    pub const HEIGHTS: RangeInclusive<f64> = 20.0..=40.0;
    /// The spring radii allowed.
    pub const SPRINGS: RangeInclusive<f64> = 40.0..=160.0;

    /// A level, fixed box of the default size.
    pub fn new(center: Point) -> Self {
        let (width, height) = (*Self::WIDTHS.start(), *Self::HEIGHTS.start());
        Self {
            center,
            shape: BlockShape::Box,
            width,
            height,
            angle: Degrees(0.0),
            spring: None,
            mover: None,
        }
    }

    /// What it covers at its home.
    pub fn footprint(&self) -> Footprint {
        Footprint(self.solid())
    }

    pub(super) fn solid(&self) -> Shape {
        let (center, axis) = (self.center.vector(), self.angle.axis());
        let half = DVec2::new(self.width, self.height) / 2.0;
        match self.shape {
            BlockShape::Box => Shape::Box(OrientedBox { center, half, axis, rounding: 0.0 }),
            BlockShape::Triangle => Shape::Triangle(Triangle { center, half, axis }),
        }
    }
}

/// The outline of a block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BlockShape {
    /// A rectangle.
    #[default]
    Box,
    /// An isosceles triangle, with its apex up at angle 0.
    Triangle,
}

impl BlockShape {
    /// Every shape.
    pub const ALL: &[Self] = &[Self::Box, Self::Triangle];

    /// The shape as level files spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Box => "box",
            Self::Triangle => "triangle",
        }
    }
}
