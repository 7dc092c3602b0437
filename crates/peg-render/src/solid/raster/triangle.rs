//! A triangle on the screen, and the rule for which pixels it covers.
//!
//! Corners are rounded to 256ths of a pixel. A pixel is covered if its middle is inside, or exactly
//! on a top or a left edge. Where an edge crosses a row depends only on its two ends, and not on
//! which way it runs, so two triangles that share it leave no crack and cover nothing twice.

use fearless_simd::prelude::*;
use glam::{Vec3A, Vec3Swizzles};

use super::lens::Lens;
use crate::lanes::{Floats, LANES, Mask, Words, byte, each, packed, scatter};

const SUBPIXELS: f32 = 256.0;

/// The bit of a triangle's marks that says that all its corners have one colour.
const PLAIN: u32 = 1 << 8;

/// Sixteen corners on the screen.
#[derive(Clone, Copy)]
pub(super) struct Corners<S: Simd> {
    pub x: Floats<S>,
    pub y: Floats<S>,
    /// One over the depth. Unlike the depth, this changes evenly across the screen.
    pub nearness: Floats<S>,
}

impl<S: Simd> Corners<S> {
    /// From [projected](Lens::projection) points. Only those in front of the eye make sense.
    #[inline(always)]
    pub(super) fn new([x, y, depth]: [Floats<S>; 3]) -> Self {
        let nearness = depth.recip();
        let [x, y] = each!(axis in 2 => {
            ([x, y][axis] * (nearness * SUBPIXELS)).round_ties_even() * (1.0 / SUBPIXELS)
        });
        Self { x, y, nearness }
    }
}

/// Twice the area, which is positive if the corners run anticlockwise on the screen.
#[inline(always)]
fn area<S: Simd>([a, b, c]: &[Corners<S>; 3]) -> Floats<S> {
    (c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)
}

/// Of so many columns or rows, the first whose middle is within `places`, and the one after the last.
#[inline(always)]
pub(super) fn reach<S: Simd>([a, b, c]: [Floats<S>; 3], pixels: usize) -> [Floats<S>; 2] {
    [a.min(b).min(c).max(0.0).ceil(), a.max(b).max(c).min(pixels as f32).ceil()]
}

/// Which triangles face the eye and may hold the middle of one of the picture's pixels.
#[inline(always)]
pub(super) fn may_show<S: Simd>(corners @ [a, b, c]: &[Corners<S>; 3], lens: &Lens) -> Mask<S> {
    let [left, right] = reach([a.x, b.x, c.x], lens.width);
    let [top, bottom] = reach([a.y, b.y, c.y], lens.height);
    area(corners).simd_gt(0.0) & left.simd_lt(right) & top.simd_lt(bottom)
}

/// All that it takes to say where a triangle ends, or passes through another.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Outline {
    /// Its corners, anticlockwise.
    pub xs: [f32; 3],
    pub ys: [f32; 3],
    /// The nearness that it gains with each column, and with each row.
    pub slope: [f32; 2],
}

impl Outline {
    #[inline(always)]
    pub(super) fn fields(&self) -> [f32; 8] {
        let Self { xs, ys, slope } = *self;
        [xs[0], xs[1], xs[2], ys[0], ys[1], ys[2], slope[0], slope[1]]
    }
}

/// A triangle that is ready to draw.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(32))]
pub(super) struct Triangle {
    pub outline: Outline,
    /// Its colour, from 0 to 255, times its nearness: at its first corner, and what that gains with
    /// each column and with each row.
    pub color: [[f32; 4]; 3],
    /// At its first corner.
    pub nearness: f32,
    /// The colour of its first corner.
    pixel: u32,
    /// The share of the fog that it takes in 255ths, with `PLAIN` and [`INKED`](super::band::INKED).
    pub marks: u32,
    /// How far away its middle is.
    pub depth: f32,
}

impl Triangle {
    /// Adds those of the first `count` lanes to a list. Colours are from 0 to 255. Only corners that
    /// [may show](may_show) make a triangle that can be drawn.
    #[inline(always)]
    pub(super) fn add_to<S: Simd>(
        list: &mut Vec<Self>,
        count: usize,
        corners @ [a, b, c]: &[Corners<S>; 3],
        colors: &[[Floats<S>; 4]; 3],
        marks: Words<S>,
        depth: Floats<S>,
    ) {
        // How much of the second and of the third corner's value a step right, and down, gains.
        let per_area = area(corners).recip();
        let right = [(a.y - c.y) * per_area, (b.y - a.y) * per_area];
        let down = [(c.x - a.x) * per_area, (a.x - b.x) * per_area];
        let planes = each!(part in 5 => {
            let [a, b, c] = each!(corner in 3 => match colors[corner].get(part) {
                Some(&color) => color * corners[corner].nearness,
                None => corners[corner].nearness,
            });
            [a, (b - a) * right[0] + (c - a) * right[1], (b - a) * down[0] + (c - a) * down[1]]
        });
        let mut spread = Floats::splat(depth.simd, 0.0);
        for other in &colors[1..] {
            for (&first, &part) in colors[0].iter().zip(other) {
                spread = spread.max((part - first).abs());
            }
        }
        let marks = spread.simd_lt(1.0).select(marks | PLAIN, marks);

        let [r, g, bl, al, near] = planes;
        let outlines = scatter([a.x, b.x, c.x, a.y, b.y, c.y, near[1], near[2]]);
        let firsts = scatter([r[0], g[0], bl[0], al[0], r[1], g[1], bl[1], al[1]]);
        let [pixel, marks] =
            [packed(each!(part in 4 => byte(colors[0][part]))).bitcast(), marks.bitcast()];
        let rests = scatter([r[2], g[2], bl[2], al[2], near[0], pixel, marks, depth]);
        list.extend((0..count.min(LANES)).map(|lane| {
            let ([x0, x1, x2, y0, y1, y2, slope @ ..], first) = (outlines[lane], firsts[lane]);
            let [per_row @ .., nearness, pixel, marks, depth] = rests[lane];
            let ([value @ .., _, _, _, _], [_, _, _, _, per_column @ ..]) = (first, first);
            Self {
                outline: Outline { xs: [x0, x1, x2], ys: [y0, y1, y2], slope },
                color: [value, per_column, per_row],
                nearness,
                pixel: pixel.to_bits(),
                marks: marks.to_bits(),
                depth,
            }
        }));
    }

    /// Its one colour, if all its corners are alike.
    #[inline(always)]
    pub(super) fn plain(&self) -> Option<u32> {
        (self.marks & PLAIN != 0).then_some(self.pixel)
    }

    /// Where its left and its right edge cross these rows. Where they do not, the left is infinite.
    #[inline(always)]
    pub(super) fn ends<S: Simd>(&self, rows: Floats<S>) -> [Floats<S>; 2] {
        let (xs, ys) = (Vec3A::from(self.outline.xs), Vec3A::from(self.outline.ys));
        let slopes = (xs.yzx() - xs) / (ys.yzx() - ys);
        let (upper_xs, upper_ys) =
            (Vec3A::select(ys.cmplt(ys.yzx()), xs, xs.yzx()), ys.min(ys.yzx()));
        let is_past = each!(corner in 3 => rows.simd_ge(ys[corner]));
        let [mut left, mut right] = [Floats::splat(rows.simd, f32::INFINITY); 2];
        for edge in 0..3 {
            let x = (rows - upper_ys[edge]) * slopes[edge] + upper_xs[edge];
            // Going anticlockwise, the edges that run down are on the left.
            let (from, to) = (is_past[edge], is_past[(edge + 1) % 3]);
            (left, right) = ((from & !to).select(x, left), (to & !from).select(x, right));
        }
        [left, right]
    }
}
