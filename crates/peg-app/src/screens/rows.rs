//! Lists whose rows light up under the pointer or the keyboard.

use egui::{Key, Rect};
use peg_render::theme::{self, GOLD, MIST};
use peg_render::{Painter, Rgba};

use crate::ui::{Button, Pages, Ui};

const CORNER: f32 = 12.0;

/// Draws the hollow that a row lies in.
pub(super) fn draw_bed(painter: &mut Painter, rect: Rect, highlight: f32, has_keyboard: bool) {
    theme::well(painter, rect, CORNER);
    painter.rect(rect, CORNER, MIST.faded(0.14 * highlight));
    let edge = if has_keyboard { Rgba::WHITE } else { GOLD.faded(0.7 * highlight) };
    painter.frame(rect, CORNER, if has_keyboard { 3.0 } else { 1.5 }, edge);
}

/// Shows a row for each of `items`, a page at a time. Returns the one that is clicked or entered.
pub(super) fn show<'a, T>(
    pages: &mut Pages,
    stage: &mut Painter,
    ui: &mut Ui,
    items: &'a [T],
    label: impl Fn(usize, &T) -> String,
    draw: impl Fn(&mut Painter, Rect, usize, &T),
) -> Option<&'a T> {
    let mut chosen = None;
    let places = pages.show(stage, ui, items.len());
    let has_keyboard = ui.is_enabled && ui.keyboard.is_in_use() && !ui.has_focus();
    for (index, rect) in places {
        let label = label(index, &items[index]);
        let state = Button::new(&label).without_focus().interact(stage, ui, rect);
        let is_current = has_keyboard && index == pages.current;
        draw_bed(stage, rect, if is_current { 1.0 } else { state.highlight }, is_current);
        draw(stage, rect, index, &items[index]);
        if state.is_clicked {
            chosen = Some(index);
        }
    }
    if has_keyboard && (ui.shortcut(Key::Enter) || ui.shortcut(Key::Space)) {
        chosen = Some(pages.current);
    }
    pages.current = chosen?;
    items.get(pages.current)
}
