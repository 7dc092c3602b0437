//! The light and the air, from a fine day to the gloom of hell.

use peg_core::bananas::Zone;

use super::roadway::LAVA;
use super::way::Way;
use crate::Rgba;
use crate::scatter::{lattice, smooth_step};
use crate::solid::{Atmosphere, Fog, Light, Scene, Sky, Vec3, vec3};

pub(super) const TOWARD_SUN: Vec3 = vec3(-0.55, 0.62, 0.5);

/// Day turns to gloom over this many metres on each side of a gate.
const DUSK: i32 = 36;

/// So many embers fill a box of this size, which repeats in every direction.
const EMBERS: i32 = 90;
const EMBER_BOX: Vec3 = vec3(44.0, 22.0, 44.0);

const DAY: Atmosphere = Atmosphere {
    light: Light {
        toward_sun: TOWARD_SUN,
        sun: Rgba::hex(0x584c2c),
        above: Rgba::hex(0xc8cce0),
        below: Rgba::hex(0xc0b4bc),
    },
    fog: Fog { color: Rgba::hex(0xcce8f8), start: 35.0, end: 800.0 },
    sky: Sky {
        zenith: Rgba::hex(0x2878e0),
        middle: Rgba::hex(0x74bcf8),
        horizon: Rgba::hex(0xcce8f8),
    },
};

/// Lava lights it from below.
const GLOOM: Atmosphere = Atmosphere {
    light: Light {
        toward_sun: TOWARD_SUN,
        sun: Rgba::hex(0x785038),
        above: Rgba::hex(0xa898c8),
        below: Rgba::hex(0xe89888),
    },
    fog: Fog { color: Rgba::hex(0xa83448), start: 30.0, end: 260.0 },
    sky: Sky {
        zenith: Rgba::hex(0x200c30),
        middle: Rgba::hex(0x641c44),
        horizon: Rgba::hex(0xa83448),
    },
};

/// How much of the road round a place on it is in hell, eased, from 0 to 1.
pub(super) fn gloom(way: &Way, along: f64) -> f32 {
    // Whole metres are sampled, and those at the ends count in part, so it changes without steps.
    let weight = |metre: f64| (f64::from(DUSK) - (metre - along).abs()).clamp(0.0, 1.0);
    let metres = (-DUSK..=DUSK).map(|on| along.round() + f64::from(on));
    let hell: f64 = metres.filter(|&metre| way.zone(metre) == Zone::Hell).map(weight).sum();
    smooth_step(0.0, 1.0, hell as f32 / (2 * DUSK - 1) as f32)
}

pub(super) fn atmosphere(gloom: f32) -> Atmosphere {
    DAY.mix(GLOOM, gloom)
}

/// Adds sparks that drift upward all round the eye.
pub(super) fn show_embers(scene: &mut Scene, gloom: f32, clock: f32) {
    let eye = scene.camera().eye();
    for ember in (0..EMBERS).filter(|_| gloom > 0.0) {
        let home = Vec3::from([0, 1, 2].map(|axis| lattice(ember, axis)));
        let drift = vec3((clock + 9.0 * home.z).sin(), clock * (1.0 + 1.6 * home.x), 0.0);
        let offset = (home * EMBER_BOX + drift - eye).rem_euclid(EMBER_BOX) - EMBER_BOX / 2.0;
        // One dwindles at the box's sides, where it wraps round, and before it can fill the view.
        let size = smooth_step(0.5, 0.36, (offset / EMBER_BOX).abs().max_element())
            * smooth_step(1.0, 7.0, offset.length());
        scene.dot(eye + offset, 0.06 * size * gloom, LAVA[ember as usize % 2]);
    }
}
