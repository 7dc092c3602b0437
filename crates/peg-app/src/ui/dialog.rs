//! A panel in front of a screen.

use std::borrow::Cow;

use egui::{Key, Rect, Sense, Vec2, emath::easing, pos2, vec2};
use peg_render::theme::{self, INK, STAGE};
use peg_render::{Painter, Text};

use super::{Button, Ui};

/// Seconds that a dialog takes to arrive. Until then it ignores input, which was meant for the game.
const ARRIVAL: f32 = 0.22;

const MARGIN: f32 = 28.0;
const HEADING_HEIGHT: f32 = 92.0;
const BUTTON_HEIGHT: f32 = 58.0;
const BUTTON_GAP: f32 = 14.0;

const QUESTION_WIDTH: f32 = 520.0;
const TEXT_SIZE: f32 = 21.0;
const LINE_HEIGHT: f32 = 28.0;

/// The game's own words have no more line breaks than this.
const MOST_BREAKS: usize = 2;

#[derive(Debug, Default)]
pub(crate) struct Dialog {
    /// In seconds.
    age: f32,
}

impl Dialog {
    /// A dialog whose body is a few words. Esc gives the first choice.
    pub(crate) fn ask<C: Clone>(
        &mut self,
        painter: &mut Painter,
        ui: &mut Ui,
        heading: &str,
        words: &str,
        buttons: &[(Button, C)],
    ) -> Option<C> {
        let lines = painter.wrap(&run_on(words), TEXT_SIZE, QUESTION_WIDTH).len();
        let size = vec2(QUESTION_WIDTH, lines as f32 * LINE_HEIGHT);
        let body = |painter: &mut Painter, ui: &mut Ui, rect| paragraph(painter, ui, rect, words);
        let chosen = self.show_form(painter, ui, heading, buttons, size, body);
        chosen
            .or_else(|| Some(buttons.first().filter(|_| ui.keyboard.typed(Key::Escape))?.1.clone()))
    }

    /// Asks whether to do something drastic. Enter and Esc both take the harmless answer.
    pub(crate) fn confirm(
        &mut self,
        painter: &mut Painter,
        ui: &mut Ui,
        heading: &str,
        words: &str,
        verb: &str,
    ) -> Option<bool> {
        let buttons =
            [(Button::new("Cancel").going_back().primary(), false), (Button::new(verb), true)];
        self.ask(painter, ui, heading, words, &buttons)
    }

    /// Dims all that is drawn so far, and shows a heading, a body of some size and a row of buttons.
    /// Returns the choice that belongs to the button pressed.
    pub(crate) fn show_form<C: Clone>(
        &mut self,
        painter: &mut Painter,
        ui: &mut Ui,
        heading: &str,
        buttons: &[(Button, C)],
        body_size: Vec2,
        body: impl FnOnce(&mut Painter, &mut Ui, Rect),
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
        let mut stage = ui.arriving(&mut stage, vec2(0.0, 30.0), easing::back_out(arrived));
        let panel = Rect::from_min_size(pos2(40.0, (STAGE.y - size.y) / 2.0), size);
        theme::panel(&mut stage, panel);
        ui.heading(&mut stage, panel.center_top() + vec2(0.0, 50.0), heading, 48.0);
        body(
            &mut stage,
            ui,
            Rect::from_min_size(panel.min + vec2(MARGIN, HEADING_HEIGHT), body_size),
        );

        let pitch = (body_size.x + BUTTON_GAP) / buttons.len() as f32;
        let first = panel.left_bottom() + vec2(MARGIN, -MARGIN - BUTTON_HEIGHT);
        let mut chosen = None;
        for ((button, choice), index) in buttons.iter().zip(0u8..) {
            let corner = first + vec2(f32::from(index) * pitch, 0.0);
            let rect = Rect::from_min_size(corner, vec2(pitch - BUTTON_GAP, BUTTON_HEIGHT));
            if button.show(&mut stage, ui, rect).is_clicked {
                chosen = Some(choice.clone());
            }
        }
        if chosen.is_some() || ui.keyboard.typed(Key::Escape) {
            ui.drop_focus();
        }
        chosen
    }
}

/// A name that is full of line breaks would push the buttons out of the window, so they become spaces.
fn run_on(words: &str) -> Cow<'_, str> {
    match words.matches('\n').nth(MOST_BREAKS) {
        Some(_) => words.replace('\n', " ").into(),
        None => words.into(),
    }
}

/// Centred lines of words, from the top of `rect`.
pub(crate) fn paragraph(painter: &mut Painter, ui: &Ui, rect: Rect, words: &str) {
    ui.area(painter, rect, words, Sense::hover());
    let words = &run_on(words);
    // The narrowest measure that takes no more lines leaves no word alone on the last.
    let mut lines = painter.wrap(words, TEXT_SIZE, rect.width());
    for share in [0.9, 0.8, 0.7, 0.6] {
        let narrower = painter.wrap(words, TEXT_SIZE, rect.width() * share);
        if narrower.len() == lines.len() {
            lines = narrower;
        }
    }
    for (line, row) in lines.into_iter().zip(0u16..) {
        let at = rect.center_top() + vec2(0.0, (f32::from(row) + 0.4) * LINE_HEIGHT);
        painter.text(at, Text::new(line, TEXT_SIZE).color(theme::MIST));
    }
}
