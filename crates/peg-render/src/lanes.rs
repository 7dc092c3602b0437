//! Working on sixteen pixels, points or triangles at once, in whatever vectors the processor has.
//!
//! Only operations that round alike everywhere are used, so the processor changes no pixel. A closure
//! or a helper that is not inlined would be compiled for the oldest processor, hence the attributes.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, mask32x16, u8x64, u16x32, u32x16};

pub(crate) const LANES: usize = 16;

pub(crate) type Floats<S> = f32x16<S>;
pub(crate) type Words<S> = u32x16<S>;
pub(crate) type Mask<S> = mask32x16<S>;

/// As `array::from_fn`, but sure to be inlined.
macro_rules! each {
    ($index:ident in $count:expr => $value:expr) => {{
        let mut all = [{
            let $index = 0;
            $value
        }; $count];
        for $index in 1..$count {
            all[$index] = $value;
        }
        all
    }};
}
pub(crate) use each;

/// The number of each lane.
#[inline(always)]
pub(crate) fn numbers<S: Simd>(simd: S) -> Words<S> {
    Words::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15])
}

/// The lanes whose numbers are less than `count`.
#[inline(always)]
pub(crate) fn first<S: Simd>(simd: S, count: usize) -> Mask<S> {
    numbers(simd).cast_signed().simd_lt(count.min(LANES) as i32)
}

/// The places of the bits that are set, from the lowest.
#[inline(always)]
pub(crate) fn places(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// For numbers under 2^31.
#[inline(always)]
pub(crate) fn floats<S: Simd>(words: Words<S>) -> Floats<S> {
    words.cast_signed().to_float()
}

/// Rounded towards zero, for numbers from 0 to 2^31.
#[inline(always)]
pub(crate) fn words<S: Simd>(floats: Floats<S>) -> Words<S> {
    floats.to_int::<i32x16<S>>().cast_unsigned()
}

/// Kept between 0 and `most`.
#[inline(always)]
pub(crate) fn up_to<S: Simd>(floats: Floats<S>, most: f32) -> Floats<S> {
    floats.max(0.0).min(most)
}

/// From a record for each lane to a vector for each field. `N` is a power of two.
#[inline(always)]
pub(crate) fn gather<S: Simd, const N: usize>(
    simd: S,
    record: impl Fn(usize) -> [f32; N],
) -> [Floats<S>; N] {
    let records = each!(lane in LANES => record(lane));
    let mut fields =
        each!(at in N => Floats::from_slice(simd, &records.as_flattened()[at * LANES..][..LANES]));
    for _ in 0..N.ilog2() {
        let mixed = fields;
        for at in 0..N / 2 {
            (fields[at], fields[N / 2 + at]) = mixed[2 * at].deinterleave(mixed[2 * at + 1]);
        }
    }
    fields
}

/// The reverse of [`gather`].
#[inline(always)]
pub(crate) fn scatter<S: Simd, const N: usize>(mut fields: [Floats<S>; N]) -> [[f32; N]; LANES] {
    for _ in 0..N.ilog2() {
        let apart = fields;
        for at in 0..N / 2 {
            (fields[2 * at], fields[2 * at + 1]) = apart[at].interleave(apart[N / 2 + at]);
        }
    }
    let mut records = [[0.0; N]; LANES];
    for (part, field) in records.as_flattened_mut().chunks_exact_mut(LANES).zip(fields) {
        field.store_slice(part);
    }
    records
}

/// A list that is made without branches, for choices that a processor cannot guess.
#[derive(Default)]
pub(crate) struct Picks {
    /// Past `count` are old entries, or zeros.
    entries: Vec<u32>,
    count: usize,
}

impl Picks {
    /// Empties it, and makes room for so many [additions](Self::add).
    pub(crate) fn clear(&mut self, additions: usize) {
        self.entries.resize(self.entries.len().max(LANES * (additions + 1)), 0);
        self.count = 0;
    }

    #[inline(always)]
    pub(crate) fn add<S: Simd>(&mut self, entries: Words<S>, wanted: Mask<S>) {
        entries.compress(wanted).store_slice(&mut self.entries[self.count..][..LANES]);
        self.count += wanted.to_bitmask().count_ones() as usize;
    }

    /// Where each [batch](Self::batch) starts.
    pub(crate) fn starts(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.count).step_by(LANES)
    }

    /// The entries from `start` on, as far as there are lanes, and which lanes have one. The others are 0.
    #[inline(always)]
    pub(crate) fn batch<S: Simd>(&self, simd: S, start: usize) -> (Words<S>, Mask<S>) {
        let (entries, wanted) = (&self.entries[start..][..LANES], first(simd, self.count - start));
        (wanted.select(Words::from_slice(simd, entries), Words::splat(simd, 0)), wanted)
    }
}

/// What a lane works on, of a batch that is not empty. Lanes left over repeat the last.
#[inline(always)]
pub(crate) fn pick<T>(batch: &[T], lane: usize) -> &T {
    &batch[lane.min(batch.len() - 1)]
}

/// As [`color::mixed`](crate::color::mixed), with `weights` in 256ths.
#[inline(always)]
pub(crate) fn mixed<S: Simd>(from: Words<S>, to: Words<S>, weights: Words<S>) -> Words<S> {
    let (from, to, weights): (u16x32<S>, u16x32<S>, u16x32<S>) =
        (from.bitcast(), to.bitcast(), (weights | weights << 16).bitcast());
    let rest = !weights + 257;
    let low = (from & 0xff) * rest + (to & 0xff) * weights;
    let high = (from >> 8) * rest + (to >> 8) * weights;
    (low >> 8 | high & 0xff00).bitcast()
}

/// As [`color::scaled`](crate::color::scaled).
#[inline(always)]
pub(crate) fn scaled<S: Simd>(pixels: Words<S>, weights: Words<S>) -> Words<S> {
    mixed(Words::splat(pixels.simd, 0), pixels, weights)
}

/// As [`color::over`](crate::color::over).
#[inline(always)]
pub(crate) fn over<S: Simd>(above: Words<S>, below: Words<S>) -> Words<S> {
    let below: u8x64<S> = mixed(below, Words::splat(below.simd, 0), above >> 24).bitcast();
    below.saturating_add(above.bitcast::<u8x64<S>>()).bitcast()
}

/// The nearest whole numbers from 0 to 255.
#[inline(always)]
pub(crate) fn byte<S: Simd>(floats: Floats<S>) -> Words<S> {
    words(up_to(floats + 0.5, 255.0))
}

/// Pixels from red, green, blue and alpha.
#[inline(always)]
pub(crate) fn packed<S: Simd>([r, g, b, a]: [Words<S>; 4]) -> Words<S> {
    a << 24 | r << 16 | g << 8 | b
}
