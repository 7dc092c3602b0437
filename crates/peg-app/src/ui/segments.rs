//! A switch with a position for each of a few names.

use egui::{Rect, vec2};
use peg_render::theme::{self, GILT, INK, MIST};
use peg_render::{Painter, Rgba, Text};

use super::{Button, Ui};

/// The room between the switch's edge and its knob.
const INSET: f32 = 4.0;

/// Returns the index of the name that was pressed, unless that is the `chosen` one.
pub(crate) fn segments(
    painter: &mut Painter,
    ui: &mut Ui,
    rect: Rect,
    names: &[&str],
    chosen: usize,
) -> Option<usize> {
    let (inside, corner) = (rect.shrink(INSET), rect.height() / 2.0);
    let text = |name| Text::new(name, inside.height() * 0.58);
    let widths: Vec<_> = names.iter().map(|&name| painter.text_width(text(name))).collect();
    // Each name has the same room beside it, however long it is.
    let padding = (inside.width() - widths.iter().sum::<f32>()) / names.len() as f32;
    theme::well(painter, rect, corner);
    painter.frame(rect, corner, 1.5, theme::PANEL_EDGE.faded(0.6));
    let (mut rest, mut pressed) = (inside, None);
    for (index, &name) in names.iter().enumerate() {
        let place = rest.with_max_x(rest.left() + widths[index] + padding);
        rest.min.x = place.right();
        let state = Button::new(name).interact(painter, ui, place);
        let on = ui.ease(("segment", name), index == chosen, 0.12);
        painter.rect(place, corner - INSET, MIST.faded(0.18 * state.highlight));
        painter.faded(on).gradient_rect(place, corner - INSET, [Rgba::hex(0xffe28a), GILT[1]]);
        if state.shows_focus {
            painter.frame(place.expand(INSET), corner, 3.0, Rgba::WHITE);
        }
        let ink = if on > 0.5 { INK } else { Rgba::WHITE };
        painter.text(place.center() + vec2(0.0, 0.5), text(name).color(ink));
        if state.is_clicked && index != chosen {
            pressed = Some(index);
            ui.keep_moving();
        }
    }
    pressed
}
