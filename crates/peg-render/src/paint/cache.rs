//! Baking what is slow to draw, and keeping it for as long as it is in use.

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::panic::Location;
use std::rc::Rc;

use emath::{Pos2, Rect, TSTransform, Vec2};

use super::font::Fonts;
use super::{Painter, Pose, Sprite};
use crate::solid::Workspace;
use crate::{Image, Size};

/// Each of the cache's two generations holds this many pixels, besides those of some full screens: a
/// backdrop by day and by night, and as much again for sprites that grow with the window.
const SPRITE_PIXELS: usize = 1 << 20;
const SCREENS: usize = 3;

/// No sprite has a side longer than this many pixels; the rest is cut off.
const LONGEST_SIDE: f32 = 16_384.0;

/// A sprite counts as this many pixels more than it has, for the 256 bytes or so that it takes to keep
/// one. Otherwise a small window would keep a million of them.
const UPKEEP: usize = 64;

/// Sprites and fonts, kept from frame to frame. What has gone unused for longest is dropped, so its
/// size is bounded.
#[derive(Default)]
pub struct Cache {
    recent: HashMap<u64, Rc<Sprite>>,
    recent_pixels: usize,
    /// What was `recent` when that last filled up.
    older: HashMap<u64, Rc<Sprite>>,
    /// Copies for a zoomed painter, all at the scale `resampled_to`. They go when that changes.
    resampled: HashMap<u64, Rc<Sprite>>,
    resampled_to: f32,
    /// The pixels in the largest buffer drawn on.
    screen_pixels: usize,
    pub(super) fonts: Fonts,
    pub(crate) solid: Workspace,
}

impl Cache {
    fn keep(&mut self, key: u64, sprite: &Rc<Sprite>, screen: Size) {
        self.recent_pixels += sprite.image.size().area() + UPKEEP;
        self.recent.insert(key, Rc::clone(sprite));
        self.screen_pixels = self.screen_pixels.max(screen.area());
        if self.recent_pixels > SPRITE_PIXELS + SCREENS * self.screen_pixels {
            self.older = std::mem::take(&mut self.recent);
            self.recent_pixels = 0;
        }
    }
}

fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A sprite's key for something with floats in it, which have no hash but print exactly. It is slow.
pub(crate) fn fingerprint(value: impl Debug) -> u64 {
    hash_of(format!("{value:?}"))
}

impl Painter<'_> {
    /// What `draw` draws inside `bounds`, at this painter's scale. It is baked on the first call
    /// from each place in the code with each `key`, which must cover all that `draw` depends on.
    #[track_caller]
    pub fn sprite(
        &mut self,
        key: impl Hash,
        bounds: Rect,
        draw: impl FnOnce(&mut Painter),
    ) -> Rc<Sprite> {
        let (detail, scaling) = (self.detail(), self.transform.scaling);
        let corners =
            [bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y, detail].map(f32::to_bits);
        let key = hash_of((Location::caller(), key, corners));
        let sprite = self.cache.recent.get(&key).cloned().unwrap_or_else(|| {
            let sprite = self.cache.older.remove(&key);
            let sprite = sprite.unwrap_or_else(|| self.bake(bounds, detail, draw));
            self.cache.keep(key, &sprite, self.size);
            sprite
        });
        if detail == scaling {
            return sprite;
        }
        if std::mem::replace(&mut self.cache.resampled_to, scaling) != scaling {
            self.cache.resampled.clear();
        }
        self.cache.resampled.get(&key).cloned().unwrap_or_else(|| {
            let copy = self.bake(bounds, scaling, |copy| copy.pose(&sprite, Pose::at(Pos2::ZERO)));
            self.cache.resampled.insert(key, Rc::clone(&copy));
            copy
        })
    }

    fn bake(&mut self, bounds: Rect, scaling: f32, draw: impl FnOnce(&mut Painter)) -> Rc<Sprite> {
        let corner = (bounds.min * scaling).floor();
        let size = ((bounds.max * scaling).ceil() - corner)
            .clamp(Vec2::splat(1.0), Vec2::splat(LONGEST_SIDE));
        let size = Size::new((size.x as u32).max(1), (size.y as u32).max(1));
        let (mut image, transform) =
            (Image::new(size), TSTransform::new(-corner.to_vec2(), scaling));
        draw(&mut image.painter(self.cache).transformed(transform));
        Rc::new(Sprite::new(image, transform).cropped())
    }

    /// Covers the whole buffer with what `draw` draws on it through this painter's transform. It is
    /// baked as a [`sprite`](Self::sprite) is.
    #[track_caller]
    pub fn backdrop(&mut self, key: impl Hash, draw: impl FnOnce(&mut Painter)) {
        let transform = self.transform;
        let key = (
            key,
            [transform.scaling, transform.translation.x, transform.translation.y].map(f32::to_bits),
        );
        let screen = Rect::from_min_size(Pos2::ZERO, self.size.vector());
        let mut pixels = Painter { transform: TSTransform::IDENTITY, ..self.faded(1.0) };
        let sprite =
            pixels.sprite(key, screen, |painter| draw(&mut painter.transformed(transform)));
        pixels.stamp(&sprite, Pos2::ZERO);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sprite_in_use_is_baked_once_while_ever_new_ones_come_and_go() {
        let (mut image, mut cache, mut bakes) = (Image::new(Size::new(1, 1)), Cache::default(), 0);
        for key in 0..100_000 {
            let painter = &mut image.painter(&mut cache);
            painter.sprite((), Rect::ZERO, |_| bakes += 1);
            painter.sprite(key, Rect::ZERO, |_| ());
        }
        let kept = cache.recent.len() + cache.older.len();
        assert!(bakes == 1 && kept <= 2 * SPRITE_PIXELS / UPKEEP, "{bakes} bakes, {kept} kept");
    }
}
