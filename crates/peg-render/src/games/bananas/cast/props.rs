//! Things with no face: the tokens, the banana and the fireball.

use std::sync::LazyLock;

use super::clay::{Clay, GOLD, WHITE, cross, star, stroke};
use super::studio;
use crate::Rgba;
use crate::solid::{HERE, Mesh, Movable, Scene, Vec3, vec3};

pub(super) const PEEL: Rgba = Rgba::hex(0xffdc30);
pub(super) const PULP: Rgba = Rgba::hex(0xfff0a0);
const ROT: Rgba = Rgba::hex(0x7a4c1c);

/// The length of a banana in flight, in metres: far more than life, so that the eye can follow it.
const THROWN_LENGTH: f32 = 0.8;

/// A bruised banana of length 1 round the origin, upright, with its ends bent to the left.
pub(super) fn rotten_banana(clay: Clay) -> Mesh {
    let radii = [0.025, 0.075, 0.11, 0.122, 0.125, 0.12, 0.1, 0.055, 0.032, 0.036];
    let middle = |ring: f32| {
        let (y, x) = ((ring - 4.2) * 0.22).sin_cos();
        vec3(0.58 * x - 0.48, 0.58 * y, 0.0)
    };
    let path: Vec<_> = (0..).zip(radii).map(|(ring, it)| (middle(ring as f32), it)).collect();
    let skin = Mesh::tube(&path, 6, PEEL).painted(|at, it| it.mix(ROT, 11.0 * at.y.abs() - 4.0));
    let bruise = |(ring, aside, size): (f32, f32, f32)| {
        let at = middle(ring) + vec3(aside, 0.0, 0.108 - 0.55 * aside.abs());
        let bruise = clay.blob([size, 1.4 * size, 0.02], at, ROT);
        bruise.clone() + bruise.stretched(1.0, 1.0, -1.0)
    };
    let bruises = [(2.6, 0.02, 0.035), (4.4, -0.04, 0.026), (5.3, 0.03, 0.034)];
    (skin + bruises.map(bruise).into_iter().sum()).glowing(0.25)
}

/// A gold coin that says "2x".
pub(super) fn double(clay: Clay) -> Mesh {
    let coin = [(0.0, -0.1), (0.95, -0.1), (0.95, 0.12), (0.8, 0.12)];
    let face = clay.spot(0.82, [0.0, 0.0, 0.11], Rgba::hex(0xe06810));
    let hook = [(-0.2, 0.18), (-0.14, 0.32), (0.0, 0.38), (0.14, 0.32), (0.19, 0.18), (0.1, 0.0)];
    let two = stroke(&[&hook[..], &[(-0.19, -0.32)]].concat(), 0.17, WHITE)
        + stroke(&[(-0.26, -0.35), (0.26, -0.35)], 0.17, WHITE);
    (Mesh::lathe(&coin, clay.sides(2.0), GOLD).pitched(90.0) + face).glowing(0.5) + times(two)
}

/// A pink rosette that says "3x".
pub(super) fn triple(clay: Clay) -> Mesh {
    let face = clay.spot(0.76, [0.0, 0.0, 0.11], Rgba::hex(0x8818b0));
    let bowl = [(-0.2, 0.27), (-0.08, 0.37), (0.08, 0.37), (0.18, 0.26), (0.16, 0.1), (0.04, 0.01)];
    let bowl = stroke(&[&bowl[..], &[(-0.08, 0.0)]].concat(), 0.16, WHITE);
    let three = bowl.clone() + bowl.stretched(1.0, -1.0, 1.0);
    (Mesh::prism(&star(10, 1.08, 0.82), 0.2, Rgba::hex(0xff68d8)) + face).glowing(0.5)
        + times(three)
}

fn times(digit: Mesh) -> Mesh {
    (digit.at(-0.26, 0.0, 0.14) + cross(0.19, 0.15, WHITE).at(0.33, -0.14, 0.14)).glowing(1.0)
}

/// Adds a rotten banana that has flown, spinning, for so many seconds.
pub(in super::super) fn banana(scene: &mut Scene, middle: Vec3, seconds: f32) {
    static BANANA: LazyLock<Mesh> = LazyLock::new(|| rotten_banana(Clay::GRADES[0]));
    // It leaves the hand at the size that it had there.
    let length = THROWN_LENGTH * (0.3 + seconds * 8.0).min(1.0);
    let spin = HERE.scaled(length).rolled(-900.0 * seconds).pitched(-25.0);
    let (place, light) = (super::facing_the_eye(scene, middle) * spin, studio(scene));
    scene.add(&BANANA, place).lit(light).fogged(0.0).inked();
}

/// Adds a ball of fire with its glow, flickering by a clock in seconds.
pub(in super::super) fn fireball(scene: &mut Scene, middle: Vec3, radius: f32, clock: f32) {
    static FLAMES: LazyLock<[Mesh; 3]> = LazyLock::new(|| {
        let flames =
            |points, reach: f32, color| Mesh::cutout(&star(points, reach, 0.7 * reach), color);
        [
            flames(9, 1.25, Rgba::hex(0xf03010)),
            flames(7, 0.95, Rgba::hex(0xff9818)).at(0.0, 0.0, 0.05),
            Clay::NEAR.spot(0.5, [0.0, 0.0, 0.1], Rgba::hex(0xfff090)),
        ]
        .map(|flame| flame.glowing(1.0))
    });
    let place = super::facing_the_eye(scene, middle);
    for (flame, speed) in FLAMES.iter().zip([260.0, -340.0, 0.0]) {
        let size = radius * (1.0 + 0.07 * (clock * 23.0 + speed).sin());
        scene.add(flame, place * HERE.scaled(size).rolled(clock * speed)).fogged(0.0).inked();
    }
    // From behind, so that it does not wash the flames out.
    let behind = place.transform_point3(Vec3::NEG_Z * 1.6 * radius);
    scene.glow(behind, 2.8 * radius, Rgba::hex(0xe06010));
}
