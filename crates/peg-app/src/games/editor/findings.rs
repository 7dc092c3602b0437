//! The list of what is wrong with a level. Each line can be pressed.

use egui::{Rect, Sense, Vec2, pos2, vec2};
use peg_core::Severity;
use peg_render::theme::{self, ALARM, GOLD, MINT, MIST};
use peg_render::{Painter, Rgba, Text};

use crate::ui::{Button, Icon, Tile, Ui};

const TEXT_SIZE: f32 = 13.5;
const LINE: f32 = 15.0;
const LINES: usize = 3;
const PITCH: f32 = LINES as f32 * LINE + 12.0;
const PAGER: Vec2 = vec2(30.0, 21.0);

pub(crate) struct Line {
    pub severity: Severity,
    pub words: String,
    /// Two lines may read alike, but no two have the same name.
    pub name: String,
}

#[derive(Default)]
pub(crate) struct FindingList {
    /// How many lines are scrolled past.
    scrolled: usize,
}

impl FindingList {
    /// Shows those of `count` lines that fit, and returns the index of one that was pressed. While it
    /// `is_stale`, having none proves nothing.
    pub(crate) fn show(
        &mut self,
        stage: &mut Painter,
        ui: &mut Ui,
        panel: Rect,
        count: usize,
        is_stale: bool,
        line: impl Fn(usize) -> Line,
    ) -> Option<usize> {
        let caption = if count == 0 { "CHECKS".into() } else { format!("CHECKS: {count}") };
        stage.text(panel.center_top() + vec2(0.0, 18.0), theme::caption(&caption).within(92.0));
        let list = panel.shrink(9.0).with_min_y(panel.top() + 30.0);
        if count == 0 {
            let (words, color) =
                if is_stale { ("Checking…", MIST) } else { ("Ready to play", MINT) };
            ui.area(stage, list, words, Sense::hover());
            stage.text(list.center_top() + vec2(0.0, 22.0), Text::new(words, 19.0).color(color));
            return None;
        }

        let fitting = |height: f32| ((height + 4.0) / PITCH).max(1.0) as usize;
        let shown = fitting(list.height());
        if count > shown {
            let heading = list.with_min_y(list.top() - PAGER.y - 3.0);
            self.show_pager(stage, ui, heading.with_max_y(list.top() - 3.0), shown, count);
        }
        let first = self.scrolled.min(count.saturating_sub(shown));
        self.scrolled = first;
        let mut pressed = None;
        for index in first..count.min(first + shown) {
            let row = Rect::from_min_size(
                list.min + vec2(0.0, (index - first) as f32 * PITCH),
                vec2(list.width(), PITCH - 4.0),
            );
            if show_finding(stage, ui, row, &line(index)) {
                pressed = Some(index);
                ui.keep_moving();
            }
        }
        pressed
    }

    fn show_pager(
        &mut self,
        stage: &mut Painter,
        ui: &mut Ui,
        row: Rect,
        shown: usize,
        count: usize,
    ) {
        let scrolled = self.scrolled;
        let ends = (row.with_max_x(row.left() + PAGER.x), row.with_min_x(row.right() - PAGER.x));
        let pages = [
            ("Earlier checks", Icon::Up, ends.0, scrolled > 0, scrolled.saturating_sub(shown)),
            ("Later checks", Icon::Down, ends.1, scrolled + shown < count, scrolled + shown),
        ];
        for (name, icon, rect, is_available, to) in pages {
            let tile = Tile { name, shortcut: None, is_on: false, is_available };
            if tile.show(stage, ui, rect, |painter, at, ink| {
                icon.draw(painter, at, 6.0, ink);
            }) {
                self.scrolled = to;
            }
        }
    }
}

/// Returns whether it was pressed.
fn show_finding(stage: &mut Painter, ui: &mut Ui, row: Rect, line: &Line) -> bool {
    let Line { severity, words, name } = line;
    let state = Button::new(name).without_focus().interact(stage, ui, row);
    theme::well(stage, row, 8.0);
    stage.rect(row, 8.0, Rgba::WHITE.faded(0.12 * state.highlight));
    let color = if *severity == Severity::Error { ALARM } else { GOLD };
    stage.rect(
        Rect::from_min_size(row.min + vec2(5.0, 7.0), vec2(3.5, row.height() - 14.0)),
        2.0,
        color,
    );

    let width = row.width() - 20.0;
    let lines = stage.wrap(words, TEXT_SIZE, width);
    let top = row.center().y - (lines.len().min(LINES) - 1) as f32 * LINE / 2.0;
    for (index, line) in lines.iter().take(LINES).enumerate() {
        let cut = if index + 1 == LINES && lines.len() > LINES { "…" } else { "" };
        stage.text(
            pos2(row.left() + 15.0, top + index as f32 * LINE),
            Text::new(&format!("{line}{cut}"), TEXT_SIZE).left().within(width + 4.0),
        );
    }
    ui.offer_tip(stage, row, name, None, lines.len() > LINES && state.highlight > 0.0);
    state.is_clicked
}
