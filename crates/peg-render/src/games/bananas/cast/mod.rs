//! The characters of Bananas. Their meshes are built once, and every pose is a function of time.
//!
//! Targets turn to the camera, bring their own light and cast no shadows: the ground is the world's.

mod acting;
mod chimp;
mod clay;
mod face;
mod hell;
mod props;
mod puppet;
mod town;

use emath::{Pos2, Rect, Vec2};
use peg_core::Degrees;
use peg_core::bananas::Kind;

pub(super) use self::acting::{ESCAPE, TUMBLE, escaping, posing, target, tumbling};
pub(super) use self::chimp::{arm, pio};
pub(super) use self::props::{banana, fireball};
use crate::solid::{Affine3A, Facing, HERE, Light, Movable, Scene, Vec3, portrait, vec3};
use crate::{Painter, Rgba};

/// A bright light from over the viewer's left shoulder, wherever the sun is.
fn studio(scene: &Scene) -> Light {
    Light {
        toward_sun: scene.camera().frame().transform_vector3(vec3(-0.5, 0.6, 0.7)),
        sun: Rgba::hex(0x787060),
        above: Rgba::hex(0xb0b0c0),
        below: Rgba::hex(0x8c8090),
    }
}

/// The place of a model at `middle` whose south side is towards the eye. It leans only part of the
/// way, so that it still seems to stand upright.
fn facing_the_eye(scene: &Scene, middle: Vec3) -> Affine3A {
    let Facing { yaw, pitch } = Facing::between(scene.camera().eye(), middle);
    Facing { yaw, pitch: Degrees(0.7 * pitch.0) }.turn().moved(middle)
}

/// Draws Pio's face and a banana over what is there. It is baked.
pub fn draw_emblem(painter: &mut Painter, at: Pos2, radius: f32) {
    let square = Rect::from_center_size(Pos2::ZERO, Vec2::splat(2.2 * radius));
    let sprite = painter.sprite((), square, |painter| {
        portrait(painter, square, (Vec3::ZERO, 0.85), Degrees(0.0), |scene| {
            let (light, banana) = (studio(scene), props::rotten_banana(clay::Clay::FINEST));
            scene.add(&chimp::head(), HERE.rolled(-6.0).at(0.0, 0.14, 0.0)).lit(light).inked();
            scene
                .add(&banana, HERE.scaled(1.2).rolled(80.0).at(0.0, -0.42, 0.5))
                .lit(light)
                .inked();
        });
    });
    painter.stamp(&sprite, at);
}

/// Draws a villain or a token, as large as fits in `rect`, over what is there. It is baked.
pub fn draw_target(painter: &mut Painter, kind: Kind, rect: Rect) {
    let square = Rect::from_center_size(Pos2::ZERO, Vec2::splat(rect.size().min_elem()));
    let sprite = painter.sprite(kind, square, |painter| {
        let reach = kind.radius().0 as f32 * if kind.multiplier().is_some() { 1.15 } else { 1.45 };
        portrait(painter, square, (Vec3::ZERO, reach), Degrees(0.0), |scene| {
            posing(scene, kind, Vec3::ZERO);
        });
    });
    painter.stamp(&sprite, rect.center());
}
