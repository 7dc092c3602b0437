//! What a player can ask for besides playing, by button or by key.

use egui::{Key, KeyboardShortcut, Modifiers};
use peg_audio::{Effect, Sound};
use peg_render::Painter;

use crate::games::{Controls, Playable};
use crate::ui::{Button, Icon, Ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wish {
    Pause,
    Hint,
    TakeBack,
    InstantReplay,
    /// It lasts for as long as its button or key is held.
    FastForward,
}

/// From left to right.
const BUTTONS: [(Wish, &str, Icon, Key); 5] = [
    (Wish::Pause, "Pause", Icon::Pause, Key::P),
    (Wish::Hint, "Hint", Icon::Hint, Key::H),
    (Wish::TakeBack, "Take back", Icon::Undo, Key::Z),
    (Wish::InstantReplay, "Instant replay", Icon::InstantReplay, Key::R),
    (Wish::FastForward, "Fast-forward", Icon::FastForward, Key::F),
];

/// Shows the buttons, and returns this frame's wishes of those that `can_be_granted`.
pub(super) fn show<G: Playable>(
    painter: &mut Painter,
    ui: &mut Ui,
    can_be_granted: impl Fn(Wish) -> bool,
) -> Vec<Wish> {
    let (mut stage, places) = G::Controls::button_places(painter);
    let mut wishes = Vec::new();
    for ((wish, name, icon, key), rect) in BUTTONS.into_iter().zip(places) {
        let button = Button::icon(name, icon).without_focus();
        let state = button.available(can_be_granted(wish)).show(&mut stage, ui, rect);
        let keys = KeyboardShortcut::new(Modifiers::NONE, key);
        ui.offer_tip(&stage, rect, name, Some(keys), state.highlight > 0.0 && !state.is_held);
        let is_wished = if wish == Wish::FastForward {
            state.is_held || ui.keyboard.holds(&[key])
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
