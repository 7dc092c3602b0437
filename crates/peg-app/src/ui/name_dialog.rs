//! Asking what a level, a run or a player is to be called.

use egui::{Key, Rect, Vec2, vec2};
use peg_render::theme::MIST;
use peg_render::{Painter, Text};

use super::keypad::Keypad;
use super::{Button, Dialog, TextField, Ui};

const FIELD: Vec2 = vec2(540.0, 58.0);
const BODY: Vec2 = vec2(FIELD.x, FIELD.y + 16.0 + Keypad::HEIGHT);

pub(crate) struct NameDialog {
    keypad: Keypad,
    dialog: Dialog,
    /// What assistive technology calls the field.
    label: &'static str,
    name: String,
}

pub(crate) enum Naming {
    Named(String),
    Cancelled,
}

impl NameDialog {
    pub(crate) fn new(name: &str) -> Self {
        Self {
            keypad: Keypad::default(),
            dialog: Dialog::default(),
            label: "Level name",
            name: name.to_owned(),
        }
    }

    pub(crate) fn for_run(name: &str) -> Self {
        Self { label: "Run name", ..Self::new(name) }
    }

    pub(crate) fn for_player(name: &str) -> Self {
        Self { label: "Player name", ..Self::new(name) }
    }

    /// `verb` is on the button that accepts the name.
    pub(crate) fn show(
        &mut self,
        painter: &mut Painter,
        ui: &mut Ui,
        heading: &str,
        verb: &str,
    ) -> Option<Naming> {
        let buttons =
            [(Button::new("Cancel").going_back(), false), (Button::new(verb).primary(), true)];
        let mut is_entered = false;
        let body = |painter: &mut Painter, ui: &mut Ui, body: Rect| {
            let keys = body.with_min_y(body.bottom() - Keypad::HEIGHT);
            let caret = TextField::show_keypad(
                painter,
                ui,
                keys,
                &mut self.keypad,
                self.label,
                &mut self.name,
            );
            // Typing need not wait for the dialog to arrive.
            let has_arrived = std::mem::replace(&mut ui.is_enabled, true);
            is_entered = ui.is_typing() && ui.keyboard.typed(Key::Enter);
            let field = Rect::from_min_size(body.min, FIELD);
            TextField::show(painter, ui, field, self.label, &mut self.name, true);
            // The click on a key has taken the keyboard from the field.
            caret.into_iter().for_each(|caret| TextField::select(ui, self.label, caret));
            ui.is_enabled = has_arrived;
            if self.name.trim().is_empty() {
                let hint = Text::new("Type a name", 26.0).color(MIST).left();
                painter.faded(0.4).text(field.left_center() + vec2(22.0, 0.0), hint);
            }
        };
        let chosen = self.dialog.show_form(painter, ui, heading, &buttons, BODY, body);
        let escaped = ui.keyboard.typed(Key::Escape).then_some(false);
        let is_accepted = chosen.or(escaped).or(is_entered.then_some(true))?;
        match (is_accepted, self.name.replace(char::is_control, " ").trim()) {
            (false, _) => Some(Naming::Cancelled),
            (true, "") => {
                TextField::focus(ui, self.label, &self.name);
                None
            }
            (true, name) => {
                ui.drop_focus();
                Some(Naming::Named(name.to_owned()))
            }
        }
    }
}
