//! Drawing something once and copying it from then on.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use std::panic::Location;
use std::rc::Rc;
use std::sync::Arc;

use emath::{Pos2, Rect, Rot2, TSTransform, Vec2, pos2};

use super::Painter;
use super::font::Fonts;
use super::quad;
use super::stretch::{Stretch, between_pixels};
use crate::color::{mixed, over, scaled, weight};
use crate::solid::Workspace;
use crate::{Image, Size};

/// Each of the cache's two generations holds this many pixels, besides those of some full screens: a
/// backdrop by day and by night, and as much again for sprites that grow with the window.
const SPRITE_PIXELS: usize = 1 << 20;
const SCREENS: usize = 3;

/// No sprite has a side longer than this many pixels; the rest is cut off.
const LONGEST_SIDE: f32 = 16_384.0;

/// An opaque middle of fewer pixels than this is quicker to blend along with its edges.
const SHORTEST_COPY: usize = 48;

/// A picture baked at one scale. Its clones share its pixels.
#[derive(Clone, Debug)]
pub struct Sprite {
    image: Arc<Image>,
    /// The pixel that the origin of its drawing fell on.
    origin: Vec2,
    /// Pixels to the unit.
    scale: f32,
    /// Each row's columns: where it stops being clear, where its opaque middle starts and ends, and
    /// where it is clear again. The middle is copied, which is several times quicker than blending.
    rows: Arc<[[usize; 4]]>,
}

impl Sprite {
    fn new(image: Image, transform: TSTransform) -> Self {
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
    fn cropped(self) -> Self {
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
        self.recent_pixels += sprite.image.size().area();
        self.recent.insert(key, Rc::clone(sprite));
        self.screen_pixels = self.screen_pixels.max(screen.area());
        if self.recent_pixels > SPRITE_PIXELS + SCREENS * self.screen_pixels {
            self.older = std::mem::take(&mut self.recent);
            self.recent_pixels = 0;
        }
    }
}

/// Where and how a sprite is drawn, when whole pixels will not do.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    /// Where its origin goes.
    pub at: Pos2,
    /// Its size, as a share of the usual.
    pub scale: f32,
    /// How far it is turned clockwise.
    pub radians: f32,
}

impl Pose {
    /// Upright and at the usual size.
    pub fn at(at: Pos2) -> Self {
        Self { at, scale: 1.0, radians: 0.0 }
    }

    /// The same, at this share of the usual size.
    pub fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// The same, turned clockwise.
    pub fn turned(self, radians: f32) -> Self {
        Self { radians, ..self }
    }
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
        let mut hasher = DefaultHasher::new();
        let corners =
            [bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y, detail].map(f32::to_bits);
        (Location::caller(), key, corners).hash(&mut hasher);
        let key = hasher.finish();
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
        draw(&mut Painter::new(image.pixels_mut(), size, self.cache).transformed(transform));
        Rc::new(Sprite::new(image, transform).cropped())
    }

    /// All that is in the buffer now, with the origin at its top left.
    pub fn snapshot(&mut self) -> Sprite {
        self.catch_up();
        let mut image = Image::new(self.size);
        image.pixels_mut().copy_from_slice(self.pixels);
        Sprite::new(image, TSTransform::IDENTITY)
    }

    /// Draws a sprite with its origin on the pixel nearest to `at`. This is the sharp and fast way.
    pub fn stamp(&mut self, sprite: &Sprite, at: Pos2) {
        let corner = (self.transform * at).round() - sprite.origin;
        let (area, sprite) =
            (Rect::from_min_size(corner, sprite.image.size().vector()), sprite.clone());
        self.step(area, move |painter| painter.stamp_rows(&sprite, area));
    }

    /// The same, on an `area` of the sprite's own size, given in pixels.
    fn stamp_rows(&mut self, sprite: &Sprite, area: Rect) {
        let (corner, (columns, rows)) = (area.min, self.covered(area));
        let (width, opacity) = (sprite.image.size().width as usize, weight(self.opacity));
        let skipped = (columns.start as f32 - corner.x) as usize;
        let is_full_width = columns.len() == width && width == self.size.width as usize;
        let first = (rows.start as f32 - corner.y) as usize;
        let is_opaque = |row: &[usize; 4]| *row == [0, 0, width, width];
        if is_full_width
            && opacity == 256
            && sprite.rows[first..][..rows.len()].iter().all(is_opaque)
        {
            // A backdrop. One long copy is quicker than one for each row.
            let to = &mut self.pixels[(rows.start - self.top) * width..][..rows.len() * width];
            return to.copy_from_slice(&sprite.image.pixels()[first * width..][..to.len()]);
        }
        for y in rows {
            let line = (y as f32 - corner.y) as usize;
            let to = &mut self.row(y)[columns.clone()];
            let from = &sprite.image.pixels()[line * width + skipped..][..to.len()];
            let [start, solid, soft, end] =
                sprite.rows[line].map(|column| column.saturating_sub(skipped).min(to.len()));
            if opacity < 256 || soft - solid < SHORTEST_COPY {
                // The clear pixels that make up the last four change nothing.
                let end = (start + (end - start).next_multiple_of(4)).min(to.len());
                quad::blend(&mut to[start..end], &from[start..end], opacity);
                continue;
            }
            to[solid..soft].copy_from_slice(&from[solid..soft]);
            for edge in [start..solid, soft..end] {
                quad::blend(&mut to[edge.clone()], &from[edge], 256);
            }
        }
    }

    /// Draws a sprite at this share of its size. At its own size it is stamped.
    pub fn stamp_scaled(&mut self, sprite: &Sprite, at: Pos2, scale: f32) {
        if scale == 1.0 {
            self.stamp(sprite, at);
        } else {
            self.pose(sprite, Pose::at(at).scaled(scale));
        }
    }

    /// Draws a sprite anywhere between pixels, at any size and angle.
    pub fn pose(&mut self, sprite: &Sprite, pose: Pose) {
        let scale = pose.scale * self.transform.scaling / sprite.scale;
        if scale < 0.01 {
            return;
        }
        let (at, turn) = (self.transform * pose.at, Rot2::from_angle(pose.radians));
        let bounds =
            (sprite.extent().0 * scale).rotate_bb(turn).translate(at.to_vec2()).expand(1.0);
        let (sprite, back, is_upright) =
            (sprite.clone(), turn.inverse() / scale, pose.radians == 0.0);
        self.step(bounds, move |painter| {
            painter.resample_rows(&sprite, bounds, at, back, is_upright);
        });
    }

    /// Fills `bounds` from a sprite whose origin is `at`, all in pixels. `back` takes an offset from
    /// there into the sprite.
    fn resample_rows(
        &mut self,
        sprite: &Sprite,
        bounds: Rect,
        at: Pos2,
        back: Rot2,
        is_upright: bool,
    ) {
        let ((columns, rows), opacity) = (self.covered(bounds), weight(self.opacity));
        let step = back * Vec2::X;
        let start_of = |y: usize| {
            back * (pos2(columns.start as f32 + 0.5, y as f32 + 0.5) - at) + sprite.origin
        };
        if is_upright {
            let mut stretch = Stretch::new(&sprite.image, start_of(0).x, step.x, columns.len());
            for y in rows {
                stretch.lay(&mut self.row(y)[columns.clone()], start_of(y).y, opacity);
            }
            return;
        }
        for y in rows {
            let mut source = start_of(y);
            for pixel in &mut self.row(y)[columns.clone()] {
                *pixel = over(scaled(sprite.sample(source), opacity), *pixel);
                source += step;
            }
        }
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
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn an_opaque_sprite_as_wide_as_the_buffer_is_stamped_at_any_height() {
        let (size, opaque) = (Size::new(2, 3), |n: u32| 0xff00_0000 | n);
        let mut image = Image::new(size);
        image.pixels_mut().copy_from_slice(&[1, 2, 3, 4, 5, 6].map(opaque));
        let sprite = Sprite::new(image, TSTransform::IDENTITY);
        for (y, expected) in [
            (0.0, [1, 2, 3, 4, 5, 6]),
            (1.0, [0, 0, 1, 2, 3, 4]),
            (-2.0, [5, 6, 0, 0, 0, 0]),
            (3.0, [0; 6]),
        ] {
            let mut screen = [opaque(0); 6];
            Painter::new(&mut screen, size, &mut Cache::default()).stamp(&sprite, pos2(0.0, y));
            assert_eq!(screen, expected.map(opaque));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn an_upright_sprite_is_drawn_as_one_that_is_imperceptibly_turned(
            pixels in prop::collection::vec(any::<u32>(), 13 * 9),
            (x, y) in (-30.0..50.0f32, -30.0..50.0f32),
            scale in prop_oneof![Just(1.0), 0.0..4.0f32],
            opacity in prop_oneof![Just(1.0), 0.0..1.0f32],
        ) {
            let mut image = Image::new(Size::new(13, 9));
            image.pixels_mut().copy_from_slice(&pixels);
            let sprite = Sprite::new(image, TSTransform::from_translation(Vec2::new(4.0, 3.0)));
            let [upright, turned] = [0.0, f32::MIN_POSITIVE].map(|radians| {
                let (size, mut screen) = (Size::new(41, 37), vec![0xff20_4060; 41 * 37]);
                let pose = Pose { at: pos2(x, y), scale, radians };
                Painter::new(&mut screen, size, &mut Cache::default()).faded(opacity).pose(&sprite, pose);
                screen
            });
            prop_assert_eq!(upright, turned);
        }
    }
}
