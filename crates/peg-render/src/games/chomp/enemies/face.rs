//! Eyes and mouths. A face is made flat, round the origin and seen from the south, and is then
//! wrapped round a body.

use super::super::palette::SOOT;
use crate::Rgba;
use crate::solid::{Mesh, Movable, Vec3, vec3};

const GULLET: Rgba = Rgba::hex(0x4a0c24);

/// Where a body's features go.
#[derive(Clone, Copy)]
pub(super) struct Features {
    /// How high the eyes are, how far each is from the middle, and their radius. With no gap there
    /// is only one.
    pub eyes: [f32; 3],
    /// How high the mouth is, half its width, and how far it opens.
    pub mouth: [f32; 3],
    /// How far south the body's skin is, at a distance east and a height.
    pub skin: fn(f32, f32) -> f32,
}

/// The teeth in a fierce mouth.
#[derive(Clone, Copy)]
pub(super) enum Teeth {
    Jagged,
    Gritted,
    Buck,
    Fangs,
}

impl Features {
    pub(super) fn fierce(self, teeth: Teeth) -> Mesh {
        let [_, half, depth] = self.mouth;
        let top = |u: f32| 0.35 * depth * u * u;
        let bottom = |u: f32| top(u) - depth * (1.0 - u * u).max(0.0).sqrt();
        let tooth = |u: f32, width: f32, length: f32, tip: f32| {
            let corners =
                [(-1.0, 0.0), (-tip, length), (tip, length), (1.0, 0.0)].map(|(side, down)| {
                    let u = u + side * width;
                    (u * half, top(u) - down * depth)
                });
            Mesh::cutout(&corners, Rgba::WHITE).glowing(0.6)
        };
        let teeth = match teeth {
            Teeth::Jagged => {
                [0.16, 0.48, 0.78].map(|u| tooth(u, 0.16, 0.55 - 0.2 * u, 0.05)).into_iter().sum()
            }
            Teeth::Gritted => {
                let pair = |u: f32| tooth(u, 0.12, 0.9 * (1.0 - (u + 0.1).powi(2)).sqrt(), 0.95);
                [0.14, 0.42, 0.7].map(pair).into_iter().sum()
            }
            Teeth::Buck => tooth(0.22, 0.2, 0.55, 0.9),
            Teeth::Fangs => tooth(0.55, 0.17, 1.15, 0.05) + tooth(0.18, 0.15, 0.3, 0.7),
        };
        self.eyes(0.48, 24.0) + self.mouth(top, bottom, 1.0) + self.wrapped(teeth.paired(), 0.045)
    }

    /// Staring eyes under raised brows, and a gasp.
    pub(super) fn scared(self) -> Mesh {
        let depth = self.mouth[2];
        let round = |u: f32| 0.6 * depth * (1.0 - u * u).max(0.0).sqrt();
        self.eyes(0.22, -22.0)
            + self.mouth(|u| round(u) - 0.4 * depth, |u| -round(u) - 0.4 * depth, 0.45)
    }

    /// `pupil` is a share of the eye, and each brow slopes down to the nose by `frown` degrees.
    fn eyes(self, pupil: f32, frown: f32) -> Mesh {
        let [height, gap, radius] = self.eyes;
        let lens = |size: f32, out: f32, color: Rgba| {
            Mesh::ellipsoid([size, 1.1 * size, 0.5 * size], 16, color).at(0.0, 0.0, out)
        };
        let eye = lens(1.0, 0.0, Rgba::WHITE).glowing(0.55) + lens(pupil, 0.52 - 0.2 * pupil, SOOT);
        let glint = Mesh::ball(0.28 * pupil, 5, Rgba::WHITE).glowing(1.0).at(
            -0.35 * pupil,
            0.3 * pupil,
            0.66,
        );
        let lift = if frown > 0.0 { 0.82 } else { 1.45 };
        let brow =
            Mesh::tube(&[(vec3(-0.95, 0.0, 0.0), 0.24), (vec3(1.1, 0.0, 0.0), 0.15)], 6, SOOT);
        // A lone eye has the two halves of one brow over it.
        let brow =
            if gap == 0.0 { brow.stretched(0.6, 0.7, 0.7).at(0.55, 0.05, 0.0) } else { brow };
        let brow =
            brow.rolled(-frown).at(0.0, lift - if gap == 0.0 { frown / 130.0 } else { 0.0 }, 0.42);
        let place = |mesh: Mesh, x: f32| mesh.scaled(radius).at(x, height, (self.skin)(x, height));
        let sides: &[f32] = if gap == 0.0 { &[0.0] } else { &[-gap, gap] };
        let eyes = sides.iter().map(|&x| place(eye.clone() + glint.clone(), x));
        eyes.sum::<Mesh>() + place(brow, gap).paired()
    }

    /// The hollow between two lips, each a height for every point from -1 to 1 across the mouth.
    fn mouth(self, top: impl Fn(f32) -> f32, bottom: impl Fn(f32) -> f32, width: f32) -> Mesh {
        const COLUMNS: u32 = 12;
        let point = |column: u32, row: u32| {
            let u = -(std::f32::consts::PI * column as f32 / COLUMNS as f32).cos();
            vec3(u * width * self.mouth[1], top(u) + (bottom(u) - top(u)) * row as f32 / 2.0, 0.0)
        };
        self.wrapped(Mesh::sheet(COLUMNS + 1, 3, point, GULLET), 0.025)
    }

    /// Lays something flat on the skin at the height of the mouth, so far out from it.
    fn wrapped(self, flat: Mesh, out: f32) -> Mesh {
        flat.at(0.0, self.mouth[0], 0.0).warped(|at: Vec3| at.with_z((self.skin)(at.x, at.y) + out))
    }
}

/// How far south the skin of something round is, at a distance east of its axis.
pub(super) fn round(radius: f32, x: f32) -> f32 {
    (radius * radius - x * x).max(0.0).sqrt()
}
