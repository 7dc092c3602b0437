//! Smoothing the edges of opaque triangles, and inking outlines.
//!
//! Each pixel knows its triangle. So where two neighbours differ, the geometry says exactly where the
//! edge passes between their middles, and the one that it cuts takes that share of the other's
//! colour. Steep edges are smoothed along rows, and shallow ones along columns.

use std::hint::select_unpredictable;

use glam::{Vec2, Vec3A, Vec3Swizzles, vec2};

use super::band::{Band, INKED};
use super::borders::is_outline;
use super::each;
use super::triangle::{SUBPIXELS, Triangle};
use crate::color::mixed;

const INK: u32 = 0xff1c_0e20;

/// Where an edge passes between two neighbours.
#[derive(Clone, Copy, Debug)]
pub(super) struct Exit {
    /// The index of the nearer pixel, and of the other.
    pixels: [u32; 2],
    /// The 256ths of the way from the one to the other at which it passes: half way, if it is not to be smoothed.
    weight: u16,
    inks: bool,
}

impl Band {
    /// `triangles` are those that were [filled](Self::fill), in order. All edges are found before any
    /// colour changes, so that smoothing one makes no other.
    pub(super) fn smooth_edges(&mut self, triangles: &[&Triangle]) {
        self.exits.clear();
        for row in 0..self.rows.len() {
            self.find_borders(row);
            self.find_exits::<0>(row, triangles);
            self.find_exits::<1>(row, triangles);
        }
        let colors = &mut self.colors[..];
        for &Exit { pixels: [front, back], weight, inks } in &self.exits {
            let (front, back, weight) = (front as usize, back as usize, u32::from(weight));
            let (near, far) = (colors[front], colors[back]);
            if inks {
                (colors[front], colors[back]) = (mixed(INK, near, weight), mixed(far, INK, weight));
            } else {
                let cut = select_unpredictable(weight < 128, front, back);
                let own = select_unpredictable(weight < 128, near, far);
                colors[cut] = mixed(own, near ^ far ^ own, weight.abs_diff(128));
            }
        }
    }

    /// Measures a row's borders [on](super::borders::Borders::on) one side.
    fn find_exits<const SIDE: usize>(&mut self, row: usize, triangles: &[&Triangle]) {
        let (owners, nearness, stride) = (&self.owners[..], &self.nearness[..], self.stride);
        let triangle = |owner: u32| triangles.get(((owner & !INKED) as usize).wrapping_sub(1));
        let (next, forward) = [(1, Vec2::X), (stride, Vec2::Y)][SIDE];
        let y = (self.rows.start + row) as i32 as f32;
        self.exits.extend(self.borders.on(SIDE).iter().map(|&x| {
            let here = row * stride + x as usize;
            let flip = usize::from(nearness[here] < nearness[here + next]);
            let pixels @ [front, back] = [here + flip * next, here + (1 - flip) * next];
            let (front, back) = ((owners[front], nearness[front]), (owners[back], nearness[back]));
            let sign = [1.0, -1.0][flip];
            let at = vec2(x as i32 as f32, y) + forward * [0.0, 1.0][flip];
            let (mut share, mut is_across) =
                triangle(front.0).map_or((0.0, false), |own| exit::<SIDE>(own, at, sign));
            if share > 1.0
                && let (Some(own), Some(other)) = (triangle(front.0), triangle(back.0))
            {
                (share, is_across) = entry::<SIDE>(own, other, at, sign);
            }
            let is_smoothed = is_across & (share > -0.01) & (share < 1.01);
            let weight =
                select_unpredictable(is_smoothed, (share * 256.0) as i32, 128).clamp(0, 256);
            let inks = is_smoothed & is_outline(front, back);
            Exit { pixels: [pixels[0] as u32, pixels[1] as u32], weight: weight as u16, inks }
        }));
    }
}

/// Like [`exit`], for a step all of which is within `own`: where `other` begins to show instead.
fn entry<const SIDE: usize>(own: &Triangle, other: &Triangle, at: Vec2, sign: f32) -> (f32, bool) {
    let step = Vec2::AXES[SIDE] * sign;
    let (back, is_across) = exit::<SIDE>(other, at + step, -sign);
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
/// across the step than along it. Steps are along the axis `SIDE`, the way of `sign`.
#[inline(always)]
fn exit<const SIDE: usize>(triangle: &Triangle, at: Vec2, sign: f32) -> (f32, bool) {
    let pixels = |parts: [i32; 3]| Vec3A::from(each(parts, |it| it as f32)) * (1.0 / SUBPIXELS);
    let (xs, ys) = (pixels(triangle.xs) - at.x, pixels(triangle.ys) - at.y);
    let outward = [1.0, -1.0][usize::from(triangle.points_left)];
    let normal = [(ys.yzx() - ys) * outward, (xs - xs.yzx()) * outward];
    let speed = normal[SIDE] * sign;
    let steps = (normal[0] * xs + normal[1] * ys) / speed;
    let steps = Vec3A::select(speed.cmpgt(Vec3A::ZERO), steps, Vec3A::INFINITY);
    let (first, along) = (steps.min_element(), normal[1 - SIDE].abs());
    (first, (steps.cmpeq(Vec3A::splat(first)) & speed.cmpge(along)).any())
}
