//! The grips by which a spring is sized and a mover is placed.

use egui::{Pos2, Rect, Sense, Vec2};
use glam::DVec2;
use peg_core::internal::pegs::Piece;
use peg_core::pegs::Motion;
use peg_render::theme::{INK, MINT};
use peg_render::{Painter, Rgba};

use super::Designer;
use super::model::{Area, MoverId, vector};
use crate::ui::Ui;

/// A press this close to the middle of a handle is on it. In stage units.
const HANDLE_SLACK: f32 = 14.0;

/// A small round grip on the selection.
#[derive(Clone, Copy, Debug)]
pub(super) enum Handle {
    /// One of the four on the circle of a spring whose home is here.
    Spring(DVec2),
    /// The point that a mover turns about.
    Pivot(MoverId),
    /// The far end of a shuttle's line, which starts here.
    Travel(MoverId, DVec2),
}

impl Designer {
    /// The handles of the first selected piece, and where each is.
    fn handles(&self) -> Vec<(Handle, DVec2)> {
        let Some(&piece) = self.bench.selected().next().filter(|_| self.preview.is_none()) else {
            return Vec::new();
        };
        let home = vector(piece.center());
        match (piece, self.bench.selected_mover()) {
            (_, Some((id, mover))) => match mover.motion {
                Motion::Turn { pivot, .. } => vec![(Handle::Pivot(id), vector(pivot))],
                Motion::Shuttle { dx, dy } => {
                    let start = self.middle_of(id);
                    vec![(Handle::Travel(id, start), start + DVec2::new(dx, dy))]
                }
                _ => Vec::new(),
            },
            (Piece::Block(block), None) => {
                let corners =
                    [DVec2::ONE, DVec2::ONE.perp(), DVec2::NEG_ONE, DVec2::NEG_ONE.perp()];
                block
                    .spring
                    .iter()
                    .flat_map(|&radius| {
                        corners.map(|corner| (Handle::Spring(home), home + corner * radius))
                    })
                    .collect()
            }
            (Piece::Peg(_), None) => Vec::new(),
        }
    }

    /// The middle of the homes of a mover's riders.
    pub(super) fn middle_of(&self, mover: MoverId) -> DVec2 {
        let sketch = self.bench.sketch();
        let homes = sketch.riders(mover).filter_map(|id| Some(vector(sketch.get(id)?.center())));
        homes
            .map(|home| Area::between(home, home))
            .reduce(Area::union)
            .map_or(DVec2::ZERO, Area::center)
    }

    pub(super) fn handle_at(&self, at: Pos2) -> Option<Handle> {
        let is_under = |&(_, place): &(Handle, DVec2)| {
            self.viewport.on_stage(place).distance(at) <= HANDLE_SLACK
        };
        self.handles().into_iter().find(is_under).map(|(handle, _)| handle)
    }

    pub(super) fn draw_handles(&self, stage: &mut Painter, ui: &Ui) {
        for (index, (handle, at)) in self.handles().into_iter().enumerate() {
            let at = self.viewport.on_stage(at);
            let (name, color) = match handle {
                Handle::Spring(_) => (format!("Spring handle {}", index + 1), Rgba::hex(0xe4e4ea)),
                Handle::Pivot(_) => ("Pivot".into(), MINT),
                Handle::Travel(..) => ("End of the line".into(), MINT),
            };
            ui.area(stage, Rect::from_center_size(at, Vec2::splat(16.0)), &name, Sense::hover());
            stage.disc(at, 9.0, INK);
            stage.disc(at, 7.2, color);
            stage.disc(at, 2.4, INK.faded(0.6));
        }
    }
}
