//! The pause menu, the question before help is given, and the alert at the end of a run.

use egui::{Rect, vec2};
use peg_core::Outcome;
use peg_render::theme::{self, GILT, MIST};
use peg_render::{Painter, Text};

use super::buttons::Wish;
use super::run::Run;
use crate::data::Assistance;
use crate::games::Playable;
use crate::screens::help;
use crate::ui::{Button, Dialog, Ui};

const ROW_HEIGHT: f32 = 36.0;

#[derive(Clone, Copy, Debug)]
pub(super) enum Choice {
    Resume,
    Again,
    Leave,
    Grant(Wish),
}

pub(super) fn pause<G: Playable>(
    dialog: &mut Dialog,
    painter: &mut Painter,
    ui: &mut Ui,
) -> Option<Choice> {
    let buttons = [
        (Button::new("Leave").going_back(), Choice::Leave),
        (Button::new("Restart"), Choice::Again),
        (Button::new("Resume").primary(), Choice::Resume),
    ];
    let size = vec2(500.0, help::controls_height(G::CONTROLS));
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
        "The run will count as assisted, and set no high score.",
        &buttons,
    )
}

pub(super) fn result<G: Playable>(
    dialog: &mut Dialog,
    run: &Run<G>,
    painter: &mut Painter,
    ui: &mut Ui,
) -> Option<Choice> {
    let game = run.game();
    let (heading, remark) = game.verdict();
    let last_move = match game.outcome() {
        Outcome::Won => (Button::new("Last shot"), Choice::Grant(Wish::InstantReplay)),
        _ => (Button::new("Take back"), Choice::Grant(Wish::TakeBack)),
    };
    let buttons = [
        (last_move.0.available(run.last_move().is_some()), last_move.1),
        (Button::new("Play again"), Choice::Again),
        (Button::new("Okay").primary(), Choice::Leave),
    ];
    let total = if run.assistance == Assistance::None { "Total" } else { "Total, assisted" };
    let parts = game.parts_of_total();
    let size = vec2(540.0, 112.0 + parts.len() as f32 * ROW_HEIGHT);
    dialog.show(painter, ui, heading, &buttons, size, |painter, body| {
        painter.text(
            body.center_top() + vec2(0.0, 8.0),
            Text::new(&remark, 20.0).color(MIST).within(body.width()),
        );
        let table = body.with_min_y(body.top() + 38.0);
        theme::well(painter, table, 12.0);
        let row = |painter: &mut Painter, row: Rect, name: &str, points: Text| {
            painter.text(row.left_center(), Text::new(name, 21.0).color(MIST).left());
            painter.text(row.right_center(), points.right().within(280.0));
        };
        let mut next = Rect::from_min_size(
            table.min + vec2(22.0, 10.0),
            vec2(table.width() - 44.0, ROW_HEIGHT),
        );
        for (name, points) in parts {
            row(painter, next, name, Text::new(&theme::grouped(points), 24.0));
            next = next.translate(vec2(0.0, ROW_HEIGHT));
        }
        painter.line(
            [next.left_top(), next.right_top()].map(|end| end + vec2(0.0, 5.0)),
            1.5,
            MIST.faded(0.25),
        );
        row(
            painter,
            next.translate(vec2(0.0, 16.0)),
            total,
            Text::new(&theme::grouped(game.total()), 38.0).gradient(GILT),
        );
    })
}
