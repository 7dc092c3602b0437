//! All that the one who is playing has done in a game, level by level.

mod summary;

use egui::{Rect, pos2, vec2};
use peg_core::pegs::Backdrop;
use peg_core::{Game, GameId, with_game};
use peg_format::Record;
use peg_render::theme::{self, GOLD, INK, MINT, MIST, STAGE};
use peg_render::{Painter, Text};

use super::board::Board;
use super::players::Players;
use super::{HighScores, Navigation, Screen, header, mode_switch, rows, shelf};
use crate::data::read_built_in;
use crate::games::{About, Awards, campaign};
use crate::ui::{Button, Grid, Icon, Pages, Services, Ui, segments};

const SUMMARY: Rect = Rect::from_min_max(pos2(40.0, 98.0), pos2(360.0, 604.0));
const LEVELS: Rect = Rect::from_min_max(pos2(374.0, 98.0), pos2(1096.0, 604.0));
const GRID: Grid = Grid { columns: 2, cell: vec2(300.0, 62.0), gap: 7.0, top: 166.0 };
const ROWS: usize = 6;

/// The switches above the levels. That of the games stays put, whatever modes each has.
const GAMES: Rect = Rect::from_min_max(pos2(392.0, 113.0), pos2(830.0, 153.0));
const MODES: Rect = Rect::from_min_max(pos2(840.0, 113.0), pos2(1078.0, 153.0));

/// An endless game has one row of levels, and under it the best runs on the first.
const BEST_RUNS: Rect = Rect::from_min_max(pos2(431.0, 284.0), pos2(1039.0, 586.0));

/// A line of the list of levels.
struct Entry {
    key: String,
    name: String,
    /// A built-in level's place among its game's, from 1.
    number: Option<usize>,
    record: Record,
    /// Its best run, or why there is none.
    remark: String,
    /// A mode with no goals has none.
    awards: Option<&'static Awards>,
}

pub(super) struct Profile {
    game: GameId,
    entries: Vec<Entry>,
    pages: Pages,
}

impl Profile {
    pub(super) fn new(game: GameId, services: &Services) -> Self {
        let pages = Pages::new(GRID).with_rows(if About::of(game).is_endless() { 1 } else { ROWS });
        Self { game, entries: entries(game, services), pages }
    }

    fn show_best_runs(&self, stage: &mut Painter, ui: &Ui) {
        let Some(Entry { key, name, .. }) = self.entries.first() else { return };
        let caption = format!("YOUR BEST RUNS ON {}", name.to_uppercase());
        stage.text(BEST_RUNS.center_top() - vec2(0.0, 16.0), theme::caption(&caption));
        theme::well(stage, BEST_RUNS, 12.0);
        let board = Board::new(self.game, key, ui.services).only_own(ui.services);
        board.show(stage, ui, BEST_RUNS.shrink(8.0));
    }

    /// The games on the left, and the modes of this one on the right.
    fn show_switches(&mut self, stage: &mut Painter, ui: &mut Ui) {
        let titles: Vec<_> = GameId::ALL.iter().map(|&game| About::of(game).title).collect();
        let shown = GameId::ALL.iter().position(|&game| game == self.game).unwrap_or_default();
        let game = segments(stage, ui, GAMES, &titles, shown).map(|index| GameId::ALL[index]);
        if mode_switch::show(stage, ui, MODES, self.game) {
            self.resume(ui.services);
        }
        if let Some(game) = game {
            *self = Self::new(game, ui.services);
        }
    }
}

impl Screen for Profile {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        let hint = "Choose a level to see everyone's high scores. Tab goes to the buttons";
        let stage = &mut shelf::stage(painter, Backdrop::Cosmos, hint);
        let back = header(stage, ui, "Profile");
        let corner = Rect::from_min_size(pos2(846.0, 26.0), vec2(250.0, 54.0));
        let wants_players = Button::new("Switch or rename").show(stage, ui, corner).is_clicked;
        summary::show(stage, ui, SUMMARY, self.game);

        theme::panel(stage, LEVELS);
        self.show_switches(stage, ui);
        if About::of(self.game).is_endless() {
            self.show_best_runs(stage, ui);
        }
        let inside = &mut stage.clipped(LEVELS.shrink(4.0));
        let inside = &mut inside.shifted(vec2(LEVELS.center().x - STAGE.x / 2.0, 0.0));
        let chosen = rows::show(&mut self.pages, inside, ui, &self.entries, label, draw_entry);
        let next: Option<Box<dyn Screen>> = match chosen {
            Some(Entry { key, name, .. }) => {
                Some(Box::new(HighScores::new(self.game, key, name, ui.services)))
            }
            None => wants_players.then(|| Box::new(Players::new(ui.services)) as _),
        };
        back.or(next.map(Navigation::Open))
    }

    fn resume(&mut self, services: &mut Services) {
        self.entries = entries(self.game, services);
    }

    fn title(&self) -> Option<String> {
        Some("Profile".into())
    }
}

/// Every built-in level, and then any other that has been played, in the chosen mode.
fn entries(game: GameId, services: &Services) -> Vec<Entry> {
    let (about, mode) = (About::of(game), services.profiles.mode(game));
    let awards = mode.has_goals.then_some(&about.awards);
    let own = campaign(game).zip(1..).map(|(level, number)| {
        let key = about.record_key(level.id, mode);
        let record = services.profiles.record(game, &key).cloned().unwrap_or_default();
        Entry {
            name: with_game!(game, G => G::level_name(&read_built_in::<G>(level)).to_owned()),
            number: Some(number),
            remark: remark(about, &record),
            record,
            key,
            awards,
        }
    });
    let is_built_in = |key| campaign(game).any(|level| about.record_key(level.id, mode) == key);
    let records = services.profiles.current().records();
    let others = records
        .filter(|&(of, key, _)| {
            of == game.name() && about.mode_of_record(key) == mode && !is_built_in(key)
        })
        .map(|(_, key, record)| Entry {
            key: key.to_owned(),
            name: Some(record.level_name()).filter(|name| !name.is_empty()).unwrap_or(key).into(),
            number: None,
            remark: remark(about, record),
            record: record.clone(),
            awards,
        });
    own.chain(others).collect()
}

fn remark(about: &About, record: &Record) -> String {
    match record.best_merit() {
        // Two figures leave no room for a word before them.
        Some(best) if best.time_left.is_some() => about.headline(best),
        Some(best) => format!("Best {}", about.headline(best)),
        None if record.is_completed() => "Won with help".into(),
        None if record.plays() > 0 => "No score yet".into(),
        None => "Not played".into(),
    }
}

fn label(index: usize, Entry { name, record, remark, awards, .. }: &Entry) -> String {
    let stars = record.stars().into_iter().filter(|&is_met| is_met).count();
    let earned = awards.map(|awards| format!(", {stars} of 3 {}", awards.name.to_lowercase()));
    format!("{}. {name}: {remark}{}", index + 1, earned.unwrap_or_default())
}

fn draw_entry(stage: &mut Painter, row: Rect, _: usize, entry: &Entry) {
    let Entry { name, number, record, remark, awards, .. } = entry;
    let stage = &mut stage.faded(if record.plays() > 0 { 1.0 } else { 0.75 });
    let badge = row.left_center() + vec2(30.0, 0.0);
    let (face, ink) = if record.is_completed() { (MINT, INK) } else { (MIST.faded(0.16), MIST) };
    stage.disc(badge, 17.0, face);
    match number {
        Some(number) => stage.text(badge, Text::new(&number.to_string(), 19.0).color(ink)),
        None => Icon::Bookmark.draw(stage, badge, 9.0, ink),
    }
    stage.text(badge + vec2(28.0, -12.0), Text::new(name, 21.0).left().within(row.width() - 72.0));
    let color = if record.best().is_some() { GOLD } else { MIST };
    stage.text(badge + vec2(28.0, 14.0), Text::new(remark, 17.0).color(color).left().within(145.0));
    let Some(awards) = awards else { return };
    for (goal, is_earned) in record.stars().into_iter().enumerate() {
        let at = row.right_center() + vec2(-74.0 + 25.0 * goal as f32, 13.0);
        (awards.draw)(stage, goal, at, 10.0, is_earned);
    }
}
