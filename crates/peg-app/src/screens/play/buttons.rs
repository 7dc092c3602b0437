//! What a player can ask for besides playing, by button or by key.

use egui::{Key, KeyboardShortcut, Modifiers, PointerButton};
use peg_audio::{Effect, Sound};
use peg_render::Painter;

use crate::games::{Controls, Playable, Wish};
use crate::ui::{Button, Icon, Ui};

const fn button_for(wish: Wish) -> (&'static str, Icon, Key) {
    match wish {
        Wish::Pause => ("Pause", Icon::Pause, Key::P),
        Wish::Menu => ("Menu", Icon::Menu, Key::Escape),
        Wish::Retry => ("Retry", Icon::TurnRight, Key::R),
        Wish::Help => ("How to play", Icon::Question, Key::H),
        Wish::Restart => ("Start again", Icon::TurnRight, Key::Backspace),
        Wish::Hint => ("Hint", Icon::Hint, Key::H),
        Wish::TakeBack => ("Take back", Icon::Undo, Key::Z),
        Wish::InstantReplay => ("Instant replay", Icon::InstantReplay, Key::R),
        Wish::FastForward => ("Fast-forward", Icon::FastForward, Key::F),
    }
}

/// Shows the buttons, and returns this frame's wishes of those that `can_be_granted`.
pub(super) fn show<G: Playable>(
    painter: &mut Painter,
    ui: &mut Ui,
    can_be_granted: impl Fn(Wish) -> bool,
) -> Vec<Wish> {
    let (mut stage, places) = G::Controls::places(painter);
    let mut wishes = Vec::new();
    for (&wish, rect) in G::BUTTONS.iter().zip(places.buttons) {
        let (name, icon, key) = button_for(wish);
        let button = Button::icon(name, icon).without_focus();
        let state = button.available(can_be_granted(wish)).show(&mut stage, ui, rect);
        let keys = KeyboardShortcut::new(Modifiers::NONE, key);
        ui.offer_tip(&stage, rect, name, Some(keys), state.highlight > 0.0 && !state.is_held);
        let is_wished = if wish == Wish::FastForward {
            state.is_held || ui.keyboard.holds(&[key]) || ui.is_held(PointerButton::Secondary)
        } else if key == Key::Escape {
            // The screen answers that key itself, in every game.
            state.is_clicked
        } else if ui.is_enabled && ui.keyboard.typed(key) && can_be_granted(wish) {
            ui.services.play(Sound::new(Effect::Click));
            true
        } else {
            state.is_clicked
        };
        wishes.extend(is_wished.then_some(wish));
    }
    ui.show_tip(&mut stage);
    wishes
}
