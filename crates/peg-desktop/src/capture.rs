//! Holding the mouse while it turns a view.

use egui::Vec2;
use winit::dpi::PhysicalPosition;
use winit::window::{CursorGrabMode, Window};

/// Tablets, remote desktops and virtual machines report a place where a mouse reports a motion. A
/// place is never negative and seldom near the origin, and no mouse goes this far twice in a row.
const SURELY_A_PLACE: f32 = 300.0;
const SURELY_A_MOTION: f32 = 20.0;

#[derive(Debug, Default)]
pub(crate) struct Capture {
    is_wanted: bool,
    /// How the pointer is held, if it could be.
    grab: Option<CursorGrabMode>,
    /// How many reports have looked like places since one was surely a motion.
    places: u8,
    /// The last report, if it may yet come a second time.
    unechoed: Option<Vec2>,
}

impl Capture {
    /// Takes the pointer or lets it go.
    pub(crate) fn set(&mut self, window: &Window, is_wanted: bool) {
        if std::mem::replace(&mut self.is_wanted, is_wanted) == is_wanted {
            return;
        }
        if is_wanted {
            self.grab(|mode| window.set_cursor_grab(mode).is_ok());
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

    /// X11 cannot lock the pointer and macOS cannot confine it. Where neither works, the game steers
    /// by the pointer.
    fn grab(&mut self, mut works: impl FnMut(CursorGrabMode) -> bool) {
        let modes = [CursorGrabMode::Locked, CursorGrabMode::Confined];
        self.grab = modes.into_iter().find(|&mode| works(mode));
    }

    /// The raw motion to pass on for a device's report, if there is any.
    pub(crate) fn motion(&mut self, report: Vec2) -> Option<Vec2> {
        if self.is_echo(report) {
            return None;
        }
        if report.min_elem() < 0.0 || report.length() < SURELY_A_MOTION {
            self.places = 0;
        } else if report.min_elem() > 0.0 && report.length() > SURELY_A_PLACE {
            self.places = self.places.saturating_add(1);
            if self.places == 1 {
                // A tablet's first report or a mouse's jump: the next one tells which.
                return self.grab.map(|_| Vec2::ZERO);
            }
        } else if self.places == 1 {
            self.places = 0;
        }
        (self.grab.is_some() && self.places == 0).then_some(report)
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
    fn the_pointer_is_locked_or_else_confined_or_else_left_free() {
        use CursorGrabMode::{Confined, Locked};
        for supported in [&[Locked, Confined][..], &[Locked], &[Confined], &[]] {
            let mut capture = Capture::default();
            capture.grab(|mode| supported.contains(&mode));
            assert_eq!(capture.grab.as_ref(), supported.first());
            assert_eq!(capture.motion(vec2(3.0, 1.0)).is_some(), !supported.is_empty());
        }
    }

    #[test]
    fn a_mouse_is_passed_on_while_it_is_held_and_a_tablet_never() {
        assert_eq!(Capture::default().motion(vec2(3.0, 1.0)), None);
        let mut held = Capture { grab: Some(CursorGrabMode::Locked), ..Capture::default() };
        let reports = [(3, 1), (400, 0), (640, 360), (642, 360), (120, 90), (-2, 0), (120, 90)];
        let passed = reports.map(|(x, y)| vec2(x as f32, y as f32));
        let passed = passed.map(|report| held.motion(report) == Some(report));
        assert_eq!(passed, [true, true, false, false, false, true, true]);
    }

    #[test]
    fn one_jump_of_a_mouse_is_not_taken_for_a_tablet() {
        let mut held = Capture { grab: Some(CursorGrabMode::Locked), ..Capture::default() };
        assert_eq!(held.motion(vec2(640.0, 360.0)), Some(Vec2::ZERO));
        assert_eq!(held.motion(vec2(40.0, 5.0)), Some(vec2(40.0, 5.0)));
    }
}
