//! Eyes, brows and mouths, and the banana that ends up on them.

use super::clay::{Clay, DARK, WHITE, cross, front, star};
use super::props::{PEEL, PULP};
use crate::Rgba;
use crate::solid::{Mesh, Movable, vec3};

const THROAT: Rgba = Rgba::hex(0x581028);
const TONGUE: Rgba = Rgba::hex(0xff6a8a);

/// What a face shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mood {
    Smug,
    Taunting,
    Splatted,
}

impl Mood {
    pub(super) const ALL: [Self; 3] = [Self::Smug, Self::Taunting, Self::Splatted];
}

/// The features of a head, which is an ellipsoid round the origin.
#[derive(Clone, Copy)]
pub(super) struct Face {
    pub clay: Clay,
    pub radii: [f32; 3],
    pub mood: Mood,
}

impl Face {
    /// The bare head.
    pub(super) fn skull(self, color: Rgba) -> Mesh {
        self.clay.blob(self.radii, [0.0; 3], color)
    }

    /// Two eyes of a `size`, `x` to each side and `y` up, under brows that `frown` by so many degrees.
    pub(super) fn eyes(self, [x, y, size]: [f32; 3], white: Rgba, frown: f32, brow: Rgba) -> Mesh {
        let (clay, at) = (self.clay, front(self.radii, x, y));
        let ball = clay.blob([size, 1.15 * size, 0.6 * size], at, white).glowing(0.6);
        let pupil = at + vec3(-0.15, -0.1, 0.62) * size;
        let (pupil, frown, raised) = match self.mood {
            Mood::Splatted => (cross(0.55 * size, 0.4 * size, DARK).moved(pupil), -25.0, 1.5),
            mood => {
                let glint = clay.spot(0.15 * size, pupil + vec3(0.15, 0.18, 0.06) * size, WHITE);
                let pupil = clay.spot(0.5 * size, pupil, DARK) + glint.glowing(1.0);
                if mood == Mood::Smug { (pupil, frown, 0.95) } else { (pupil, -8.0, 1.45) }
            }
        };
        let arch = [[-1.1, 0.0, 0.1, 0.3], [0.1, 0.14, 0.1, 0.32], [1.25, 0.0, -0.3, 0.14]];
        let brow = clay.rod(&arch.map(|point| point.map(|it| it * size)), brow).rolled(-frown);
        (ball + pupil + brow.moved(at + vec3(0.0, raised, 0.3) * size)).paired()
    }

    /// A mouth whose corners are `y` up and `half_width` to each side: a grin, a jeer or a gasp.
    pub(super) fn mouth(self, y: f32, half_width: f32) -> Mesh {
        let Self { clay, radii, mood } = self;
        let band = |lift: f32, width: f32, top: f32, bottom: f32, color: Rgba| {
            let edges = |across: f32| {
                let bow = (1.0 - across * across) * half_width;
                (y - top * bow, y - bottom * bow)
            };
            clay.patch((radii, lift), width * half_width, edges, color)
        };
        let tongue = |drop: f32| {
            let at = front(radii, 0.0, y - 0.5 * half_width) + vec3(0.0, -drop, 0.2) * half_width;
            clay.blob([0.36, 0.55, 0.16].map(|it| it * half_width), at, TONGUE)
        };
        match mood {
            Mood::Smug => {
                band(0.025, 1.0, 0.12, 0.72, THROAT)
                    + band(0.04, 0.88, 0.2, 0.52, WHITE).glowing(0.6)
            }
            Mood::Taunting => band(0.025, 0.95, 0.0, 0.75, THROAT) + tongue(0.3),
            Mood::Splatted => band(0.025, 0.6, -0.15, 0.7, THROAT) + tongue(0.2).rolled(-10.0),
        }
    }

    /// Pulp on the brow and a peel draped over the top, if it has been hit.
    pub(super) fn mess(self) -> Mesh {
        let Self { clay, radii: [wide, high, deep], mood } = self;
        if mood != Mood::Splatted {
            return Mesh::default();
        }
        let flap = [[0.0, 1.25, 0.0, 0.16], [0.6, 1.08, 0.0, 0.27], [1.08, 0.55, 0.0, 0.24]];
        let flap = clay.rod(&[flap[0], flap[1], flap[2], [1.35, 0.1, 0.0, 0.0]], PEEL);
        let flaps: Mesh = [15.0, 165.0, 270.0].map(|it| flap.clone().yawed(it)).into_iter().sum();
        let stalk = clay.rod(&[[0.0, 1.2, 0.0, 0.16], [0.1, 1.65, 0.0, 0.08]], Rgba::hex(0x6a4420));
        let splat = Mesh::prism(&star(7, 0.62, 0.36), 0.14, PULP).pitched(-42.0).at(0.1, 0.78, 0.8);
        let drip = clay.blob([0.16, 0.36, 0.14], [-0.68, -0.2, 0.78], PULP);
        (flaps + stalk + splat + drip).stretched(wide, high, deep).glowing(0.35)
    }
}
