//! Which corridors and walls an eye can see from exactly where it is.
//!
//! A wedge of sight goes out through each side of the eye's tile. Each further side that it meets
//! narrows it, until it ends on a wall or is narrowed to nothing.

use glam::{Vec2, Vec3, vec2};
use peg_core::chomp::{Facing as Way, Maze, Tile};
use peg_core::internal::chomp::may_see;

/// How far inside its tile the eye is taken to be at least, in tiles, so that no side is edge on.
const INSET: f32 = 1e-4;

/// What is in sight all round an eye that is lower than the walls.
pub(in super::super) struct Sightlines<'a> {
    maze: &'a Maze,
    here: Tile,
    /// In tiles.
    eye: Vec2,
    /// For each tile, a bit for each of its sides that sight reaches from within.
    sides: Vec<u8>,
}

impl<'a> Sightlines<'a> {
    pub(in super::super) fn new(maze: &'a Maze, eye: Vec3) -> Self {
        let here = super::tile_at(eye);
        let corner = vec2(here.x.into(), here.y.into());
        let eye = vec2(eye.x, eye.z) / Maze::TILE.0 as f32;
        let eye = eye.clamp(corner + INSET, corner + 1.0 - INSET);
        let sides = vec![0; usize::from(maze.columns()) * usize::from(maze.rows())];
        let mut sightlines = Self { maze, here, eye, sides };
        sightlines.look(here, None);
        sightlines
    }

    /// Whether any of a tile's floor is in sight.
    pub(in super::super) fn reach(&self, tile: Tile) -> bool {
        self.index(tile).is_some_and(|index| self.sides[index] != 0)
    }

    /// Whether any of one side of a tile is.
    pub(super) fn reach_side(&self, tile: Tile, way: Way) -> bool {
        self.index(tile).is_some_and(|index| self.sides[index] >> way as u8 & 1 == 1)
    }

    /// Whether a tile is in sight or next to one that is, so that what sticks out of it may show.
    pub(super) fn come_near(&self, tile: Tile) -> bool {
        self.reach(tile) || self.maze.exits(tile).any(|(_, next)| self.reach(next))
    }

    /// Whether a step within the eye's tile might bring a tile into sight.
    pub(super) fn may_reach(&self, tile: Tile) -> bool {
        may_see(self.maze, self.here, tile)
    }

    fn index(&self, tile: Tile) -> Option<usize> {
        let row = usize::from(tile.y) * usize::from(self.maze.columns());
        self.maze.contains(tile).then_some(row + usize::from(tile.x))
    }

    /// A wedge is its left edge and its right. With none, sight goes all round.
    fn look(&mut self, tile: Tile, wedge: Option<[Vec2; 2]>) {
        let Some(index) = self.index(tile) else { return };
        let middle = vec2(tile.x.into(), tile.y.into()) + 0.5 - self.eye;
        let is_right_of = |one: Vec2, other: Vec2| other.perp_dot(one) > 0.0;
        for way in Way::ALL {
            let out = vec2(way.offset().0.into(), way.offset().1.into()) / 2.0;
            let [mut left, mut right] = [middle + out - out.perp(), middle + out + out.perp()];
            if !is_right_of(right, left) {
                continue;
            }
            if let Some([least, most]) = wedge {
                if !is_right_of(right, least) || !is_right_of(most, left) {
                    continue;
                }
                left = if is_right_of(least, left) { least } else { left };
                right = if is_right_of(right, most) { most } else { right };
            }
            self.sides[index] |= 1 << way as u8;
            if let Some(next) = tile.toward(way).filter(|&next| self.maze.is_open(next)) {
                self.look(next, Some([left, right]));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use peg_core::chomp::Ground;

    use super::super::{middle, tile_at};
    use super::*;
    use crate::scatter::{Scatter, lattice};

    #[test]
    fn sight_reaches_all_that_a_ray_does_and_nothing_that_the_rules_call_hidden() {
        let (mut maze, mut scatter) = (Maze::new(13, 13), Scatter(0));
        for (x, y) in (1..12).flat_map(|x| (1..12).map(move |y| (x, y))) {
            if x % 2 + y % 2 == 2 || (x % 2 + y % 2 == 1 && lattice(x.into(), y.into()) < 0.8) {
                maze.set(Tile::new(x, y), Ground::Floor);
            }
        }
        for here in maze.corridors() {
            let [x, z] = [(); 2].map(|()| scatter.between(-1.49, 1.49));
            let eye = middle(here) + Vec3::new(x, 0.0, z);
            let sightlines = Sightlines::new(&maze, eye);
            for _ in 0..200 {
                let way = scatter.direction() * 0.02;
                let ray =
                    (0..).map(|step| tile_at(eye + Vec3::new(way.x, 0.0, way.y) * step as f32));
                assert!(ray.take_while(|&it| maze.is_open(it)).all(|it| sightlines.reach(it)));
            }
            assert!(maze.corridors().all(|it| !sightlines.reach(it) || may_see(&maze, here, it)));
        }
    }
}
