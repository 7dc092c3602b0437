//! Colours, and the arithmetic of packed pixels.

use std::hash::{Hash, Hasher};
use std::ops::{Add, Mul};

/// An sRGB colour with premultiplied alpha, each part from 0 to 1. With more colour than alpha it
/// adds light to what is behind it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rgba([f32; 4]);

impl Rgba {
    /// No colour at all.
    pub const CLEAR: Self = Self([0.0; 4]);
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Opaque white.
    pub const WHITE: Self = Self::hex(0xffffff);

    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self([r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0, 1.0])
    }

    /// The same colour, with only this share of its opacity.
    pub const fn faded(self, opacity: f32) -> Self {
        let [r, g, b, a] = self.0;
        Self([r * opacity, g * opacity, b * opacity, a * opacity])
    }

    /// The same colour as light, which brightens what is behind it and hides nothing.
    pub const fn as_light(self) -> Self {
        let [r, g, b, _] = self.0;
        Self([r, g, b, 0.0])
    }

    /// The colour that is this share of the way to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        self * (1.0 - share) + other * share
    }

    /// This colour laid on top of `below`.
    pub fn over(self, below: Self) -> Self {
        self + below * (1.0 - self.0[3])
    }

    /// The colour at `at` in a gradient, given as colours at rising positions.
    pub fn along(stops: &[(f32, Self)], at: f32) -> Self {
        let next = stops.partition_point(|&(position, _)| position < at).clamp(1, stops.len() - 1);
        let ((start, from), (end, to)) = (stops[next - 1], stops[next]);
        from.mix(to, (at - start) / (end - start))
    }

    /// Red, green, blue and alpha.
    pub const fn parts(self) -> [f32; 4] {
        self.0
    }

    /// The colour with these [`parts`](Self::parts).
    pub(crate) const fn from_parts(parts: [f32; 4]) -> Self {
        Self(parts)
    }

    /// The colour as a pixel: `0xAARRGGBB`.
    #[inline]
    pub fn pixel(self) -> u32 {
        self.pixel_rounding_at(0.5)
    }

    /// Varying `threshold` from pixel to pixel dithers a gradient.
    #[inline]
    pub(crate) fn pixel_rounding_at(self, threshold: f32) -> u32 {
        let [r, g, b, a] = self.0.map(|part| (part * 255.0 + threshold) as u8);
        u32::from_be_bytes([a, r, g, b])
    }
}

impl Add for Rgba {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|part| self.0[part] + other.0[part]))
    }
}

impl Mul<f32> for Rgba {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        self.faded(factor)
    }
}

impl Hash for Rgba {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.pixel().hash(state);
    }
}

/// Every other byte of a pixel. Each has a spare byte above it, so one multiplication serves two.
const LANES: u32 = 0x00ff_00ff;

/// A share from 0 to 1, in the 256ths that [`scaled`] takes.
#[inline]
pub(crate) fn weight(share: f32) -> u32 {
    (share.clamp(0.0, 1.0) * 256.0 + 0.5) as u32
}

/// Every part of `pixel`, times `weight` 256ths.
#[inline(always)]
pub(crate) fn scaled(pixel: u32, weight: u32) -> u32 {
    ((pixel & LANES) * weight) >> 8 & LANES | ((pixel >> 8 & LANES) * weight) & !LANES
}

/// The pixel that is `weight` 256ths of the way `from` one `to` another.
#[inline(always)]
pub(crate) fn mixed(from: u32, to: u32, weight: u32) -> u32 {
    let lanes =
        |shift: u32| (from >> shift & LANES) * (256 - weight) + (to >> shift & LANES) * weight;
    lanes(0) >> 8 & LANES | lanes(8) & !LANES
}

/// `above` laid on `below`. Light saturates at white.
#[inline(always)]
pub(crate) fn over(above: u32, below: u32) -> u32 {
    let below = scaled(below, 256 - (above >> 24));
    let lanes = |shift: u32| {
        let sum = (above >> shift & LANES) + (below >> shift & LANES);
        let carry = sum & 0x0100_0100;
        (sum | (carry - (carry >> 8))) & LANES
    };
    lanes(0) | lanes(8) << 8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_opaque_pixel_hides_and_a_clear_one_leaves_what_is_below() {
        assert_eq!(over(0xff12_3456, 0xffab_cdef), 0xff12_3456);
        assert_eq!(over(0, 0xffab_cdef), 0xffab_cdef);
    }

    #[test]
    fn light_saturates_each_part_alone() {
        assert_eq!(over(0x00f0_1000, 0xff80_2040), 0xffff_3040);
    }

    #[test]
    fn an_opaque_picture_stays_opaque_under_any_alpha() {
        assert!((0..=255).all(|alpha| over(alpha << 24, 0xff00_0000) >> 24 == 0xff));
    }
}
