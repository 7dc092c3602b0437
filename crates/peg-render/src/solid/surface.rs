//! How a face looks. It is packed into 64 bytes, since fetching it costs more than lighting it.

use glam::Vec3;

use crate::Rgba;

/// How a face looks at each of its corners.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Surface {
    pub normals: [Vec3; 3],
    pub colors: [Paint; 3],
    /// The share of its colour that needs no light.
    pub glow: f32,
}

impl Surface {
    /// Its bits, in order.
    #[inline(always)]
    pub(super) fn fields(&self) -> [f32; 16] {
        let Self { normals: [a, b, c], colors, glow } = *self;
        let [p, q, r, s, t, u]: [f32; 6] = bytemuck::cast([colors[0].0, colors[1].0, colors[2].0]);
        [a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z, p, q, r, s, t, u, glow]
    }
}

/// A colour with 16 bits for each part: red below green, and blue below alpha.
#[derive(Clone, Copy, Debug)]
pub(super) struct Paint(pub [u32; 2]);

impl Paint {
    /// The value of a full part. It holds any 8-bit colour exactly, and brighter ones too.
    pub(super) const FULL: f32 = 255.0 * 16.0;
}

impl From<Rgba> for Paint {
    fn from(color: Rgba) -> Self {
        let [r, g, b, a] = color.parts().map(|part| u32::from((part * Self::FULL + 0.5) as u16));
        Self([r | g << 16, b | a << 16])
    }
}

impl From<Paint> for Rgba {
    fn from(Paint([low, high]): Paint) -> Self {
        let parts = [low & 0xffff, low >> 16, high & 0xffff, high >> 16];
        Self::from_parts(parts.map(|part| part as f32 / Paint::FULL))
    }
}
