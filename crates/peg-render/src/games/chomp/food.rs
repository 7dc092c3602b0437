//! White balls, cherries and rat poison.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use peg_core::chomp::{Chomp, Ground, Maze, Tile};

use super::palette::{BISCUIT, CHERRY, CREAM, LEAF, SOOT, VENOM};
use super::world::middle;
use crate::Rgba;
use crate::scatter::lattice;
use crate::solid::{Facing, HERE, Light, Mesh, Movable, Scene, Vec3, point, vec3};

/// How high the middle of a ball floats, and that of a cherry: under the line of sight.
const BALL_HEIGHT: f32 = 0.62;
const CHERRY_HEIGHT: f32 = 0.8;
const BALL_RADIUS: f32 = 0.2;
/// Beyond this many metres a ball is too small for its facets, its shadow or its shine to show.
const NEAR: f32 = 8.0;

static BALLS: LazyLock<[Mesh; 2]> =
    LazyLock::new(|| [22, 9].map(|sides| Mesh::ball(BALL_RADIUS, sides, Rgba::WHITE).glowing(0.3)));

/// A pair on their stalks, seen from the south.
static CHERRIES: LazyLock<Mesh> = LazyLock::new(|| {
    let stalk = [(0.25, 0.1), (0.2, 0.38), (0.08, 0.6), (0.0, 0.7)];
    let one = Mesh::ellipsoid([0.27, 0.25, 0.26], 20, CHERRY).glowing(0.35).at(0.26, -0.08, 0.0)
        + Mesh::tube(&stalk.map(|(x, y)| (vec3(x, y, 0.0), 0.025)), 5, LEAF);
    let shine = Mesh::ellipsoid([0.05, 0.07, 0.03], 8, Rgba::WHITE).glowing(1.0).rolled(30.0);
    let pair = one.paired()
        + [-0.36, 0.16].map(|x| shine.clone().at(x, 0.02, 0.21)).into_iter().sum()
        + Mesh::ellipsoid([0.2, 0.09, 0.03], 8, LEAF)
            .at(0.19, 0.0, 0.0)
            .rolled(-20.0)
            .at(0.0, 0.7, 0.0);
    pair.scaled(0.85)
});

/// A flask with a skull on its label, seen from the south.
static FLASK: LazyLock<Mesh> = LazyLock::new(|| {
    let glass = [(0.3, 0.0), (0.37, 0.08), (0.37, 0.72), (0.28, 0.86), (0.12, 0.95), (0.12, 1.08)];
    let round = |radius: f32, color: Rgba| Mesh::disc(radius, 12, color).pitched(90.0).glowing(0.8);
    let bar = |x: f32, y: f32, color: Rgba| {
        Mesh::cutout(&[(-x, -y), (x, -y), (x, y), (-x, y)], color).glowing(0.8)
    };
    let knuckles = [-0.022, 0.022].map(|y| round(0.03, CREAM).at(0.2, y, 0.0).paired());
    let bone = (bar(0.2, 0.02, CREAM) + knuckles.into_iter().sum()).rolled(24.0).paired();
    let hollows = round(0.042, SOOT).at(0.058, 0.06, 0.0).paired()
        + Mesh::cutout(&[(-0.02, -0.02), (0.02, -0.02), (0.0, 0.02)], SOOT)
        + bar(0.006, 0.025, SOOT).at(0.025, -0.075, 0.0).paired();
    let skull = hollows.at(0.0, 0.0, 0.01)
        + round(0.135, CREAM).at(0.0, 0.075, 0.0)
        + bar(0.075, 0.05, CREAM).at(0.0, -0.05, 0.0);
    Mesh::lathe(&glass, 14, VENOM.mix(LEAF, 0.45)).glowing(0.4)
        + Mesh::lathe(&[(0.38, 0.14), (0.38, 0.68)], 14, SOOT)
        + Mesh::ring(0.13, 0.04, 10, VENOM).at(0.0, 1.08, 0.0)
        + Mesh::cylinder(0.1, 0.14, 8, BISCUIT).at(0.0, 1.08, 0.0)
        + (skull.at(0.0, 0.0, 0.01) + bone.at(0.0, -0.12, 0.0)).at(0.0, 0.43, 0.385)
});

/// It is as wide as the poison's reach, with a dark rim that shows on any cloth.
static PUDDLE: LazyLock<Mesh> = LazyLock::new(|| {
    let pool = |radius: f32, color: Rgba| {
        let lobes = |at: Vec3| at * (0.97 + 0.03 * (7.0 * at.x.atan2(at.z)).sin());
        Mesh::disc(radius * Chomp::POISON_REACH.0 as f32, 28, color).warped(lobes)
    };
    pool(0.9, VENOM).glowing(0.8).at(0.0, 0.03, 0.0)
        + pool(1.0, Rgba::hex(0x1c4a1c)).at(0.0, 0.015, 0.0)
});

/// A light from over the viewer's left shoulder, for what must be easy to read from any side.
pub(super) fn limelight(scene: &Scene) -> Light {
    let [right, _, ahead] = scene.camera().axes();
    Light {
        toward_sun: Vec3::Y * 0.8 - right * 0.55 - ahead * 0.7,
        sun: Rgba::hex(0x5c564c),
        above: Rgba::hex(0xdcd8e0),
        below: Rgba::hex(0x988cac),
    }
}

/// The yaw that turns the south side of something at a place to the eye, in degrees.
pub(super) fn toward_eye(scene: &Scene, place: Vec3) -> f32 {
    Facing::between(scene.camera().eye(), place).yaw.0 as f32
}

/// Where the middle of a tile's ball or cherry floats at rest.
pub(super) fn resting_place(tile: Tile, ground: Ground) -> Vec3 {
    middle(tile) + Vec3::Y * if ground == Ground::Cherry { CHERRY_HEIGHT } else { BALL_HEIGHT }
}

/// Adds whatever lies on a tile, at a share of its size, when a clock reads so many seconds.
pub(super) fn add_on(scene: &mut Scene, maze: &Maze, tile: Tile, size: f32, clock: f32) {
    let (ground, phase) = (maze.get(tile), lattice(tile.x.into(), tile.y.into()) * TAU);
    if ground == Ground::Poison {
        let place = point(maze.poison_place(tile));
        add(scene, ground, place, size, clock);
        return add_fumes(scene, place, size, clock + phase);
    }
    if matches!(ground, Ground::Ball | Ground::Cherry) {
        let place = resting_place(tile, ground) + Vec3::Y * 0.06 * (3.0 * clock + phase).sin();
        add(scene, ground, place, size, clock);
        if ground == Ground::Cherry {
            scene.glow(place, size * (1.1 + 0.1 * (4.0 * clock).sin()), Rgba::hex(0xff5040) * 0.6);
            scene.shadow(middle(tile), Vec3::Y, 0.6 * size, 0.3);
        } else if place.distance(scene.camera().eye()) < 2.5 * NEAR {
            scene.shadow(middle(tile), Vec3::Y, 0.27 * size, 0.3);
        }
    }
}

/// Adds a ball or a cherry with its middle at a place, or poison with its foot there.
pub(super) fn add(scene: &mut Scene, ground: Ground, place: Vec3, size: f32, clock: f32) {
    let is_far = place.distance(scene.camera().eye()) > NEAR * size;
    let (mesh, sway) = match ground {
        Ground::Ball => (&BALLS[usize::from(is_far)], 0.0),
        Ground::Cherry => (&*CHERRIES, 10.0),
        Ground::Poison => {
            scene.add(&PUDDLE, HERE.scaled(size).moved(place));
            (&*FLASK, 0.0)
        }
        _ => return,
    };
    let pose = HERE.scaled(size).rolled(sway * (2.5 * clock).sin()).yawed(toward_eye(scene, place));
    let light = limelight(scene);
    scene.add(mesh, pose.moved(place)).lit(light).fogged(0.5).inked();
}

fn add_fumes(scene: &mut Scene, place: Vec3, size: f32, clock: f32) {
    for wisp in 0..5u8 {
        let (wisp, turn) = (f32::from(wisp), 2.4 * f32::from(wisp));
        let age = (0.4 * clock + wisp / 5.0).fract();
        let out = 0.58 - 0.25 * age;
        let at = place + vec3(out * turn.cos(), 0.1 + 1.6 * age, out * turn.sin()) * size;
        let strength = 4.0 * age * (1.0 - age);
        scene.puff(at, (0.14 + 0.2 * age) * size, VENOM.faded(0.6 * strength));
        scene.dot(at, 0.045 * strength * size, VENOM.mix(CREAM, 0.4));
    }
}
