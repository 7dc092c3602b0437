//! Drawing triangles on a band.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::band::{Band, INKED, Run, Spans};
use super::triangle::Triangle;
use crate::lanes::{Floats, Mask, Words, byte, each, packed};

/// The spans of so many triangles are found before any is drawn, so that their waits for memory overlap.
const BATCH: usize = 32;

impl Band {
    /// Draws opaque triangles, and marks each pixel with the index of its own.
    #[simd]
    pub(super) fn fill<S: Simd>(&mut self, simd: S, triangles: &[&Triangle]) {
        let mut all = [(Spans::default(), 0); BATCH];
        for (number, batch) in triangles.chunks(BATCH).enumerate() {
            for (found, triangle) in all.iter_mut().zip(batch) {
                *found = (
                    self.spans(
                        simd,
                        #[inline(always)]
                        |ys| triangle.ends(ys),
                    ),
                    triangle.marks,
                );
            }
            for (index, ((spans, marks), triangle)) in (number * BATCH..).zip(all.iter().zip(batch))
            {
                self.fill_one(simd, triangle, spans, index as u32 | marks & INKED);
            }
        }
    }

    #[inline(always)]
    fn fill_one<S: Simd>(&mut self, simd: S, triangle: &Triangle, spans: &Spans, owner: u32) {
        let (planes, fog) = (Planes::new(triangle, self), triangle.marks << 24);
        if let Some(color) = triangle.plain() {
            let colors = Words::splat(simd, color & 0x00ff_ffff | fog);
            return self.cover(
                simd,
                spans,
                #[inline(always)]
                |run| {
                    let nearness = planes.nearness(&run);
                    put(run.shows(nearness), run, nearness, colors, owner);
                },
            );
        }
        self.cover(
            simd,
            spans,
            #[inline(always)]
            |run| {
                let nearness = planes.nearness(&run);
                let shows = run.shows(nearness);
                if shows.any_true() {
                    let [r, g, b] = planes.parts(&run, nearness);
                    put(shows, run, nearness, r << 16 | g << 8 | b | fog, owner);
                }
            },
        );
    }

    /// Draws a translucent triangle.
    #[simd]
    pub(super) fn blend<S: Simd>(&mut self, simd: S, triangle: &Triangle) {
        let (planes, plain) = (Planes::new(triangle, self), triangle.plain());
        let spans = self.spans(
            simd,
            #[inline(always)]
            |ys| triangle.ends(ys),
        );
        self.cover(
            simd,
            &spans,
            #[inline(always)]
            |run| {
                let nearness = planes.nearness(&run);
                let colors = match plain {
                    Some(color) => Words::splat(simd, color),
                    None => packed(planes.parts(&run, nearness)),
                };
                run.lay(nearness, || colors);
            },
        );
    }
}

/// Gives the pixels that `shows` to an opaque triangle.
#[inline(always)]
fn put<S: Simd>(shows: Mask<S>, run: Run<S>, nearness: Floats<S>, colors: Words<S>, owner: u32) {
    let simd = nearness.simd;
    // Choosing by `shows` would compile to a masked store, which takes some processors tens of cycles.
    let covered = run.inside.select(nearness, Floats::splat(simd, 0.0));
    *run.nearness = *covered.max(Floats::load_array(simd, *run.nearness));
    *run.colors = *shows.select(colors, Words::load_array(simd, *run.colors));
    *run.owners = *shows.select(Words::splat(simd, owner), Words::load_array(simd, *run.owners));
}

/// A triangle's planes, each as its value on a band's first row and its gain by column and by row.
struct Planes {
    /// The column at which the values hold.
    origin: f32,
    nearness: [f32; 3],
    color: [[f32; 3]; 4],
}

impl Planes {
    #[inline(always)]
    fn new(triangle: &Triangle, band: &Band) -> Self {
        let Triangle { outline, color, .. } = triangle;
        let down = band.rows.start as i32 as f32 - outline.ys[0];
        let lowered = |value: f32, right: f32, lower: f32| [value + lower * down, right, lower];
        Self {
            origin: outline.xs[0],
            nearness: lowered(triangle.nearness, outline.slope[0], outline.slope[1]),
            color: each!(part in 4 => lowered(color[0][part], color[1][part], color[2][part])),
        }
    }

    #[inline(always)]
    fn along<S: Simd>(&self, [value, per_column, per_row]: [f32; 3], run: &Run<S>) -> Floats<S> {
        (run.columns - self.origin) * per_column
            + value
            + Floats::splat(run.columns.simd, run.down) * per_row
    }

    #[inline(always)]
    fn nearness<S: Simd>(&self, run: &Run<S>) -> Floats<S> {
        self.along(self.nearness, run)
    }

    /// So many of red, green, blue and alpha, true to the perspective.
    #[inline(always)]
    fn parts<S: Simd, const N: usize>(&self, run: &Run<S>, nearness: Floats<S>) -> [Words<S>; N] {
        let depth = nearness.recip();
        each!(part in N => byte(self.along(self.color[part], run) * depth))
    }
}
