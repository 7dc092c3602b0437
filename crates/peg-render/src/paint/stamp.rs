//! Laying a sprite on the buffer: copied on whole pixels, or resampled at any size and angle.

use emath::{Pos2, Rect, Rot2, Vec2, pos2};

use super::{Painter, Sprite, Stretch, quad};
use crate::color::{over, scaled, weight};

/// An opaque middle of fewer pixels than this is quicker to blend along with its edges.
const SHORTEST_COPY: usize = 48;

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
}

#[cfg(test)]
mod tests {
    use emath::TSTransform;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::{Cache, Image, Size};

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
