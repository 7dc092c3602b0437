//! What a player can ask for besides playing, by button or by key.

use egui::{Event, Key, PointerButton, Rect, Sense, vec2};
use peg_audio::{Effect, Sound};
use peg_render::theme::{GOLD, INK};
use peg_render::{Painter, Text};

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

/// The wish, of those that mean anything in the pause menu, whose key was pressed.
pub(super) fn typed_in_a_pause<G: Playable>(ui: &Ui) -> Option<Wish> {
    let is_typed =
        |wish: &Wish| G::BUTTONS.contains(wish) && ui.keyboard.typed(button_for(*wish).2);
    [Wish::Help, Wish::Restart, Wish::Retry].into_iter().find(is_typed)
}

/// What stands in for the buttons while the mouse cannot reach them. Returns the wish by key.
pub(super) fn show_keys<G: Playable>(painter: &mut Painter, ui: &mut Ui) -> Option<Wish> {
    let (mut stage, places) = G::Controls::places(painter);
    if let Some(first) = places.buttons.first().filter(|_| ui.is_enabled) {
        let pill = Rect::from_min_size(first.left_bottom() - vec2(0.0, 32.0), vec2(112.0, 28.0));
        stage.rect(pill, 14.0, INK.faded(0.7));
        stage.text(pill.left_center() + vec2(14.0, 0.0), Text::new("Esc", 16.0).color(GOLD).left());
        stage.text(pill.right_center() - vec2(14.0, 0.0), Text::new("Pause", 16.0).right());
        ui.area(&stage, pill, "Esc pauses", Sense::hover());
    }
    // Someone with no keyboard needs a way out too.
    let is_right_click = |event: &Event| {
        matches!(
            event,
            Event::PointerButton { button: PointerButton::Secondary, pressed: true, .. }
        )
    };
    if ui.is_enabled && ui.events().iter().any(is_right_click) {
        ui.services.play(Sound::new(Effect::Click));
        return Some(Wish::Pause);
    }
    G::BUTTONS.iter().copied().find(|&wish| ui.shortcut(button_for(wish).2))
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
        let button = Button::icon(name, icon).available(can_be_granted(wish));
        let state = button.show_with_tip(&mut stage, ui, rect, (name, key));
        let is_wished = if wish == Wish::FastForward {
            state.is_held || ui.keyboard.holds(&[key]) || ui.is_held(PointerButton::Secondary)
        } else {
            // The screen answers Esc itself, in every game.
            state.is_clicked || key != Key::Escape && can_be_granted(wish) && ui.shortcut(key)
        };
        wishes.extend(is_wished.then_some(wish));
    }
    ui.show_tip(&mut stage);
    wishes
}
