//! Finding the neighbouring pixels between which an edge shows.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;
use fearless_simd_macros::simd;

use super::band::{Band, INKED, ROWS, Strip};
use crate::lanes::{Floats, LANES, Mask, Words, each, first, numbers};

/// Neighbours that differ by no more than this in every part of their colours show no stair.
const CONTRAST: u8 = 30;

/// Inked things are also outlined against each other where one is this many metres behind.
const INK_GAP: f32 = 0.3;

/// A border is listed as the number of its nearer pixel, counted through the strips, with this bit
/// if the other is to the left or above.
pub(super) const BACKWARD: u32 = 1 << 30;

/// The bit of a border that is to be outlined.
pub(super) const OUTLINE: u32 = 1 << 31;

/// The numbers of the pixels to the right of these, or below them if `side` is 1, or else the other way.
#[inline(always)]
pub(super) fn neighbours<S: Simd>(pixels: Words<S>, side: usize, backward: Mask<S>) -> Words<S> {
    if side == 1 {
        return backward.select(pixels - LANES as u32, pixels + LANES as u32);
    }
    // With the row's bits full or empty, a carry passes through them to the strip's.
    let row = (Strip::PIXELS - LANES) as u32;
    backward.select((pixels & !row) - 1, (pixels | row) + 1) & !row | pixels & row
}

impl Band {
    /// Lists the borders that are sharp or inked. A quick first pass lists the runs that may have one.
    #[simd]
    pub(super) fn find_borders<S: Simd>(&mut self, simd: S) {
        let Self { width, rows, strips, meetings, borders } = self;
        meetings.resize(strips.len() * ROWS, 0);
        let (strips, meetings, mut met) = (&strips[..], &mut meetings[..], 0);
        let (width, height) = (*width, rows.len().min(ROWS));
        for (number, pair) in strips.windows(2).enumerate() {
            for row in 0..height {
                let owners: [Words<S>; 3] = around(simd, &pair[0].owners, &pair[1].owners, row);
                let colors: [Words<S>; 3] = around(simd, &pair[0].colors, &pair[1].colors, row);
                let inked = (owners[0] | owners[1] | owners[2]) & INKED;
                let signs = contrast(colors[0], colors[1]) | contrast(colors[0], colors[2]) | inked;
                let differences = (owners[0] ^ owners[1]) | (owners[0] ^ owners[2]);
                meetings[met] = (number * ROWS + row) as u32;
                met += usize::from(signs.min(differences).simd_ne(0).any_true());
            }
        }

        borders.iter_mut().for_each(|list| list.clear(met));
        for &run in &meetings[..met] {
            let (number, row) = (run as usize / ROWS, run as usize % ROWS);
            let (strip, next) = (&strips[number], &strips[number + 1]);
            let colors: [Words<S>; 3] = around(simd, &strip.colors, &next.colors, row);
            let owners: [Words<S>; 3] = around(simd, &strip.owners, &next.owners, row);
            let nearness: [Floats<S>; 3] = around(simd, &strip.nearness, &next.nearness, row);
            let here = numbers(simd) + run * LANES as u32;
            // Beyond the last column and the last row there is nothing to border on.
            let columns = width - number * LANES;
            let reach = [columns - 1, if row + 1 < height { columns } else { 0 }];
            for side in 0..2 {
                let (near, far) = (nearness[0], nearness[side + 1]);
                let (own, other, backward) = (owners[0], owners[side + 1], near.simd_lt(far));
                let [front, back] = [backward.select(other, own), backward.select(own, other)];
                let is_apart = (near - far).abs().simd_gt(near * far * INK_GAP);
                let outline = front & is_apart.select(front, !back) & INKED;
                let shows = own.simd_ne(other)
                    & (contrast(colors[0], colors[side + 1]) | outline).simd_ne(0);
                let there = neighbours(here, side, Mask::splat(simd, false)) | BACKWARD;
                let entries = backward.select(there, here) | outline;
                borders[side].add(entries, shows & first(simd, reach[side]));
            }
        }
    }
}

/// Not 0 where two colours differ by more than [`CONTRAST`].
#[inline(always)]
fn contrast<S: Simd>(one: Words<S>, other: Words<S>) -> Words<S> {
    let [one, other]: [u8x64<S>; 2] = [one.bitcast(), other.bitcast()];
    (one.max(other) - one.min(other)).saturating_sub(CONTRAST).bitcast()
}

const _: () = assert!(OUTLINE == INKED, "the one bit is taken from the other");

/// A row of a strip, the pixels one to its right, and those below it.
#[inline(always)]
fn around<S: Simd, V: SimdBase<S, Array: Copy>>(
    simd: S,
    strip: &[V::Array; ROWS],
    next: &[V::Array; ROWS],
    row: usize,
) -> [V; 3] {
    let [own, beside, below] =
        each!(at in 3 => V::load_array(simd, [strip, next, strip][at][(row + at / 2) % ROWS]));
    [own, own.slide::<1>(beside), below]
}
