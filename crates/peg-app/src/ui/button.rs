//! Things to press, by pointer or by keyboard.

use egui::{CursorIcon, Key, KeyboardShortcut, Modifiers, Pos2, Rect, Sense, vec2};
use peg_audio::{Effect, Sound};
use peg_render::theme::{self, INK};
use peg_render::{Painter, Rgba, Text};

use super::{Icon, Ui};

/// How far a button stands above its base.
const TRAVEL: f32 = 5.0;

/// The shine, the top and bottom of the face, and the base.
const PRIMARY: [u32; 4] = [0xfff6c2, 0xffd85e, 0xff9d26, 0xa8540f];
const SECONDARY: [u32; 4] = [0xb9abff, 0x7a66e0, 0x5440b8, 0x2c2070];

#[derive(Clone, Copy)]
pub(crate) struct Button<'a> {
    name: &'a str,
    icon: Option<Icon>,
    shows_name: bool,
    is_primary: bool,
    takes_focus: bool,
    is_available: bool,
    sound: Effect,
}

impl Ui<'_> {
    /// Whether the key that stands for a button was typed. It sounds as the button would.
    pub(crate) fn shortcut(&mut self, key: Key) -> bool {
        let is_typed = self.is_enabled && self.keyboard.typed(key);
        if is_typed {
            self.services.play(Sound::new(Effect::Click));
        }
        is_typed
    }
}

/// How something that can be pressed stands in this frame.
pub(crate) struct Pressable {
    pub is_clicked: bool,
    pub is_held: bool,
    /// From 0 to 1 as the pointer or the focus comes onto it.
    pub highlight: f32,
    pub shows_focus: bool,
}

impl<'a> Button<'a> {
    pub(crate) fn new(name: &'a str) -> Self {
        Self {
            name,
            icon: None,
            shows_name: true,
            is_primary: false,
            takes_focus: true,
            is_available: true,
            sound: Effect::Click,
        }
    }

    /// A button that shows only a picture.
    pub(crate) fn icon(name: &'a str, icon: Icon) -> Self {
        Self { shows_name: false, ..Self::new(name).with_icon(icon) }
    }

    pub(crate) fn with_icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// The golden button, which Enter presses unless another has the focus.
    pub(crate) fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }

    /// A button that leaves or undoes, and sounds like it.
    pub(crate) fn going_back(self) -> Self {
        Self { sound: Effect::Back, ..self }
    }

    /// One that is not available is dim, and cannot be pressed.
    pub(crate) fn available(self, is_available: bool) -> Self {
        Self { is_available, ..self }
    }

    /// A button that leaves the arrows and the space bar to a game.
    pub(crate) fn without_focus(self) -> Self {
        Self { takes_focus: false, ..self }
    }

    /// Makes `rect` answer as this button would, and leaves the drawing to the caller.
    pub(crate) fn interact(self, painter: &Painter, ui: &mut Ui, rect: Rect) -> Pressable {
        let response = ui.area(
            painter,
            rect,
            self.name,
            if self.takes_focus { Sense::click() } else { Sense::CLICK },
        );
        let is_clicked = response.clicked() && self.is_available;
        if is_clicked {
            ui.services.play(Sound::new(self.sound));
        }
        let focused = ui.egui.memory(|memory| memory.focused());
        if self.is_primary && self.takes_focus && ui.is_enabled && focused.is_none() {
            response.request_focus();
            ui.keep_moving();
        }
        let is_hovered = ui.is_enabled && response.contains_pointer() && !ui.keyboard.is_in_use();
        if is_hovered {
            ui.egui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        let shows_focus = focused == Some(response.id) && ui.keyboard.is_in_use();
        Pressable {
            is_clicked,
            is_held: ui.is_enabled && response.is_pointer_button_down_on(),
            highlight: ui.ease(response.id, is_hovered || shows_focus, 0.1),
            shows_focus,
        }
    }

    pub(crate) fn show(self, painter: &mut Painter, ui: &mut Ui, rect: Rect) -> Pressable {
        let state = self.interact(painter, ui, rect);
        let dimness = ui.ease(("dim", self.name), !self.is_available, 0.15);
        let colors = if self.is_primary { PRIMARY } else { SECONDARY };
        let [shine, top, bottom, base] =
            colors.map(|color| Rgba::hex(color).mix(INK, 0.5 * dimness));
        let corner = (rect.height() * 0.3).min(theme::CORNER + 2.0);
        let sunk = if state.is_held { TRAVEL - 1.0 } else { -2.0 * state.highlight };
        let face = rect.with_max_y(rect.bottom() - TRAVEL).translate(vec2(0.0, sunk));
        let whole = rect.with_min_y(face.top());

        if state.shows_focus {
            painter.frame(whole.expand(5.0), corner + 5.0, 3.0, Rgba::WHITE);
        }
        painter.rect(whole.expand(1.0).translate(vec2(0.0, 3.0)), corner + 2.0, INK.faded(0.3));
        painter.rect(whole, corner, INK);
        painter.rect(whole.shrink(1.5), corner - 1.5, base);
        painter.gradient_rect(face.shrink(1.5), corner - 1.5, [shine, bottom]);
        let lit = [top, bottom].map(|color| color.mix(shine, 0.35 * state.highlight));
        painter.gradient_rect(face.shrink(3.0), corner - 3.0, lit);
        let gloss = face.shrink2(vec2(7.0, 5.0)).with_max_y(face.center().y);
        painter.gradient_rect(
            gloss,
            corner - 6.0,
            [Rgba::WHITE.faded(0.22), Rgba::WHITE.faded(0.02)],
        );
        self.label(&mut painter.faded(1.0 - 0.65 * dimness), face);
        state
    }

    /// Shows it beside a game, with a tip that names its key. The caller answers that key.
    pub(crate) fn show_with_tip(
        self,
        painter: &mut Painter,
        ui: &mut Ui,
        rect: Rect,
        (tip, key): (&str, Key),
    ) -> Pressable {
        let state = self.without_focus().show(painter, ui, rect);
        let keys = KeyboardShortcut::new(Modifiers::NONE, key);
        ui.offer_tip(painter, rect, tip, Some(keys), state.highlight > 0.0 && !state.is_held);
        state
    }

    fn label(self, painter: &mut Painter, face: Rect) {
        let (size, color) =
            (face.size().min_elem() * 0.48, if self.is_primary { INK } else { Rgba::WHITE });
        let icon_width = if self.icon.is_some() { size * 1.2 } else { 0.0 };
        let text =
            Text::new(self.name, size).color(color).left().within(face.width() - icon_width - 24.0);
        let width =
            if self.shows_name { icon_width + painter.text_width(text) } else { size * 0.9 };
        let start: Pos2 = face.center() + vec2(-width / 2.0, 0.5);
        if let Some(icon) = self.icon {
            icon.draw(painter, start + vec2(size * 0.45, 0.0), size * 0.45, color);
        }
        if self.shows_name {
            painter.text(start + vec2(icon_width, 0.0), text);
        }
    }
}
