//! The pause menu, and the question before a run is spoilt.

use egui::vec2;
use peg_render::Painter;

use super::choice::Choice;
use crate::games::{Playable, Wish};
use crate::screens::help;
use crate::ui::{Button, Dialog, Ui};

pub(super) fn pause<G: Playable>(
    dialog: &mut Dialog,
    painter: &mut Painter,
    ui: &mut Ui,
) -> Option<Choice> {
    let buttons = [
        (Button::new("Leave").going_back(), Choice::Leave),
        (Button::new("Settings"), Choice::Settings),
        (Button::new("Restart"), Choice::Grant(Wish::Restart)),
        (Button::new("Resume").primary(), Choice::Resume),
    ];
    let size = vec2(660.0, help::controls_height(G::CONTROLS));
    dialog.show_form(painter, ui, "Paused", &buttons, size, |painter, _, body| {
        help::controls(painter, body, G::CONTROLS);
    })
}

/// Comes before a restart and the first help of a run, so that a slip of the hand spoils nothing.
pub(super) fn offer<G: Playable>(
    dialog: &mut Dialog,
    wish: Wish,
    painter: &mut Painter,
    ui: &mut Ui,
) -> Option<Choice> {
    let assisted = "The run will count as assisted, and earn no star or high score.";
    let (heading, words, yes) = match wish {
        Wish::Restart if G::ABOUT.is_endless() => {
            ("Start again?", "This run will end here, with the points that it has.", "Restart")
        }
        Wish::Restart => ("Start again?", "This run will be left unfinished.", "Restart"),
        Wish::Hint => ("Show a hint?", assisted, "Show it"),
        _ => ("Take it back?", assisted, "Take it back"),
    };
    let buttons = [
        (Button::new("No thanks").going_back(), Choice::Resume),
        (Button::new(yes).primary(), Choice::Grant(wish)),
    ];
    dialog.ask(painter, ui, heading, words, &buttons)
}
