//! What a heap lies on, and the numbers that it obeys. None of it changes.

use glam::DVec2;

use super::STRIDE;
use crate::physics::grid::CELL;
use crate::physics::{Grid, Shape, Spring};
use crate::units::DT;

/// The numbers that hold for every ball.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Laws {
    pub radius: f64,
    /// In units a second squared.
    pub gravity: f64,
    /// The share of their closing speed with which two balls part.
    pub bounce: f64,
}

impl Laws {
    /// The speed that no ball exceeds, in units a second.
    pub(crate) fn top_speed(&self) -> f64 {
        STRIDE * self.radius / DT
    }
}

/// A shape that balls cannot enter.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Solid {
    /// Where it is at home.
    pub shape: Shape,
    /// The share of its closing speed with which a ball leaves it.
    pub bounce: f64,
    /// What it rides on, as an index into the terrain's mounts.
    pub mount: Option<u32>,
}

/// A spring on which a solid slides to and fro along one line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mount {
    pub spring: Spring,
    /// The unit vector along that line.
    pub axis: DVec2,
    /// How far from home its stops are.
    pub reach: f64,
    pub mass: f64,
}

#[derive(Debug)]
pub(crate) struct Terrain {
    pub laws: Laws,
    pub solids: Vec<Solid>,
    pub mounts: Vec<Mount>,
    pub(super) size: DVec2,
    grid: Grid,
}

impl Terrain {
    /// Balls are expected between the origin and `size`.
    pub(crate) fn new(size: DVec2, laws: Laws, solids: Vec<Solid>, mounts: Vec<Mount>) -> Self {
        let swept = |(solid, index): (&Solid, u32)| {
            let reach = solid.mount.map_or(0.0, |mount| mounts[mount as usize].reach);
            (index, solid.shape.bounds().grown(reach))
        };
        let bounded: Vec<_> = solids.iter().zip(0..).map(swept).collect();
        let grid = Grid::new(size, 2.0 * laws.radius, &bounded);
        Self { laws, solids, mounts, size, grid }
    }

    /// In ascending order, every solid that can come within two radii of `point`, and some more.
    #[inline(always)]
    pub(crate) fn around(&self, point: DVec2) -> &[u32] {
        self.grid.around(point)
    }

    /// What makes a grid's cell as wide as a ball.
    pub(super) fn grid_scale(&self) -> f64 {
        CELL / (2.0 * self.laws.radius)
    }
}
