//! Finding the neighbouring pixels between which an edge shows.
//!
//! A processor cannot guess where edges lie. So each list is made without asking: every candidate is
//! written at its end, and the end moves on only past those that belong.

use bytemuck::cast;
use wide::{f32x4, u8x16, u32x4};

use super::band::{Band, INKED};
use super::each;

/// Neighbours that differ by no more than this in every part of their colours show no stair.
const CONTRAST: u8 = 30;

/// Inked things are also outlined against each other where one is this many metres behind.
const INK_GAP: f32 = 0.3;

/// For each set of four bits, the places of those that are set, and how many they are.
static SET_BITS: [([u32; 4], usize); 16] = {
    let (mut table, mut step) = ([([0; 4], 0); 16], 0);
    while step < 64 {
        let (bits, place) = (step / 4, step % 4);
        let (places, count) = &mut table[bits];
        places[*count] = place as u32;
        *count += bits >> place & 1;
        step += 1;
    }
    table
};

/// The borders in one row of a band.
#[derive(Default)]
pub(super) struct Borders {
    /// The first column of each four in which two triangles meet.
    meetings: Vec<u32>,
    /// The columns whose neighbour on the right is across a border, and those whose neighbour below is.
    columns: [Vec<u32>; 2],
    counts: [usize; 2],
}

impl Borders {
    /// The columns that border on the pixel to the right, or on the one below if `side` is 1.
    pub(super) fn on(&self, side: usize) -> &[u32] {
        &self.columns[side][..self.counts[side]]
    }
}

/// Whether the border between two pixels, each given by its owner and its nearness, is to be outlined.
#[inline(always)]
pub(super) fn is_outline((front, near): (u32, f32), (back, far): (u32, f32)) -> bool {
    (front & INKED != 0) & ((back & INKED == 0) | (near - far > near * far * INK_GAP))
}

impl Band {
    /// Lists the borders of a row, counted from the band's first, that are sharp or inked.
    pub(super) fn find_borders(&mut self, row: usize) {
        let Self { width, stride, colors, nearness, owners, borders, .. } = self;
        let Borders { meetings, columns, counts } = borders;
        let (stride, start) = (*stride, row * *stride);
        meetings.resize(stride / 4, 0);
        columns.iter_mut().for_each(|list| list.resize(stride, 0));
        let (colors, owners) = (around(colors, start, stride), around(owners, start, stride));
        let nearness = around(nearness, start, stride);

        let mut met = 0;
        for index in 0..stride / 4 {
            let [own, right, below] = each(owners, |fours| u32x4::from(fours[index]));
            meetings[met] = index as u32;
            met += usize::from(signs(own.simd_eq(right) & own.simd_eq(below)) != 0xf);
        }

        let mut found = [0; 2];
        for &index in &meetings[..met] {
            let colors: [u8x16; 3] = each(colors, |fours| cast(fours[index as usize]));
            let owners = each(owners, |fours| u32x4::from(fours[index as usize]));
            let nearness = each(nearness, |fours| f32x4::from(fours[index as usize]));
            for side in 0..2 {
                let (one, other) = (colors[0], colors[side + 1]);
                let gap = one.saturating_sub(other) | other.saturating_sub(one);
                let excess: u32x4 = cast(gap.saturating_sub(u8x16::splat(CONTRAST)));
                let (near, far) = (nearness[0], nearness[side + 1]);
                let is_apart: u32x4 = cast((near - far).abs().simd_gt(near * far * INK_GAP));
                let (own, other) = (owners[0], owners[side + 1]);
                let shows = !excess.simd_eq(u32x4::splat(0)) | (own ^ other) | (own & is_apart);
                let (places, count) = SET_BITS[signs(shows & !own.simd_eq(other))];
                let listed = u32x4::from(places) + u32x4::splat(4 * index);
                columns[side][found[side]..][..4].copy_from_slice(&listed.to_array());
                found[side] += count;
            }
        }

        // Beyond the last column and the last row there is nothing to border on.
        let reach = [*width - 1, if row + 1 < self.rows.len() { *width } else { 0 }];
        *counts = [0, 1].map(|side| {
            let last =
                columns[side][..found[side]].iter().rposition(|&x| (x as usize) < reach[side]);
            last.map_or(0, |last| last + 1)
        });
    }
}

/// The fours of the row that begins at `start`, those one to the right, and those below.
#[inline(always)]
fn around<T>(buffer: &[T], start: usize, stride: usize) -> [&[[T; 4]]; 3] {
    each([0, 1, stride], |offset| buffer[start + offset..][..stride].as_chunks().0)
}

/// The top bit of each of four.
#[inline(always)]
fn signs(four: u32x4) -> usize {
    cast::<_, f32x4>(four).to_bitmask() as usize & 0xf
}
