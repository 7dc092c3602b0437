//! Holding the mouse while it turns a view.

use egui::Vec2;
use winit::dpi::PhysicalPosition;
use winit::window::{CursorGrabMode, Window};

/// Tablets, remote desktops and virtual machines report a place where a mouse reports a motion. A
/// place is never negative and seldom near the origin, and no mouse goes this far in one report.
const SURELY_A_PLACE: f32 = 300.0;
const SURELY_A_MOTION: f32 = 20.0;

#[derive(Debug, Default)]
pub(crate) struct Capture {
    is_wanted: bool,
    /// How the pointer is held, if it could be.
    grab: Option<CursorGrabMode>,
    /// Whether the device's reports are places, and so of no use.
    reports_places: bool,
    /// The last report, if it may yet come a second time.
    unechoed: Option<Vec2>,
}

impl Capture {
    /// Takes the pointer or lets it go. X11 cannot lock it and macOS cannot confine it; where
    /// neither works, the game steers by the pointer.
    pub(crate) fn set(&mut self, window: &Window, is_wanted: bool) {
        if std::mem::replace(&mut self.is_wanted, is_wanted) == is_wanted {
            return;
        }
        if is_wanted {
            let modes = [CursorGrabMode::Locked, CursorGrabMode::Confined];
            self.grab = modes.into_iter().find(|&mode| window.set_cursor_grab(mode).is_ok());
        } else if self.grab.take().is_some() {
            // It comes back where the player was looking, and not on a button or at an edge. If
            // either call fails, the window has already lost the pointer.
            if window.has_focus() {
                let size = window.inner_size();
                let middle = PhysicalPosition::new(size.width / 2, size.height / 2);
                let _ = window.set_cursor_position(middle);
            }
            let _ = window.set_cursor_grab(CursorGrabMode::None);
        }
    }

    /// The raw motion to pass on for a device's report, if there is any.
    pub(crate) fn motion(&mut self, report: Vec2) -> Option<Vec2> {
        if self.is_echo(report) {
            return None;
        }
        if report.min_elem() < 0.0 || report.length() < SURELY_A_MOTION {
            self.reports_places = false;
        } else if report.min_elem() > 0.0 && report.length() > SURELY_A_PLACE {
            self.reports_places = true;
        }
        (self.grab.is_some() && !self.reports_places).then_some(report)
    }

    /// X11 sends each report twice to a window that confines the pointer.
    fn is_echo(&mut self, report: Vec2) -> bool {
        let echoes = cfg!(target_os = "linux") && self.grab == Some(CursorGrabMode::Confined);
        let is_echo = echoes && self.unechoed == Some(report);
        self.unechoed = (!is_echo).then_some(report);
        is_echo
    }
}

#[cfg(test)]
mod tests {
    use egui::vec2;

    use super::*;

    #[test]
    fn a_mouse_is_passed_on_while_it_is_held_and_a_tablet_never() {
        assert_eq!(Capture::default().motion(vec2(3.0, 1.0)), None);
        let mut held = Capture { grab: Some(CursorGrabMode::Locked), ..Capture::default() };
        let reports = [(3, 1), (400, 0), (640, 360), (120, 90), (-2, 0), (120, 90)];
        let passed = reports.map(|(x, y)| held.motion(vec2(x as f32, y as f32)).is_some());
        assert_eq!(passed, [true, true, false, false, true, true]);
    }
}
