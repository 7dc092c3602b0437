//! Drawing what faces the eye: dots, puffs, glows and billboards.

use emath::{Pos2, Rect, Rot2, Vec2, pos2, vec2};
use wide::f32x4;

use super::band::Band;
use super::lens::Lens;
use crate::color::weight;
use crate::paint::quad::{Quad, Weights};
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
    bounds: Rect,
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
    pub(super) fn show(&mut self, card: &Placard) {
        let Placard { at, size, opacity, .. } = *card;
        match card.face {
            Face::Disc(color) => self
                .show_round(card, (*color * opacity).pixel(), |square| size + 0.5 - square.sqrt()),
            Face::Puff(color) => self.show_round(card, (*color * opacity).pixel(), |square| {
                let rest = (1.0 - square * (1.0 / (size * size))).fast_max(f32x4::ZERO);
                rest * rest * rest
            }),
            Face::Sprite { sprite, radians, .. } => {
                let (back, corner) = (Rot2::from_angle(-radians) / size, sprite.extent().0.min);
                let opacity = Weights::new([weight(opacity); 4]);
                self.cover(
                    card,
                    |_| [card.bounds.left(), card.bounds.right()],
                    |columns, y| {
                        let source = |x: f32| back * (pos2(x, y) - at) - corner.to_vec2();
                        Quad::new(columns.to_array().map(|x| sprite.sample(source(x))))
                            .scaled(opacity)
                    },
                );
            }
        }
    }

    /// `coverage` is given the squares of distances from the middle, in pixels.
    #[inline(always)]
    fn show_round(&mut self, card: &Placard, color: u32, coverage: impl Fn(f32x4) -> f32x4) {
        let Placard { at, size, .. } = *card;
        let chord = |y: f32| {
            let half = ((size + 0.5).powi(2) - (y - at.y).powi(2)).max(0.0).sqrt();
            [at.x - half, at.x + half + 1.0]
        };
        self.cover(card, chord, |columns, y| {
            let (across, down) = (columns - at.x, y - at.y);
            let shares = coverage(across * across + down * down).to_array();
            Quad::new([color; 4]).scaled(Weights::of(shares))
        });
    }

    /// On each row of a card, lays `colors` between the two `ends`.
    #[inline(always)]
    fn cover(
        &mut self,
        card: &Placard,
        ends: impl Fn(f32) -> [f32; 2],
        colors: impl Fn(f32x4, f32) -> Quad,
    ) {
        let top = (card.bounds.top() as usize).max(self.rows.start);
        let nearness = f32x4::splat(1.0 / card.depth);
        for y in top..((card.bounds.bottom() + 1.0) as usize).min(self.rows.end) {
            let [left, right] = ends(y as f32).map(|end| (end as usize).min(self.width));
            if left < right {
                self.span(
                    y,
                    left..right,
                    #[inline(always)]
                    |four| {
                        let columns = four.columns;
                        four.lay(nearness, || colors(columns, y as f32));
                    },
                );
            }
        }
    }
}
