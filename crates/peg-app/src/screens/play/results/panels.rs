//! The figures and awards that the results show. Each is told how far it has been counted.

use egui::{Rect, Sense, pos2, vec2};
use peg_core::{Outcome, Score, Tick};
use peg_render::theme::{self, GILT, GOLD, INK, MINT, MIST};
use peg_render::{Painter, Rgba, Text};

use crate::data::{Assistance, Improvement};
use crate::games::{Goal, Mode, Playable, race_time};
use crate::screens::play::run::Run;
use crate::ui::{Icon, Ui};

/// The height of a line of the table.
const ROW: f32 = 33.0;

fn share_of(Score(points): Score, share: f32) -> Score {
    Score((points as f64 * f64::from(share)).round() as i64)
}

/// The parts of the total and any other facts, over what the run is ranked by.
pub(super) fn draw_table<G: Playable>(
    painter: &mut Painter,
    ui: &Ui,
    area: Rect,
    parts: &[(String, Score)],
    (game, mode): (&G, &Mode),
    counted: impl Fn(usize) -> f32,
) {
    theme::well(painter, area, 12.0);
    let inside = area.shrink2(vec2(20.0, 10.0));
    let shown = parts.iter().enumerate().map(|(line, part)| share_of(part.1, counted(line)));
    let total = shown.clone().fold(Score(0), |total, part| total + part);
    let lines = parts.iter().zip(shown).map(|((name, _), part)| (&name[..], theme::grouped(part)));
    let facts = game.facts().into_iter().map(|(name, figure)| (name as &str, figure));
    for (line, (name, figure)) in lines.chain(facts).enumerate() {
        let row = Rect::from_min_size(
            inside.min + vec2(0.0, line as f32 * ROW),
            vec2(inside.width(), ROW),
        );
        let mut painter =
            painter.faded(0.25 + 3.0 * counted(line.min(parts.len().saturating_sub(1))));
        painter.text(row.left_center(), Text::new(name, 20.0).color(MIST).left());
        painter.text(row.right_center(), Text::new(&figure, 23.0).right().within(190.0));
    }
    let foot = inside.with_min_y(inside.bottom() - 62.0);
    painter.line([foot.left_top(), foot.right_top()], 1.5, MIST.faded(0.25));
    let name = if mode.is_race { "Time" } else { "Total" };
    let (figure, tie_break) = G::ABOUT.figures(G::merit(game.level(), mode, total, game.tick()));
    if let Some(words) = &tie_break {
        let words = Text::new(words, 15.0).color(MIST).left();
        painter.text(foot.left_center() + vec2(0.0, 18.0), words);
    }
    let raised = if tie_break.is_some() { -4.0 } else { 4.0 };
    painter.text(foot.left_center() + vec2(0.0, raised), Text::new(name, 24.0).left());
    let text = Text::new(&figure, 44.0).gradient(GILT).right().within(250.0);
    painter.text(foot.right_center() + vec2(0.0, 4.0), text);
    ui.area(painter, foot, &format!("{name}: {figure}"), Sense::hover());
}

/// The totals of a game between players, side by side.
pub(super) fn draw_rivals(
    painter: &mut Painter,
    area: Rect,
    parts: &[(String, Score)],
    counted: impl Fn(usize) -> f32,
) {
    let (width, best) = (area.width() / parts.len() as f32, parts.iter().map(|part| part.1).max());
    for (index, (name, points)) in parts.iter().enumerate() {
        let corner = area.min + vec2(index as f32 * width, 0.0);
        let panel = Rect::from_min_size(corner, vec2(width, area.height())).shrink2(vec2(6.0, 0.0));
        theme::well(painter, panel, 12.0);
        painter.text(panel.center() - vec2(0.0, 84.0), Text::new(name, 28.0).color(MIST));
        let figure = theme::grouped(share_of(*points, counted(index)));
        let text = Text::new(&figure, 54.0).gradient(GILT).within(panel.width() - 40.0);
        painter.text(panel.center() - vec2(0.0, 18.0), text);
        if Some(*points) == best && counted(parts.len() - 1) == 1.0 {
            Icon::Trophy.draw(painter, panel.center() + vec2(0.0, 68.0), 32.0, GOLD);
            painter.frame(panel, 12.0, 3.0, GOLD);
        }
    }
}

/// What a mode with no goals shows in their place.
pub(super) fn draw_time(painter: &mut Painter, ui: &Ui, area: Rect, time: Tick) {
    let (at, figure) = (area.center_top() + vec2(0.0, 96.0), race_time(time));
    painter.text(at - vec2(0.0, 38.0), theme::caption("TIME"));
    painter.text(at, Text::new(&figure, 48.0).within(area.width() - 40.0));
    ui.area(painter, area, &format!("Time: {figure}"), Sense::hover());
}

/// Awards of earlier runs are there from the start, faintly, and this run's land on them in turn.
pub(super) fn draw_goals<G: Playable>(
    painter: &mut Painter,
    ui: &Ui,
    area: Rect,
    goals: &[Goal; 3],
    run: &Run<G>,
    landed: impl Fn(usize) -> f32,
) {
    let award = G::ABOUT.awards.draw;
    let before = run.improvement().map(|it| it.stars_before).unwrap_or_default();
    for (index, goal) in goals.iter().enumerate() {
        let at = area.min + vec2(42.0, 38.0 + 56.0 * index as f32);
        let is_earned = goal.is_met && run.assistance == Assistance::None && landed(index) > 0.0;
        award(painter, index, at, 21.0, false);
        award(&mut painter.faded(0.45 * f32::from(before[index])), index, at, 21.0, true);
        if is_earned {
            let left = 1.0 - landed(index);
            painter.glow(at, 34.0 + 40.0 * left, GOLD.as_light() * (0.25 + 0.7 * left));
            award(painter, index, at, (21.0 + 20.0 * left * left).round(), true);
        }
        let row = Rect::from_center_size(pos2(area.center().x, at.y), vec2(area.width(), 48.0));
        ui.area(painter, row, &format!("{}: {}", goal.name, goal.progress), Sense::hover());
        let words = Text::new(goal.name, 18.0).left().within(area.width() - 88.0);
        painter.text(
            at + vec2(34.0, 12.0),
            Text::new(&goal.progress, 15.0)
                .color(MIST.faded(0.8))
                .left()
                .within(area.width() - 88.0),
        );
        painter
            .text(at + vec2(34.0, -8.0), words.color(if is_earned { Rgba::WHITE } else { MIST }));
    }
}

pub(super) fn draw_best<G: Playable>(painter: &mut Painter, ui: &Ui, area: Rect, run: &Run<G>) {
    let pill = Rect::from_center_size(
        area.center_bottom() - vec2(0.0, 37.0),
        vec2(area.width() - 36.0, 42.0),
    );
    let (words, is_news) = match run.improvement() {
        _ if run.assistance == Assistance::Assisted && G::ABOUT.is_endless() => {
            ("Assisted: no high score".into(), false)
        }
        _ if run.assistance == Assistance::Assisted => {
            (format!("Assisted: no {}, no high score", G::ABOUT.awards.name.to_lowercase()), false)
        }
        Some(Improvement { is_best: true, .. })
            if run.game().outcome() == Outcome::Won || G::ABOUT.is_endless() =>
        {
            ("New best!".into(), true)
        }
        Some(Improvement { is_best: true, .. }) => ("Your best so far".into(), false),
        Some(Improvement { previous_best: Some(best), .. }) => {
            (format!("Your best: {}", G::ABOUT.headline(best)), false)
        }
        _ => return,
    };
    if is_news {
        painter.gradient_rect(pill, 21.0, [MINT.mix(Rgba::WHITE, 0.35), MINT]);
    }
    let text = if is_news {
        Text::new(&words, 24.0).color(INK)
    } else {
        Text::new(&words, 18.0).color(MIST)
    };
    painter.text(pill.center(), text.within(pill.width()));
    ui.area(painter, pill, &words, Sense::hover());
}
