//! Some rows of the picture, and the walk over the pixels that a shape covers.

use std::ops::Range;

use fearless_simd::i32x16;
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use crate::lanes::{Floats, LANES, Mask, Picks, Words, each, numbers, over, places, words};

/// The most rows that a band holds.
pub(super) const ROWS: usize = 2 * LANES;

/// The number of each row.
pub(super) static DOWN: [f32; ROWS] = {
    let (mut rows, mut row) = ([0.0; ROWS], 0);
    while row < ROWS {
        rows[row] = row as f32;
        row += 1;
    }
    rows
};

/// The bit of an owner that says that its triangle is inked.
pub(super) const INKED: u32 = 1 << 31;

/// Sixteen columns of a band. Most triangles are narrow, and this keeps their pixels together.
#[derive(Clone, Default)]
#[repr(C, align(64))]
pub(super) struct Strip {
    /// Until the haze is added, the alpha of each is the share of the fog that it takes.
    pub colors: [[u32; LANES]; ROWS],
    /// One over the depth, and so 0 for the sky.
    pub nearness: [[f32; LANES]; ROWS],
    /// The index of the opaque triangle that shows.
    pub owners: [[u32; LANES]; ROWS],
}

impl Strip {
    pub(super) const PIXELS: usize = LANES * ROWS;
}

#[derive(Default)]
pub(super) struct Band {
    pub width: usize,
    pub rows: Range<usize>,
    /// One more than the width needs, so that every pixel has a neighbour on its right.
    pub strips: Vec<Strip>,
    /// Scratch space for [`find_borders`](Self::find_borders).
    pub meetings: Vec<u32>,
    /// What it finds: those between neighbours in a row, and in a column.
    pub borders: [Picks; 2],
}

/// The pixels of a band that a shape covers.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub(super) struct Spans {
    /// The first column on each row, and the one after the last.
    starts: [[i32; LANES]; 2],
    ends: [[i32; LANES]; 2],
    /// The same for the strips.
    strips: [usize; 2],
}

/// One row of a strip.
pub(super) struct Run<'a, S: Simd> {
    pub columns: Floats<S>,
    /// How many rows it is below the band's first.
    pub down: f32,
    /// Which of its pixels the shape covers.
    pub inside: Mask<S>,
    pub colors: &'a mut [u32; LANES],
    pub nearness: &'a mut [f32; LANES],
    pub owners: &'a mut [u32; LANES],
}

impl<S: Simd> Run<'_, S> {
    /// Which pixels are covered, and have nothing as near as this.
    #[inline(always)]
    pub(super) fn shows(&self, nearness: Floats<S>) -> Mask<S> {
        self.inside & nearness.simd_gt(*self.nearness)
    }

    /// Lays `above` on those pixels that have nothing nearer than it.
    #[inline(always)]
    pub(super) fn lay(self, nearness: Floats<S>, above: impl FnOnce() -> Words<S>) {
        let (shows, below) = (self.shows(nearness), Words::load_array(nearness.simd, *self.colors));
        if shows.any_true() {
            *self.colors = *shows.select(over(above(), below), below);
        }
    }
}

impl Band {
    /// Makes it these rows of a picture, with nothing but sky on them.
    #[simd]
    pub(super) fn clear<S: Simd>(&mut self, _: S, width: usize, rows: Range<usize>) {
        (self.width, self.rows) = (width, rows);
        self.strips.resize_with(width.div_ceil(LANES) + 1, Strip::default);
        for strip in &mut self.strips {
            strip.nearness = [[0.0; LANES]; ROWS];
        }
    }

    /// Copies out a row of the finished picture.
    #[simd]
    pub(super) fn read<S: Simd>(&self, _: S, y: usize, pixels: &mut [u32]) {
        let (row, (runs, rest)) = ((y - self.rows.start) % ROWS, pixels.as_chunks_mut::<LANES>());
        for (run, strip) in runs.iter_mut().zip(&self.strips) {
            *run = strip.colors[row];
        }
        rest.copy_from_slice(&self.strips[runs.len()].colors[row][..rest.len()]);
    }

    /// For rows of the picture, `ends` gives a shape's left and right. It covers a pixel whose middle is
    /// on the left one, or between them.
    #[inline(always)]
    pub(super) fn spans<S: Simd>(
        &self,
        simd: S,
        ends: impl Fn(Floats<S>) -> [Floats<S>; 2],
    ) -> Spans {
        let width = self.width as i32 as f32;
        let [top, bottom] = [self.rows.start, self.rows.end].map(|y| y as i32 as f32);
        let [upper, lower] = each!(half in 2 => {
            let ys = Floats::from_slice(simd, &DOWN[half * LANES..][..LANES]) + top;
            let [left, right] = ends(ys);
            let (start, end) = (left.max(0.0).ceil(), right.min(width).ceil());
            let is_covered = start.simd_lt(end) & ys.simd_lt(bottom);
            [
                words(is_covered.select(start, Floats::splat(simd, width))).cast_signed(),
                words(is_covered.select(end, Floats::splat(simd, 0.0))).cast_signed(),
            ]
        });
        let (least, most) =
            (upper[0].min(lower[0]).reduce_min(), upper[1].max(lower[1]).reduce_max());
        Spans {
            starts: [*upper[0], *lower[0]],
            ends: [*upper[1], *lower[1]],
            strips: [least as usize / LANES, (most as usize).div_ceil(LANES)],
        }
    }

    /// Calls `visit` for each run that the spans cover some of.
    #[inline(always)]
    pub(super) fn cover<S: Simd>(&mut self, simd: S, spans: &Spans, visit: impl Fn(Run<S>)) {
        let (starts, ends) = (spans.starts.as_flattened(), spans.ends.as_flattened());
        for number in spans.strips[0]..spans.strips[1] {
            let (strip, left) = (&mut self.strips[number], (number * LANES) as i32);
            let [upper, lower] = each!(half in 2 => {
                let starts_before = i32x16::load_array(simd, spans.starts[half]).simd_lt(left + LANES as i32);
                (starts_before & i32x16::load_array(simd, spans.ends[half]).simd_gt(left)).to_bitmask()
            });
            let columns = numbers(simd).cast_signed() + left;
            for row in places(upper | lower << LANES) {
                let row = row % ROWS;
                visit(Run {
                    columns: columns.to_float(),
                    down: DOWN[row],
                    inside: columns.simd_ge(starts[row]) & columns.simd_lt(ends[row]),
                    colors: &mut strip.colors[row],
                    nearness: &mut strip.nearness[row],
                    owners: &mut strip.owners[row],
                });
            }
        }
    }
}
