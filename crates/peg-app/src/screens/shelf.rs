//! The frame of a screen that lists things as cards, over a bar of what can be done with one.

use egui::{Key, Rect, pos2, vec2};
use peg_core::pegs::Backdrop;
use peg_render::theme::{self, INK, MIST, STAGE};
use peg_render::{Painter, Text};

use super::menu_stage;
use crate::ui::{Button, Grid, Pages, Ui};

pub(super) const GRID: Grid = Grid { columns: 4, cell: vec2(240.0, 196.8), gap: 14.0, top: 98.0 };

/// The panel that holds a button for each action.
const BAR: Rect = Rect::from_min_max(pos2(67.0, 533.0), pos2(1069.0, 605.0));

const BUTTON_GAP: f32 = 10.0;

/// Something that can be done with the chosen card.
pub(super) trait ShelfAction: Copy + 'static {
    const ALL: &[Self];

    fn button(self) -> Button<'static>;

    fn key(self) -> Option<Key>;
}

/// Paints all that never changes, with a hint at the foot, and returns the stage.
pub(super) fn stage<'a>(painter: &'a mut Painter, backdrop: Backdrop, hint: &str) -> Painter<'a> {
    menu_stage(painter, backdrop, (backdrop, hint), |stage| {
        stage.gradient_rect(stage.visible(), 0.0, [INK.faded(0.15), INK.faded(0.8)]);
        stage.text(pos2(STAGE.x / 2.0, 623.0), Text::new(hint, 15.0).color(MIST));
    })
}

/// Answers a click on a card: it chooses the card, and opens one that was chosen already. Returns
/// whether to open it.
pub(super) fn opens(pages: &mut Pages, ui: &Ui, clicked: Option<usize>) -> bool {
    clicked.is_some_and(|index| {
        ui.keep_moving();
        std::mem::replace(&mut pages.current, index) == index
    })
}

/// Shows a button for each action, and returns the one that was asked for.
pub(super) fn show_actions<A: ShelfAction>(
    stage: &mut Painter,
    ui: &mut Ui,
    actions: &[A],
    applies: impl Fn(A) -> bool,
) -> Option<A> {
    let (row, is_enabled) = (BAR.shrink2(vec2(12.0, 11.0)), ui.is_enabled);
    let pitch = (row.width() + BUTTON_GAP) / actions.len() as f32;
    let mut taken = None;
    theme::panel(stage, BAR);
    for (&action, index) in actions.iter().zip(0u8..) {
        let applies = applies(action);
        ui.is_enabled = is_enabled && applies;
        let corner = row.min + vec2(f32::from(index) * pitch, 0.0);
        let rect = Rect::from_min_size(corner, vec2(pitch - BUTTON_GAP, row.height()));
        let stage = &mut stage.faded(if applies { 1.0 } else { 0.3 });
        let is_clicked = action.button().show(stage, ui, rect).is_clicked;
        if is_clicked || ui.is_enabled && action.key().is_some_and(|key| ui.keyboard.typed(key)) {
            taken = Some(action);
        }
    }
    ui.is_enabled = is_enabled;
    taken
}
