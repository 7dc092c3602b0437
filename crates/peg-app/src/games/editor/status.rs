//! The words at the end of an editor's bottom line: what to do next, or why an edit was refused.

use egui::{Rect, Sense};
use peg_render::theme::{ALARM, MIST};
use peg_render::{Painter, Rgba, Text};

use crate::ui::Ui;

/// Seconds that the reason for refusing an edit stays on screen.
const STAY: f64 = 2.5;

/// Why the last edit was refused, and the seconds left to say so.
#[derive(Default)]
pub(crate) struct Complaint(Option<(String, f64)>);

impl Complaint {
    pub(crate) fn make(&mut self, reason: impl ToString) {
        self.0 = Some((reason.to_string(), STAY));
    }

    pub(crate) fn clear(&mut self) {
        self.0 = None;
    }

    /// Says why an edit was refused, if it was.
    pub(crate) fn report(&mut self, edit: Result<(), impl ToString>) {
        self.0 = edit.err().map(|reason| (reason.to_string(), STAY));
    }

    pub(crate) fn let_time_pass(&mut self, ui: &Ui) {
        self.0.take_if(|(_, left)| {
            *left -= ui.elapsed.0;
            ui.keep_moving();
            *left <= 0.0
        });
    }

    /// Shows it at the right of `room`, or the `hint` if there is none.
    pub(crate) fn show_or(&self, hint: &str, stage: &mut Painter, ui: &Ui, room: Rect) {
        let (words, color) = match &self.0 {
            Some((reason, _)) => (reason.as_str(), ALARM.mix(Rgba::WHITE, 0.25)),
            None => (hint, MIST),
        };
        ui.area(stage, room, words, Sense::hover());
        let text = Text::new(words, 15.0).color(color).right().within(room.width());
        stage.text(room.right_center(), text);
    }
}
