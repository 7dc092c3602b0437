//! Fences, farms and woods.

use std::ops::Range;

use glam::Vec3Swizzles;

use super::chunks::Reach;
use super::houses::{Building, IRON, arch, gabled};
use super::roadway::EDGE;
use super::terrain::Terrain;
use super::way::{SIDES, VERGE, every};
use super::{Site, hell, panel, post, shade, spire, stroke};
use crate::Rgba;
use crate::scatter::{Scatter, noise, smooth_step};
use crate::solid::{Affine3A, HERE, Mesh, Movable, Scene, Vec3};

/// The metres from each fence post, each thing by the wayside and each farm to the next.
const FENCE_GAP: f64 = 3.4;
const WAYSIDE_GAP: f64 = 9.0;
const FARM_GAP: f64 = 62.0;

/// No tree grows within this many metres of a farm.
const CLEARING: f32 = 16.0;
/// The square metres to a tree in the thick of a wood, and how far from the road woods reach.
const TREE_ROOM: f32 = 150.0;
const WOODS: f32 = 190.0;

/// How fast a windmill turns, in degrees a second, and how high its hub is.
const MILL_SPEED: f32 = 32.0;
const HUB: f32 = 13.5;

const BARK: Rgba = Rgba::hex(0x80502e);
const CREAM: Rgba = Rgba::hex(0xfff4dc);

/// The part of a windmill that turns.
#[derive(Debug)]
pub(super) struct Sails {
    mesh: Mesh,
    hub: Affine3A,
}

impl Sails {
    pub(super) fn show(&self, scene: &mut Scene, clock: f32) {
        scene.add(&self.mesh, HERE.rolled(MILL_SPEED * clock % 360.0).transformed(self.hub));
    }
}

impl Site<'_> {
    /// Fences a stretch of country and builds along it. Returns where the buildings are.
    pub(super) fn farm(&mut self, stretch: Range<f64>, terrain: &Terrain) -> Vec<Vec3> {
        for sign in SIDES {
            self.fence(&stretch, sign * VERGE);
            for along in every(WAYSIDE_GAP, &stretch) {
                let (side, size) =
                    (self.scatter.between(VERGE + 3.5, EDGE - 0.5), self.scatter.between(0.8, 1.2));
                let (reach, thing) = match self.scatter.between(0.0, 1.0) {
                    ..0.34 => (Reach::Far, tree(&mut self.scatter, true)),
                    ..0.58 => (Reach::Middle, bush(&mut self.scatter)),
                    ..0.7 => (Reach::Middle, sheep()),
                    ..0.78 => (Reach::Middle, haystack()),
                    _ => continue,
                };
                let thing = thing.scaled(size).yawed(self.scatter.between(-50.0, 50.0));
                self.chunks.add(reach, thing.transformed(self.way.stand(along, sign * side)));
            }
        }
        let farms = every(FARM_GAP, &stretch).zip(0..);
        farms.filter_map(|(along, turn)| self.build_farm(along, turn, terrain)).collect()
    }

    /// Windmills, barns and cottages take turns, on the outside of a bend where they are seen longest.
    fn build_farm(&mut self, along: f64, turn: u32, terrain: &Terrain) -> Option<Vec3> {
        let way = self.way;
        let room = |sign: f32| {
            way.point(along - 25.0, sign, 0.0).distance(way.point(along + 5.0, sign, 0.0))
        };
        let sign = if room(1.0) > room(-1.0) { 1.0 } else { -1.0 };
        let plot = terrain.plot(way.point(along, sign * (EDGE + 9.0), 0.0), 7.0)?;
        let place = HERE.yawed(way.heading(along) + sign * 30.0).moved(plot);
        match turn % 3 {
            0 => self.chunks.add(Reach::Horizon, barn().transformed(place)),
            1 => {
                self.chunks.add(Reach::Horizon, mill().transformed(place));
                self.sails
                    .push(Sails { mesh: sails(), hub: HERE.at(0.0, HUB, 3.9).transformed(place) });
            }
            _ => {
                for (reach, layer) in
                    Building::house(7.0, turn as usize, false, &mut self.scatter).layers()
                {
                    self.chunks.add(reach, layer.at(0.0, 0.3, 3.0).transformed(place));
                }
            }
        }
        Some(plot)
    }

    fn fence(&mut self, stretch: &Range<f64>, side: f32) {
        let posts: Vec<f64> = every(FENCE_GAP, stretch).collect();
        for (index, &along) in posts.iter().enumerate() {
            let mut piece = post(0.24, 1.35, CREAM).transformed(self.way.line_up(along, side));
            let next = posts.get(index + 1).into_iter();
            for (&next, up) in next.flat_map(|next| [(next, 0.42), (next, 0.92)]) {
                let corners = [(along, up), (next, up), (next, up + 0.2), (along, up + 0.2)];
                let corners = corners.map(|(along, up)| self.way.point(along, side, up));
                piece += Mesh::polygon(&corners, CREAM).two_sided();
            }
            self.chunks.add(Reach::Middle, piece.glowing(0.3));
        }
    }

    /// Scatters woods over the land, and crags where hell has burnt it.
    pub(super) fn plant(&mut self, terrain: &Terrain, clearings: &[Vec3]) {
        for &[a, b, c] in &terrain.triangles {
            let middle = (a + b + c).xz() / 3.0;
            let lie = terrain.lie(middle);
            let wood =
                smooth_step(0.5, 0.72, noise(middle.x / 60.0 + 70.0, middle.y / 60.0 + 70.0));
            let thickness = (0.06 + wood * (1.0 - 0.8 * lie.hell))
                * smooth_step(WOODS, WOODS / 3.0, lie.distance);
            let trees = thickness * (b - a).cross(c - a).y / 2.0 / TREE_ROOM;
            for _ in 0..(trees + self.scatter.between(0.0, 1.0)) as u32 {
                let [out, across] = [(); 2].map(|()| self.scatter.between(0.0, 1.0));
                let root = a.lerp(b.lerp(c, across), out.sqrt());
                if clearings.iter().any(|farm| farm.distance(root) < CLEARING) {
                    continue;
                }
                let thing = match lie.hell {
                    ..0.25 => tree(&mut self.scatter, lie.distance < 45.0),
                    _ => hell::crag(&mut self.scatter).scaled(1.8),
                };
                let thing = thing.scaled(self.scatter.between(0.9, 1.45));
                self.chunks
                    .add(Reach::Far, thing.yawed(self.scatter.between(0.0, 360.0)).moved(root));
            }
        }
    }
}

/// A round mass of leaves, lighter toward its top.
fn foliage([across, up]: [f32; 2], sides: u32, color: Rgba) -> Mesh {
    Mesh::ellipsoid([across, up, across], sides, color)
        .painted(|at, _| shade(color, 0.2 * at.y / up - 0.04))
}

/// A fir, a poplar, or a broad tree in leaf, in blossom or in autumn. One that `is_near` has more to it.
fn tree(scatter: &mut Scatter, is_near: bool) -> Mesh {
    let trunk = Mesh::lathe(&[(0.6, -1.0), (0.28, 3.6)], if is_near { 5 } else { 3 }, BARK);
    let (sides, tone) = (if is_near { 8 } else { 6 }, scatter.between(-0.1, 0.08));
    let crown = match scatter.between(0.0, 1.0) {
        ..0.38 => {
            let tier = |(radius, y): (f32, f32)| {
                let needles = shade(Rgba::hex(0x208858), tone + 0.03 * y - 0.06);
                spire(radius, 1.3 * radius + 1.0, sides - 1, needles).at(0.0, y, 0.0)
            };
            [(2.9, 1.6), (2.3, 4.0), (1.6, 6.3)].into_iter().map(tier).sum()
        }
        ..0.52 => foliage([1.6, 4.4], sides, shade(Rgba::hex(0x78b838), tone)).at(0.0, 6.0, 0.0),
        _ => {
            let leaves =
                scatter.pick(&[0x40a840, 0x40a840, 0x58b83c, 0x58b83c, 0xf8a0c0, 0xf0a030]);
            let clump =
                |size: f32| foliage([size, 0.88 * size], sides, shade(Rgba::hex(leaves), tone));
            let boughs = || clump(1.9).at(2.0, 4.3, 0.5) + clump(1.7).at(-2.1, 4.5, 0.3);
            clump(2.9).at(0.0, 5.6, 0.0) + if is_near { boughs() } else { Mesh::default() }
        }
    };
    trunk + crown
}

fn bush(scatter: &mut Scatter) -> Mesh {
    let leaves = shade(Rgba::hex(0x38a048), scatter.between(-0.1, 0.1));
    foliage([1.4, 1.2], 6, leaves).at(0.0, 0.7, 0.0)
        + foliage([1.0, 0.9], 6, leaves).at(1.5, 0.4, 0.3)
}

fn sheep() -> Mesh {
    let legs = post(0.18, 0.7, IRON).at(0.5, 0.0, 0.0).paired();
    Mesh::ellipsoid([1.0, 0.68, 0.68], 7, Rgba::WHITE).glowing(0.3).at(0.0, 1.15, 0.0)
        + Mesh::ellipsoid([0.4, 0.3, 0.28], 5, IRON).rolled(25.0).at(1.1, 1.4, 0.1)
        + legs
}

fn haystack() -> Mesh {
    Mesh::lathe(&[(1.7, -0.3), (1.6, 1.3), (0.9, 2.5), (0.0, 3.0)], 7, Rgba::hex(0xf8cc50))
}

fn barn() -> Mesh {
    let (red, front) = (Rgba::hex(0xd84038), 6.05);
    let braces = stroke((-2.0, 0.2), (2.0, 4.2), 0.35, CREAM).paired().at(0.0, 0.0, front + 0.15);
    let silo =
        Mesh::lathe(&[(2.2, -4.0), (2.2, 10.0), (1.6, 11.5), (0.0, 12.2)], 8, Rgba::hex(0xc8d4e0));
    gabled(10.0, 12.0, (5.2, 4.2), [red, Rgba::hex(0x585878)])
        + panel([0.0, -1.0, front], 4.9, 5.6, CREAM)
        + panel([0.0, -1.0, front + 0.08], 4.1, 5.2, shade(red, -0.25))
        + braces
        + arch(1.7, 2.0, CREAM).at(0.0, 5.6, front)
        + arch(1.2, 1.55, IRON).at(0.0, 5.8, front + 0.08)
        + silo.at(7.2, 0.0, -2.0)
}

fn mill() -> Mesh {
    let opening =
        |width, y: f32| arch(width, 1.6 * width, BARK).pitched(-7.0).at(0.0, y, 4.35 - 0.125 * y);
    Mesh::lathe(&[(4.7, -4.0), (2.7, 12.0)], 8, CREAM).flat().yawed(22.5)
        + Mesh::lathe(&[(0.0, 12.0), (3.4, 12.0), (2.7, 14.6), (0.0, 16.6)], 8, Rgba::hex(0xd8503c))
        + opening(1.9, 0.0)
        + opening(1.0, 6.5)
}

fn sails() -> Mesh {
    let cloth = |y: f32| panel([1.15, y, 0.0], 2.1, 1.75, Rgba::WHITE).glowing(0.4);
    let sail =
        panel([0.0, 0.0, 0.1], 0.4, 10.2, BARK) + [2.4, 4.3, 6.2, 8.1].into_iter().map(cloth).sum();
    let sails = [0.0, 90.0, 180.0, 270.0].into_iter().map(|turn| sail.clone().rolled(turn));
    sails.sum::<Mesh>().two_sided() + Mesh::ellipsoid([0.7, 0.7, 1.2], 6, BARK)
}
