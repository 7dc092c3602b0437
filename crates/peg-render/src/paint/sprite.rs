//! A picture that has been drawn once, to be copied from then on.

use std::sync::Arc;

use emath::{Pos2, Rect, TSTransform, Vec2};

use super::Painter;
use super::stretch::between_pixels;
use crate::color::mixed;
use crate::{Image, Size};

/// A picture baked at one scale. Its clones share its pixels.
#[derive(Clone, Debug)]
pub struct Sprite {
    pub(super) image: Arc<Image>,
    /// The pixel that the origin of its drawing fell on.
    pub(super) origin: Vec2,
    /// Pixels to the unit.
    pub(super) scale: f32,
    /// Each row's columns: where it stops being clear, where its opaque middle starts and ends, and
    /// where it is clear again. The middle is copied, which is several times quicker than blending.
    pub(super) rows: Arc<[[usize; 4]]>,
}

impl Sprite {
    pub(super) fn new(image: Image, transform: TSTransform) -> Self {
        let parts = |row: &[u32]| {
            let is_opaque = |pixel: &u32| pixel >> 24 == 0xff;
            let start = row.iter().position(|&pixel| pixel != 0).unwrap_or(0);
            let end = row.iter().rposition(|&pixel| pixel != 0).map_or(0, |last| last + 1);
            let solid = row.iter().position(is_opaque).unwrap_or(end);
            [
                start,
                solid,
                solid + row[solid..].iter().take_while(|pixel| is_opaque(pixel)).count(),
                end,
            ]
        };
        let rows = image.pixels().chunks(image.size().width as usize).map(parts).collect();
        Self {
            image: Arc::new(image),
            origin: transform.translation,
            scale: transform.scaling,
            rows,
        }
    }

    /// The same without its clear margins, if they are most of it, so that the cache holds more.
    pub(super) fn cropped(self) -> Self {
        let drawn = || self.rows.iter().enumerate().filter(|(_, row)| row[3] > 0);
        let (Some((top, _)), Some((last, _))) = (drawn().next(), drawn().next_back()) else {
            return self;
        };
        let (left, right) = drawn()
            .fold((usize::MAX, 0), |(left, right), (_, row)| (left.min(row[0]), right.max(row[3])));
        let size = Size::new((right - left) as u32, (last + 1 - top) as u32);
        if 3 * size.area() > 2 * self.image.size().area() {
            return self;
        }
        let mut image = Image::new(size);
        let rows = self.image.pixels().chunks(self.image.size().width as usize).skip(top);
        for (to, from) in image.pixels_mut().chunks_mut(right - left).zip(rows) {
            to.copy_from_slice(&from[left..right]);
        }
        let origin = self.origin - Vec2::new(left as f32, top as f32);
        Self::new(image, TSTransform::new(origin, self.scale))
    }

    /// Its edges in its own pixels, measured from its origin, and how many of those make a unit.
    pub(crate) fn extent(&self) -> (Rect, f32) {
        (Rect::from_min_size(Pos2::ZERO - self.origin, self.image.size().vector()), self.scale)
    }

    /// The colour at a point between the middles of its pixels.
    #[inline]
    pub(crate) fn sample(&self, at: Vec2) -> u32 {
        let Size { width, height } = self.image.size();
        let ((x, aside), (y, below)) = (between_pixels(at.x), between_pixels(at.y));
        let texel = |right: u32, down: u32| {
            let (x, y) = ((x + right).wrapping_sub(1), (y + down).wrapping_sub(1));
            if x < width && y < height { self.image.pixels()[(y * width + x) as usize] } else { 0 }
        };
        let across = |down| mixed(texel(0, down), texel(1, down), aside);
        mixed(across(0), across(1), below)
    }
}

impl Painter<'_> {
    /// All that is in the buffer now, with the origin at its top left.
    pub fn snapshot(&mut self) -> Sprite {
        self.catch_up();
        // A sprite has at least one pixel, even if the buffer has none.
        let mut image = Image::new(Size::new(self.size.width.max(1), self.size.height.max(1)));
        image.pixels_mut()[..self.pixels.len()].copy_from_slice(self.pixels);
        Sprite::new(image, TSTransform::IDENTITY)
    }
}
