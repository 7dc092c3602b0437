//! A panel in front of a screen.

use egui::{Rect, Vec2, emath::easing, pos2, vec2};
use peg_render::Painter;
use peg_render::theme::{self, INK, STAGE};

use super::{Button, Ui};

/// Seconds that a dialog takes to arrive. Until then it ignores input, which was meant for the game.
const ARRIVAL: f32 = 0.22;

const MARGIN: f32 = 28.0;
const HEADING_HEIGHT: f32 = 92.0;
const BUTTON_HEIGHT: f32 = 58.0;
const BUTTON_GAP: f32 = 14.0;

#[derive(Debug, Default)]
pub(crate) struct Dialog {
    /// In seconds.
    age: f32,
}

impl Dialog {
    /// Dims all that is drawn so far, and shows a heading, a body of some size and a row of buttons.
    /// Returns the choice that belongs to the button pressed.
    pub(crate) fn show<C: Copy>(
        &mut self,
        painter: &mut Painter,
        ui: &mut Ui,
        heading: &str,
        buttons: &[(Button, C)],
        body_size: Vec2,
        body: impl FnOnce(&mut Painter, Rect),
    ) -> Option<C> {
        self.age += ui.elapsed.0 as f32;
        let arrived = (self.age / ARRIVAL).min(1.0);
        ui.is_enabled = arrived == 1.0;
        if arrived < 1.0 {
            ui.keep_moving();
        }
        let mut painter = painter.faded(arrived);
        painter.rect(painter.visible(), 0.0, INK.faded(0.62));

        let size = body_size + vec2(2.0 * MARGIN, HEADING_HEIGHT + BUTTON_HEIGHT + 2.0 * MARGIN);
        // In a narrow window the dialog takes the width that a whole stage would.
        let mut stage = painter.fitted(vec2(size.x + 80.0, STAGE.y), painter.visible());
        let mut stage = stage.shifted(vec2(0.0, 30.0 * (1.0 - easing::back_out(arrived))));
        let panel = Rect::from_min_size(pos2(40.0, (STAGE.y - size.y) / 2.0), size);
        theme::panel(&mut stage, panel);
        ui.heading(&mut stage, panel.center_top() + vec2(0.0, 50.0), heading, 48.0);
        body(&mut stage, Rect::from_min_size(panel.min + vec2(MARGIN, HEADING_HEIGHT), body_size));

        let pitch = (body_size.x + BUTTON_GAP) / buttons.len() as f32;
        let first = panel.left_bottom() + vec2(MARGIN, -MARGIN - BUTTON_HEIGHT);
        let mut chosen = None;
        for (&(button, choice), index) in buttons.iter().zip(0u8..) {
            let corner = first + vec2(f32::from(index) * pitch, 0.0);
            let rect = Rect::from_min_size(corner, vec2(pitch - BUTTON_GAP, BUTTON_HEIGHT));
            if button.show(&mut stage, ui, rect).is_clicked {
                chosen = Some(choice);
            }
        }
        chosen
    }
}
