//! The pause menu, and the question before help is given.

use egui::vec2;
use peg_render::Painter;

use super::buttons::Wish;
use crate::games::Playable;
use crate::screens::help;
use crate::ui::{Button, Dialog, Ui};

#[derive(Clone, Copy, Debug)]
pub(super) enum Choice {
    Resume,
    Again,
    Leave,
    Next,
    Settings,
    HighScores,
    /// Grants it, after a question if it would make the run assisted.
    Ask(Wish),
    Grant(Wish),
}

pub(super) fn pause<G: Playable>(
    dialog: &mut Dialog,
    painter: &mut Painter,
    ui: &mut Ui,
) -> Option<Choice> {
    let buttons = [
        (Button::new("Leave").going_back(), Choice::Leave),
        (Button::new("Settings"), Choice::Settings),
        (Button::new("Restart"), Choice::Again),
        (Button::new("Resume").primary(), Choice::Resume),
    ];
    let size = vec2(660.0, help::controls_height(G::CONTROLS));
    dialog.show(painter, ui, "Paused", &buttons, size, |painter, body| {
        help::controls(painter, body, G::CONTROLS);
    })
}

/// Comes before the first help of a run, so that a slip of the hand spoils no record.
pub(super) fn offer(
    dialog: &mut Dialog,
    wish: Wish,
    painter: &mut Painter,
    ui: &mut Ui,
) -> Option<Choice> {
    let (heading, yes) = if wish == Wish::Hint {
        ("Show a hint?", "Show it")
    } else {
        ("Take it back?", "Take it back")
    };
    let buttons = [
        (Button::new("No thanks").going_back(), Choice::Resume),
        (Button::new(yes).primary(), Choice::Grant(wish)),
    ];
    dialog.ask(
        painter,
        ui,
        heading,
        "The run will count as assisted, and earn no star or high score.",
        &buttons,
    )
}
