//! The four enemies. Each stands on the origin, is seen from the south, and is lower than a wall.

use std::f32::consts::PI;
use std::sync::LazyLock;

use peg_core::chomp::Hunt;

use super::super::palette::{COCOA, CREAM, SOOT, livery};
use super::super::world::dollop;
use super::face::{Features, Teeth, round};
use crate::Rgba;
use crate::solid::{Mesh, Movable, Vec3, vec3};
use crate::theme::GOLD;

/// What a scared enemy's colours fade toward.
const PALLOR: Rgba = Rgba::hex(0xfff8ec);

pub(super) struct Model {
    /// Its body and face when it hunts, and when it is scared.
    pub bodies: [Mesh; 2],
    /// The part that moves by itself, with its pivot at the origin.
    pub limb: Mesh,
}

impl Model {
    pub(super) fn of(hunt: Hunt) -> &'static Self {
        static ALL: LazyLock<[Model; Hunt::ALL.len()]> = LazyLock::new(|| {
            let makers: [_; Hunt::ALL.len()] = [jelly, fork, pepper, teacup];
            std::array::from_fn(|it| makers[it](livery(Hunt::ALL[it])))
        });
        &ALL[hunt as usize]
    }

    fn new(body: Mesh, features: Features, teeth: Teeth, limb: Mesh) -> Self {
        let pale = body.clone().painted(|_, color| color.mix(PALLOR, 0.68));
        Self { bodies: [body + features.fierce(teeth), pale + features.scared()], limb }
    }
}

fn rod(path: &[(f32, f32, f32, f32)], color: Rgba) -> Mesh {
    let path: Vec<_> = path.iter().map(|&(x, y, z, radius)| (vec3(x, y, z), radius)).collect();
    Mesh::tube(&path, 6, color)
}

/// A jelly from a fluted mould, with one eye. Its limb is the plate that it bounces on.
fn jelly(color: Rgba) -> Model {
    let tier = |radius: f32, [bottom, top]: [f32; 2]| {
        let profile =
            [(radius, bottom), (radius * 0.94, top - 0.07), (radius * 0.78, top), (0.0, top)];
        let flutes = |at: Vec3| {
            let swell = 1.0 + 0.07 * (10.0 * at.x.atan2(at.z)).cos();
            at * vec3(swell, 1.0, swell)
        };
        Mesh::lathe(&profile, 20, color).warped(flutes).smooth(50.0)
    };
    let middle = Mesh::lathe(&[(0.58, 0.3), (0.58, 1.06), (0.5, 1.18), (0.0, 1.2)], 18, color);
    let body = (tier(0.72, [0.0, 0.34]) + middle + tier(0.4, [1.18, 1.42]))
        .painted(|at, color| color.mix(Rgba::hex(0xff9cf0), 0.32 * at.y))
        .glowing(0.2)
        + dollop(CREAM).scaled(0.9).at(0.0, 1.41, 0.0);
    let features =
        Features { eyes: [0.95, 0.0, 0.22], mouth: [0.6, 0.36, 0.22], skin: |x, _| round(0.58, x) };
    let plate = Mesh::lathe(&[(0.5, 0.0), (0.86, 0.07), (0.7, 0.05), (0.0, 0.05)], 18, CREAM);
    Model::new(body, features, Teeth::Jagged, plate)
}

/// A fork with its tines on end, and a bow tie. Its limb is a long leg.
fn fork(color: Rgba) -> Model {
    let half = [(0.1, 0.5), (0.12, 0.72), (0.36, 0.82), (0.5, 1.0), (0.5, 1.45)];
    let outline: Vec<_> =
        half.into_iter().chain(half.map(|(x, y)| (-x, y)).into_iter().rev()).collect();
    let tine = |x: f32| {
        let path = [(x, 1.4, 0.0, 0.1), (x, 1.68, 0.0, 0.075), (x, 1.92, 0.05, 0.0)];
        rod(&path, color.mix(Rgba::WHITE, 0.45))
    };
    let tie =
        Mesh::prism(&[(0.0, 0.0), (0.24, -0.12), (0.24, 0.12)], 0.06, GOLD).at(0.0, 0.66, 0.13);
    let arm =
        rod(&[(0.1, 0.62, 0.0, 0.04), (0.45, 0.55, 0.1, 0.04), (0.62, 0.75, 0.3, 0.04)], SOOT)
            + Mesh::ball(0.1, 8, CREAM).at(0.63, 0.78, 0.32);
    let body = Mesh::prism(&outline, 0.22, color) + (tine(0.135) + tine(0.4) + tie + arm).paired();
    let features =
        Features { eyes: [1.25, 0.22, 0.16], mouth: [1.0, 0.3, 0.16], skin: |_, _| 0.11 };
    let leg =
        rod(&[(0.0, 0.0, 0.0, 0.05), (0.04, -0.25, 0.06, 0.045), (0.06, -0.5, 0.0, 0.045)], SOOT)
            + Mesh::ellipsoid([0.12, 0.08, 0.2], 8, color).at(0.07, -0.48, 0.08);
    Model::new(body, features, Teeth::Gritted, leg)
}

/// A pepper mill with a moustache. Its limb is the crank on its head.
fn pepper(color: Rgba) -> Model {
    let skirt = [(0.0, 0.0), (0.56, 0.0), (0.58, 0.14), (0.42, 0.26), (0.27, 0.52), (0.36, 0.72)];
    let whisker = [
        (0.0, 1.08, 0.5, 0.05),
        (0.16, 1.04, 0.5, 0.075),
        (0.36, 1.04, 0.44, 0.05),
        (0.52, 1.17, 0.4, 0.0),
    ];
    let body = Mesh::lathe(&skirt, 16, color)
        + Mesh::ring(0.36, 0.07, 16, GOLD).at(0.0, 0.71, 0.0)
        + Mesh::ring(0.57, 0.05, 16, GOLD).at(0.0, 0.14, 0.0)
        + Mesh::ball(0.5, 18, color).at(0.0, 1.16, 0.0)
        + rod(&whisker, SOOT).paired();
    let skin = |x: f32, y: f32| round(round(0.5, y - 1.16), x);
    let features = Features { eyes: [1.29, 0.18, 0.14], mouth: [0.98, 0.2, 0.15], skin };
    let crank =
        rod(&[(0.0, 0.0, 0.0, 0.05), (0.0, 0.12, 0.0, 0.04), (0.42, 0.13, 0.0, 0.035)], GOLD)
            + Mesh::ball(0.09, 8, COCOA).at(0.43, 0.2, 0.0);
    Model::new(body, features, Teeth::Buck, crank)
}

/// A full cup on its saucer. Its limb is one of six legs.
fn teacup(color: Rgba) -> Model {
    let bowl = [(0.28, 0.44), (0.52, 0.54), (0.62, 0.72), (0.66, 1.3)];
    let handle = (0..=6u8).map(|step| {
        let (out, up) = (PI * f32::from(step) / 6.0).sin_cos();
        (0.6 + 0.32 * out, 0.95 + 0.22 * up, 0.0, 0.06)
    });
    let body = Mesh::lathe(&bowl, 18, color)
        + Mesh::ring(0.65, 0.05, 18, CREAM).at(0.0, 1.3, 0.0)
        + Mesh::disc(0.64, 18, COCOA).at(0.0, 1.29, 0.0)
        + rod(&handle.collect::<Vec<_>>(), CREAM)
        + rod(
            &[(-0.3, 1.25, -0.2, 0.03), (-0.48, 1.6, -0.25, 0.035), (-0.54, 1.72, -0.27, 0.08)],
            CREAM,
        )
        + Mesh::lathe(
            &[(0.0, 0.36), (0.4, 0.36), (0.78, 0.5), (0.4, 0.44), (0.0, 0.44)],
            18,
            CREAM,
        );
    let skin = |x: f32, y: f32| round(0.62 + 0.07 * (y - 0.72), x);
    let features = Features { eyes: [1.06, 0.25, 0.15], mouth: [0.83, 0.36, 0.15], skin };
    let leg = rod(&[(0.3, 0.0, 0.0, 0.05), (0.74, 0.0, 0.0, 0.05), (0.9, -0.36, 0.0, 0.015)], SOOT);
    Model::new(body, features, Teeth::Fangs, leg)
}
