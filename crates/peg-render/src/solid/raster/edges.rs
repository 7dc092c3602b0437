//! Smoothing the edges of opaque triangles, and inking outlines.
//!
//! Each pixel knows its triangle. So where two neighbours differ, the geometry says exactly where the
//! edge passes between their middles, and the one that it cuts takes that share of the other's
//! colour. Steep edges are smoothed along rows, and shallow ones along columns.

use std::hint::select_unpredictable;

use bytemuck::cast;
use glam::{Vec2, Vec3A, Vec3Swizzles, vec2};
use wide::{f32x4, u8x16, u32x4};

use super::band::{Band, INKED};
use super::each;
use super::triangle::{SUBPIXELS, Triangle};
use crate::color::mixed;

/// Neighbours that differ by no more than this in every part of their colours show no stair.
const CONTRAST: u8 = 20;

/// Inked things are also outlined against each other where one is this many metres behind.
const INK_GAP: f32 = 0.3;
const INK: u32 = 0xff1c_0e20;

/// Which of four pixels border on their neighbours.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Borders {
    column: u32,
    row: u16,
    /// Four bits for the neighbours on the right, then four for those below.
    sharp: u8,
    /// The same, for those that are to be outlined.
    inked: u8,
}

/// Two neighbours with a border between them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    /// The index of the nearer, and of the other.
    pixels: [u32; 2],
    /// Where the nearer is, and the step from it to the other.
    at: Vec2,
    step: Vec2,
    inks: bool,
    /// Where that step leaves the nearer one's triangle, as [`exit`] gives it.
    exit: (f32, bool),
}

impl Band {
    /// `triangles` are those that were [filled](Self::fill), in order. The work is in separate passes
    /// so that the long sums for one pair overlap those for the next, with no guess between them.
    pub(super) fn smooth_edges(&mut self, triangles: &[&Triangle]) {
        let count = self.find_borders();
        self.list_pairs(count);
        let Self { pairs, owners, colors, .. } = self;
        let triangle = |pixel: u32| {
            triangles.get(((owners[pixel as usize] & !INKED) as usize).wrapping_sub(1)).copied()
        };
        for pair in pairs.iter_mut() {
            if let Some(nearer) = triangle(pair.pixels[0]) {
                pair.exit = exit(nearer, pair.at, pair.step);
            }
        }
        for pair in pairs.iter() {
            let ([front, back], (mut share, mut is_across)) = (pair.pixels, pair.exit);
            if share > 1.0 {
                let (Some(own), Some(other)) = (triangle(front), triangle(back)) else { continue };
                (share, is_across) = entry(own, other, pair.at, pair.step);
            }
            let is_smoothed = is_across & (share > -0.01) & (share < 1.01);
            let weight = select_unpredictable(is_smoothed, (share * 256.0) as u32, 128).min(256);
            let (front, back) = (front as usize, back as usize);
            let (near, far) = (colors[front], colors[back]);
            if pair.inks & is_smoothed & (owners[front] & INKED != 0) {
                (colors[front], colors[back]) = (mixed(INK, near, weight), mixed(far, INK, weight));
            } else {
                let cut = select_unpredictable(weight < 128, front, back);
                let own = select_unpredictable(weight < 128, near, far);
                colors[cut] = mixed(own, near ^ far ^ own, weight.abs_diff(128));
            }
        }
    }

    /// Lists the fours that have any border, and returns how many they are.
    fn find_borders(&mut self) -> usize {
        let (stride, mut count) = (self.stride, 0);
        self.borders.resize(self.colors.len() / 4, Borders::default());
        for row in 0..self.rows.len() {
            let start = row * stride;
            let fours =
                around(&self.colors, start, stride).zip(around(&self.owners, start, stride));
            for (index, (colors, owners)) in fours.enumerate() {
                let (colors, owners) = (each(colors, u32x4::from), each(owners, u32x4::from));
                let excess = [1, 2].map(|next| {
                    let [one, other]: [u8x16; 2] = [cast(colors[0]), cast(colors[next])];
                    let gap = one.saturating_sub(other) | other.saturating_sub(one);
                    cast::<_, u32x4>(gap.saturating_sub(u8x16::splat(CONTRAST)))
                });
                let any_ink = (owners[0] | owners[1] | owners[2]) & u32x4::splat(INKED);
                if (excess[0] | excess[1] | any_ink).simd_eq(u32x4::splat(0)).all() {
                    continue;
                }
                let (at, mut sharp, mut inked) = (start + 4 * index, 0, 0);
                let nearness = |at: usize| f32x4::from(self.nearness[at..][..4].as_chunks().0[0]);
                for (side, step) in [1, stride].into_iter().enumerate() {
                    let (own, other) = (owners[0], owners[side + 1]);
                    let (near, far) = (nearness(at), nearness(at + step));
                    let is_apart = (near - far).abs().simd_gt(near * far * INK_GAP);
                    let outline = signs(own ^ other) | signs(own & cast::<_, u32x4>(is_apart));
                    let stair = !signs(excess[side].simd_eq(u32x4::splat(0))) & 0xf;
                    sharp |= ((stair | outline) & !signs(own.simd_eq(other))) << (4 * side);
                    inked |= outline << (4 * side);
                }
                let (column, row) = (4 * index as u32, row as u16);
                self.borders[count] = Borders { column, row, sharp, inked };
                count += usize::from(sharp != 0);
            }
        }
        count
    }

    /// Lists the pairs in the first `count` borders.
    fn list_pairs(&mut self, count: usize) {
        self.pairs.clear();
        for &Borders { column, row, mut sharp, inked } in &self.borders[..count] {
            while sharp != 0 {
                let bit = sharp.trailing_zeros();
                sharp &= sharp - 1;
                let (x, y, right, down) = (column + bit % 4, u32::from(row), 1 - bit / 4, bit / 4);
                if (x + right) as usize >= self.width || (y + down) as usize >= self.rows.len() {
                    continue;
                }
                let here = y * self.stride as u32 + x;
                let there = here + down * self.stride as u32 + right;
                let flips = self.nearness[here as usize] < self.nearness[there as usize];
                let (front, flip) = (select_unpredictable(flips, there, here), u32::from(flips));
                let point = |x: u32, y: u32| vec2(x as i32 as f32, y as i32 as f32);
                self.pairs.push(Pair {
                    pixels: [front, here + there - front],
                    at: point(x + right * flip, y + down * flip + self.rows.start as u32),
                    step: point(right, down) - 2.0 * point(right * flip, down * flip),
                    inks: inked >> bit & 1 == 1,
                    exit: (0.0, false),
                });
            }
        }
    }
}

/// Each four values of the row that begins at `start`, with the four one to the right and the four below.
#[inline(always)]
fn around(buffer: &[u32], start: usize, stride: usize) -> impl Iterator<Item = [[u32; 4]; 3]> {
    let [own, right, below] =
        each([0, 1, stride], |offset| buffer[start + offset..][..stride].as_chunks().0);
    own.iter().zip(right).zip(below).map(|((own, right), below)| [*own, *right, *below])
}

/// The top bit of each of four.
#[inline(always)]
fn signs(four: u32x4) -> u8 {
    cast::<_, f32x4>(four).is_sign_negative().to_bitmask() as u8
}

/// Like [`exit`], for a step all of which is within `own`: where `other` begins to show instead.
fn entry(own: &Triangle, other: &Triangle, at: Vec2, step: Vec2) -> (f32, bool) {
    let (back, is_across) = exit(other, at + step, -step);
    if back <= 1.0 {
        return (1.0 - back, is_across);
    }
    // Neither ends here, so one passes through the other.
    let lead = own.nearness_at(at) - other.nearness_at(at);
    let (own, other) = (own.nearness, other.nearness);
    let gain = vec2(other.per_column - own.per_column, other.per_row - own.per_row);
    let closing = gain.dot(step);
    (lead / closing, closing.abs() >= gain.perp_dot(step).abs())
}

/// After how many steps from a pixel in a triangle it is left, and whether by an edge that lies more
/// across the step than along it.
#[inline(always)]
fn exit(triangle: &Triangle, at: Vec2, step: Vec2) -> (f32, bool) {
    let pixels = |parts: [i32; 3]| Vec3A::from(each(parts, |it| it as f32)) * (1.0 / SUBPIXELS);
    let (xs, ys) = (pixels(triangle.xs) - at.x, pixels(triangle.ys) - at.y);
    let outward = 1.0 - 2.0 * f32::from(triangle.points_left);
    let (normal_x, normal_y) = ((ys.yzx() - ys) * outward, (xs - xs.yzx()) * outward);
    let speed = normal_x * step.x + normal_y * step.y;
    let steps = (normal_x * xs + normal_y * ys) / speed;
    let steps = Vec3A::select(speed.cmpgt(Vec3A::ZERO), steps, Vec3A::INFINITY);
    let (first, along) = (steps.min_element(), (normal_x * step.y + normal_y * step.x).abs());
    (first, (steps.cmpeq(Vec3A::splat(first)) & speed.cmpge(along)).any())
}
