//! All that surrounds the canvas.

mod findings;
mod inspector;
mod overview;
mod status;
mod tiles;
mod verdict;

use peg_render::Painter;
use peg_render::theme::{self, GOLD, INK};

use super::Designer;
use super::actions::Action;
use super::layout::Layout;
use crate::ui::Ui;

/// Draws all that never changes, over the scenery.
pub(super) fn draw_frames(stage: &mut Painter, layout: &Layout) {
    stage.rect(stage.visible(), 0.0, INK.faded(0.4));
    for panel in [
        layout.toolbar,
        layout.inspector,
        layout.palette,
        layout.overview,
        layout.arrange,
        layout.checks,
        layout.status,
    ] {
        theme::panel(stage, panel);
    }
    stage.frame(layout.canvas.expand(3.5), 7.0, 4.0, INK);
    stage.frame(layout.canvas.expand(2.2), 5.5, 2.2, GOLD);
}

impl Designer {
    /// Shows every panel, and adds to `actions` what its buttons ask for.
    pub(super) fn show_panels(
        &mut self,
        stage: &mut Painter,
        ui: &mut Ui,
        layout: &Layout,
        is_saved: bool,
        actions: &mut Vec<Action>,
    ) {
        self.show_inspector(stage, ui, layout.inspector);
        self.show_overview(stage, ui, layout.overview);
        self.show_status(stage, ui, layout.status);
        // A level that cannot be played has no verdict, and its problems take the whole panel.
        let mut checks = layout.checks;
        let buttons = self.checks.is_playable().then(|| {
            let area = checks.shrink(9.0);
            self.show_verdict(stage, ui, area);
            let row = area.with_min_y(area.top() + 2.0 * verdict::PITCH);
            checks.min.y = row.top() + verdict::ROW;
            row.with_max_y(checks.top())
        });
        self.show_findings(stage, ui, checks, actions);
        let mut tiles = tiles::Tiles { designer: self, stage, ui, actions };
        tiles.toolbar(layout.toolbar, is_saved);
        tiles.palette(layout.palette);
        tiles.arrange(layout.arrange);
        buttons.into_iter().for_each(|row| tiles.solver(row));
    }
}
