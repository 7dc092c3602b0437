//! The parts of a level's settings.

use egui::{Pos2, Rect, vec2};
use peg_render::theme::{GOLD, INK};
use peg_render::{Painter, Text};

use crate::ui::{Button, Ui, capitalised};

const ROW: f32 = 50.0;

/// The cell at `index` in a table that has so many columns and fills `area` from its top.
pub(crate) fn cell(area: Rect, columns: usize, index: usize) -> Rect {
    let pitch = vec2((area.width() + 18.0) / columns as f32, ROW);
    Rect::from_min_size(
        area.min + vec2((index % columns) as f32, (index / columns) as f32) * pitch,
        pitch - vec2(18.0, 8.0),
    )
}

/// Shows a picture that `paint` fills, under a name that no other backdrop has. Returns whether it
/// was pressed.
pub(crate) fn backdrop_button(
    painter: &mut Painter,
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    is_chosen: bool,
    paint: impl FnOnce(&mut Painter),
) -> bool {
    let name = capitalised(name);
    let state = Button::new(&name).interact(painter, ui, rect);
    let local = Rect::from_min_size(Pos2::ZERO, rect.size());
    let picture = painter.sprite(&name, local.expand(4.0), |painter| {
        paint(&mut painter.clipped(local));
        painter.frame(local.expand(3.0), 10.0, 4.5, INK);
        painter.text(local.center_bottom() - vec2(0.0, 15.0), Text::new(&name, 17.0).edged());
    });
    painter.stamp(&picture, rect.min);
    painter.frame(
        rect.expand(4.0),
        11.0,
        4.0,
        GOLD.faded(if is_chosen { 1.0 } else { 0.4 * state.highlight }),
    );
    state.is_clicked
}
