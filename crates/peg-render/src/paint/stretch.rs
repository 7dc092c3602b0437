//! Resampling a picture that is not turned, along its rows and then between them.
//!
//! Every row is sampled at the same columns, and serves the rows drawn above and below it. So this
//! does a fraction of the work of sampling each pixel alone, and gives the same bits.

use super::quad::{self, Quad, Weights};
use crate::Image;

/// Splits a place in a picture into the number of the first pixel whose middle is past it, and how
/// far it is towards that from the one before, in 256ths.
#[inline]
pub(super) fn between_pixels(place: f32) -> (u32, u32) {
    let place = (place * 256.0 + 128.0) as u32;
    (place >> 8, place & 0xff)
}

/// A picture, sampled at a fixed list of columns.
pub(crate) struct Stretch<'a> {
    image: &'a Image,
    /// For each four samples: the pixel of `padded` on the left of each, and the weight of the next.
    columns: Vec<([u32; 4], Weights)>,
    /// A row of the picture, with one clear pixel before it and two after.
    padded: Vec<u32>,
    /// The samples of the row numbered `next_row` and of the one before.
    upper: Vec<Quad>,
    lower: Vec<Quad>,
    next_row: Option<u32>,
}

impl<'a> Stretch<'a> {
    /// Samples `count` columns, `step` apart from `x` on.
    pub(crate) fn new(image: &'a Image, mut x: f32, step: f32, count: usize) -> Self {
        let width = image.size().width;
        let four_more = |_| {
            let places = [(); 4].map(|()| {
                let place = between_pixels(x);
                x += step;
                place
            });
            let pixels = places.map(|(pixel, _)| pixel.min(width + 1));
            (pixels, Weights::new(places.map(|(_, weight)| weight)))
        };
        let columns: Vec<_> = (0..count.div_ceil(4)).map(four_more).collect();
        let clear = vec![Quad::new([0; 4]); columns.len()];
        let padded = vec![0; width as usize + 3];
        Self { image, columns, padded, upper: clear.clone(), lower: clear, next_row: None }
    }

    /// Lays on `row` the samples at the height `y`, with an `opacity` in 256ths.
    pub(crate) fn lay(&mut self, row: &mut [u32], y: f32, opacity: u32) {
        let (next_row, weight) = between_pixels(y);
        if self.next_row != Some(next_row) {
            if self.next_row.is_none_or(|last| last + 1 != next_row) {
                self.move_on_to(next_row.wrapping_sub(1));
            }
            self.move_on_to(next_row);
        }
        let (weights, opacity) = (Weights::new([weight; 4]), Weights::new([opacity; 4]));
        quad::lay(row, |index| self.upper[index].mixed(self.lower[index], weights).scaled(opacity));
    }

    /// Makes the lower row the upper, and samples a new one. Rows outside the picture are clear.
    fn move_on_to(&mut self, row: u32) {
        std::mem::swap(&mut self.upper, &mut self.lower);
        self.next_row = Some(row);
        let width = self.image.size().width as usize;
        let Some(pixels) = self.image.pixels().chunks(width).nth(row as usize) else {
            return self.lower.fill(Quad::new([0; 4]));
        };
        self.padded[1..=width].copy_from_slice(pixels);
        let (lefts, rights) = (&self.padded[..width + 2], &self.padded[1..width + 3]);
        for (samples, &([a, b, c, d], weights)) in self.lower.iter_mut().zip(&self.columns) {
            let gather = |from: &[u32]| {
                Quad::new([from[a as usize], from[b as usize], from[c as usize], from[d as usize]])
            };
            *samples = gather(lefts).mixed(gather(rights), weights);
        }
    }
}
