//! Drawing what faces the eye: dots, puffs, glows and billboards.

use emath::{Pos2, Rect, Rot2, Vec2, pos2, vec2};
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::band::Band;
use super::lens::Lens;
use crate::color::{scaled, weight};
use crate::lanes::{self, Floats, Words, up_to, words};
use crate::solid::scene::{Card, Face};
use crate::solid::{Camera, Scene};

/// A round card is drawn with at least this radius in pixels, and fainter to make up for it, so that
/// it does not twinkle as it moves.
const LEAST_RADIUS: f32 = 1.0;

/// A card on the screen.
pub(super) struct Placard<'a> {
    pub depth: f32,
    face: &'a Face,
    at: Pos2,
    /// The pixels in its radius, or in one of its sprite's pixels.
    size: f32,
    pub bounds: Rect,
    opacity: f32,
}

impl<'a> Placard<'a> {
    /// Nothing, if the card cannot be seen.
    pub(super) fn new(card: &'a Card, scene: &Scene, lens: &Lens) -> Option<Self> {
        let seen = Some(scene.camera.relative(card.at)).filter(|seen| seen.z >= Camera::NEAR)?;
        let pixels = lens.focal_length / seen.z;
        let at = pos2(lens.center.x, lens.center.y) + vec2(seen.x, -seen.y) * pixels;
        let (size, clarity) =
            (card.size * pixels, 1.0 - card.fog * scene.atmosphere.fog.thickness(seen.length()));
        let (size, bounds, opacity) = match &card.face {
            Face::Sprite { sprite, radians, opacity } => {
                let (bounds, detail) = sprite.extent();
                let bounds = (bounds * (size / detail)).rotate_bb(Rot2::from_angle(*radians));
                (size / detail, bounds, clarity * opacity.clamp(0.0, 1.0))
            }
            Face::Disc(_) | Face::Puff(_) => {
                let radius = size.max(LEAST_RADIUS);
                let bounds = Rect::from_center_size(Pos2::ZERO, Vec2::splat(2.0 * radius));
                (radius, bounds, clarity * (size.max(0.0) / radius).powi(2))
            }
        };
        let bounds = bounds.translate(at.to_vec2()).expand(1.0);
        let depth = (seen.z - card.lift).max(Camera::NEAR);
        (bounds.is_finite() && size > 0.0 && opacity > 0.0).then_some(Self {
            depth,
            face: &card.face,
            at,
            size,
            bounds,
            opacity,
        })
    }
}

impl Band {
    /// Draws a card behind whatever opaque thing is nearer.
    #[simd]
    pub(super) fn show<S: Simd>(&mut self, simd: S, card: &Placard) {
        let Placard { at, size, opacity, bounds, .. } = *card;
        let (nearness, top) = (Floats::splat(simd, 1.0 / card.depth), self.rows.start as f32);
        let color = match card.face {
            Face::Disc(color) | Face::Puff(color) => Words::splat(simd, (*color * opacity).pixel()),
            Face::Sprite { sprite, radians, .. } => {
                let (back, corner) = (Rot2::from_angle(-radians) / size, sprite.extent().0.min);
                let sample = |x, y| sprite.sample(back * (pos2(x, y) - at) - corner.to_vec2());
                let ends = |ys: Floats<S>| {
                    let is_within = ys.simd_ge(bounds.top()) & ys.simd_le(bounds.bottom());
                    let [left, right] =
                        [bounds.left(), bounds.right()].map(|x| Floats::splat(simd, x));
                    [left, is_within.select(right, left)]
                };
                return self.cover(simd, &self.spans(simd, ends), |run| {
                    let pixels =
                        run.columns.map(|x| scaled(sample(x, top + run.down), weight(opacity)));
                    run.lay(nearness, || Words::load_array(simd, pixels));
                });
            }
        };
        let is_crisp = matches!(card.face, Face::Disc(_));
        let spans = self.spans(
            simd,
            #[inline(always)]
            |ys| {
                let half = (-(ys - at.y) * (ys - at.y) + (size + 0.5).powi(2)).max(0.0).sqrt();
                [-half + at.x, half + at.x]
            },
        );
        self.cover(
            simd,
            &spans,
            #[inline(always)]
            |run| {
                let across = run.columns - at.x;
                let square = across * across + (top + run.down - at.y).powi(2);
                run.lay(
                    nearness,
                    #[inline(always)]
                    || {
                        let rest = (square * (-1.0 / (size * size)) + 1.0).max(0.0);
                        let shares = if is_crisp {
                            -square.sqrt() + (size + 0.5)
                        } else {
                            rest * rest * rest
                        };
                        lanes::scaled(color, words(up_to(shares, 1.0) * 256.0 + 0.5))
                    },
                );
            },
        );
    }
}
