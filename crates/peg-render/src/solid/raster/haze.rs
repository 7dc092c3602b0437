//! Fog on all that is opaque, and sky wherever there is nothing.

use bytemuck::cast;
use wide::{f32x4, i32x4, u32x4};

use super::band::Band;
use super::lens::Lens;
use crate::paint::quad::{Quad, Weights};
use crate::solid::{Atmosphere, Camera};

impl Band {
    /// Fog goes by the distance from the eye and not by the depth, so it does not shift as the head
    /// turns. Each row of sky has the colour of its middle.
    pub(super) fn add_haze(&mut self, atmosphere: &Atmosphere, camera: &Camera, lens: &Lens) {
        let (Atmosphere { fog, sky, .. }, pitch) = (atmosphere, camera.axes()[2].y.asin());
        let (fog_colors, opaque) = (Quad::new([fog.color.pixel(); 4]), u32x4::splat(0xff00_0000));
        let (start, per_metre) = (f32x4::splat(fog.start), f32x4::splat(fog.per_metre()));
        let (center, per_pixel) = (lens.center.x, 1.0 / lens.focal_length);

        // Whatever is at least this near has no fog, even in a corner of the picture.
        let corner = lens.slopes(0, 0).abs().max(lens.slopes(lens.width, lens.height).abs());
        let clear = f32x4::splat(corner.extend(1.0).length() / fog.start.max(0.0));

        for y in self.rows.clone() {
            let down = lens.slopes(0, y).y;
            let sky = u32x4::splat(sky.color((pitch - down.atan()).to_degrees()).pixel());
            let upright = f32x4::splat(1.0 + down * down);
            self.span(
                y,
                0..self.stride,
                #[inline(always)]
                |four| {
                    let (nearness, colors) =
                        (f32x4::from(*four.nearness), u32x4::from(*four.colors));
                    let is_sky = nearness.simd_eq(f32x4::ZERO);
                    let mut hazy = colors | opaque;
                    if !(is_sky | nearness.simd_gt(clear)).all() {
                        let aside = (four.columns - center) * per_pixel;
                        let distance = (upright + aside * aside).sqrt() / nearness;
                        let thickness = ((distance - start) * per_metre).fast_max(f32x4::ZERO);
                        let share =
                            cast::<u32x4, i32x4>(colors >> 24).round_float() * (256.0 / 255.0);
                        let weights = (thickness.fast_min(f32x4::ONE) * share).fast_round_int();
                        let mixed =
                            Quad::new(cast(hazy)).mixed(fog_colors, Weights::new(cast(weights)));
                        hazy = mixed.pixels().into();
                    }
                    *four.colors = cast::<_, u32x4>(is_sky).bitselect(sky, hazy).to_array();
                },
            );
        }
    }
}
