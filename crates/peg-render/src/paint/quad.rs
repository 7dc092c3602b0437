//! Blending rows of pixels four or more at a time, to the same bits as [`color`](crate::color) gives
//! for one.

use bytemuck::cast;
use fearless_simd::{Level, Simd, SimdBase, dispatch};
use fearless_simd_macros::simd;
use wide::{f32x4, u8x16, u16x8, u32x4};

use crate::color::{over, scaled};
use crate::lanes::{self, Words};

/// A row of this many pixels repays a call to the widest vectors that the processor has.
const LONG: usize = 32;

/// How many coverages are worked out in one go, in a loop that the compiler can vectorise.
const BATCH: usize = 64;

/// Four pixels, as pairs of bytes. Each half of a pair is multiplied with a spare byte above it.
#[derive(Clone, Copy)]
pub(crate) struct Quad(u16x8);

/// A number of 256ths for each of four pixels, given once for each of its pairs.
#[derive(Clone, Copy)]
pub(crate) struct Weights(u16x8);

impl Weights {
    #[inline(always)]
    pub(crate) fn new(weights: [u32; 4]) -> Self {
        let weights = u32x4::from(weights);
        Self(cast(weights | weights << 16))
    }

    /// As [`weight`](crate::color::weight).
    #[inline(always)]
    pub(crate) fn of(shares: [f32; 4]) -> Self {
        let shares = f32x4::from(shares).max(f32x4::ZERO).fast_min(f32x4::ONE);
        Self::new(cast((shares * 256.0 + 0.5).fast_trunc_int()))
    }

    #[inline(always)]
    fn rest(self) -> Self {
        Self(u16x8::splat(256) - self.0)
    }
}

impl Quad {
    #[inline(always)]
    pub(crate) fn new(pixels: [u32; 4]) -> Self {
        Self(cast(pixels))
    }

    #[inline(always)]
    pub(crate) fn pixels(self) -> [u32; 4] {
        cast(self.0)
    }

    /// The low and the high byte of each pair, times its weight.
    #[inline(always)]
    fn products(self, Weights(weights): Weights) -> [u16x8; 2] {
        [(self.0 & u16x8::splat(0xff)) * weights, (self.0 >> 8) * weights]
    }

    #[inline(always)]
    fn from_products([low, high]: [u16x8; 2]) -> Self {
        Self(low >> 8 | high & u16x8::splat(0xff00))
    }

    #[inline(always)]
    pub(crate) fn scaled(self, weights: Weights) -> Self {
        Self::from_products(self.products(weights))
    }

    #[inline(always)]
    pub(crate) fn mixed(self, to: Self, weights: Weights) -> Self {
        let (from, to) = (self.products(weights.rest()), to.products(weights));
        Self::from_products([from[0] + to[0], from[1] + to[1]])
    }

    #[inline(always)]
    pub(crate) fn over(self, below: Self) -> Self {
        let alphas = Weights::new(cast(cast::<_, u32x4>(self.0) >> 24));
        let below = below.scaled(alphas.rest());
        Self(cast(cast::<_, u8x16>(self.0).saturating_add(cast(below.0))))
    }
}

/// Lays on each four pixels of `row` what `above` gives for their number. Of the last four, those
/// past the end of the row are dropped.
#[inline(always)]
pub(super) fn lay(row: &mut [u32], above: impl Fn(usize) -> Quad) {
    let (quads, rest) = row.as_chunks_mut();
    for (index, below) in quads.iter_mut().enumerate() {
        *below = above(index).over(Quad::new(*below)).pixels();
    }
    if !rest.is_empty() {
        for (below, above) in rest.iter_mut().zip(above(quads.len()).pixels()) {
            *below = over(above, *below);
        }
    }
}

/// Lays a row of pixels on another as long, with an `opacity` in 256ths.
#[inline(always)]
pub(crate) fn blend(row: &mut [u32], above: &[u32], opacity: u32) {
    if above.len() >= LONG {
        return dispatch!(Level::new(), simd => blend_long(simd, row, above, opacity));
    }
    blend_short(row, above, opacity);
}

#[simd]
fn blend_long<S: Simd>(simd: S, row: &mut [u32], above: &[u32], opacity: u32) {
    let ((runs, rest), (below, end)) = (above.as_chunks(), row[..above.len()].as_chunks_mut());
    for (below, &above) in below.iter_mut().zip(runs) {
        let mut above = Words::load_array(simd, above);
        if opacity < 256 {
            above = lanes::scaled(above, Words::splat(simd, opacity));
        }
        *below = *lanes::over(above, Words::load_array(simd, *below));
    }
    blend_short(end, rest, opacity);
}

#[inline(always)]
fn blend_short(row: &mut [u32], above: &[u32], opacity: u32) {
    let (quads, rest) = above.as_chunks();
    let (whole, end) = row.split_at_mut(4 * quads.len());
    match opacity {
        256 => lay(whole, |index| Quad::new(quads[index])),
        _ => lay(whole, |index| Quad::new(quads[index]).scaled(Weights::new([opacity; 4]))),
    }
    for (below, &above) in end.iter_mut().zip(rest) {
        *below = over(scaled(above, opacity), *below);
    }
}

/// Lays `color` on a row that starts at the column `first`, as strongly as `coverage` says for the
/// middle of each pixel.
#[inline(always)]
pub(super) fn tint(row: &mut [u32], first: usize, color: u32, coverage: impl Fn(f32) -> f32) {
    let mut shares = [[0.0; 4]; BATCH / 4];
    for (batch, first) in row.chunks_mut(BATCH).zip((first..).step_by(BATCH)) {
        let mut is_touched = false;
        for (step, share) in shares.as_flattened_mut()[..batch.len()].iter_mut().enumerate() {
            *share = coverage((first as i32 + step as i32) as f32 + 0.5);
            is_touched |= *share > 0.0;
        }
        if is_touched {
            lay(batch, |index| Quad::new([color; 4]).scaled(Weights::of(shares[index])));
        }
    }
}

/// Like [`tint`], with the coverage of four pixels worked out at once.
#[inline(always)]
pub(super) fn tint_by_fours(
    row: &mut [u32],
    first: i32,
    color: u32,
    coverage: impl Fn(f32x4) -> f32x4,
) {
    let middles = f32x4::from([0.5, 1.5, 2.5, 3.5]);
    lay(row, |index| {
        let shares = coverage(middles + (first + 4 * index as i32) as f32);
        Quad::new([color; 4]).scaled(Weights::of(shares.to_array()))
    });
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::color::{mixed, weight};

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn four_pixels_mix_as_one_does(from: u32, to: u32, weights in [0..=256u32, 0..=256, 0..=256, 256..=256]) {
            let quad = Quad::new([from; 4]).mixed(Quad::new([to; 4]), Weights::new(weights));
            prop_assert_eq!(quad.pixels(), weights.map(|weight| mixed(from, to, weight)));
        }

        #[test]
        fn a_row_blends_as_its_pixels_do(pairs: Vec<(u32, u32)>, opacity in 0..=256u32) {
            let (above, mut row): (Vec<_>, Vec<_>) = pairs.iter().copied().unzip();
            blend(&mut row, &above, opacity);
            let one_by_one = pairs.iter().map(|&(above, below)| over(scaled(above, opacity), below));
            prop_assert_eq!(row, Vec::from_iter(one_by_one));
        }

        #[test]
        fn a_row_is_tinted_as_its_pixels_are(
            pairs in prop::collection::vec((prop_oneof![-1.0..2.0f32, prop::num::f32::ANY], any::<u32>()), 0..3 * BATCH),
            first in 0..4000usize,
            color: u32,
        ) {
            let (shares, mut row): (Vec<_>, Vec<_>) = pairs.iter().copied().unzip();
            tint(&mut row, first, color, |x| shares[x as usize - first]);
            let one_by_one = pairs.iter().map(|&(share, below)| over(scaled(color, weight(share)), below));
            prop_assert_eq!(row, Vec::from_iter(one_by_one));
        }
    }
}
