//! The left button, a finger, or the keys that stand for them.

use egui::{Event, PointerButton};

use crate::games::keys::ACT;
use crate::ui::Ui;

/// Only a press that it has seen counts, so the one that closed a dialog does not.
#[derive(Debug, Default)]
pub(crate) struct Trigger {
    by_pointer: bool,
    by_key: bool,
}

impl Trigger {
    /// Returns whether it was pulled in this frame.
    pub(crate) fn read(&mut self, ui: &Ui) -> bool {
        let mut is_pulled = ui.keyboard.taps(ACT) > 0;
        self.by_key = (self.by_key || is_pulled) && ui.keyboard.holds(ACT);
        for event in ui.events() {
            match event {
                Event::PointerButton { button: PointerButton::Primary, pressed, .. } => {
                    self.by_pointer = pressed;
                    is_pulled |= pressed;
                }
                Event::PointerGone => self.by_pointer = false,
                _ => {}
            }
        }
        is_pulled
    }

    pub(crate) fn is_held(&self) -> bool {
        self.by_pointer || self.by_key
    }
}
