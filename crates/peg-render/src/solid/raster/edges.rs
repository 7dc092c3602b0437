//! Smoothing the edges of opaque triangles, and inking outlines.
//!
//! Each pixel knows its triangle. So where two neighbours differ, the geometry says exactly where the
//! edge passes between their middles, and the one that it cuts takes that share of the other's
//! colour. Steep edges are smoothed along rows, and shallow ones along columns.

use bytemuck::cast;
use glam::{Vec2, Vec3A, Vec3Swizzles, vec2};
use wide::{f32x4, u8x16, u32x4};

use super::band::{Band, INKED};
use super::triangle::{SUBPIXELS, Triangle};
use crate::color::mixed;

/// Neighbours that differ by no more than this in every part of their colours show no stair.
const CONTRAST: u8 = 14;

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

impl Band {
    /// `triangles` are those that were [filled](Self::fill), in order.
    pub(super) fn smooth_edges(&mut self, triangles: &[&Triangle]) {
        let count = self.find_borders();
        for index in 0..count {
            let Borders { column, row, mut sharp, inked } = self.borders[index];
            while sharp != 0 {
                let bit = sharp.trailing_zeros();
                sharp &= sharp - 1;
                let pixel = [(column + bit % 4) as usize, usize::from(row)];
                self.smooth(pixel, bit >= 4, inked >> bit & 1 == 1, triangles);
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
                let (colors, owners) = (colors.map(u32x4::from), owners.map(u32x4::from));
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

    /// Smooths or inks the border between a pixel of the band and the one on its right or below it.
    #[inline(always)]
    fn smooth(&mut self, [x, y]: [usize; 2], is_below: bool, inks: bool, triangles: &[&Triangle]) {
        let (right, down) = (usize::from(!is_below), usize::from(is_below));
        if x + right >= self.width || y + down >= self.rows.len() {
            return;
        }
        let (here, there) = (y * self.stride + x, (y + down) * self.stride + x + right);
        let at = vec2(x as i32 as f32, (y + self.rows.start) as i32 as f32);
        let step = vec2(right as i32 as f32, down as i32 as f32);
        let flip = usize::from(self.nearness[here] < self.nearness[there]);
        let (front, back) = ([here, there][flip], [there, here][flip]);
        let (at, step) = (at + step * flip as i32 as f32, step * (1 - 2 * flip as i32) as f32);

        let triangle = |pixel: usize| {
            triangles.get(((self.owners[pixel] & !INKED) as usize).wrapping_sub(1)).copied()
        };
        let Some(nearer) = triangle(front) else { return };
        let Some(share) = border(nearer, triangle(back), at, step) else { return };
        let weight = (share * 256.0) as u32;
        let (near, far) = (self.colors[front], self.colors[back]);
        if inks && nearer.is_inked {
            self.colors[front] = mixed(INK, near, weight);
            self.colors[back] = mixed(far, INK, weight);
        } else {
            let (cut, own, other) =
                if weight < 128 { (front, near, far) } else { (back, far, near) };
            self.colors[cut] = mixed(own, other, weight.abs_diff(128));
        }
    }
}

/// Each four values of the row that begins at `start`, with the four one to the right and the four below.
#[inline(always)]
fn around(buffer: &[u32], start: usize, stride: usize) -> impl Iterator<Item = [[u32; 4]; 3]> {
    let [own, right, below] =
        [0, 1, stride].map(|offset| buffer[start + offset..][..stride].as_chunks().0);
    own.iter().zip(right).zip(below).map(|((own, right), below)| [*own, *right, *below])
}

/// The top bit of each of four.
#[inline(always)]
fn signs(four: u32x4) -> u8 {
    cast::<_, f32x4>(four).is_sign_negative().to_bitmask() as u8
}

/// How far along a `step` from a pixel of `own` the picture passes to `other`, from 0 to 1. It is
/// nothing if the border there is better smoothed by a step the other way.
#[inline(always)]
fn border(own: &Triangle, other: Option<&Triangle>, at: Vec2, step: Vec2) -> Option<f32> {
    let (mut share, mut is_across) = exit(own, at, step);
    if share > 1.0 {
        let other = other?;
        (share, is_across) = exit(other, at + step, -step);
        share = 1.0 - share;
        if share < 0.0 {
            // Neither ends here, so one passes through the other.
            let lead = own.nearness_at(at) - other.nearness_at(at);
            let [own, other] = [own, other].map(|it| it.nearness);
            let gain = vec2(other.per_column - own.per_column, other.per_row - own.per_row);
            let closing = gain.dot(step);
            (share, is_across) = (lead / closing, closing.abs() >= gain.perp_dot(step).abs());
        }
    }
    (is_across && (-0.01..=1.01).contains(&share)).then(|| share.clamp(0.0, 1.0))
}

/// After how many steps from a pixel in a triangle it is left, and whether by an edge that lies more
/// across the step than along it.
#[inline(always)]
fn exit(triangle: &Triangle, at: Vec2, step: Vec2) -> (f32, bool) {
    let pixels = |parts: [i32; 3]| Vec3A::from(parts.map(|it| it as f32)) * (1.0 / SUBPIXELS);
    let (xs, ys) = (pixels(triangle.xs) - at.x, pixels(triangle.ys) - at.y);
    let outward = if triangle.points_left { -1.0 } else { 1.0 };
    let (normal_x, normal_y) = ((ys.yzx() - ys) * outward, (xs - xs.yzx()) * outward);
    let speed = normal_x * step.x + normal_y * step.y;
    let steps = (normal_x * xs + normal_y * ys) / speed;
    let steps = Vec3A::select(speed.cmpgt(Vec3A::ZERO), steps, Vec3A::INFINITY);
    let (first, along) = (steps.min_element(), (normal_x * step.y + normal_y * step.x).abs());
    (first, (steps.cmpeq(Vec3A::splat(first)) & speed.cmpge(along)).any())
}
