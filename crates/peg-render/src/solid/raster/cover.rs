//! A coarse record of what a band already hides, so that what lies behind it need not be filled.

use std::ops::Range;

use wide::f32x4;

use super::band::Band;
use super::triangle::Triangle;

/// The pixels along each side of a tile.
const TILE: usize = 8;

/// For each tile of a band, the nearness of its furthest pixel when it was last surveyed. Pixels only
/// come nearer, so an old survey is still safe to go by.
#[derive(Default)]
pub(super) struct Cover {
    tiles: Vec<f32>,
    across: usize,
}

impl Cover {
    /// A survey costs about as much as filling thirty triangles, so one is made after every so many.
    pub(super) const TRIANGLES: usize = 320;

    pub(super) fn survey(&mut self, band: &Band) {
        let Band { stride, nearness, rows, .. } = band;
        self.across = stride / TILE;
        self.tiles.clear();
        for strip in nearness[..rows.len() * stride].chunks(TILE * stride) {
            let (fours, _) = strip.as_chunks::<4>();
            self.tiles.extend((0..self.across).map(|tile| {
                let (mut least, mut at) = (f32x4::splat(f32::INFINITY), 2 * tile);
                while at + 1 < fours.len() {
                    least = least.fast_min(f32x4::from(fours[at]).fast_min(fours[at + 1].into()));
                    at += stride / 4;
                }
                least.fast_reduce_min()
            }));
        }
    }

    /// The rows and the columns of a band outside which all of a triangle is hidden.
    #[inline(always)]
    pub(super) fn open(&self, triangle: &Triangle, band: &Band) -> [Range<usize>; 2] {
        let (rows, columns) = (triangle.rows(band.rows.clone()), triangle.columns(band.width));
        if self.tiles.is_empty() {
            return [rows, columns];
        }
        let (top, left, right) =
            (band.rows.start, columns.start / TILE, columns.end.div_ceil(TILE));
        let ([mut first, mut last], [mut upper, mut lower]) = ([usize::MAX, 0], [usize::MAX, 0]);
        for strip in (rows.start - top) / TILE..(rows.end - top).div_ceil(TILE) {
            let tiles = &self.tiles[strip * self.across..][left..right];
            let is_open = |&furthest: &f32| furthest < triangle.nearest;
            if let Some(from) = tiles.iter().position(is_open) {
                let to = tiles.iter().rposition(is_open).unwrap_or(from);
                (first, last) = (first.min((left + from) * TILE), last.max((left + to + 1) * TILE));
                (upper, lower) = (upper.min(top + strip * TILE), top + (strip + 1) * TILE);
            }
        }
        [rows.start.max(upper)..rows.end.min(lower), first..last.min(band.width)]
    }
}
