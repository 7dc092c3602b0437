//! The designer with its panels, from input to pixels.

use egui::{Event, Key, Modifiers, Pos2, Vec2, pos2, vec2};
use peg_benches::PegCore;
use peg_benches::board::Board;
use peg_benches::window::{Window, button, save};

use super::FRAME;

/// Where the standard board's first peg is drawn.
const FIRST_PEG: Pos2 = pos2(264.0, 505.0);

pub(super) struct Designer(Window);

impl Designer {
    pub(super) fn new(pegs: u32) -> Self {
        let mut window = Window::open();
        let file = save(&PegCore::level(&Board::new(pegs)), window.folder());
        window.app.edit(Some(&file)).unwrap();
        window.frame(FRAME, Vec::new());
        Self(window)
    }

    /// Takes hold of the first peg, or of them all, having checked that a drag from there edits the level.
    pub(super) fn holding(mut self, all: bool) -> Self {
        let shortcut = |key| {
            let modifiers = Modifiers::COMMAND;
            let event =
                |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            vec![event(true), event(false)]
        };
        let mut frame = |events| self.0.frame(FRAME, events);
        let aside = FIRST_PEG - vec2(0.0, 40.0);
        frame(vec![button(FIRST_PEG, true), Event::PointerMoved(aside), button(aside, false)]);
        assert!(frame(Vec::new()).contains('*'), "the drag missed its peg");
        frame(shortcut(Key::Z));
        if all {
            frame(shortcut(Key::A));
        }
        frame(vec![button(FIRST_PEG, true), Event::PointerMoved(aside)]);
        self
    }

    /// Draws frames in which the pointer circles the first peg.
    pub(super) fn circling(mut self) -> impl FnMut() {
        let mut radians = 0.0;
        move || {
            radians += 1.0 / 9.0;
            let at = FIRST_PEG + Vec2::angled(radians) * 60.0;
            self.0.frame(FRAME, vec![Event::PointerMoved(at)]);
        }
    }
}
