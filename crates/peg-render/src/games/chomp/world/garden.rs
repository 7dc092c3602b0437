//! What lies round the table and over it: the giants' chairs, their bunting, and an evening sky.

use std::sync::LazyLock;

use peg_core::Degrees;

use super::super::palette::{CREAM, EVENING};
use crate::Rgba;
use crate::scatter::Scatter;
use crate::solid::{HERE, Mesh, Movable, Scene, Vec3, vec3};
use crate::theme::FESTIVE;

/// How far the cloth reaches beyond the maze, in metres.
const HEM: f32 = 26.0;
/// How high the ends of the bunting are.
const BUNTING: f32 = 27.0;
/// How far off the trees and the clouds are. They keep their distance, wherever the eye goes.
const TREES: f32 = 400.0;
const CLOUDS: f32 = 600.0;

/// A chair's back, seen from the south, with the table's top at the origin.
static CHAIR: LazyLock<Mesh> = LazyLock::new(|| {
    let wood = Rgba::hex(0x9a5238);
    let upright = Mesh::cylinder(1.2, 40.0, 8, wood) + Mesh::ball(1.9, 8, wood).at(0.0, 41.0, 0.0);
    let arch =
        [(-11.0, 26.0), (11.0, 26.0), (11.0, 30.0), (5.0, 32.5), (-5.0, 32.5), (-11.0, 30.0)];
    let spindles = [2.2, 6.6].map(|x| Mesh::cylinder(0.6, 34.0, 6, wood).at(x, -7.0, 0.0));
    (upright.at(11.5, -7.0, 0.0) + spindles.into_iter().sum()).paired()
        + Mesh::prism(&arch, 1.2, wood)
});

/// Flat heaps of rounds to the north, each to be turned to its own bearing.
static SKYLINE: LazyLock<Vec<Mesh>> = LazyLock::new(|| {
    let mut scatter = Scatter(11);
    let mut heap = |[across, up]: [f32; 2], shades: [Rgba; 2], distance: f32| -> Mesh {
        let mut round = |x: f32| {
            let radius = (1.0 - 0.3 * x.abs()) * scatter.between(0.7, 1.0);
            let round = Mesh::disc(radius, 18, CREAM).pitched(90.0).at(x, radius * 0.55, x);
            round.warped(|at| at.with_y(at.y.max(0.0)))
        };
        let heap: Mesh = [-1.6, -0.8, 0.0, 0.8, 1.6].map(&mut round).into_iter().sum();
        let heap = heap.painted(|at, _| shades[0].mix(shades[1], at.y / 1.4));
        heap.glowing(1.0).stretched(across, up, 1.0).at(0.0, 0.0, -distance)
    };
    let (leaves, vapour) =
        ([0xf0b898, 0xa87898].map(Rgba::hex), [0xffb0a8, 0xfff0dc].map(Rgba::hex));
    let mut skyline = Vec::new();
    for (height, turn) in [48.0, 36.0, 56.0, 40.0, 52.0, 34.0, 44.0, 58.0].into_iter().zip(0u8..) {
        let bearing = 45.0 * f32::from(turn);
        skyline.push(heap([62.0, height], leaves, TREES + height).yawed(bearing));
        let cloud = heap([36.0, 24.0], vapour, CLOUDS).pitched(56.0 - 0.8 * height + 4.0);
        skyline.push(cloud.yawed(bearing + height));
    }
    skyline
});

/// The surroundings of one maze.
#[derive(Debug)]
pub(super) struct Garden {
    middle: Vec3,
    /// From the middle to the south-east corner of the table.
    half: Vec3,
    bunting: Vec<Mesh>,
}

impl Garden {
    /// For a maze whose south-east corner is at `corner`.
    pub(super) fn new(corner: Vec3) -> Self {
        let (middle, half) = (corner / 2.0, corner / 2.0 + vec3(HEM, 0.0, HEM));
        let end = |x: f32, z: f32| middle + half * vec3(x, 0.0, z) + Vec3::Y * BUNTING;
        let strings =
            [[(-1.0, -0.7), (1.0, -0.2)], [(-1.0, 0.6), (1.0, 0.3)], [(-0.5, -1.0), (-0.2, 1.0)]];
        let bunting = strings.map(|ends| bunting(ends.map(|(x, z)| end(x, z))));
        Self { middle, half, bunting: bunting.into() }
    }

    pub(super) fn add_to(&self, scene: &mut Scene) {
        let eye = scene.camera().eye().with_y(0.0);
        // The sky's own colour carries the mood of the moment into the distance.
        let haze = scene.atmosphere().sky.middle.faded(0.45);
        for heap in SKYLINE.iter() {
            scene.add(heap, HERE.moved(eye)).fogged(0.0).flashed(haze);
        }
        scene.sun(EVENING.light.toward_sun.with_y(0.2), Degrees(3.0), Rgba::hex(0xfff4c8));
        for (yaw, reach) in
            [0.0, 90.0, 180.0, 270.0].into_iter().zip([self.half.z, self.half.x].repeat(2))
        {
            let place = HERE.at(0.0, 0.0, -reach - 6.0).yawed(yaw).moved(self.middle);
            scene.add(&CHAIR, place).fogged(0.5);
        }
        // From the air, the flags would hide the maze.
        let is_below = scene.camera().eye().y < BUNTING / 2.0;
        for string in self.bunting.iter().filter(|_| is_below) {
            scene.add(string, HERE).fogged(0.4);
        }
    }

    /// Adds the rest of the cloth, which shows only from the air.
    pub(super) fn add_table(&self, scene: &mut Scene) {
        const CHECKS: u32 = 24;
        let point = |x: u32, z: u32| vec3(x as f32, 0.0, z as f32);
        let cloth = Mesh::sheet(CHECKS + 1, CHECKS + 1, point, CREAM)
            .patterned(|at, _| super::gingham(Rgba::hex(0xf0607c), at));
        let check = 2.0 * self.half / CHECKS as f32;
        let place = HERE.stretched(check.x, 1.0, check.z).moved(self.middle - self.half);
        scene.add(&cloth, place.at(0.0, -0.2, 0.0));
    }
}

/// Flags on a string that sags between two ends.
fn bunting([from, to]: [Vec3; 2]) -> Mesh {
    const FLAGS: u8 = 36;
    let along = |flags: f32| {
        let share = flags / f32::from(FLAGS);
        from.lerp(to, share) - Vec3::Y * 36.0 * share * (1.0 - share)
    };
    let flag = |(index, &color): (u8, &Rgba)| {
        let [start, left, right, end] =
            [0.0, 0.15, 0.85, 1.0].map(|it| along(f32::from(index) + it));
        let flag = Mesh::polygon(&[left, left.midpoint(right) - Vec3::Y * 2.4, right], color);
        flag.two_sided().glowing(0.6) + Mesh::tube(&[(start, 0.07), (end, 0.07)], 3, CREAM)
    };
    (0..FLAGS).zip(FESTIVE.iter().cycle()).map(flag).sum()
}
