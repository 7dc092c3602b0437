//! The keys that mean the same in every game, by where they are on the keyboard, and
//! steering by them.

use egui::Key;
use peg_core::Seconds;

use crate::ui::Ui;

pub(super) const LEFT: &[Key] = &[Key::ArrowLeft, Key::A];
pub(super) const RIGHT: &[Key] = &[Key::ArrowRight, Key::D];
pub(super) const UP: &[Key] = &[Key::ArrowUp, Key::W];
pub(super) const DOWN: &[Key] = &[Key::ArrowDown, Key::S];

/// Does what a click does.
pub(super) const ACT: &[Key] = &[Key::Space, Key::Enter];

/// How Left and Right move something, in that thing's own units.
pub(super) struct Steering {
    /// How far a tap moves it.
    pub step: f64,
    /// A held key starts to move it after this long, and gains speed up to a limit.
    pub delay: Seconds,
    pub acceleration: f64,
    pub top_speed: f64,
    /// The share of all that which is left with Shift.
    pub fine: f64,
}

impl Steering {
    /// How far to the right this frame's keys move it, if any is pressed. It keeps `held_for` up to date.
    pub(super) fn read(&self, held_for: &mut Seconds, ui: &Ui) -> Option<f64> {
        let (taps, way) = axis(LEFT, RIGHT, ui);
        held_for.0 = if way == 0.0 { 0.0 } else { held_for.0 + ui.elapsed.0 };
        let speed = ((held_for.0 - self.delay.0) * self.acceleration).clamp(0.0, self.top_speed);
        let share = if ui.keyboard.holds_shift() { self.fine } else { 1.0 };
        (taps != 0.0 || way != 0.0)
            .then_some((taps * self.step + way * speed * ui.elapsed.0) * share)
    }
}

/// This frame's taps toward `more`, less those toward `less`; and the way that is held, as -1, 0 or 1.
pub(super) fn axis(less: &[Key], more: &[Key], Ui { keyboard, .. }: &Ui) -> (f64, f64) {
    let taps = keyboard.taps(more) as f64 - keyboard.taps(less) as f64;
    (taps, f64::from(keyboard.holds(more)) - f64::from(keyboard.holds(less)))
}
