//! The alert at the end of a run, which counts up what was earned.

mod panels;

use egui::{Key, Rect, Sense, Vec2, emath::easing, vec2};
use peg_audio::{Effect, Sound};
use peg_core::Outcome;
use peg_render::theme::{self, GOLD, MIST};
use peg_render::{Painter, Text};

use self::panels::{draw_best, draw_goals, draw_rivals, draw_table, draw_time};
use super::Billing;
use super::choice::Choice;
use super::run::Run;
use crate::games::{Goal, Playable, Wish};
use crate::screens::board::Board;
use crate::ui::{Button, Dialog, Icon, Tile, Ui};

const BODY: Vec2 = vec2(680.0, 340.0);
/// The size of one that has the high scores beside its table.
const BODY_WITH_BOARD: Vec2 = vec2(860.0, 390.0);
const TABLE_WIDTH: f32 = 372.0;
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
