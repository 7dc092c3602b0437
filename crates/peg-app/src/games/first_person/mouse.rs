//! How far a mouse or a finger turns the view, whether or not the window can hold the pointer.

use egui::{Event, Pos2, Vec2, vec2};

use crate::ui::Ui;

/// Degrees for one count of a mouse or one point of its pointer, at the usual sensitivity.
const MOUSE_DEGREES: f32 = 0.1;

/// A finger has less room, and so turns the view further.
const FINGER_DEGREES: f32 = 0.25;

/// For this many seconds after raw motion, the pointer's own movement is only its echo.
const ECHO: f64 = 0.5;

/// A pointer cannot leave the window to turn any further. Within this share of the width from
/// either side it goes on turning by itself, up to so many degrees a second.
const RIM: f32 = 0.06;
const RIM_SPEED: f32 = 140.0;

#[derive(Debug, Default)]
pub(super) struct Mouse {
    /// Where the pointer last was. The first place that it is seen at turns nothing.
    pointer: Option<Pos2>,
    /// When raw motion last came.
    raw_at: Option<f64>,
    /// Whether the latest turn came from the pointer, and not from raw motion or a finger.
    steers_by_pointer: bool,
}

impl Mouse {
    /// This frame's turn in degrees, to the right and down.
    pub(super) fn read(&mut self, ui: &Ui) -> Vec2 {
        let (mut raw, mut pointed) = (Vec2::ZERO, Vec2::ZERO);
        for event in ui.events() {
            match event {
                Event::MouseMoved(by) => {
                    raw += by;
                    self.raw_at = Some(ui.now());
                }
                Event::PointerMoved(to) => pointed += to - self.pointer.replace(to).unwrap_or(to),
                Event::PointerGone => self.pointer = None,
                _ => {}
            }
        }
        let sensitivity = ui.services.settings().sensitivity as f32 / 100.0;
        if ui.keyboard.is_touched() {
            self.steers_by_pointer = false;
            pointed * FINGER_DEGREES * sensitivity
        } else if self.raw_at.is_some_and(|then| ui.now() - then < ECHO) {
            self.steers_by_pointer = false;
            raw * MOUSE_DEGREES * sensitivity
        } else {
            self.steers_by_pointer |= pointed != Vec2::ZERO;
            pointed * MOUSE_DEGREES * sensitivity + vec2(self.turn_at_the_rim(ui), 0.0)
        }
    }

    fn turn_at_the_rim(&self, ui: &Ui) -> f32 {
        let Some(at) = self.pointer.filter(|_| self.steers_by_pointer) else { return 0.0 };
        let across = (at.x - ui.window().center().x) / ui.window().width().max(1.0);
        let depth = ((across.abs() - 0.5 + RIM) / RIM).clamp(0.0, 1.0);
        depth.copysign(across) * RIM_SPEED * ui.elapsed.0 as f32
    }
}
