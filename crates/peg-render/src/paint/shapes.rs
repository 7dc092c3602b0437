//! Shapes that are cheap enough to draw every frame, smoothed by their distance from each pixel.

use emath::{Pos2, Rect, Vec2, pos2};

use super::Painter;
use super::quad::{self, Quad};
use crate::Rgba;
use crate::color::{over, scaled, weight};
use crate::scatter::lattice;

/// A wash works out its colour once in so many pixels each way, and blends between.
const WASH_STEP: usize = 4;

impl Painter<'_> {
    /// Fills a rectangle with round corners.
    pub fn rect(&mut self, rect: Rect, corner: f32, color: Rgba) {
        self.gradient_rect(rect, corner, [color; 2]);
    }

    /// Fills a rectangle with round corners, shaded from its top to its bottom.
    pub fn gradient_rect(&mut self, rect: Rect, corner: f32, [top, bottom]: [Rgba; 2]) {
        let rect = self.transform * rect;
        let corner = (corner * self.transform.scaling).min(rect.size().min_elem() / 2.0);
        self.step(rect, move |painter| painter.fill_rows(rect, corner, [top, bottom]));
    }

    /// The same, in pixels.
    fn fill_rows(&mut self, rect: Rect, corner: f32, [top, bottom]: [Rgba; 2]) {
        let (columns, rows) = self.covered(rect);
        for y in rows {
            let middle = y as f32 + 0.5;
            let color =
                (top.mix(bottom, (middle - rect.top()) / rect.height()) * self.opacity).pixel();
            let coverage = |x: f32| 0.5 - distance_to_rect(rect, corner, pos2(x, middle));
            let row = &mut self.row(y)[columns.clone()];

            // Only the ends of a row are curved; all that lies between is covered alike.
            let first = columns.start as f32;
            let start = ((rect.left() + corner - first + 1.0) as usize).min(row.len());
            let end = ((rect.right() - corner - first - 1.0) as usize).clamp(start, row.len());
            quad::tint(&mut row[..start], columns.start, color, coverage);
            quad::tint(&mut row[end..], columns.start + end, color, coverage);
            match scaled(color, weight(coverage(rect.center().x))) {
                opaque @ 0xff00_0000.. => row[start..end].fill(opaque),
                color => quad::lay(&mut row[start..end], |_| Quad::new([color; 4])),
            }
        }
    }

    /// Draws a line of this `width` just inside a rectangle with round corners.
    pub fn frame(&mut self, rect: Rect, corner: f32, width: f32, color: Rgba) {
        let (rect, scale) = (self.transform * rect, self.transform.scaling);
        let (corner, width) = ((corner * scale).min(rect.size().min_elem() / 2.0), width * scale);
        self.step(rect, move |painter| painter.frame_rows(rect, corner, width, color));
    }

    /// The same, in pixels.
    fn frame_rows(&mut self, rect: Rect, corner: f32, width: f32, color: Rgba) {
        let color = (color * self.opacity).pixel();
        let hollow = rect.shrink(width + corner / 3.0 + 1.0);
        let (columns, rows) = self.covered(rect);
        for y in rows {
            let (row, mut x) = (self.row(y), columns.start);
            while x < columns.end {
                let at = pos2(x as f32 + 0.5, y as f32 + 0.5);
                if hollow.contains(at) {
                    x = x.max((hollow.right() - 1.0) as usize);
                } else {
                    let depth = -distance_to_rect(rect, corner, at);
                    let coverage = (depth + 0.5).min(width - depth + 0.5).min(width);
                    row[x] = over(scaled(color, weight(coverage)), row[x]);
                }
                x += 1;
            }
        }
    }

    /// Draws the soft shadow of a rectangle with round corners.
    pub fn shadow(&mut self, rect: Rect, corner: f32, blur: f32, color: Rgba) {
        self.stain(rect.expand(blur), color, |at| {
            (0.5 - distance_to_rect(rect, corner, at) / (2.0 * blur)).clamp(0.0, 1.0).powi(2)
        });
    }

    /// Lays one colour on `area`, as strongly at each point as `coverage` says.
    #[inline]
    pub fn stain(&mut self, area: Rect, color: Rgba, coverage: impl Fn(Pos2) -> f32) {
        self.catch_up();
        let (color, to_units) = ((color * self.opacity).pixel(), self.transform.inverse());
        let (columns, rows) = self.covered(self.transform * area);
        for y in rows {
            let coverage = |x| coverage(to_units * pos2(x, y as f32 + 0.5));
            quad::tint(&mut self.row(y)[columns.clone()], columns.start, color, coverage);
        }
    }

    /// Lays on each point of `area` the colour that `shader` gives it.
    pub fn shade(&mut self, area: Rect, shader: impl Fn(Pos2) -> Rgba) {
        self.catch_up();
        let (opacity, to_units) = (self.opacity, self.transform.inverse());
        let (columns, rows) = self.covered(self.transform * area);
        for y in rows {
            for (pixel, x) in self.row(y)[columns.clone()].iter_mut().zip(columns.start as i32..) {
                let color = shader(to_units * pos2(x as f32 + 0.5, y as f32 + 0.5)) * opacity;
                *pixel = over(color.pixel(), *pixel);
            }
        }
    }

    /// How much of a pixel lies inside a shape whose edge is `distance` away, negative inside.
    pub fn coverage(&self) -> impl Fn(f32) -> f32 + Copy + use<> {
        let scale = self.transform.scaling;
        move |distance| (0.5 - distance * scale).clamp(0.0, 1.0)
    }

    /// Replaces everything visible with a colour that changes slowly, dithered so that it has no bands.
    pub fn wash(&mut self, shader: impl Fn(Pos2) -> Rgba) {
        self.catch_up();
        let to_units = self.transform.inverse();
        let (columns, rows) = self.covered(self.clip);
        let samples = |y: usize| -> Vec<Rgba> {
            let xs = (columns.start..columns.end + WASH_STEP).step_by(WASH_STEP);
            xs.map(|x| shader(to_units * pos2(x as f32, y as f32))).collect()
        };
        let share = |steps: usize| steps as f32 / WASH_STEP as f32;
        let mut above = samples(rows.start);
        for first in rows.clone().step_by(WASH_STEP) {
            let below = samples(first + WASH_STEP);
            for y in first..(first + WASH_STEP).min(rows.end) {
                let sample = |index: usize| above[index].mix(below[index], share(y - first));
                for (index, run) in self.row(y)[columns.clone()].chunks_mut(WASH_STEP).enumerate() {
                    let (left, right) = (sample(index), sample(index + 1));
                    for (step, pixel) in run.iter_mut().enumerate() {
                        let threshold = lattice((index * WASH_STEP + step) as i32, y as i32);
                        *pixel =
                            left.mix(right, share(step)).pixel_rounding_at(threshold) | 0xff << 24;
                    }
                }
            }
            above = below;
        }
    }
}

/// The square that reaches so far from `center`.
pub(crate) fn square(center: Pos2, reach: f32) -> Rect {
    Rect::from_center_size(center, Vec2::splat(2.0 * reach))
}

/// How far `at` is outside a rectangle with round corners; negative inside.
#[inline]
pub(crate) fn distance_to_rect(rect: Rect, corner: f32, at: Pos2) -> f32 {
    let beyond = (at - rect.center()).abs() - rect.size() / 2.0 + Vec2::splat(corner);
    beyond.max(Vec2::ZERO).length_sq().sqrt() + beyond.max_elem().min(0.0) - corner
}
