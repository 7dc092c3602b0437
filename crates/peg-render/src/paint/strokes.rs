//! Lines, rings and glows. A frame may have hundreds, and each covers little of the square around
//! it, so they visit only the part of each row that they cross.

use emath::{Pos2, Rect};
use wide::f32x4;

use super::{Painter, quad, square};
use crate::Rgba;

/// A glow is too faint to change a pixel beyond this share of its radius.
const GLOW_REACH: f32 = 0.93;

/// A line that rises by fewer pixels than this is treated as rising by this many.
const LEAST_RISE: f32 = 1e-3;

impl Painter<'_> {
    /// Fills a circle.
    pub fn disc(&mut self, center: Pos2, radius: f32, color: Rgba) {
        self.line([center; 2], 2.0 * radius, color);
    }

    /// Draws a straight line with round ends.
    pub fn line(&mut self, ends: [Pos2; 2], width: f32, color: Rgba) {
        self.capsule(ends, width, color, |_| f32x4::ONE);
    }

    /// Draws a line that fades to nothing at its start.
    pub fn dart(&mut self, ends: [Pos2; 2], width: f32, color: Rgba) {
        self.capsule(ends, width, color, |along| along);
    }

    /// Draws a soft band along a path, which narrows and fades to nothing at its end.
    pub fn streak(&mut self, path: &[Pos2], width: f32, color: Rgba) {
        let (pieces, half) =
            (path.len().saturating_sub(1) as f32, width * self.transform.scaling / 2.0);
        for (ends, index) in path.windows(2).zip(0u16..) {
            let ends = [ends[0], ends[1]].map(|end| self.transform * end);
            let (length, way) = (ends[0].distance(ends[1]), (ends[1] - ends[0]).normalized());
            let fresh = 1.0 - f32::from(index) / pieces;
            let (fading, per_area) = ((pieces * length).recip(), (half * half).recip());
            self.along(ends, half * fresh.sqrt() + 0.5, color, move |x, y| {
                let (ahead, aside) = (x * way.x + y * way.y, x * way.y - y * way.x);
                // Square ends, so that two pieces together cover a pixel once.
                let ended = (ahead + 0.5).fast_min(f32x4::splat(length))
                    - (ahead - 0.5).fast_max(f32x4::ZERO);
                (fresh - ahead * fading - aside * aside * per_area).fast_max(f32x4::ZERO) * ended
            });
        }
    }

    /// Draws a circle's outline.
    pub fn ring(&mut self, center: Pos2, radius: f32, width: f32, color: Rgba) {
        let [radius, width] = [radius, width].map(|length| length * self.transform.scaling);
        let reach = width / 2.0 + 0.5;
        self.annulus(center, [radius - reach, radius + reach], color, move |squared| {
            (reach - (squared.sqrt() - radius).abs()).fast_min(f32x4::splat(width))
        });
    }

    /// Draws a ring with a sharp outer edge, which fades to nothing `depth` inside that.
    pub fn ripple(&mut self, center: Pos2, radius: f32, depth: f32, color: Rgba) {
        let [radius, depth] = [radius, depth].map(|length| length * self.transform.scaling);
        self.annulus(center, [radius - depth, radius + 0.5], color, move |squared| {
            let inside = radius - squared.sqrt();
            let wake = (1.0 - inside * depth.recip()).fast_max(f32x4::ZERO);
            (wake * wake).fast_min(inside + 0.5)
        });
    }

    /// Draws a soft spot that fades to nothing at `radius`.
    pub fn glow(&mut self, center: Pos2, radius: f32, color: Rgba) {
        let radius = radius * self.transform.scaling;
        let per_area = 1.0 / (radius * radius).max(f32::EPSILON);
        self.annulus(center, [0.0, radius * GLOW_REACH], color, move |squared| {
            let near = 1.0 - squared * per_area;
            near * near * near
        });
    }

    /// `strength` is given the share of the way from one end to the other.
    #[inline(always)]
    fn capsule(
        &mut self,
        ends: [Pos2; 2],
        width: f32,
        color: Rgba,
        strength: impl Fn(f32x4) -> f32x4 + Send + Sync + 'static,
    ) {
        let ([from, to], width) =
            (ends.map(|end| self.transform * end), width * self.transform.scaling);
        let (along, reach) = (to - from, width / 2.0 + 0.5);
        let per_length = along / along.length_sq().max(f32::EPSILON);
        self.along([from, to], reach, color, move |x, y| {
            let share = x * per_length.x + y * per_length.y;
            let share = share.fast_max(f32x4::ZERO).fast_min(f32x4::ONE);
            let (x, y) = (x - share * along.x, y - share * along.y);
            (reach - (x * x + y * y).sqrt()).fast_min(f32x4::splat(width.min(1.0)))
                * strength(share)
        });
    }

    /// Covers what is within `reach` of a line. All is in pixels, and `coverage` is given the offset
    /// from the line's start.
    #[inline(always)]
    fn along(
        &mut self,
        [from, to]: [Pos2; 2],
        reach: f32,
        color: Rgba,
        coverage: impl Fn(f32x4, f32) -> f32x4 + Send + Sync + 'static,
    ) {
        let along = to - from;
        let per_row = along.y.abs().max(LEAST_RISE).copysign(along.y).recip();
        let span = move |y: f32| {
            let x = |y: f32| from.x + along.x * ((y - from.y) * per_row).clamp(0.0, 1.0);
            let (a, b) = (x(y - reach), x(y + reach));
            [if a < b { [a - reach, b + reach] } else { [b - reach, a + reach] }]
        };
        let area = Rect::from_two_pos(from, to).expand(reach);
        self.spans(area, color, span, move |xs, y| coverage(xs - from.x, y - from.y));
    }

    /// The radii are in pixels, and `coverage` is given the square of the distance in pixels.
    #[inline(always)]
    fn annulus(
        &mut self,
        center: Pos2,
        radii: [f32; 2],
        color: Rgba,
        coverage: impl Fn(f32x4) -> f32x4 + Send + Sync + 'static,
    ) {
        let center = self.transform * center;
        let sides = move |y: f32| {
            let half_chord =
                |radius: f32| (radius * radius.abs() - (y - center.y).powi(2)).max(0.0).sqrt();
            let (inner, outer) = (half_chord(radii[0]), half_chord(radii[1]));
            [[center.x - outer, center.x - inner], [center.x + inner, center.x + outer]]
        };
        self.spans(square(center, radii[1]), color, sides, move |xs, y| {
            let x = xs - center.x;
            coverage(x * x + (y - center.y).powi(2))
        });
    }

    /// Lays `color` on the spans that each row of `area` has, from left to right. All is in pixels.
    /// A span is widened to whole fours, so `coverage` must be zero or less outside it.
    #[inline(always)]
    fn spans<const N: usize>(
        &mut self,
        area: Rect,
        color: Rgba,
        spans: impl Fn(f32) -> [[f32; 2]; N] + Send + Sync + 'static,
        coverage: impl Fn(f32x4, f32) -> f32x4 + Send + Sync + 'static,
    ) {
        self.step(area, move |painter| {
            let (color, edge) = ((color * painter.opacity).pixel(), painter.clip.right() as i32);
            let (columns, rows) = painter.covered(area);
            for y in rows {
                let (row, middle, mut done) =
                    (painter.row(y), y as i32 as f32 + 0.5, columns.start as i32);
                for [left, right] in spans(middle) {
                    let (start, end) = ((left as i32).max(done), ((right + 1.0) as i32).min(edge));
                    if start < end {
                        done = (start + (end - start + 3) / 4 * 4).min(edge);
                        let run = &mut row[start as usize..done as usize];
                        quad::tint_by_fours(run, start, color, |xs| coverage(xs, middle));
                    }
                }
            }
        });
    }
}

/// The places of dots that are `pitch` apart along a path, the first of them `lead` from its start.
pub(crate) fn dots_along(path: impl IntoIterator<Item = Pos2>, lead: f32, pitch: f32) -> Vec<Pos2> {
    let (mut dots, mut to_next, mut last) = (Vec::new(), lead, None::<Pos2>);
    for to in path {
        let Some(from) = last.replace(to) else { continue };
        let length = from.distance(to);
        while to_next < length {
            dots.push(from.lerp(to, to_next / length));
            to_next += pitch;
        }
        to_next -= length;
    }
    dots
}
