//! The choice among a game's modes, which the profile remembers.

use egui::{Key, Rect};
use peg_core::GameId;
use peg_render::Painter;

use crate::games::About;
use crate::ui::{Ui, segments};

const KEYS: [Key; 5] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];

/// Shows the switch if there is more than one mode. Returns whether the mode was changed.
pub(super) fn show(stage: &mut Painter, ui: &mut Ui, rect: Rect, game: GameId) -> bool {
    let (modes, current) = (About::of(game).modes, ui.services.profiles.mode(game));
    let Some(current) = modes.iter().position(|mode| mode == current).filter(|_| modes.len() > 1)
    else {
        return false;
    };
    let names: Vec<_> = modes.iter().map(|mode| mode.name).collect();
    let typed = KEYS.iter().take(modes.len()).position(|&key| ui.shortcut(key));
    if typed.is_some() {
        ui.keep_moving();
    }
    let chosen = segments(stage, ui, rect, &names, current).or(typed);
    chosen.map(|index| ui.services.profiles.choose_mode(game, &modes[index])).is_some()
}
