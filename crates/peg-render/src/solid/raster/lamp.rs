//! Lighting the faces of an instance.

use fearless_simd::prelude::*;
use glam::{Mat3A, Vec3A, Vec4};

use crate::Rgba;
use crate::lanes::{Floats, Words, each, floats, gather, up_to};
use crate::solid::surface::{Paint, Surface};
use crate::solid::{Instance, Scene};

/// The share of the fog that a surface escapes by glowing fully.
const GLOW_THROUGH_FOG: f32 = 0.5;

/// How sixteen faces look once they are lit.
pub(super) struct Lit<S: Simd> {
    /// Red, green, blue and alpha at each corner, from 0 to 255.
    pub colors: [[Floats<S>; 4]; 3],
    /// The share of the fog that each takes.
    pub fog: Floats<S>,
}

/// The light on one instance.
pub(super) struct Lamp {
    for_normals: Mat3A,
    toward_sun: Vec3A,
    sun: Vec4,
    /// The ambient light on an upright surface, and how much more there is on one that faces up.
    level: Vec4,
    upward: Vec4,
    /// What lit [`Paint`] is multiplied by, and what is then added for each unit of its alpha.
    filter: Vec4,
    flash: Vec4,
    fog: f32,
}

impl Lamp {
    pub(super) fn new(instance: &Instance, scene: &Scene) -> Self {
        let light = instance.light.unwrap_or(scene.atmosphere.light);
        let rgb = |color: Rgba| Vec4::from(color.as_light().parts());
        let (scale, cover) = (255.0 / Paint::FULL * instance.opacity, instance.flash.parts()[3]);
        // The inverse of the transpose, but for its size. It serves even a mesh that is pressed flat.
        let matrix @ Mat3A { x_axis: x, y_axis: y, z_axis: z } = instance.place.matrix3;
        let cofactors = Mat3A::from_cols(y.cross(z), z.cross(x), x.cross(y));
        Self {
            for_normals: if matrix.determinant() < 0.0 { -cofactors } else { cofactors },
            toward_sun: light.toward_sun.normalize_or_zero().into(),
            sun: rgb(light.sun),
            level: (rgb(light.above) + rgb(light.below)) / 2.0,
            upward: (rgb(light.above) - rgb(light.below)) / 2.0,
            filter: (rgb(instance.tint) * (1.0 - cover) + Vec4::W) * scale,
            flash: rgb(instance.flash) * scale,
            fog: instance.fog,
        }
    }

    /// Lights the `surfaces` at these indices.
    #[inline(always)]
    pub(super) fn light<S: Simd>(&self, surfaces: &[Surface], at: Words<S>) -> Lit<S> {
        let fields = gather(
            at.simd,
            #[inline(always)]
            |lane| surfaces[at[lane] as usize].fields(),
        );
        let glow = fields[15];
        let colors = each!(corner in 3 => {
            let normal = transformed(self.for_normals, each!(axis in 3 => fields[3 * corner + axis]));
            let [low, high]: [Words<S>; 2] = each!(at in 2 => fields[9 + 2 * corner + at].bitcast());
            let paint = each!(part in 4 => floats([low & 0xffff, low >> 16, high & 0xffff, high >> 16][part]));
            self.color(normal, paint, glow)
        });
        Lit { colors, fog: (glow * -GLOW_THROUGH_FOG + 1.0) * self.fog }
    }

    #[inline(always)]
    fn color<S: Simd>(
        &self,
        [x, y, z]: [Floats<S>; 3],
        paint: [Floats<S>; 4],
        glow: Floats<S>,
    ) -> [Floats<S>; 4] {
        let (to_unit, sun) = (((x * x + y * y + z * z).sqrt() + 1e-30).recip(), self.toward_sun);
        let (up, sunny) = (y * to_unit, ((x * sun.x + y * sun.y + z * sun.z) * to_unit).max(0.0));
        let [r, g, b] = each!(part in 3 => {
            let light = up * self.upward[part] + sunny * self.sun[part] + self.level[part];
            let light = light * (-glow + 1.0) + glow;
            up_to(paint[part] * light * self.filter[part] + paint[3] * self.flash[part], 255.0)
        });
        [r, g, b, up_to(paint[3] * self.filter.w, 255.0)]
    }
}

/// Sixteen vectors, each times a matrix.
#[inline(always)]
pub(super) fn transformed<S: Simd>(matrix: Mat3A, [x, y, z]: [Floats<S>; 3]) -> [Floats<S>; 3] {
    each!(axis in 3 => x * matrix.x_axis[axis] + y * matrix.y_axis[axis] + z * matrix.z_axis[axis])
}
