//! How an editor shows the solver at work, and what it found.

use egui::{Rect, Sense, vec2};
use peg_render::theme::{self, ALARM, INK, MINT, MIST};
use peg_render::{Painter, Rgba, Text};

use crate::ui::{Icon, Ui};

/// The height of a badge, and of the lines and buttons under it.
pub(crate) const ROW: f32 = 30.0;
pub(crate) const PITCH: f32 = ROW + 5.0;

/// Seconds between frames that are drawn only to show progress.
pub(crate) const PULSE: f64 = 0.1;

/// Says whether a search found a win.
pub(crate) fn badge_of(stage: &mut Painter, ui: &Ui, rect: Rect, is_winnable: bool) {
    if is_winnable {
        pill(stage, ui, rect, "Winnable", MINT);
        Icon::Tick.draw(stage, rect.left_center() + vec2(24.0, 0.0), 7.5, INK);
    } else {
        pill(stage, ui, rect, "No win found", ALARM.mix(Rgba::WHITE, 0.3));
    }
}

fn pill(stage: &mut Painter, ui: &Ui, rect: Rect, words: &str, color: Rgba) {
    stage.gradient_rect(rect, ROW / 2.0, [color.mix(Rgba::WHITE, 0.3), color.mix(INK, 0.12)]);
    stage.text(rect.center(), Text::new(words, 18.0).color(INK));
    ui.area(stage, rect, words, Sense::hover());
}

/// A hollow that fills as the work goes on.
pub(crate) fn working(stage: &mut Painter, ui: &Ui, rect: Rect, words: &str, progress: f32) {
    theme::well(stage, rect, ROW / 2.0);
    let done = rect.with_max_x(rect.left() + rect.width() * progress);
    stage.clipped(done).rect(rect.shrink(2.0), ROW / 2.0, MIST.faded(0.25));
    stage.text(rect.center(), Text::new(words, 15.0).color(MIST));
    ui.area(stage, rect, words, Sense::hover());
}
