//! Smoothing the edges of opaque triangles, and inking outlines.
//!
//! Each pixel knows its triangle. So where two neighbours differ, the geometry says exactly where the
//! edge passes between their middles, and the one that it cuts takes that share of the other's
//! colour. Steep edges are smoothed along rows, and shallow ones along columns.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::band::{Band, INKED, ROWS, Strip};
use super::borders::{BACKWARD, OUTLINE, neighbours};
use super::triangle::Triangle;
use crate::color::mixed;
use crate::lanes::{Floats, LANES, Mask, Words, each, floats, gather, places, up_to, words};

const INK: u32 = 0xff1c_0e20;

/// Sixteen steps from a pixel to its neighbour, along the axis `SIDE`.
#[derive(Clone, Copy)]
struct Steps<S: Simd, const SIDE: usize> {
    from: [Floats<S>; 2],
    /// 1 or -1.
    signs: Floats<S>,
}

impl Band {
    /// `triangles` are those that were [filled](Self::fill), in order. All borders are found before any
    /// colour changes, so that smoothing one makes no other.
    pub(super) fn smooth_edges<S: Simd>(&mut self, simd: S, triangles: &[&Triangle]) {
        self.find_borders(simd);
        self.smooth::<S, 0>(simd, triangles);
        self.smooth::<S, 1>(simd, triangles);
    }

    #[simd]
    fn smooth<S: Simd, const SIDE: usize>(&mut self, simd: S, triangles: &[&Triangle]) {
        let (strips, top) = (&mut self.strips[..], self.rows.start as u32);
        for start in self.borders[SIDE].starts() {
            let (borders, wanted) = self.borders[SIDE].batch(simd, start);
            let (front, backward) = (borders & (BACKWARD - 1), (borders & BACKWARD).simd_ne(0));
            let back = neighbours(front, SIDE, backward);
            let column = front >> ROWS.ilog2() & !(LANES as u32 - 1) | front & (LANES as u32 - 1);
            let row = (front >> LANES.ilog2() & (ROWS as u32 - 1)) + top;
            let signs = backward.select(Floats::splat(simd, -1.0), Floats::splat(simd, 1.0));
            let steps = Steps::<S, SIDE> { from: [floats(column), floats(row)], signs };
            let (shares, is_across) = steps.measure([front, back], wanted, strips, triangles);

            let is_smoothed = is_across & shares.simd_gt(-0.01) & shares.simd_lt(1.01) & wanted;
            let weights = words(up_to(shares * 256.0, 256.0));
            let inks = is_smoothed & (borders & OUTLINE).simd_ne(0);
            let cuts_front = weights.simd_lt(128);
            let (cut, other) = (cuts_front.select(front, back), cuts_front.select(back, front));
            let taken = (weights.cast_signed() - 128).unsigned_abs();
            for lane in places((is_smoothed & !inks).to_bitmask()) {
                let (lane, other) = (lane % LANES, *color(strips, other[lane % LANES]));
                let own = color(strips, cut[lane]);
                *own = mixed(*own, other, taken[lane]);
            }
            for lane in places(inks.to_bitmask()) {
                let near = color(strips, front[lane]);
                *near = mixed(INK, *near, weights[lane]);
                let far = color(strips, back[lane]);
                *far = mixed(*far, INK, weights[lane]);
            }
        }
    }
}

/// The strip of the pixel with this number, and its place there.
#[inline(always)]
fn locate(pixel: u32) -> (usize, usize) {
    (pixel as usize / Strip::PIXELS, pixel as usize % Strip::PIXELS)
}

#[inline(always)]
fn color(strips: &mut [Strip], pixel: u32) -> &mut u32 {
    let (strip, place) = locate(pixel);
    &mut strips[strip].colors.as_flattened_mut()[place]
}

/// The [fields](super::triangle::Outline::fields) of the triangles that show at some pixels. The sky
/// has none, and takes the last one's.
#[inline(always)]
fn outlines<S: Simd>(pixels: Words<S>, strips: &[Strip], all: &[&Triangle]) -> [Floats<S>; 8] {
    gather(
        pixels.simd,
        #[inline(always)]
        |lane| {
            let (strip, place) = locate(pixels[lane]);
            let index = (strips[strip].owners.as_flattened()[place] & !INKED) as usize;
            all[index.min(all.len() - 1)].outline.fields()
        },
    )
}

impl<S: Simd, const SIDE: usize> Steps<S, SIDE> {
    /// The share of each step, from the first of `pixels` to the second, at which an edge passes, and
    /// whether that edge lies more across the step than along it.
    #[inline(always)]
    fn measure(
        self,
        pixels: [Words<S>; 2],
        wanted: Mask<S>,
        strips: &[Strip],
        triangles: &[&Triangle],
    ) -> (Floats<S>, Mask<S>) {
        let own = outlines(pixels[0], strips, triangles);
        let (shares, is_across) = self.exits(&own);
        let stays = shares.simd_gt(1.0) & wanted;
        if !stays.any_true() {
            return (shares, is_across);
        }

        // Where the nearer triangle goes on, the edge is where the other begins to show.
        let other = outlines(pixels[1], strips, triangles);
        let mut reverse = Self { signs: -self.signs, ..self };
        reverse.from[SIDE] += self.signs;
        let (back, enters_across) = reverse.exits(&other);
        let [near, far] = each!(end in 2 => Floats::load_array(self.signs.simd, each!(lane in LANES => {
            let (strip, place) = locate(pixels[end][lane]);
            strips[strip].nearness.as_flattened()[place]
        })));
        let (stays, begins) = (stays & far.simd_gt(0.0), back.simd_le(1.0));

        // If neither ends here, one passes through the other.
        let lead = near - far + other[6 + SIDE] * self.signs;
        let closing = (other[6 + SIDE] - own[6 + SIDE]) * self.signs;
        let meets_across = closing.abs().simd_ge((other[7 - SIDE] - own[7 - SIDE]).abs());
        (
            stays.select(begins.select(-back + 1.0, lead / closing), shares),
            stays.select(begins.select(enters_across, meets_across), is_across),
        )
    }

    /// After how many steps each triangle is left, and whether by an edge that lies across the step.
    #[inline(always)]
    fn exits(self, outlines: &[Floats<S>; 8]) -> (Floats<S>, Mask<S>) {
        let simd = self.signs.simd;
        let [xs, ys] =
            each!(axis in 2 => each!(at in 3 => outlines[3 * axis + at] - self.from[axis]));
        let (mut least, mut is_across) =
            (Floats::splat(simd, f32::INFINITY), Mask::splat(simd, false));
        for (from, to) in [(0, 1), (1, 2), (2, 0)] {
            let outward = [ys[from] - ys[to], xs[to] - xs[from]];
            let speed = outward[SIDE] * self.signs;
            let steps = (outward[0] * xs[from] + outward[1] * ys[from]) / speed;
            let is_sooner = speed.simd_gt(0.0) & steps.simd_lt(least);
            least = is_sooner.select(steps, least);
            is_across = is_sooner.select(speed.simd_ge(outward[1 - SIDE].abs()), is_across);
        }
        (least, is_across)
    }
}
