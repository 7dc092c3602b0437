//! Drawing into a pixel buffer, in units that do not depend on its size.

mod batch;
mod cache;
mod font;
mod outline;
pub(crate) mod quad;
mod shapes;
mod sprite;
mod stamp;
mod stretch;
mod strokes;
mod text;

use std::ops::Range;

use emath::{Pos2, Rect, TSTransform, Vec2};

pub(crate) use batch::Canvas;
pub use cache::Cache;
pub(crate) use cache::fingerprint;
pub use outline::{Fill, Outline};
pub(crate) use shapes::{distance_to_rect, square};
pub use sprite::Sprite;
pub use stamp::Pose;
pub(crate) use stretch::Stretch;
pub(crate) use strokes::dots_along;
pub use text::Text;

use crate::Size;

/// Draws on a buffer of `0xAARRGGBB` pixels. The methods that return a painter lend out a changed
/// one, and leave this one as it was.
pub struct Painter<'a> {
    /// The buffer from the row `top` on. That is all of it, except for a band of a batch.
    pixels: &'a mut [u32],
    top: usize,
    size: Size,
    cache: &'a mut Cache,
    transform: TSTransform,
    /// In whole pixels, and inside the buffer.
    clip: Rect,
    opacity: f32,
    /// The pixels to the unit that sprites are baked at, while that differs from the transform's.
    baked_at: Option<f32>,
    /// What is yet to be drawn, in a batch.
    batch: Option<&'a mut Vec<batch::Step>>,
}

impl<'a> Painter<'a> {
    /// A painter whose units are pixels.
    ///
    /// # Panics
    ///
    /// If `pixels` is not of that `size`.
    pub fn new(pixels: &'a mut [u32], size: Size, cache: &'a mut Cache) -> Self {
        assert_eq!(pixels.len(), size.area(), "the buffer is not {size}");
        let clip = Rect::from_min_size(Pos2::ZERO, size.vector());
        let transform = TSTransform::IDENTITY;
        Self {
            pixels,
            top: 0,
            size,
            cache,
            transform,
            clip,
            opacity: 1.0,
            baked_at: None,
            batch: None,
        }
    }

    /// The size of the whole buffer.
    pub fn size(&self) -> Size {
        self.size
    }

    /// From this painter's units to pixels. Its inverse finds what a pointer is on.
    pub fn transform(&self) -> TSTransform {
        self.transform
    }

    /// All that can be drawn on, in this painter's units.
    pub fn visible(&self) -> Rect {
        self.transform.inverse() * self.clip
    }

    /// A painter whose units become this one's through `transform`.
    pub fn transformed(&mut self, transform: TSTransform) -> Painter<'_> {
        Painter { transform: self.transform * transform, ..self.faded(1.0) }
    }

    /// A painter whose origin is at `origin`, to the nearest pixel, so that what is drawn through it
    /// moves as one piece.
    pub fn shifted(&mut self, origin: Vec2) -> Painter<'_> {
        let translation = (self.transform * origin.to_pos2()).round().to_vec2();
        Painter { transform: TSTransform { translation, ..self.transform }, ..self.faded(1.0) }
    }

    /// A painter that shows what lies from `corner` on `zoom` times as large. Its sprites are baked
    /// at the nearest whole zoom and resampled, so a zoom that changes in every frame bakes few.
    pub fn zoomed(&mut self, corner: Pos2, zoom: f32) -> Painter<'_> {
        let baked_at = Some(self.transform.scaling * zoom.round().max(1.0));
        Painter { baked_at, ..self.transformed(TSTransform::new(-corner.to_vec2() * zoom, zoom)) }
    }

    /// The pixels to the unit that sprites are baked at.
    pub fn detail(&self) -> f32 {
        self.baked_at.unwrap_or(self.transform.scaling)
    }

    /// A painter for a stage of this size, as large as fits in `area` and in the middle of it.
    pub fn fitted(&mut self, stage: Vec2, area: Rect) -> Painter<'_> {
        let area = self.transform * area;
        let scaling = (area.size() / stage).min_elem().max(f32::EPSILON);
        let translation = (area.center() - stage * scaling / 2.0).round().to_vec2();
        Painter { transform: TSTransform { scaling, translation }, ..self.faded(1.0) }
    }

    /// A painter that draws only inside `area`.
    pub fn clipped(&mut self, area: Rect) -> Painter<'_> {
        let area = self.transform * area;
        let clip = Rect::from_min_max(area.min.round(), area.max.round()).intersect(self.clip);
        Painter { clip, ..self.faded(1.0) }
    }

    /// A painter that draws everything with this share of its opacity.
    pub fn faded(&mut self, opacity: f32) -> Painter<'_> {
        Painter {
            pixels: self.pixels,
            top: self.top,
            size: self.size,
            cache: self.cache,
            transform: self.transform,
            clip: self.clip,
            opacity: self.opacity * opacity.clamp(0.0, 1.0),
            baked_at: self.baked_at,
            batch: self.batch.as_deref_mut(),
        }
    }

    /// The columns and the rows that an area, given in pixels, touches inside the clip.
    fn covered(&self, area: Rect) -> (Range<usize>, Range<usize>) {
        let inside = Rect::from_min_max(area.min.floor(), area.max.ceil()).intersect(self.clip);
        // An intersection passes over what is not a number, and would leave the whole clip.
        if area.any_nan() || !inside.is_positive() || self.opacity <= 0.0 {
            return (0..0, 0..0);
        }
        (
            inside.left() as usize..inside.right() as usize,
            inside.top() as usize..inside.bottom() as usize,
        )
    }

    fn row(&mut self, y: usize) -> &mut [u32] {
        let width = self.size.width as usize;
        &mut self.pixels[(y - self.top) * width..][..width]
    }
}
