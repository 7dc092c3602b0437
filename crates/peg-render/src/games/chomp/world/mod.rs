//! All that stands still: the cloth, the walls, the landmarks and the garden beyond.

mod garden;
mod landmarks;
mod sightlines;
mod walls;

use peg_core::chomp::{Facing as Way, Flavor, Landmark, Level, Maze, Sight, Tile};
use peg_core::space::Place;

use self::garden::Garden;
pub(super) use self::sightlines::Sightlines;
pub(super) use self::walls::dollop;
use self::walls::{Confection, Detail};
use super::palette::{CREAM, SHADE, icing};
use crate::Rgba;
use crate::solid::{Affine3A, HERE, Mesh, Movable, Scene, Vec3, point, vec3};

const HALF_TILE: f32 = Maze::TILE.0 as f32 / 2.0;
/// The checks of the cloth along a tile's side. It is even, so that the pattern runs on.
const CHECKS: u32 = 6;
/// A ball of this radius holds a tile's floor and walls.
const TILE_REACH: f32 = 3.4;
/// Beyond this many metres, a wall is drawn with less detail.
const NEAR: f32 = 11.0;

/// The yaw that faces a way across the map, in degrees.
pub(super) fn yaw(way: Way) -> f32 {
    90.0 * f32::from(way as u8 + 1)
}

/// The middle of a tile's floor.
pub(super) fn middle(tile: Tile) -> Vec3 {
    point(Maze::middle(tile))
}

/// The tile that a point is over.
pub(super) fn tile_at(at: Vec3) -> Tile {
    Maze::tile_at(Place::new(at.x.into(), 0.0, at.z.into()))
}

/// The flavour of a tile. Only a wall may be in no district.
pub(super) fn flavor(level: &Level, tile: Tile) -> Flavor {
    level.district_of(tile).map_or(Flavor::Strawberry, |index| level.districts[index].flavor)
}

/// One tile of corridor, and the walls that face it.
#[derive(Debug)]
struct Cell {
    tile: Tile,
    flavor: Flavor,
    floor: Mesh,
    faces: Vec<(Way, Affine3A)>,
    posts: Vec<Affine3A>,
}

/// The scenery of one level.
#[derive(Debug)]
pub(super) struct World {
    cells: Vec<Cell>,
    landmarks: Vec<Landmark>,
    garden: Garden,
}

impl World {
    pub(super) fn new(level: &Level) -> Self {
        Self {
            cells: level.maze.corridors().map(|tile| Cell::new(level, tile)).collect(),
            landmarks: level.landmarks.clone(),
            garden: Garden::new(far_corner(&level.maze)),
        }
    }

    /// Adds the corridors that are in sight, or else all of them, and all that rises above the walls.
    pub(super) fn add_to(&self, scene: &mut Scene, sight: Option<&Sightlines>) {
        for cell in &self.cells {
            if scene.camera().sees(middle(cell.tile) + Vec3::Y, TILE_REACH) {
                cell.add_to(scene, sight);
            }
        }
        for landmark in &self.landmarks {
            let foot = middle(landmark.tile) + Vec3::Y * (walls::HEIGHT - 0.05);
            scene.add(landmarks::model(landmark.sight), HERE.moved(foot)).fogged(0.45).inked();
            if landmark.sight == Sight::Candle {
                scene.glow(foot + landmarks::FLAME, 4.0, Rgba::hex(0xffb040) * 0.7);
            }
        }
        self.garden.add_to(scene);
    }

    /// Adds what shows only from the air: the tops of the walls, their outside, and the table.
    pub(super) fn add_from_above(&self, scene: &mut Scene, level: &Level) {
        for (tile, _) in level.maze.tiles().filter(|&(tile, _)| !level.maze.is_open(tile)) {
            let confection = Confection::of(flavor(level, tile), Detail::Coarse);
            scene.add(&confection.lid, HERE.moved(middle(tile)));
            for way in Way::ALL {
                if !tile.toward(way).is_some_and(|next| level.maze.contains(next)) {
                    let outward = HERE.at(0.0, 0.0, HALF_TILE).yawed(yaw(way.reversed()));
                    for part in [&confection.face, &confection.crest] {
                        scene.add(part, outward.moved(middle(tile)));
                    }
                }
            }
        }
        self.garden.add_table(scene);
    }
}

/// The south-east corner of a maze.
pub(super) fn far_corner(maze: &Maze) -> Vec3 {
    vec3(maze.columns().into(), 0.0, maze.rows().into()) * 2.0 * HALF_TILE
}

impl Cell {
    fn new(level: &Level, tile: Tile) -> Self {
        let own = flavor(level, tile);
        let open = |from: Tile, way: Way| from.toward(way).filter(|&it| level.maze.is_open(it));
        let place =
            |x: f32, way: Way| HERE.at(x, 0.0, -HALF_TILE).yawed(yaw(way)).moved(middle(tile));
        let (mut faces, mut posts) = (Vec::new(), Vec::new());
        for way in Way::ALL {
            let (ahead, beside) = (open(tile, way), open(tile, way.clockwise()));
            faces.extend(ahead.is_none().then(|| (way, place(0.0, way))));
            let is_joint = beside.is_some_and(|beside| {
                open(beside, way).is_none() && (ahead.is_some() || flavor(level, beside) != own)
            });
            posts.extend(is_joint.then(|| place(HALF_TILE, way)));
        }
        Self { tile, flavor: own, floor: floor(&level.maze, tile, icing(own)), faces, posts }
    }

    fn add_to(&self, scene: &mut Scene, sight: Option<&Sightlines>) {
        let (tile, eye) = (self.tile, scene.camera().eye());
        if sight.is_some_and(|sight| !sight.may_reach(tile)) {
            return;
        }
        let detail = if middle(tile).distance(eye) < NEAR { Detail::Fine } else { Detail::Coarse };
        let confection = Confection::of(self.flavor, detail);
        if sight.is_none_or(|sight| sight.reach(tile)) {
            scene.add(&self.floor, HERE);
        }
        let is_near_sight = sight.is_none_or(|sight| sight.come_near(tile));
        for &(way, face) in &self.faces {
            if sight.is_none_or(|sight| sight.reach_side(tile, way)) {
                scene.add(&confection.face, face);
            }
            // What stands on a hidden wall may show over the one that hides it.
            if is_near_sight || detail == Detail::Fine {
                scene.add(&confection.crest, face);
            }
        }
        for &post in self.posts.iter().filter(|_| is_near_sight) {
            scene.add(&confection.post, post);
        }
    }
}

/// The colour of a checked cloth at a point, where each check is one unit wide.
fn gingham(dye: Rgba, at: Vec3) -> Rgba {
    CREAM.mix(dye, [0.16, 0.5, 0.85][at.x as usize % 2 + at.z as usize % 2])
}

/// A tile of the cloth, shaded where it meets a wall.
fn floor(maze: &Maze, tile: Tile, dye: Rgba) -> Mesh {
    let (check, corner) =
        (2.0 * HALF_TILE / CHECKS as f32, middle(tile) - vec3(HALF_TILE, 0.0, HALF_TILE));
    let touches_wall = |at: Vec3| {
        let tiles = |checks: f32, first: u8| {
            [-0.5, 0.5].map(|side| (f32::from(first) + (checks + side) / CHECKS as f32) as u8)
        };
        let (columns, rows) = (tiles(at.x, tile.x), tiles(at.z, tile.y));
        columns.iter().any(|&x| rows.iter().any(|&y| !maze.is_open(Tile::new(x, y))))
    };
    Mesh::sheet(CHECKS + 1, CHECKS + 1, |x, z| vec3(x as f32, 0.0, z as f32), dye)
        .patterned(|at, dye| gingham(dye, at))
        .painted(|at, color| if touches_wall(at) { color.mix(SHADE, 0.5) } else { color })
        .transformed(HERE.scaled(check).moved(corner))
}
