//! The enemies, and the gait of each.

mod face;
mod models;

use std::f32::consts::{PI, TAU};

use peg_core::chomp::Hunt;

use self::models::Model;
use super::food::limelight;
use super::palette::CREAM;
use crate::Rgba;
use crate::solid::{Affine3A, HERE, Movable, Scene, Vec3, at, vec3};

/// How much of its size a scared enemy loses by cowering.
const COWERING: f32 = 0.16;
const SWEAT: Rgba = Rgba::hex(0x7cdcff);

/// What the enemy that hunts in this way is called.
pub const fn enemy_name(hunt: Hunt) -> &'static str {
    ["Jelly", "Fork", "Pepper", "Teacup"][hunt as usize]
}

/// An enemy as it is to be drawn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Figure {
    pub hunt: Hunt,
    pub feet: Vec3,
    /// The way that it faces, in degrees.
    pub yaw: f32,
    /// Seconds, for its gait.
    pub clock: f32,
    /// How far it has cowered, from 0 to 1.
    pub fear: f32,
    /// Whether it has its scared face and has gone pale.
    pub is_pale: bool,
    pub size: f32,
}

impl Figure {
    /// One that hunts, at the origin and facing south.
    pub(super) fn new(hunt: Hunt) -> Self {
        Self {
            hunt,
            feet: Vec3::ZERO,
            yaw: 180.0,
            clock: 0.0,
            fear: 0.0,
            is_pale: false,
            size: 1.0,
        }
    }

    pub(super) fn add_to(&self, scene: &mut Scene) {
        let (model, light) = (Model::of(self.hunt), limelight(scene));
        let size = self.size * (1.0 - COWERING * self.fear);
        let shiver = 2.5 * self.fear * (38.0 * self.clock).sin();
        let place = HERE.scaled(size).rolled(shiver).yawed(self.yaw + 180.0).moved(self.feet);
        let (body, limbs) = gait(self.hunt, self.clock);
        let limbs = limbs.into_iter().map(|limb| (&model.limb, limb));
        for (mesh, pose) in
            [(&model.bodies[usize::from(self.is_pale)], body)].into_iter().chain(limbs)
        {
            scene.add(mesh, pose.transformed(place)).lit(light).fogged(0.4).inked();
        }
        for side in [-1.0, 1.0] {
            let age = (1.7 * self.clock + 0.25 * side + 1.0).fract();
            if self.is_pale {
                let drop = vec3(side * (0.42 + 0.35 * age), 1.45 + age * (0.9 - 1.3 * age), 0.3);
                scene.dot(place.transform_point3(drop), 0.075 * size * (PI * age).sin(), SWEAT);
            } else if self.hunt == Hunt::Lurk {
                let steam = place.transform_point3(vec3(0.18 * side, 1.35 + 0.5 * age, 0.0));
                scene.puff(steam, (0.14 + 0.14 * age) * size, CREAM.faded(0.7 * (PI * age).sin()));
            }
        }
    }

    pub(super) fn add_shadow(&self, scene: &mut Scene) {
        scene.shadow(self.feet, Vec3::Y, 1.05 * self.size, 0.45);
    }
}

/// The pose of an enemy's body, and of each of its limbs, when a clock reads so many seconds.
fn gait(hunt: Hunt, clock: f32) -> (Affine3A, Vec<Affine3A>) {
    let swing = |a_second: f32, late: f32| (TAU * (a_second * clock - late)).sin();
    match hunt {
        // It bounces, squashed as it lands and stretched in the air.
        Hunt::Chase => {
            let air = swing(1.1, 0.0).abs();
            let (wide, hop) = (1.08 - 0.14 * air, 0.14 * air);
            let body = HERE.stretched(wide, 1.0 / wide, wide).rolled(4.0 * swing(1.1, 0.2));
            (body.at(0.0, 0.05 + hop, 0.0), vec![at(0.0, 0.6 * hop, 0.0)])
        }
        // It sprints, leaning into its stride.
        Hunt::CutOff => {
            let (stride, lift) = (swing(2.4, 0.0), 0.06 * swing(2.4, 0.25).abs());
            let body =
                at(0.0, -0.55, 0.0).pitched(7.0).yawed(10.0 * stride).at(0.0, 0.55 + lift, 0.0);
            let leg = |side: f32| {
                HERE.pitched(42.0 * stride * side)
                    .at(0.07, 0.56 + lift, 0.0)
                    .stretched(side, 1.0, 1.0)
            };
            (body, vec![leg(1.0), leg(-1.0)])
        }
        // It waddles from rim to rim, grinding.
        Hunt::Flank => {
            let rock = 11.0 * swing(1.8, 0.0);
            let body = HERE.rolled(rock).at(0.0, 0.01 * rock.abs(), 0.0);
            (body, vec![HERE.yawed(540.0 * clock).at(0.0, 1.62, 0.0).transformed(body)])
        }
        // It scuttles, three legs at a time.
        Hunt::Lurk => {
            let leg = |index: u8| {
                let (side, rank) =
                    ([1.0, -1.0][usize::from(index / 3)], f32::from(index % 3) - 1.0);
                let late = 0.5 * f32::from(index % 2);
                let leg = HERE.rolled(-9.0 * swing(4.0, late + 0.25).max(0.0));
                let leg = leg.yawed(42.0 * rank + 14.0 * swing(4.0, late));
                leg.at(0.0, 0.36, 0.0).stretched(side, 1.0, 1.0)
            };
            (HERE.rolled(2.5 * swing(4.0, 0.0)), (0..6).map(leg).collect())
        }
        _ => (HERE, Vec::new()),
    }
}
