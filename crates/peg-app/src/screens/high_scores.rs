//! Everyone's best runs on one level, each a way into its replay.

use egui::{Rect, Sense, Vec2, pos2, vec2};
use peg_core::GameId;
use peg_core::pegs::Backdrop;
use peg_format::{Document, Kind};
use peg_render::theme::{self, GILT, GOLD, MIST, STAGE};
use peg_render::{Painter, Text};

use super::{Navigation, OpenError, Screen, board, header, rows, shelf, watch};
use crate::data::{ProfileId, Standing, local_date};
use crate::games::About;
use crate::ui::{Grid, Icon, Pages, Services, Ui, avatar, paragraph};

const PANEL: Rect = Rect::from_min_max(pos2(148.0, 98.0), pos2(988.0, 604.0));
const GRID: Grid = Grid { columns: 1, cell: vec2(720.0, 60.0), gap: 8.0, top: 166.0 };
const ROWS: usize = 6;

/// From the start of a row to its rank.
const MEDAL: Vec2 = vec2(34.0, 0.0);

pub(crate) struct HighScores {
    about: &'static About,
    level_name: String,
    standings: Vec<Standing>,
    playing: ProfileId,
    pages: Pages,
}

impl HighScores {
    pub(crate) fn new(game: GameId, key: &str, level_name: &str, services: &Services) -> Self {
        let about = About::of(game);
        let mode = about.name_of(about.mode_of_record(key)).filter(|_| !about.is_endless());
        Self {
            about,
            level_name: mode.map_or(level_name.into(), |mode| format!("{level_name} · {mode}")),
            standings: services.profiles.standings(game, key),
            playing: services.profiles.current_id(),
            pages: Pages::new(GRID).with_rows(ROWS),
        }
    }
}

impl Screen for HighScores {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        let hint = "Choose a score to watch the run that earned it";
        let hint = if self.standings.is_empty() { "" } else { hint };
        let stage = &mut shelf::stage(painter, Backdrop::Dunes, hint);
        let back = header(stage, ui, "High scores");
        theme::panel(stage, PANEL);
        let title = Rect::from_center_size(pos2(STAGE.x / 2.0, 134.0), vec2(GRID.cell.x, 40.0));
        stage.text(title.center(), Text::new(&self.level_name, 30.0).within(title.width()));
        ui.area(stage, title, &self.level_name, Sense::hover());
        if self.standings.is_empty() {
            Icon::Trophy.draw(stage, PANEL.center() - vec2(0.0, 50.0), 44.0, GOLD);
            let words = match self.about.endless {
                Some(_) => "No high score yet.\nAny run that earns a point will set the first.",
                None => "No high score yet.\nFinish this level without help to set the first.",
            };
            paragraph(stage, ui, PANEL.with_min_y(PANEL.center().y + 24.0), words);
        } else {
            (self.standings.len()..ROWS).for_each(|index| draw_vacancy(stage, index));
        }

        let label = |index: usize, Standing { player, score, .. }: &Standing| {
            format!("{}. {player}: {}", index + 1, self.about.headline(score.merit()))
        };
        let draw = |stage: &mut Painter, rect, index, standing: &Standing| {
            draw_row(stage, rect, index, standing, standing.id == self.playing);
            draw_figures(stage, rect, self.about.figures(standing.score.merit()));
        };
        let inside = &mut stage.clipped(PANEL.shrink(4.0));
        let chosen = rows::show(&mut self.pages, inside, ui, &self.standings, label, draw);
        back.or_else(|| {
            let theatre = replay_of(chosen?, ui.services);
            theatre.map(Navigation::Open).map_err(|why| ui.services.notices.post(why)).ok()
        })
    }

    fn title(&self) -> Option<String> {
        Some("High scores".into())
    }
}

/// The theatre for a score's run, or why there is none.
fn replay_of(standing: &Standing, services: &Services) -> Result<Box<dyn Screen>, String> {
    let name = standing.score.replay.as_deref();
    let name = name.ok_or("The score stands, but its replay could not be saved at the time.")?;
    let file = services.replays.find(name).ok_or_else(|| {
        format!("The score stands, but its replay has been deleted, moved or renamed. To watch it, put {name} back in the replays folder.")
    })?;
    Document::open_as(&file, Kind::Replay)
        .map_err(OpenError::from)
        .and_then(|document| watch(&document, Some(&file), services))
        .map_err(|error| format!("The score stands, but its replay cannot be shown. {error}"))
}

/// A place on the first page that nobody has taken.
fn draw_vacancy(stage: &mut Painter, index: usize) {
    let top = GRID.top + index as f32 * (GRID.cell.y + GRID.gap);
    let row = Rect::from_min_size(pos2((STAGE.x - GRID.cell.x) / 2.0, top), GRID.cell);
    let stage = &mut stage.faded(0.35);
    rows::draw_bed(stage, row, 0.0, false);
    stage.text(row.left_center() + MEDAL, Text::new(&(index + 1).to_string(), 22.0).color(MIST));
}

fn draw_row(stage: &mut Painter, row: Rect, index: usize, standing: &Standing, is_own: bool) {
    let medal = row.left_center() + MEDAL;
    board::draw_rank(stage, medal, 17.0, index);
    avatar(stage, medal + vec2(52.0, 0.0), 19.0, &standing.player);

    let name = Text::new(&standing.player, 23.0).left().within(320.0);
    stage.text(medal + vec2(84.0, -9.0), if is_own { name.color(GOLD) } else { name });
    let date = standing.score.date.as_ref().and_then(|date| date.parse().ok());
    let date = date.map_or_else(String::new, local_date);
    let details = board::details([Some(&date), standing.score.remark.as_deref(), standing.mode]);
    stage
        .text(medal + vec2(84.0, 14.0), Text::new(&details, 15.0).within(380.0).color(MIST).left());

    if standing.score.replay.is_some() {
        Icon::Film.draw(stage, row.right_center() - vec2(34.0, 0.0), 12.0, MIST);
    }
}

fn draw_figures(stage: &mut Painter, row: Rect, (figure, tie_break): (String, Option<String>)) {
    let end = row.right_center() - vec2(66.0, 0.0);
    let figure = Text::new(&figure, 30.0).gradient(GILT).right().within(200.0);
    match tie_break {
        Some(words) => {
            stage.text(end - vec2(0.0, 8.0), figure);
            stage.text(end + vec2(0.0, 16.0), Text::new(&words, 15.0).color(MIST).right());
        }
        None => stage.text(end, figure),
    }
}
