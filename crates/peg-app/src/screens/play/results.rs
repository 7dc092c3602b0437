//! The alert at the end of a run, which counts up what was earned.

use egui::{Key, Rect, Sense, Vec2, emath::easing, pos2, vec2};
use peg_audio::{Effect, Sound};
use peg_core::{Outcome, Score, Tick};
use peg_render::theme::{self, GILT, GOLD, INK, MINT, MIST};
use peg_render::{Painter, Rgba, Text};

use super::Billing;
use super::dialogs::Choice;
use super::run::Run;
use crate::data::{Assistance, Improvement};
use crate::games::{Goal, Mode, Playable, Wish, race_time};
use crate::screens::board::Board;
use crate::ui::{Button, Dialog, Icon, Tile, Ui};

const BODY: Vec2 = vec2(680.0, 340.0);
/// The size of one that has the high scores beside its table.
const BODY_WITH_BOARD: Vec2 = vec2(860.0, 390.0);
const TABLE_WIDTH: f32 = 372.0;
const ROW: f32 = 33.0;
const TILE: f32 = 40.0;

const GOALS: usize = 3;

/// Seconds before the counting starts, for each line of it, and for each star after it.
const LEAD_IN: f32 = 0.3;
const PER_LINE: f32 = 0.45;
const PER_STAR: f32 = 0.35;

/// Seconds between the ticks of the counting.
const TICKING: f32 = 0.06;

#[derive(Default)]
pub(super) struct Results {
    dialog: Dialog,
    /// In seconds.
    age: f32,
}

impl Results {
    /// The same results again, with nothing left to count.
    pub(super) fn counted() -> Self {
        Self { age: f32::MAX, ..Self::default() }
    }

    pub(super) fn show<G: Playable>(
        &mut self,
        run: &Run<G>,
        billing: &Billing<G>,
        board: Option<&Board>,
        is_test: bool,
        painter: &mut Painter,
        ui: &mut Ui,
    ) -> Option<Choice> {
        let game = run.game();
        let ((heading, remark), parts, goals) =
            (game.verdict(), run.parts_of_total(), game.goals());
        let timeline = Timeline { lines: parts.len() as f32 };
        self.move_on(timeline, goals.as_ref(), ui);

        let mode = G::mode(&billing.options);
        let buttons = buttons(billing, game.outcome());
        let is_retried = G::BUTTONS.contains(&Wish::Retry) && ui.keyboard.typed(Key::R);

        let (age, mut extra) = (self.age, None);
        let size = if board.is_some() { BODY_WITH_BOARD } else { BODY };
        let chosen =
            self.dialog.show_form(painter, ui, heading, &buttons, size, |painter, ui, body| {
                let words = Text::new(&remark, 20.0).color(MIST).within(body.width());
                painter.text(body.center_top() + vec2(0.0, 4.0), words);
                ui.area(painter, body.with_max_y(body.top() + 20.0), &remark, Sense::hover());
                let (above, tiles) = body.split_top_bottom_at_y(body.bottom() - TILE);
                let above =
                    Rect::from_min_max(above.min + vec2(0.0, 30.0), above.max - vec2(0.0, 12.0));
                let counted = |line: usize| easing::quadratic_out(timeline.counted(line, age));
                match mode {
                    Some(mode) => {
                        let (table, aside) =
                            above.split_left_right_at_x(above.left() + TABLE_WIDTH);
                        draw_table(painter, ui, table, &parts, (game, mode), counted);
                        let aside = aside.with_min_x(aside.left() + 12.0);
                        theme::well(painter, aside, 12.0);
                        match (&goals, board) {
                            (_, Some(board)) => board.show(
                                painter,
                                ui,
                                aside.shrink(8.0).with_max_y(aside.bottom() - 66.0),
                            ),
                            (Some(goals), _) => {
                                draw_goals(painter, ui, aside, goals, run, |goal| {
                                    timeline.starred(goal, age)
                                });
                            }
                            (None, None) => draw_time(painter, ui, aside, game.tick()),
                        }
                        draw_best(&mut painter.faded(timeline.starred(GOALS, age)), ui, aside, run);
                    }
                    None => draw_rivals(painter, above, &parts, counted),
                }
                extra = show_tiles(painter, ui, tiles, run, mode.is_some() && !is_test);
            });
        chosen.or(extra).or(is_retried.then_some(Choice::Grant(Wish::Retry)))
    }

    fn move_on(&mut self, timeline: Timeline, goals: Option<&[Goal; 3]>, ui: &mut Ui) {
        let before = self.age;
        self.age += ui.elapsed.0 as f32;
        let is_counting = (LEAD_IN..timeline.stars_begin()).contains(&self.age);
        if is_counting && (before / TICKING).floor() != (self.age / TICKING).floor() {
            ui.services.play(Sound::new(Effect::Count));
        }
        for (index, goal) in goals.into_iter().flatten().enumerate() {
            let has_begun = |age| timeline.starred(index, age) > 0.0;
            if goal.is_met && has_begun(self.age) && !has_begun(before) {
                ui.services.play(Sound::new(Effect::Star));
            }
        }
        if timeline.starred(GOALS, before) < 1.0 {
            ui.keep_moving();
        }
    }
}

/// Their order never changes. The one that is most often wanted is golden.
fn buttons<G: Playable>(billing: &Billing<G>, outcome: Outcome) -> Vec<(Button<'static>, Choice)> {
    let retries = G::BUTTONS.contains(&Wish::Retry);
    let again = Button::new(if retries { "Retry" } else { "Play again" });
    let mut buttons =
        vec![(Button::new("Okay"), Choice::Leave), (again, Choice::Grant(Wish::Restart))];
    let wanted = match outcome {
        Outcome::Won if billing.next().is_some() => {
            buttons.push((Button::new("Next level"), Choice::Next));
            2
        }
        // A puzzle that is lost is most often tried again, and so is a run for a high score.
        Outcome::Lost if retries || G::ABOUT.is_endless() => 1,
        _ => 0,
    };
    buttons[wanted].0 = buttons[wanted].0.primary();
    buttons
}

/// When each thing is shown. Each answer goes from 0 to 1.
#[derive(Clone, Copy)]
struct Timeline {
    lines: f32,
}

impl Timeline {
    fn counted(self, line: usize, age: f32) -> f32 {
        ((age - LEAD_IN) / PER_LINE - line as f32).clamp(0.0, 1.0)
    }

    fn stars_begin(self) -> f32 {
        LEAD_IN + self.lines * PER_LINE
    }

    fn starred(self, goal: usize, age: f32) -> f32 {
        ((age - self.stars_begin()) / PER_STAR - goal as f32).clamp(0.0, 1.0)
    }
}

fn share_of(Score(points): Score, share: f32) -> Score {
    Score((points as f64 * f64::from(share)).round() as i64)
}

/// The parts of the total and any other facts, over what the run is ranked by.
fn draw_table<G: Playable>(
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
fn draw_rivals(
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
fn draw_time(painter: &mut Painter, ui: &Ui, area: Rect, time: Tick) {
    let (at, figure) = (area.center_top() + vec2(0.0, 96.0), race_time(time));
    painter.text(at - vec2(0.0, 38.0), theme::caption("TIME"));
    painter.text(at, Text::new(&figure, 48.0).within(area.width() - 40.0));
    ui.area(painter, area, &format!("Time: {figure}"), Sense::hover());
}

/// Awards of earlier runs are there from the start, faintly, and this run's land on them in turn.
fn draw_goals<G: Playable>(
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

fn draw_best<G: Playable>(painter: &mut Painter, ui: &Ui, area: Rect, run: &Run<G>) {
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

/// The lesser choices, each with the key that it has in play.
fn show_tiles<G: Playable>(
    painter: &mut Painter,
    ui: &mut Ui,
    row: Rect,
    run: &Run<G>,
    is_ranked: bool,
) -> Option<Choice> {
    let last = run.last_move();
    let again = format!("Last {}", last.map_or("move", |last| last.name).to_lowercase());
    let mut tiles = vec![
        ("Take back", Icon::Undo, Key::Z, Choice::Ask(Wish::TakeBack), last.is_some()),
        (&again, Icon::InstantReplay, Key::R, Choice::Ask(Wish::InstantReplay), last.is_some()),
        ("High scores", Icon::Trophy, Key::S, Choice::HighScores, is_ranked),
    ];
    tiles.retain(|tile| !matches!(tile.3, Choice::Ask(wish) if !G::BUTTONS.contains(&wish)));
    let (pitch, mut chosen) = ((row.width() + 14.0) / tiles.len() as f32, None);
    for ((name, icon, key, choice, is_available), index) in tiles.into_iter().zip(0u8..) {
        let rect = Rect::from_min_size(
            row.min + vec2(f32::from(index) * pitch, 0.0),
            vec2(pitch - 14.0, TILE),
        );
        let tile = Tile { name, shortcut: None, is_on: false, is_available };
        let is_pressed = tile.show(painter, ui, rect, |painter, center, ink| {
            let half = vec2(rect.width() / 2.0, 0.0);
            icon.draw(painter, center - half + vec2(26.0, 0.0), 9.0, ink);
            painter.text(center, Text::new(name, 18.0).color(ink));
            painter.text(center + half - vec2(22.0, 0.0), Text::new(key.name(), 15.0).color(GOLD));
        });
        if is_pressed || is_available && ui.is_enabled && ui.keyboard.typed(key) {
            chosen = Some(choice);
        }
    }
    chosen
}
