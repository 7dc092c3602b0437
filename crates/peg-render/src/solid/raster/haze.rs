//! Fog on all that is opaque, and sky wherever there is nothing.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::band::{Band, DOWN, INKED, ROWS};
use super::lens::Lens;
use crate::lanes::{Floats, LANES, Words, each, floats, mixed, numbers, up_to, words};
use crate::solid::{Atmosphere, Scene};

/// The owner of a pixel that no triangle covers.
const SKY: u32 = !INKED;

const HALF: usize = ROWS / 2;

impl Band {
    /// Fog goes by the distance from the eye and not by the depth, so it does not shift as the head
    /// turns. Each row of sky has the colour of its middle.
    #[simd]
    pub(super) fn add_haze<S: Simd>(&mut self, simd: S, scene: &Scene, lens: &Lens) {
        let (Atmosphere { fog, sky, .. }, top) = (&scene.atmosphere, self.rows.start);
        let (pitch, per_metre) = (scene.camera.axes()[2].y.asin(), 256.0 * fog.per_metre());
        let skies: [u32; ROWS] = std::array::from_fn(|row| {
            sky.color((pitch - lens.slopes(0, top + row).y.atan()).to_degrees()).pixel()
        });
        let fog_colors = Words::splat(simd, fog.color.pixel());
        for (number, strip) in self.strips.iter_mut().enumerate() {
            // The metres along each pixel's ray, for each of depth, are close to a parabola down a band.
            let columns = floats(numbers(simd) + (number * LANES) as u32);
            let aside = (columns - lens.center.x) * (1.0 / lens.focal_length);
            let [upper, middle, lower] = each!(at in 3 => {
                (aside * aside + (1.0 + lens.slopes(0, top + at * HALF).y.powi(2))).sqrt()
            });
            let bend = (upper + lower - middle * 2.0) * (0.5 / (HALF * HALF) as f32);
            let per_row = (middle - upper) * (1.0 / HALF as f32) - bend * HALF as f32;
            for row in 0..ROWS {
                let nearness = Floats::load_array(simd, strip.nearness[row]);
                let ray = upper + (per_row + bend * DOWN[row]) * DOWN[row];
                let is_sky = nearness.simd_eq(0.0);
                let colors = Words::load_array(simd, strip.colors[row]);
                let mut hazy = colors | 0xff00_0000;
                if (ray.simd_gt(nearness * fog.start) & !is_sky).any_true() {
                    let thickness = up_to((ray / nearness - fog.start) * per_metre, 256.0);
                    let weights = words(thickness * floats(colors >> 24) * (1.0 / 255.0) + 0.5);
                    hazy = mixed(hazy, fog_colors, weights);
                }
                let owners = Words::load_array(simd, strip.owners[row]);
                strip.colors[row] = *is_sky.select(Words::splat(simd, skies[row]), hazy);
                strip.owners[row] = *is_sky.select(Words::splat(simd, SKY), owners);
            }
        }
    }
}
