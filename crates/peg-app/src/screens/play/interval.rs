//! The break between two stages of a run: how the last went, beside the high scores.

use egui::{Rect, Sense, Vec2, vec2};
use peg_core::Seconds;
use peg_render::theme::{self, MIST};
use peg_render::{Painter, Text};

use super::choice::Choice;
use crate::games::Interval;
use crate::screens::board::Board;
use crate::ui::{Button, Dialog, Ui};

const BODY: Vec2 = vec2(820.0, 300.0);
const FACTS_WIDTH: f32 = 332.0;

/// The dialog comes this long after the stage's end, by when its player has stopped clicking.
const DELAY: Seconds = Seconds(1.0);

pub(super) struct Break {
    interval: Interval,
    dialog: Dialog,
    waited: Seconds,
}

impl Break {
    pub(super) fn new(interval: Interval) -> Self {
        Self { interval, dialog: Dialog::default(), waited: Seconds(0.0) }
    }

    /// Whether the dialog is still to come, and the stage's last effects are playing out.
    pub(super) fn is_arriving(&self) -> bool {
        self.waited.0 < DELAY.0
    }

    pub(super) fn show(
        &mut self,
        board: Option<&Board>,
        painter: &mut Painter,
        ui: &mut Ui,
    ) -> Option<Choice> {
        if self.is_arriving() {
            self.waited.0 += ui.elapsed.0;
            return None;
        }
        let Interval { heading, outlook, facts, onward } = &self.interval;
        let buttons = [
            (Button::new("Stop here").going_back(), Choice::Leave),
            (Button::new(onward).primary(), Choice::Resume),
        ];
        self.dialog.show_form(painter, ui, heading, &buttons, BODY, |painter, ui, body| {
            let words = Text::new(outlook, 20.0).color(MIST).within(body.width());
            painter.text(body.center_top() + vec2(0.0, 4.0), words);
            let wells = body.with_min_y(body.top() + 30.0);
            let (table, aside) = wells.split_left_right_at_x(wells.left() + FACTS_WIDTH);
            show_facts(painter, ui, table, facts);
            if let Some(board) = board {
                let aside = aside.with_min_x(aside.left() + 12.0);
                theme::well(painter, aside, 12.0);
                board.show(painter, ui, aside.shrink(8.0));
            }
        })
    }
}

fn show_facts(painter: &mut Painter, ui: &Ui, area: Rect, facts: &[(&str, String)]) {
    theme::well(painter, area, 12.0);
    let inside = area.shrink2(vec2(20.0, 8.0));
    let size = vec2(inside.width(), inside.height() / facts.len() as f32);
    for ((name, figure), index) in facts.iter().zip(0u8..) {
        let row = Rect::from_min_size(inside.min + vec2(0.0, f32::from(index) * size.y), size);
        painter.text(row.left_center(), Text::new(name, 20.0).color(MIST).left());
        painter.text(row.right_center(), Text::new(figure, 26.0).right().within(130.0));
        ui.area(painter, row, &format!("{name}: {figure}"), Sense::hover());
    }
}
