//! The player: walking, and sliding along walls.

use std::f64::consts::FRAC_1_SQRT_2;

use glam::DVec3;

use super::{Facing, Maze, Tile};
use crate::Degrees;
use crate::hash::Digest;
use crate::space::{Look, Metres, Moving, Place};
use crate::units::DT;

/// In metres a second squared. Full speed takes a tenth of a second.
const ACCELERATION: f64 = 60.0;

/// Which of the keys for walking are held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stride {
    forward: i8,
    right: i8,
}

impl Stride {
    /// None of them.
    pub const STILL: Self = Self::new(0, 0);
    /// Straight on.
    pub const FORWARD: Self = Self::new(1, 0);

    /// A stride forward or back, and right or left. Only the signs count.
    pub const fn new(forward: i8, right: i8) -> Self {
        Self { forward: forward.signum(), right: right.signum() }
    }

    /// 1 for forward, -1 for back, or 0.
    pub const fn forward(self) -> i8 {
        self.forward
    }

    /// 1 for right, -1 for left, or 0.
    pub const fn right(self) -> i8 {
        self.right
    }

    /// The way that it goes for one who looks that way. A slant is no faster than a straight line.
    fn way(self, look: Look) -> DVec3 {
        let [right, ..] = look.axes();
        let way = DVec3::Y.cross(right) * f64::from(self.forward) + right * f64::from(self.right);
        if self.forward * self.right == 0 { way } else { way * FRAC_1_SQRT_2 }
    }
}

/// The player.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Eater {
    /// The floor under its middle.
    pub feet: Moving,
    /// The way that it looks, from north. Only the yaw affects play.
    pub look: Look,
    /// The keys that are held.
    pub stride: Stride,
    /// How far it has gone in all.
    pub travelled: Metres,
    /// What it would do with no wall in the way, in metres a second.
    urge: DVec3,
}

impl Eater {
    /// How near its middle comes to a wall.
    pub const RADIUS: Metres = Metres(0.6);
    /// In metres a second, with no cherry and no poison.
    pub const SPEED: f64 = 6.0;

    pub(super) fn new(tile: Tile, facing: Facing) -> Self {
        Self {
            feet: Moving::still(Maze::middle(tile).vector()),
            look: Look::nearest(Degrees(90.0 * f64::from(facing as u8 + 1)), Degrees(0.0)),
            stride: Stride::STILL,
            travelled: Metres(0.0),
            urge: DVec3::ZERO,
        }
    }

    /// The tile that its middle is on.
    pub fn tile(&self) -> Tile {
        Maze::tile_at(self.feet.place())
    }

    /// The way across the map that is nearest to where it is going, or else to where it looks.
    pub(super) fn course(&self) -> Facing {
        let stride = if self.stride == Stride::STILL { Stride::FORWARD } else { self.stride };
        let way = stride.way(self.look);
        let agreement = |facing: &Facing| facing.axis().dot(way);
        Facing::ALL
            .into_iter()
            .max_by(|one, other| agreement(one).total_cmp(&agreement(other)))
            .unwrap_or_default()
    }

    pub(super) fn walk(&mut self, maze: &Maze, speed: f64) {
        let shortfall = self.stride.way(self.look) * speed - self.urge;
        self.urge += shortfall.clamp_length_max(ACCELERATION * DT);
        self.feet.go_to(clear_of_walls(maze, self.feet.now + self.urge * DT));
        self.travelled.0 += self.feet.stride().length();
    }

    pub(super) fn hash(&self, digest: &mut Digest) {
        digest.place(self.feet.now).place(self.urge).real(self.travelled.0).word(self.look.word());
        digest.word(self.stride.forward as u8).word(self.stride.right as u8);
    }
}

/// A step is a tenth of the radius, so the middle never enters a wall, and pushing it straight out
/// leaves the part of the step that runs along the wall. Faces go before corners, or the joint
/// between two flush walls would catch it.
fn clear_of_walls(maze: &Maze, mut feet: DVec3) -> DVec3 {
    const AROUND: [(i8, i8); 8] =
        [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    let (here, half) = (Maze::tile_at(Place::at(feet)), DVec3::splat(Maze::TILE.0 / 2.0));
    for (dx, dy) in AROUND {
        let tile = Tile::new(here.x.wrapping_add_signed(dx), here.y.wrapping_add_signed(dy));
        let middle = Maze::middle(tile).vector();
        let nearest = feet.clamp(middle - half, middle + half);
        let (way, distance) = (feet - nearest).normalize_and_length();
        if !maze.is_open(tile) && distance < Eater::RADIUS.0 {
            feet = nearest + way * Eater::RADIUS.0;
        }
    }
    feet
}
