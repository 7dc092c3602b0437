//! The skies of Unicorns: four pages of a sketchbook. All that is in them is paler than the walkways
//! and has a fainter line, and no cloud in them has a face.

mod doodles;
mod skies;

use emath::Pos2;
use peg_core::unicorns::{Backdrop, Level, Motif};

use super::{Scene, compose};
use crate::paint::distance_to_rect;
use crate::scatter::{Scatter, clouds, noise, smooth_step};
use crate::sketch::{PAPER, PENCIL, grain};
use crate::{Painter, Rgba};

/// About how much bare paper is left around the paint.
const BORDER: f32 = 5.0;

/// Paints a sky over all that is visible. It is slow, so bake it.
pub fn paint_backdrop(backdrop: Backdrop, painter: &mut Painter) {
    Sky { backdrop, has_sun: true, has_moon: true }.paint(painter);
}

/// A backdrop, and whether it keeps the sun or the moon that it has of its own.
#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Sky {
    backdrop: Backdrop,
    has_sun: bool,
    has_moon: bool,
}

impl Sky {
    /// A level's sky. A sun or a moon among its decorations takes the place of the sky's own.
    pub(crate) fn of(level: &Level) -> Self {
        let lacks = |motif| level.decorations.iter().all(|it| it.motif != motif);
        Self { backdrop: level.backdrop, has_sun: lacks(Motif::Sun), has_moon: lacks(Motif::Moon) }
    }

    pub(crate) fn paint(self, painter: &mut Painter) {
        compose(painter, Scatter(700 + self.backdrop as u32 * 1000), |scene| {
            match self.backdrop {
                Backdrop::Storm => skies::storm(scene),
                Backdrop::Dusk => skies::dusk(scene, self),
                Backdrop::Space => skies::space(scene, self),
                _ => skies::day(scene, self),
            }
            paper(scene);
        });
    }
}

impl Scene<'_, '_> {
    /// Lays wet paint in these colours from top to bottom, with blooms of two others that have
    /// dried with hard edges.
    fn watercolor(&mut self, stops: &[(f32, Rgba)], blooms: [Rgba; 2]) {
        let height = self.area.height();
        self.painter.wash(|Pos2 { x, y }| {
            let run = clouds(x / 260.0, y / 70.0) - 0.5;
            let mut color = Rgba::along(stops, y / height + 0.2 * run);
            for (bloom, seed) in blooms.into_iter().zip([11.0, 37.0]) {
                let wet = clouds(x / 330.0 + seed, y / 150.0 + seed);
                let dried =
                    smooth_step(0.55, 0.565, wet) * (1.0 - 0.55 * smooth_step(0.565, 0.65, wet));
                color = bloom.faded(dried).over(color);
            }
            color
        });
    }
}

/// The grain that shows through the paint, and the ragged margin where the brush stopped.
fn paper(scene: &mut Scene) {
    let (page, detail) = (scene.area.shrink(BORDER), scene.painter.detail());
    let middle = page.shrink(14.0);
    scene.painter.shade(scene.area, |at| {
        let tooth = grain(at, detail) + grain(at, 0.45 * detail) - 1.0;
        let tooth = if tooth > 0.0 { PAPER * (0.07 * tooth) } else { PENCIL * (-0.05 * tooth) };
        if middle.contains(at) {
            return tooth;
        }
        let ragged = 5.0 * noise(at.x / 46.0, at.y / 46.0) + 2.0 * noise(at.x / 6.0, at.y / 6.0);
        let beyond = distance_to_rect(page, 14.0, at) + ragged - 3.5;
        let tide = PENCIL * (0.1 * smooth_step(-5.0, 0.0, beyond));
        tooth.over((PAPER * smooth_step(-0.5, 0.5, beyond)).over(tide))
    });
}
