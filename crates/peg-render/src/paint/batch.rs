//! Drawing a busy frame on every core.
//!
//! A batch notes what is drawn, and then draws all of it on each band of rows, the bands being shared
//! among the cores. Each pixel sees the same steps in the same order, and so comes out the same.

use std::ops::Range;

use emath::{Rect, TSTransform};
use rayon::prelude::*;

use super::{Cache, Painter};
use crate::color::weight;

/// A band has about this many pixels, so a large frame has enough to share out evenly.
const BAND_PIXELS: usize = 1 << 16;

/// Something to draw, and the state of the painter that was to draw it.
pub(super) struct Step {
    rows: Range<usize>,
    transform: TSTransform,
    clip: Rect,
    opacity: f32,
    draw: Box<dyn Fn(&mut Painter) + Send + Sync>,
}

/// The part of a painter's buffer that an area covers, lent to code that shares out its own bands.
pub(crate) struct Canvas<'a> {
    /// Whole rows of the buffer, each of `stride` pixels.
    pub pixels: &'a mut [u32],
    pub stride: usize,
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    /// In 256ths.
    pub opacity: u32,
}

impl Painter<'_> {
    /// The whole pixels of `area` that may be drawn on, if there are any, and the cache.
    pub(crate) fn canvas(&mut self, area: Rect) -> Option<(Canvas<'_>, &mut Cache)> {
        self.catch_up();
        let area = Some(self.transform * area).filter(Rect::is_finite)?;
        let (columns, rows) = self.covered(Rect::from_min_max(area.min.round(), area.max.round()));
        if columns.is_empty() || rows.is_empty() {
            return None;
        }
        let (stride, opacity) = (self.size.width as usize, weight(self.opacity));
        let pixels = &mut self.pixels[(rows.start - self.top) * stride..][..rows.len() * stride];
        Some((Canvas { pixels, stride, columns, rows, opacity }, self.cache))
    }

    /// Draws what `draw` does, to the same bits, but sooner if that is a lot.
    pub fn batched(&mut self, draw: impl FnOnce(&mut Painter)) {
        self.catch_up();
        let mut steps = Vec::new();
        let mut painter = Painter { batch: Some(&mut steps), ..self.faded(1.0) };
        draw(&mut painter);
        painter.catch_up();
    }

    /// Calls `draw` now or, in a batch, later for each band. It must keep to `area`, given in pixels,
    /// and bake nothing.
    #[inline(always)]
    pub(super) fn step(&mut self, area: Rect, draw: impl Fn(&mut Painter) + Send + Sync + 'static) {
        if self.batch.is_none() {
            return draw(self);
        }
        let (Self { transform, clip, opacity, .. }, (_, rows)) = (&*self, self.covered(area));
        let step = Step {
            rows,
            transform: *transform,
            clip: *clip,
            opacity: *opacity,
            draw: Box::new(draw),
        };
        self.batch.as_mut().expect("it is a batch").push(step);
    }

    /// Draws all that the batch has noted. Whatever touches pixels by any way but a
    /// [`step`](Self::step) calls this first.
    pub(super) fn catch_up(&mut self) {
        let Some(steps) = self.batch.as_deref_mut().filter(|steps| !steps.is_empty()) else {
            return;
        };
        let (size, width) = (self.size, (self.size.width as usize).max(1));
        let height = BAND_PIXELS.div_ceil(width);
        self.pixels.par_chunks_mut(height * width).enumerate().for_each(|(band, pixels)| {
            let (top, cache) = (band * height, &mut Cache::default());
            let bottom = top + pixels.len() / width;
            let area = Rect::everything_below(top as f32).with_max_y(bottom as f32);
            for step in steps.iter().filter(|step| step.rows.start < bottom && top < step.rows.end)
            {
                let Step { transform, opacity, .. } = *step;
                let clip = step.clip.intersect(area);
                let (baked_at, batch) = (None, None);
                (step.draw)(&mut Painter {
                    pixels,
                    top,
                    size,
                    cache,
                    transform,
                    clip,
                    opacity,
                    baked_at,
                    batch,
                });
            }
        });
        steps.clear();
    }
}

#[cfg(test)]
mod tests {
    use emath::{Pos2, pos2, vec2};

    use crate::scatter::Scatter;
    use crate::{Image, Outline, Painter, Pose, Rgba, Size};

    use super::*;

    /// Every way to draw, in a jumble.
    fn scribble(painter: &mut Painter) {
        painter.backdrop((), |painter| painter.wash(|at| Rgba::WHITE * (at.y / 900.0)));
        let bounds = Rect::from_center_size(Pos2::ZERO, vec2(90.0, 70.0));
        let sprite =
            painter.sprite((), bounds, |painter| painter.rect(bounds, 20.0, Rgba::hex(0x20c080)));
        let mut scatter = Scatter::default();
        for turn in 0..260 {
            let [a, b] = [(); 2]
                .map(|()| pos2(scatter.between(-50.0, 750.0), scatter.between(-50.0, 650.0)));
            let (size, color) =
                (scatter.between(0.5, 60.0), Rgba::hex(turn * 0x01_9377 % 0x100_0000).faded(0.7));
            let mut painter = painter.faded(scatter.between(0.6, 1.4));
            let mut painter = painter.clipped(Rect::from_center_size(a, vec2(500.0, 333.3)));
            match turn % 13 {
                0 => painter.stamp(&sprite, a),
                1 => painter.pose(&sprite, Pose::at(a).scaled(size / 20.0)),
                2 => painter.pose(&sprite, Pose::at(a).turned(size)),
                3 => painter.gradient_rect(Rect::from_two_pos(a, b), size, [color, Rgba::CLEAR]),
                4 => painter.frame(Rect::from_two_pos(a, b), size, 3.0, color),
                5 => painter.dart([a, b], size, color),
                6 => painter.streak(&[a, b, pos2(a.x, b.y)], size, color),
                7 => painter.ring(a, size, 4.0, color),
                8 => painter.ripple(a, size, 9.0, color),
                9 => painter.glow(a, size, color),
                10 => painter.shadow(Rect::from_two_pos(a, b), 4.0, size, color),
                11 => painter.shade(Rect::from_two_pos(a, b), |_| color * 0.2),
                _ => painter.fill(&Outline::star(5, size, 9.0).placed(a, 1.0, 0.0), color),
            }
        }
    }

    #[test]
    fn a_batch_draws_the_same_bits_on_any_number_of_threads() {
        let picture = |draw: fn(&mut Painter)| Image::painted(Size::new(701, 599), draw);
        let at_once = picture(scribble);
        for threads in [1, 5] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            assert!(pool.install(|| picture(|painter| painter.batched(scribble))) == at_once);
        }
    }
}
