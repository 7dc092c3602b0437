//! What a level's card shows of the one who is playing: their awards, their best, and what is left.

use egui::{Align2, Rect, Sense, vec2};
use peg_core::Tick;
use peg_format::Record;
use peg_render::theme::{self, GOLD, INK, MINT, MIST};
use peg_render::{Painter, Rgba, Text};

use crate::games::{Awards, counted};
use crate::ui::{Button, Icon, Ui};

/// Draws the awards in the corner of a card's picture.
pub(super) fn draw_tray(stage: &mut Painter, picture: Rect, awards: &Awards, record: &Record) {
    let tray = Rect::from_min_size(picture.right_top() + vec2(-92.0, 6.0), vec2(86.0, 30.0));
    stage.rect(tray, 15.0, INK.faded(0.7));
    for (goal, is_earned) in record.stars().into_iter().enumerate() {
        let at = tray.center() + vec2(25.0 * (goal as f32 - 1.0), 0.5);
        (awards.draw)(stage, goal, at, 10.0, is_earned);
    }
}

pub(super) fn draw_tick(stage: &mut Painter, card: Rect) {
    let at = card.right_bottom() + vec2(-26.0, -29.0);
    stage.disc(at, 13.0, MINT);
    Icon::Tick.draw(stage, at, 7.0, INK);
}

/// Shows the best run as a button in a corner of the picture. Returns whether it was pressed.
pub(super) fn show_best(
    stage: &mut Painter,
    ui: &mut Ui,
    (picture, corner): (Rect, Align2),
    label: &str,
    best: &str,
) -> bool {
    let text = Text::new(best, 17.0).left();
    let size = vec2(stage.text_width(text) + 46.0, 30.0);
    let pill = corner.align_size_within_rect(size, picture.shrink(6.0));
    let state = Button::new(label).without_focus().interact(stage, ui, pill.expand(5.0));
    stage.rect(pill, 15.0, INK.faded(0.85));
    stage.frame(pill, 15.0, 1.5, GOLD.faded(0.4 + 0.6 * state.highlight));
    Icon::Trophy.draw(stage, pill.left_center() + vec2(19.0, 0.0), 8.0, GOLD);
    stage.text(pill.left_center() + vec2(34.0, 0.5), text);
    state.is_clicked
}

/// The panel under a card: three lines, each a name and a figure.
pub(super) struct Plaque<'a> {
    pub level: &'a str,
    pub lines: [(&'static str, String); 3],
    /// What each line earns, and which are earned, if the lines are goals.
    pub awards: Option<(&'a Awards, [bool; 3])>,
}

impl Plaque<'_> {
    pub(super) fn show(&self, stage: &mut Painter, ui: &Ui, panel: Rect) {
        theme::panel(stage, panel);
        let inside = panel.shrink2(vec2(18.0, 9.0));
        let size = vec2(inside.width(), inside.height() / 3.0);
        for (index, (name, figure)) in self.lines.iter().enumerate() {
            let row = Rect::from_min_size(inside.min + vec2(0.0, index as f32 * size.y), size);
            let is_earned = self.awards.is_some_and(|(_, earned)| earned[index]);
            let mut start = row.left_center();
            if let Some((awards, _)) = self.awards {
                (awards.draw)(stage, index, start + vec2(13.0, 0.0), 12.0, is_earned);
                start.x += 36.0;
            }
            let colors = if is_earned { [Rgba::WHITE, GOLD] } else { [MIST, Rgba::WHITE] };
            stage.text(start, Text::new(name, 19.0).color(colors[0]).left());
            let text = Text::new(figure, 19.0).color(colors[1]).right().within(124.0);
            stage.text(row.right_center(), text);
            let earned = if is_earned { ", earned" } else { "" };
            ui.area(
                stage,
                row,
                &format!("{}, {name}: {figure}{earned}", self.level),
                Sense::hover(),
            );
        }
    }
}

/// What a plaque says in a mode that has no goals.
pub(super) fn statistics(record: &Record) -> [(&'static str, String); 3] {
    let average = record.ticks().checked_div(record.plays());
    let average = average.map(|ticks| theme::stopwatch(Tick(ticks.try_into().unwrap_or(u32::MAX))));
    let wins = i64::try_from(record.wins()).ok().filter(|&wins| wins > 0);
    [
        ("Cleared", wins.map_or("Not yet".into(), |wins| counted(wins, "time"))),
        ("Best score", record.best().map_or("–".into(), theme::grouped)),
        ("Average time", average.unwrap_or("–".into())),
    ]
}
