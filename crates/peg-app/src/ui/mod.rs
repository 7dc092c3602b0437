//! What every screen is built from.

mod button;
mod dialog;
mod emblems;
mod face;
mod focus;
mod icon;
mod keyboard;
mod keypad;
mod name_dialog;
mod notices;
mod pages;
mod segments;
mod services;
mod share;
mod slider;
mod text_field;
mod tile;

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Id, Pos2, Rect, Response, Role, Sense, Vec2, WidgetInfo};
use peg_core::Seconds;
use peg_render::{Painter, Text};

pub(crate) use button::Button;
pub(crate) use dialog::{Dialog, paragraph};
pub(crate) use emblems::{avatar, star};
pub(crate) use face::Face;
pub(crate) use focus::Attention;
pub(crate) use icon::Icon;
pub(crate) use keyboard::Keyboard;
pub(crate) use name_dialog::{NameDialog, Naming};
pub(crate) use pages::{Grid, Pages};
pub(crate) use segments::segments;
pub(crate) use services::Services;
pub(crate) use share::share;
pub(crate) use slider::{Slider, draw_knob, draw_switch, switch};
pub(crate) use text_field::TextField;
pub(crate) use tile::Tile;

/// One frame's input, and the ways to answer it. Places are given in a painter's units, and go
/// through that painter's own transform, so what is drawn and what is pointed at cannot disagree.
pub(crate) struct Ui<'a> {
    egui: &'a egui::Ui,
    pub keyboard: &'a Keyboard,
    pub services: &'a mut Services,
    /// The time since the last frame.
    pub elapsed: Seconds,
    /// While this is off, widgets are drawn but do not answer: a dialog is in front of them.
    pub is_enabled: bool,
    /// Whether the top of the window is full of controls, which good news must keep clear of.
    pub has_toolbar: bool,
}

impl<'a> Ui<'a> {
    pub(crate) fn new(
        egui: &'a egui::Ui,
        keyboard: &'a Keyboard,
        services: &'a mut Services,
        elapsed: Seconds,
    ) -> Self {
        Self { egui, keyboard, services, elapsed, is_enabled: true, has_toolbar: false }
    }

    /// Asks for another frame straight after this one.
    pub(crate) fn keep_moving(&self) {
        self.egui.ctx().request_repaint();
    }

    /// Asks for a frame within this many seconds.
    pub(crate) fn wake_after(&self, seconds: f64) {
        self.egui.ctx().request_repaint_after_secs(seconds as f32);
    }

    /// Seconds on a clock that runs whether or not frames are drawn.
    pub(crate) fn now(&self) -> f64 {
        self.egui.input(|input| input.time)
    }

    /// Whether things are to fade into their places, and not slide or bounce.
    pub(crate) fn is_calm(&self) -> bool {
        self.services.settings().reduced_motion
    }

    /// A painter for something that has `arrived` this share of the way from `offset` away.
    fn arriving<'p>(&self, painter: &'p mut Painter, offset: Vec2, arrived: f32) -> Painter<'p> {
        if self.is_calm() {
            painter.faded(arrived)
        } else {
            painter.shifted(offset * (1.0 - arrived))
        }
    }

    /// Whether some widget has the keyboard.
    pub(crate) fn has_focus(&self) -> bool {
        self.egui.memory(|memory| memory.focused().is_some())
    }

    /// Takes the keyboard from the widget that has it, lest another of the same name inherit it.
    pub(crate) fn drop_focus(&self) {
        if let Some(focused) = self.egui.memory(|memory| memory.focused()) {
            self.egui.memory_mut(|memory| memory.surrender_focus(focused));
        }
    }

    /// This frame's events, in order.
    pub(crate) fn events(&self) -> Vec<egui::Event> {
        self.egui.input(|input| input.events.clone())
    }

    pub(crate) fn is_held(&self, button: egui::PointerButton) -> bool {
        self.egui.input(|input| input.pointer.button_down(button))
    }

    /// The window, in the units of a pointer's events.
    pub(crate) fn window(&self) -> Rect {
        self.egui.input(|input| input.viewport_rect())
    }

    /// Where the position in a pointer's event is, in the painter's units.
    pub(crate) fn locate(&self, painter: &Painter, pointer: Pos2) -> Pos2 {
        painter.transform().inverse() * (pointer * self.egui.pixels_per_point())
    }

    /// Where the pointer is, in the painter's units.
    pub(crate) fn pointer(&self, painter: &Painter) -> Option<Pos2> {
        self.egui.input(|input| input.pointer.latest_pos()).map(|at| self.locate(painter, at))
    }

    /// What two fingers did in this frame, in the painter's units, while two are down.
    pub(crate) fn pinch(&self, painter: &Painter) -> Option<egui::MultiTouchInfo> {
        let mut pinch = self.egui.input(|input| input.multi_touch())?;
        pinch.center_pos = self.locate(painter, pinch.center_pos);
        pinch.translation_delta *= self.egui.pixels_per_point() / painter.transform().scaling;
        Some(pinch)
    }

    /// Puts text on the system's clipboard, and keeps it for [`last_copied`](Self::last_copied).
    pub(crate) fn copy(&self, text: String) {
        self.egui.data_mut(|data| data.insert_temp(Id::unique("copied"), text.clone()));
        self.egui.ctx().copy_text(text);
    }

    /// What a Paste button pastes. The system's clipboard is given only in answer to its shortcut.
    pub(crate) fn last_copied(&self) -> Option<String> {
        self.egui.data(|data| data.get_temp(Id::unique("copied")))
    }

    /// Makes an area answer to the pointer, under a name that assistive technology can read out.
    pub(crate) fn area(&self, painter: &Painter, rect: Rect, name: &str, sense: Sense) -> Response {
        let rect = painter.transform() * rect / self.egui.pixels_per_point();
        let (role, sense) = match sense.interactive() {
            true if self.is_enabled => (Role::Button, sense),
            _ => (Role::Label, Sense::hover()),
        };
        let response = self.egui.interact(rect, Id::unique((name, role)), sense);
        response.widget_info(|| WidgetInfo::labeled(role, true, name));
        response
    }

    /// Draws the words that say what a screen or dialog is.
    pub(crate) fn heading(&self, painter: &mut Painter, at: Pos2, words: &str, size: f32) {
        let text = Text::new(words, size).gradient(peg_render::theme::GILT).edged();
        let rect = Rect::from_center_size(at, egui::vec2(painter.text_width(text), size));
        self.area(painter, rect, words, Sense::hover());
        painter.text(at, text);
    }

    /// A value that slides to 1 while `is_on`, and back to 0.
    pub(crate) fn ease(&self, id: impl Hash + Debug, is_on: bool, seconds: f32) -> f32 {
        self.egui.ctx().animate_bool_with_time(Id::unique(id), is_on, seconds)
    }

    /// The words to show and their opacity, as any that were shown fade out and `wanted` fades in.
    pub(crate) fn cross_fade(
        &self,
        id: &str,
        wanted: Option<&'static str>,
    ) -> Option<(&'static str, f32)> {
        let key = Id::unique(id);
        let shown = self.egui.data(|data| data.get_temp(key)).flatten();
        let opacity = self.ease(id, shown.is_some() && shown == wanted, 0.2);
        if opacity == 0.0 && shown != wanted {
            self.egui.data_mut(|data| data.insert_temp(key, wanted));
        }
        shown.map(|words| (words, opacity))
    }
}

/// The words with a capital letter at their start.
pub(crate) fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
