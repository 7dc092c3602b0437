//! A triangle on the screen, and the rule for which pixels it covers.
//!
//! Corners are rounded to 256ths of a pixel. A pixel is covered if its middle is inside, or exactly
//! on a top or a left edge. Where an edge crosses a row depends only on its two ends, in whole
//! numbers, so two triangles that share it leave no crack and cover nothing twice.

use std::hint::select_unpredictable;
use std::ops::Range;

use glam::{Vec2, Vec3A, Vec4, vec2};
use wide::f32x4;

use super::each;
use super::lens::Lens;

const SUBPIXEL_BITS: u32 = 8;
pub(super) const SUBPIXELS: f32 = (1 << SUBPIXEL_BITS) as f32;

/// A place on the screen, in 256ths of a pixel.
#[derive(Clone, Copy, Debug)]
pub(super) struct Subpixel {
    x: i32,
    y: i32,
}

/// A corner on the screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Corner {
    pub at: Subpixel,
    /// One over its depth. Unlike the depth, this changes evenly across the screen.
    pub nearness: f32,
}

impl Corner {
    /// From a [projected](Lens::projection) point, which must be in front of the eye.
    #[inline(always)]
    pub(super) fn new(point: Vec3A) -> Self {
        let nearness = 1.0 / point.z;
        let scaled = f32x4::from((point * (nearness * SUBPIXELS)).extend(0.0).to_array());
        let [x, y, ..] = scaled.fast_round_int().to_array();
        Self { at: Subpixel { x, y }, nearness }
    }
}

/// The first pixel whose middle is at or past so many subpixels.
#[inline(always)]
fn pixel_from(subpixels: i32) -> i32 {
    (subpixels + (1 << SUBPIXEL_BITS) - 1) >> SUBPIXEL_BITS
}

/// Twice the area, which is positive if the corners run anticlockwise on the screen.
#[inline(always)]
fn area([a, b, c]: [Subpixel; 3]) -> i64 {
    i64::from(c.x - a.x) * i64::from(b.y - a.y) - i64::from(c.y - a.y) * i64::from(b.x - a.x)
}

/// Whether a triangle faces the eye and may hold the middle of one of the picture's pixels.
#[inline(always)]
pub(super) fn may_show(corners: &[Corner; 3], lens: &Lens) -> bool {
    let [a, b, c] = [corners[0].at, corners[1].at, corners[2].at];
    let spans = |a: i32, b: i32, c: i32, pixels: usize| {
        pixel_from(a.min(b).min(c)).max(0) < pixel_from(a.max(b).max(c)).min(pixels as i32)
    };
    (area([a, b, c]) > 0) & spans(a.x, b.x, c.x, lens.width) & spans(a.y, b.y, c.y, lens.height)
}

/// A value that changes evenly across the screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plane<T> {
    /// At the triangle's origin.
    pub value: T,
    pub per_column: T,
    pub per_row: T,
}

/// A triangle that is ready to draw.
#[derive(Clone, Debug)]
pub(super) struct Triangle {
    /// Its corners in subpixels, from the top down.
    pub xs: [i32; 3],
    pub ys: [i32; 3],
    /// Whether the middle corner is left of the edge from the top to the bottom.
    pub points_left: bool,
    pub is_inked: bool,
    /// The share of the fog that it takes, in 255ths.
    pub fog: u8,
    /// In pixels.
    pub origin: Vec2,
    pub nearness: Plane<f32>,
    /// The nearness of its nearest corner.
    pub nearest: f32,
    /// Its colour, from 0 to 255, times its nearness.
    pub color: Plane<Vec4>,
    /// Its one colour, if all corners are alike.
    pub plain: Option<u32>,
}

impl Triangle {
    /// From corners that [may show](may_show), and their colours from 0 to 255.
    #[inline(always)]
    pub(super) fn new(corners: [Corner; 3], colors: [Vec4; 3], fog: u8, is_inked: bool) -> Self {
        let [a, b, c] = corners;
        let [_, ab, ac] =
            each(corners, |to| vec2((to.at.x - a.at.x) as f32, (to.at.y - a.at.y) as f32));
        let per_area = SUBPIXELS / area([a.at, b.at, c.at]) as f32;
        // How much of the second and of the third corner's value a step right, and down, gains.
        let (right, down) = (vec2(-ac.y, ab.y) * per_area, vec2(ac.x, -ab.x) * per_area);
        let gains = vec2(b.nearness - a.nearness, c.nearness - a.nearness);
        let nearness =
            Plane { value: a.nearness, per_column: gains.dot(right), per_row: gains.dot(down) };
        let value = colors[0] * a.nearness;
        let (to_b, to_c) = (colors[1] * b.nearness - value, colors[2] * c.nearness - value);
        let color = Plane {
            value,
            per_column: to_b * right.x + to_c * right.y,
            per_row: to_b * down.x + to_c * down.y,
        };
        let spread = (colors[1] - colors[0]).abs().max((colors[2] - colors[0]).abs());
        let plain = spread.cmplt(Vec4::ONE).all().then(|| {
            let [r, g, b, a] = f32x4::from(colors[0].to_array()).fast_round_int().to_array();
            (a << 24 | r << 16 | g << 8 | b).cast_unsigned()
        });

        // Sorted as numbers, which takes no branches.
        let [p, q, r] = each(corners, |it| i64::from(it.at.y) << 32 | i64::from(it.at.x as u32));
        let (low, high) = (p.min(q), p.max(q));
        let sorted = [low.min(r), low.max(high.min(r)), high.max(r)];
        let [top, middle, bottom] =
            each(sorted, |it| Subpixel { x: it as i32, y: (it >> 32) as i32 });
        Self {
            xs: [top.x, middle.x, bottom.x],
            ys: [top.y, middle.y, bottom.y],
            points_left: area([top, middle, bottom]) > 0,
            is_inked,
            fog,
            origin: vec2(a.at.x as f32, a.at.y as f32) / SUBPIXELS,
            nearness,
            nearest: a.nearness.max(b.nearness).max(c.nearness),
            color,
            plain,
        }
    }

    /// Those of `rows` that it crosses.
    #[inline(always)]
    pub(super) fn rows(&self, rows: Range<usize>) -> Range<usize> {
        let within = |y: i32| (pixel_from(y).max(0) as usize).max(rows.start).min(rows.end);
        within(self.ys[0])..within(self.ys[2])
    }

    /// Those of so many columns that it crosses.
    #[inline(always)]
    pub(super) fn columns(&self, width: usize) -> Range<usize> {
        let ([a, b, c], within) = (self.xs, |x: i32| (pixel_from(x).max(0) as usize).min(width));
        within(a.min(b).min(c))..within(a.max(b).max(c))
    }

    /// Its nearness at a pixel, or that of its plane.
    #[inline(always)]
    pub(super) fn nearness_at(&self, pixel: Vec2) -> f32 {
        let Plane { value, per_column, per_row } = self.nearness;
        value + vec2(per_column, per_row).dot(pixel - self.origin)
    }

    /// Calls `span` with each of `rows`, all of which it must cross, and those of `columns` that it covers.
    #[inline(always)]
    pub(super) fn spans(
        &self,
        rows: Range<usize>,
        columns: Range<usize>,
        mut span: impl FnMut(usize, Range<usize>),
    ) {
        if rows.is_empty() {
            return;
        }
        let (bend, least, most) =
            (pixel_from(self.ys[1]).max(0), columns.start as i64, columns.end as i64);
        let bend = (bend as usize).clamp(rows.start, rows.end);
        let edge = |from: usize, to: usize, row: usize| {
            Edge::new([self.xs[from], self.ys[from]], [self.xs[to], self.ys[to]], row)
        };
        let long = edge(0, 2, rows.start);
        for half in 0..2 {
            let part = if half == 0 { rows.start..bend } else { bend..rows.end };
            if part.is_empty() {
                continue;
            }
            let (long, short) =
                (long.down(part.start - rows.start), edge(half, half + 1, part.start));
            let (mut left, mut right) =
                select_unpredictable(self.points_left, (short, long), (long, short));
            for y in part {
                let (start, end) = (left.column().max(least), right.column().min(most));
                if start < end {
                    span(y, start as usize..end as usize);
                }
                (left, right) = (left.down(1), right.down(1));
            }
        }
    }
}

/// Where an edge crosses a row. Columns are in 2^32ths of a pixel, and always rounded down, so that a
/// pixel's middle that is exactly on the edge counts as right of it.
#[derive(Clone, Copy)]
struct Edge {
    /// Plus all but the least part of a pixel, so that dropping the fraction rounds up.
    x: i64,
    per_row: i64,
}

impl Edge {
    /// The edge between two corners, the upper one first, on a row that it crosses.
    #[inline(always)]
    fn new(from: [i32; 2], to: [i32; 2], row: usize) -> Self {
        let [x, y, to_x, to_y] = [from[0] as i64, from[1] as i64, to[0] as i64, to[1] as i64];
        let per_row = ((to_x - x) << 32).div_euclid((to_y - y).max(1));
        let down = ((row as i64) << SUBPIXEL_BITS) - y;
        let x = (x << (32 - SUBPIXEL_BITS)) + ((per_row * down) >> SUBPIXEL_BITS);
        Self { x: x + i64::from(u32::MAX), per_row }
    }

    /// Exactly what [`new`](Self::new) gives so many rows further down.
    #[inline(always)]
    fn down(self, rows: usize) -> Self {
        Self { x: self.x + self.per_row * rows as i64, ..self }
    }

    /// The first column that is not left of it.
    #[inline(always)]
    fn column(self) -> i64 {
        self.x >> 32
    }
}
