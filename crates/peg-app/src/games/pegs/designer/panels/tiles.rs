//! The three panels of buttons: the toolbar, the palette and the one for the selection.

use egui::emath::TSTransform;
use egui::{Pos2, Rect, vec2};
use peg_core::pegs::Color;
use peg_render::Painter;
use peg_render::pegs::art;
use peg_render::theme;

use super::super::Designer;
use super::super::actions::{self, Action};
use super::super::toolbox::Form;
use crate::games::editor::tiles::{Tiles, Toolbar};

impl Tiles<'_, '_, '_, Designer, Action> {
    pub(super) fn pegs_toolbar(&mut self, panel: Rect, is_saved: bool) {
        let (name, naming) = (&self.console.bench.sketch().frame.name, &actions::LEVEL[0]);
        self.toolbar(panel, &Toolbar { name, is_saved, naming, pairs: actions::VIEW });
    }

    pub(super) fn palette(&mut self, panel: Rect) {
        let mut rest = panel.shrink2(vec2(9.0, 6.0));
        for (caption, entries) in
            [("COLOUR", actions::PIECES), ("SHAPE", actions::FORMS), ("TOOL", actions::TOOLS)]
        {
            rest.min.y = self.table(rest, caption, entries, 2, 34.5);
        }
    }

    pub(super) fn arrange(&mut self, panel: Rect) {
        let caption = match self.console.bench.selection().len() {
            0 => "SELECTION".into(),
            count if self.console.stroke.is_some() => format!("{count} JUST LAID"),
            count => format!("{} SELECTED", theme::grouped(peg_core::Score(count as i64))),
        };
        self.table(panel.shrink2(vec2(9.0, 6.0)), &caption, actions::SELECTION, 4, 33.5);
    }
}

/// A piece, at the size that fills a tile.
pub(in super::super) fn sample(painter: &mut Painter, center: Pos2, form: Form, color: Color) {
    let piece = form.sample(color);
    let (min, max) = piece.footprint().bounds();
    let scale = (32.0 / (max.x - min.x) as f32).min(1.2);
    let mut painter = painter.transformed(TSTransform::new(center.to_vec2(), scale));
    let sprite = art::piece(&mut painter, &piece);
    painter.stamp(&sprite, Pos2::ZERO);
}
