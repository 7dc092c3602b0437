//! All that surrounds the canvas.

mod findings;
mod inspector;
mod overview;
mod status;
mod tiles;
mod verdict;

use peg_render::Painter;

pub(super) use self::tiles::sample;
use super::Designer;
use super::actions::{Action, SOLVER};
use super::layout::Layout;
use crate::games::editor::frame;
use crate::games::editor::tiles::Tiles;
use crate::games::editor::verdict::{PITCH, ROW};
use crate::ui::Ui;

/// Draws all that never changes, over the scenery.
pub(super) fn draw_frames(stage: &mut Painter, layout: &Layout) {
    let Layout { toolbar, inspector, palette, canvas, overview, arrange, checks, status } = *layout;
    frame::draw(stage, &[toolbar, inspector, palette, overview, arrange, checks, status], canvas);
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
            let row = area.with_min_y(area.top() + 2.0 * PITCH);
            checks.min.y = row.top() + ROW;
            row.with_max_y(checks.top())
        });
        self.show_findings(stage, ui, checks, actions);
        let mut tiles = Tiles { console: self, stage, ui, actions };
        tiles.pegs_toolbar(layout.toolbar, is_saved);
        tiles.palette(layout.palette);
        tiles.arrange(layout.arrange);
        buttons.into_iter().for_each(|row| tiles.row(row, SOLVER));
    }
}
