//! Shiny things. In every game they are lit from the top left.

use emath::{Pos2, Vec2, vec2};

use crate::paint::square;
use crate::scatter::smooth_step;
use crate::theme::INK;
use crate::{Painter, Rgba};

/// The way to the light, across the screen.
pub(crate) const TO_LIGHT: Vec2 = vec2(-0.55, -0.83);

/// The shades of something round and glossy: in the light, plain, and in shadow.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Gloss(pub [Rgba; 3]);

impl Gloss {
    /// Fittings and trim.
    pub const BRASS: Self = Self::hex([0xfff3bd, 0xf2b53c, 0x8f5214]);

    pub(crate) const fn hex([light, plain, shadow]: [u32; 3]) -> Self {
        Self([Rgba::hex(light), Rgba::hex(plain), Rgba::hex(shadow)])
    }

    /// The shade that stands for all three.
    pub const fn plain(self) -> Rgba {
        self.0[1]
    }
}

/// Draws a sphere with a dark edge.
pub(crate) fn sphere(
    painter: &mut Painter,
    center: Pos2,
    radius: f32,
    Gloss([light, plain, shadow]): Gloss,
) {
    let (coverage, edge) = (painter.coverage(), (radius * 0.075).max(0.5));
    painter.shade(square(center, radius + 1.0), |at| {
        let offset = (at - center) / radius;
        let from_light = (offset - TO_LIGHT * 0.5).length();
        let body = Rgba::along(&[(0.0, light), (0.62, plain), (1.5, shadow)], from_light);
        // Light that has come through the glass gathers on the far side.
        let gathered = smooth_step(0.55, 0.95, offset.length())
            * smooth_step(0.3, 0.95, -offset.dot(TO_LIGHT));
        let outside = at.distance(center) - radius;
        let body = body
            .mix(light, gathered * 0.42)
            .mix(shadow.mix(INK, 0.6), 1.0 - coverage(outside + edge));
        body * coverage(outside)
    });
}

/// Draws the reflection of the light on a sphere.
pub(crate) fn glint(painter: &mut Painter, center: Pos2, radius: f32) {
    painter.stain(square(center, radius), Rgba::WHITE, |at| {
        let offset = (at - center) / radius - TO_LIGHT * 0.66;
        let stretched = vec2(offset.dot(TO_LIGHT) / 0.17, offset.dot(TO_LIGHT.rot90()) / 0.36);
        smooth_step(1.1, 0.45, stretched.length()) * 0.85
    });
}
