//! All that the one who is playing has done in a game, level by level.

mod summary;

use egui::{Rect, pos2, vec2};
use peg_core::pegs::Backdrop;
use peg_core::{Game, GameId, with_game};
use peg_format::Record;
use peg_levels::BuiltIn;
use peg_render::theme::{self, GOLD, INK, MINT, MIST, STAGE};
use peg_render::{Painter, Text};

use super::players::Players;
use super::{HighScores, Navigation, Screen, header, rows, shelf};
use crate::data::read_built_in;
use crate::ui::{Button, Grid, Icon, Pages, Services, Ui, star};

const SUMMARY: Rect = Rect::from_min_max(pos2(40.0, 98.0), pos2(360.0, 604.0));
const LEVELS: Rect = Rect::from_min_max(pos2(374.0, 98.0), pos2(1096.0, 604.0));
const GRID: Grid = Grid { columns: 2, cell: vec2(300.0, 68.0), gap: 8.0, top: 120.0 };
const ROWS: usize = 6;

/// A line of the list of levels.
struct Entry {
    key: String,
    name: String,
    /// A built-in level's place among its game's, from 1.
    number: Option<usize>,
    record: Record,
}

pub(super) struct Profile {
    game: GameId,
    entries: Vec<Entry>,
    pages: Pages,
}

impl Profile {
    pub(super) fn new(game: GameId, services: &Services) -> Self {
        Self { game, entries: entries(game, services), pages: Pages::new(GRID).with_rows(ROWS) }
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

fn built_in(game: GameId) -> impl Iterator<Item = &'static BuiltIn> {
    peg_levels::ALL.iter().filter(move |level| level.game == game)
}

/// Every built-in level, and then any other that has been played.
fn entries(game: GameId, services: &Services) -> Vec<Entry> {
    let own = built_in(game).zip(1..).map(|(level, number)| Entry {
        key: level.id.to_owned(),
        name: with_game!(game, G => G::level_name(&read_built_in::<G>(level)).to_owned()),
        number: Some(number),
        record: services.profiles.record(game, level.id).cloned().unwrap_or_default(),
    });
    let records = services.profiles.current().records();
    let others = records
        .filter(|&(of, key, _)| of == game.name() && built_in(game).all(|level| level.id != key))
        .map(|(_, key, record)| Entry {
            key: key.to_owned(),
            name: Some(record.level_name()).filter(|name| !name.is_empty()).unwrap_or(key).into(),
            number: None,
            record: record.clone(),
        });
    own.chain(others).collect()
}

fn remark(record: &Record) -> String {
    match record.best() {
        Some(best) => format!("Best {}", theme::grouped(best)),
        None if record.is_completed() => "Won with help".into(),
        None if record.plays() > 0 => "No score yet".into(),
        None => "Not played".into(),
    }
}

fn label(index: usize, Entry { name, record, .. }: &Entry) -> String {
    let stars = record.stars().into_iter().filter(|&is_met| is_met).count();
    format!("{}. {name}: {}, {stars} of 3 stars", index + 1, remark(record))
}

fn draw_entry(stage: &mut Painter, row: Rect, _: usize, entry: &Entry) {
    let Entry { name, number, record, .. } = entry;
    let stage = &mut stage.faded(if record.plays() > 0 { 1.0 } else { 0.75 });
    let badge = row.left_center() + vec2(30.0, 0.0);
    let (face, ink) = if record.is_completed() { (MINT, INK) } else { (MIST.faded(0.16), MIST) };
    stage.disc(badge, 17.0, face);
    match number {
        Some(number) => stage.text(badge, Text::new(&number.to_string(), 19.0).color(ink)),
        None => Icon::Bookmark.draw(stage, badge, 9.0, ink),
    }
    stage.text(badge + vec2(28.0, -12.0), Text::new(name, 21.0).left().within(row.width() - 72.0));
    let (remark, color) = (remark(record), if record.best().is_some() { GOLD } else { MIST });
    stage
        .text(badge + vec2(28.0, 14.0), Text::new(&remark, 17.0).color(color).left().within(145.0));
    for (is_earned, index) in record.stars().into_iter().zip(0u8..) {
        let at = row.right_center() + vec2(-74.0 + 25.0 * f32::from(index), 13.0);
        star(stage, at, 10.0, is_earned);
    }
}
