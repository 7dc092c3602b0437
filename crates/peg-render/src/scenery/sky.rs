//! What hangs in the sky, or floats in the sea.

use emath::{Pos2, Vec2, pos2};

use super::{HEIGHT, Scene};
use crate::paint::square;
use crate::scatter::{clouds, noise, smooth_step};
use crate::theme::INK;
use crate::{Outline, Rgba};

/// How strongly a light at `source` shines on `at`: 1 there, and 0 from `reach` on.
pub(super) fn halo(at: Pos2, source: Pos2, reach: f32) -> f32 {
    (1.0 - at.distance(source) / reach).max(0.0).powi(2)
}

/// A curtain of northern lights, with a sharp hem that wanders about `hem`.
pub(super) fn curtain(at: Pos2, hem: f32, seed: f32) -> Rgba {
    let above = hem + (noise(at.x / 210.0, seed) - 0.5) * 190.0 - at.y;
    let folds = 0.35 + 0.65 * clouds(at.x / 46.0 + at.y / 400.0, seed);
    let strength = smooth_step(-22.0, 10.0, above) * (-above.max(0.0) / 85.0).exp() * folds;
    Rgba::hex(0x35ffb0).mix(Rgba::hex(0xa050ff), above / 150.0).as_light() * (strength * 0.85)
}

impl Scene<'_, '_> {
    /// Stars that fade out toward the height `depth`.
    pub(super) fn stars(&mut self, depth: f32, spacing: f32) {
        for x in self.spread(spacing) {
            let at = pos2(x, self.scatter.between(0.0, depth.min(HEIGHT)));
            let size = self.scatter.between(0.0, 1.0).powi(5);
            let light = Rgba::hex(0xe6ecff).as_light() * ((1.0 - at.y / depth) * (0.5 + size));
            self.painter.disc(at, 0.6 + size, light);
            self.painter.glow(at, 11.0 * size, light * 0.3);
        }
    }

    /// A disc, coloured by each point's offset from its centre in radii.
    pub(super) fn orb(&mut self, center: Pos2, radius: f32, color: impl Fn(Vec2) -> Rgba) {
        let coverage = self.painter.coverage();
        self.painter.shade(square(center, radius + 2.0), |at| {
            color((at - center) / radius) * coverage(at.distance(center) - radius)
        });
    }

    pub(super) fn planet(&mut self, center: Pos2, radius: f32, [light, dark]: [Rgba; 2]) {
        self.painter.glow(center, radius * 1.9, dark.as_light() * 0.6);
        self.orb(center, radius, |offset| {
            let bands = clouds(offset.x * 0.7, (offset.y + offset.x * 0.3) * 4.0 + 9.0);
            let night = smooth_step(0.5, 1.7, (offset + Vec2::splat(0.5)).length());
            light.mix(dark, smooth_step(0.3, 0.7, bands)).mix(INK, night * 0.92)
        });
    }

    pub(super) fn ringed_planet(&mut self, center: Pos2, radius: f32, colors: [Rgba; 2]) {
        let half_of_the_rings = |scene: &mut Self, side: f32| {
            scene.painter.stain(square(center, radius * 2.1), colors[0], |at| {
                let offset = (at - center) / radius;
                let depth = (offset.y + offset.x * 0.3) / 0.26;
                let out = Vec2::new(offset.x - offset.y * 0.3, depth).length();
                let band = smooth_step(1.3, 1.36, out) * smooth_step(2.05, 1.98, out);
                if depth * side > 0.0 { band * (0.25 + 0.5 * noise(out * 11.0, 0.0)) } else { 0.0 }
            });
        };
        half_of_the_rings(self, -1.0);
        self.planet(center, radius, colors);
        half_of_the_rings(self, 1.0);
    }

    pub(super) fn shoal(&mut self, center: Pos2, color: Rgba) {
        let fish = Outline::at(1.0, 0.0)
            .curve((0.3, -0.7), (-0.6, -0.08))
            .line(-1.05, -0.4)
            .line(-1.05, 0.4)
            .line(-0.6, 0.08)
            .curve((0.3, 0.7), (1.0, 0.0));
        for _ in 0..11 {
            let at = center
                + Vec2::new(self.scatter.between(-75.0, 75.0), self.scatter.between(-32.0, 32.0));
            self.painter
                .fill(&fish.clone().placed(at, self.scatter.between(5.0, 10.0), -0.15), color);
        }
    }

    pub(super) fn bubbles(&mut self) {
        for x in self.spread(190.0) {
            let mut y = self.scatter.between(300.0, 540.0);
            for size in [1.5, 2.0, 2.8, 3.6] {
                let at = pos2(x + self.scatter.between(-7.0, 7.0), y);
                self.painter.ring(at, size, 0.8, Rgba::hex(0xb8f4ff).faded(0.28));
                y -= self.scatter.between(16.0, 44.0);
            }
        }
    }
}
