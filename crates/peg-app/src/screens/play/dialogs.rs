//! The pause menu, and the alert at the end of a run.

use egui::{Rect, vec2};
use peg_core::Outcome;
use peg_render::theme::{self, GILT, MIST};
use peg_render::{Painter, Text};

use super::run::Run;
use crate::games::{Control, Playable};
use crate::screens::help;
use crate::ui::{Button, Dialog, Ui};

const ROW_HEIGHT: f32 = 36.0;

#[derive(Clone, Copy, Debug)]
pub(super) enum Choice {
    Resume,
    Again,
    Leave,
}

pub(super) fn pause<G: Playable>(
    dialog: &mut Dialog,
    run: &Run<G>,
    painter: &mut Painter,
    ui: &mut Ui,
) -> Option<Choice> {
    let buttons = [
        (Button::new("Leave").going_back(), Choice::Leave),
        (Button::new("Restart"), Choice::Again),
        (Button::new("Resume").primary(), Choice::Resume),
    ];
    let applies = |control: &&Control| run.is_live() || control.works_in_replays;
    let controls: Vec<_> = G::CONTROLS.iter().filter(applies).copied().collect();
    let size = vec2(500.0, help::controls_height(&controls));
    dialog.show(painter, ui, "Paused", &buttons, size, |painter, body| {
        help::controls(painter, body, &controls);
    })
}

pub(super) fn result<G: Playable>(
    dialog: &mut Dialog,
    run: &Run<G>,
    painter: &mut Painter,
    ui: &mut Ui,
) -> Option<Choice> {
    let game = run.game();
    let (heading, remark) = match (run.divergence(), game.outcome()) {
        (Some(divergence), _) => ("Replay differs", format!("It {divergence}.")),
        (None, Outcome::Playing) => ("End of replay", "The run was left unfinished.".into()),
        (None, _) if run.is_live() => game.verdict(),
        (None, outcome) => (
            if outcome == Outcome::Won { "A winning run" } else { "A losing run" },
            game.verdict().1,
        ),
    };
    let buttons = [
        (Button::new(if run.is_live() { "Play again" } else { "Watch again" }), Choice::Again),
        (Button::new("Okay").primary(), Choice::Leave),
    ];
    let parts = game.parts_of_total();
    let size = vec2(440.0, 112.0 + parts.len() as f32 * ROW_HEIGHT);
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
            "Total",
            Text::new(&theme::grouped(game.total()), 38.0).gradient(GILT),
        );
    })
}
