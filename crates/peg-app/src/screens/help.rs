//! A game's own pages of help, and then its controls.

use std::marker::PhantomData;

use egui::{Pos2, Rect, Sense, vec2};
use peg_render::theme::{self, GILT, GOLD, MIST};
use peg_render::{Painter, Text};

use super::{Navigation, Screen, header, stage_before};
use crate::data::read_built_in;
use crate::games::{Control, HelpPage, Playable, World, campaign};
use crate::ui::{Grid, Pages, Ui};

const GRID: Grid = Grid { columns: 1, cell: vec2(980.0, 504.0), gap: 0.0, top: 98.0 };
const MARGIN: f32 = 28.0;
const TITLE_HEIGHT: f32 = 46.0;

const CONTROL_HEIGHT: f32 = 31.0;

/// The width that a list of controls is laid out for, before it is enlarged to fill its page.
const CONTROLS_WIDTH: f32 = 520.0;

pub(super) struct Help<G> {
    pages: Pages,
    /// The campaign's first.
    world: World,
    game: PhantomData<G>,
}

impl<G: Playable> Help<G> {
    pub(super) fn new() -> Self {
        let first = campaign(G::ID).next().expect("every game has a level");
        let world = G::world(&read_built_in::<G>(first));
        Self { world, pages: Pages::new(GRID).with_rows(1), game: PhantomData }
    }

    const CONTROLS: HelpPage = HelpPage {
        title: "Controls",
        draw: |painter, page| {
            let size = vec2(CONTROLS_WIDTH, controls_height(G::CONTROLS));
            let list = Rect::from_min_size(Pos2::ZERO, size);
            controls(&mut painter.fitted(size, page), list, G::CONTROLS);
        },
    };
}

impl<G: Playable> Screen for Help<G> {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        let stage = &mut stage_before(painter, &self.world.paint, self.world.name, |_| {});
        let back = header(stage, ui, "How to play");
        for (index, rect) in self.pages.show(stage, ui, G::HELP.len() + 1) {
            let page = G::HELP.get(index).copied().unwrap_or(Self::CONTROLS);
            let panel = Rect::from_min_size(Pos2::ZERO, GRID.cell);
            let face = stage.sprite((G::ID, index), panel.expand(20.0), |painter| {
                let inside = panel.shrink(MARGIN);
                theme::panel(painter, panel);
                let title = Text::new(page.title, 32.0).gradient(GILT).edged();
                painter.text(inside.center_top() + vec2(0.0, 10.0), title);
                (page.draw)(painter, inside.with_min_y(inside.top() + TITLE_HEIGHT));
            });
            stage.stamp(&face, rect.min);
            ui.area(stage, rect, page.title, Sense::hover());
        }
        back
    }
}

pub(super) fn controls_height(controls: &[Control]) -> f32 {
    controls.len() as f32 * CONTROL_HEIGHT + 16.0
}

/// Lists controls in a hollow.
pub(super) fn controls(painter: &mut Painter, rect: Rect, controls: &[Control]) {
    theme::well(painter, rect, 12.0);
    for (control, index) in controls.iter().zip(0u8..) {
        let at = rect.min + vec2(18.0, 8.0 + (f32::from(index) + 0.5) * CONTROL_HEIGHT);
        painter.text(at, Text::new(control.action, 18.0).color(GOLD).left());
        let how = Text::new(control.how, 17.0).color(MIST).left().within(rect.width() - 156.0);
        painter.text(at + vec2(124.0, 0.0), how);
    }
}
