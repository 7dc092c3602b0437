//! The levels to choose from: the campaign, a world to a page, and then the player's own.

mod standing;

use std::rc::Rc;

use egui::{Align2, Key, Rect, Sense, pos2, vec2};
use peg_core::pegs::Backdrop;
use peg_render::theme::{self, INK, MIST, STAGE};
use peg_render::{Painter, Text, scenery};

use self::standing::Plaque;
use super::card::{CARD, Card, PICTURE, Source};
use super::play::{Billing, Play, file_key};
use super::{HighScores, Navigation, Screen, header, mode_switch, stage_before};
use crate::data::{Progress, read_built_in};
use crate::games::{Mode, Playable, World, campaign};
use crate::ui::{Grid, Pages, Services, Ui};

const COLUMNS: usize = 3;

/// A world of two rows fills the stage with cards.
const FULL: Grid = Grid { columns: COLUMNS, cell: CARD, gap: 18.0, top: 96.0 };

/// A world of one row leaves room for the modes above it, and for a plaque under each card.
const SPACIOUS: Grid = Grid { cell: vec2(CARD.x, CARD.y + 126.0), top: 212.0, ..FULL };
const MODES: Rect = Rect::from_min_max(pos2(343.0, 100.0), pos2(793.0, 152.0));

/// A file of more bytes than this is listed unread, so that huge levels do not delay the screen.
const QUICK_TO_READ: u64 = 200_000;

/// The choice of levels, and on top of it the first level for someone who has yet to finish one.
pub(super) fn start<G: Playable>(services: &mut Services) -> Vec<Box<dyn Screen>> {
    let is_newcomer = campaign(G::ID).all(|level| {
        let record = |mode| services.profiles.record(G::ID, &G::ABOUT.record_key(level.id, mode));
        G::ABOUT.modes.iter().all(|mode| record(mode).is_none())
    });
    let options = G::options(services.profiles.mode(G::ID));
    let first = campaign(G::ID).next().filter(|_| is_newcomer);
    let first =
        first.map(|first| Billing::<G>::in_campaign(first, &services.levels).with_options(options));
    let choice: Box<dyn Screen> = Box::new(LevelChoice::<G>::new(None, services));
    [choice].into_iter().chain(first.and_then(|first| Play::start(first, services))).collect()
}

/// A way to play that keeps no records.
struct Unranked<G: Playable> {
    name: &'static str,
    rules: &'static str,
    options: G::Options,
}

pub(crate) struct LevelChoice<G: Playable> {
    cards: Vec<Card<G>>,
    /// What a profile calls each card's level, once that has been needed.
    keys: Vec<Option<String>>,
    pages: Pages,
    unranked: Option<Unranked<G>>,
    /// The world of the last frame.
    shown: Option<Rc<World>>,
    /// The first level that was not completed when this was last on top.
    frontier: Option<usize>,
}

impl<G: Playable> LevelChoice<G> {
    const ROWS: usize = G::WORLD_SIZE.div_ceil(COLUMNS);
    const IS_SPACIOUS: bool = Self::ROWS == 1;

    pub(crate) fn unranked(
        name: &'static str,
        rules: &'static str,
        options: G::Options,
        services: &Services,
    ) -> Self {
        Self::new(Some(Unranked { name, rules, options }), services)
    }

    fn new(unranked: Option<Unranked<G>>, services: &Services) -> Self {
        let own = services.levels.list(G::ID).into_iter().filter_map(|listed| {
            let is_large = listed.size > QUICK_TO_READ;
            let card = Card::new(Source::File(listed));
            (is_large || card.is_playable()).then_some(card)
        });
        let cards: Vec<_> =
            Card::built_in(&services.levels).map(Card::or_original).chain(own).collect();
        let grid = if Self::IS_SPACIOUS { SPACIOUS } else { FULL };
        let pages = Pages::new(grid).with_rows(Self::ROWS);
        let keys = vec![None; cards.len()];
        let mut choice = Self { cards, keys, pages, unranked, shown: None, frontier: None };
        choice.follow_progress(services);
        choice
    }

    fn frontier(services: &Services) -> Option<usize> {
        let mode = services.profiles.mode(G::ID);
        campaign(G::ID).position(|level| {
            let record = services.profiles.record(G::ID, &G::ABOUT.record_key(level.id, mode));
            !record.is_some_and(|record| record.is_completed())
        })
    }

    /// Turns to the next level to complete, if that has changed.
    fn follow_progress(&mut self, services: &Services) {
        let frontier = Self::frontier(services);
        if std::mem::replace(&mut self.frontier, frontier) != frontier && self.unranked.is_none() {
            self.pages.current = frontier.unwrap_or(self.pages.current);
        }
    }

    /// The key of a card's record.
    fn key(&mut self, index: usize, mode: &Mode) -> Option<String> {
        let card = &self.cards[index];
        if self.keys[index].is_none() {
            self.keys[index] = Some(match card.source {
                Source::BuiltIn(level, _) if !card.is_modified() => level.id.into(),
                _ => file_key::<G>(&card.contents().as_ref().ok()?.level),
            });
        }
        Some(G::ABOUT.record_key(self.keys[index].as_ref()?, mode))
    }

    /// The world of the page that is shown.
    fn world(&self) -> World {
        let per_page = Self::ROWS * COLUMNS;
        let first = self.cards.get(self.pages.current / per_page * per_page);
        match first.map(|card| (&card.source, card.contents())) {
            Some((Source::BuiltIn(level, _), _)) if first.is_some_and(Card::is_modified) => {
                G::world(&read_built_in::<G>(level))
            }
            Some((Source::BuiltIn(..), Ok(contents))) => G::world(&contents.level),
            _ => World::new("Your levels", |painter| scenery::paint(Backdrop::Cosmos, painter)),
        }
    }

    /// Adds the player's record to the card in `cell`. Returns whether its high scores were asked for.
    fn show_record(&mut self, stage: &mut Painter, ui: &mut Ui, index: usize, cell: Rect) -> bool {
        let (card, mode) = (Rect::from_min_size(cell.min, CARD), ui.services.profiles.mode(G::ID));
        let record = self.key(index, mode).and_then(|key| ui.services.profiles.record(G::ID, &key));
        let record = record.cloned().unwrap_or_default();
        let (picture, name) = (PICTURE.translate(card.min.to_vec2()), self.cards[index].name());
        let level = format!("{name} ({})", index + 1);

        let contents = self.cards[index].contents().as_ref().ok();
        let targets = contents.and_then(|contents| G::targets(&contents.level, mode));
        let targets = targets.filter(|_| Self::IS_SPACIOUS);
        let awards = targets.is_some().then_some((&G::ABOUT.awards, record.stars()));
        let has_tray = mode.has_goals && awards.is_none();
        if has_tray {
            standing::draw_tray(stage, picture, &G::ABOUT.awards, &record);
        }
        if Self::IS_SPACIOUS {
            let lines = targets.unwrap_or_else(|| standing::statistics(&record));
            let panel = cell.with_min_y(card.bottom() + 12.0);
            Plaque { level: &level, lines, awards }.show(stage, ui, panel);
        }
        if record.is_completed() {
            standing::draw_tick(stage, card);
        }
        let is_top_taken = has_tray || self.cards[index].is_modified();
        let corner = if is_top_taken { Align2::RIGHT_BOTTOM } else { Align2::RIGHT_TOP };
        record.best_merit().is_some_and(|best| {
            let (label, best) = (format!("High scores of {level}"), G::ABOUT.headline(best));
            standing::show_best(stage, ui, (picture, corner), &label, &best)
        })
    }

    /// The switch and what the mode asks. With one mode, how far the player has got takes their room.
    fn show_modes(&mut self, stage: &mut Painter, ui: &mut Ui) {
        const { assert!(Self::IS_SPACIOUS || G::ABOUT.modes.len() == 1, "the switch needs room") };
        if mode_switch::show(stage, ui, MODES, G::ID) {
            self.frontier = Self::frontier(ui.services);
        }
        let mode = ui.services.profiles.mode(G::ID);
        let (words, size, at) = match G::ABOUT.name_of(mode) {
            Some(_) => (mode.summary.into(), 18.0, MODES.center_bottom() + vec2(0.0, 26.0)),
            None if Self::IS_SPACIOUS => {
                let words = Progress::in_words(G::ID, ui.services.profiles.current());
                (words, 22.0, MODES.center_bottom() - vec2(0.0, 4.0))
            }
            None => return,
        };
        let text = Text::new(&words, size);
        let pill =
            Rect::from_center_size(at, vec2(stage.text_width(text) + 40.0, size * 5.0 / 3.0));
        stage.rect(pill, pill.height() / 2.0, INK.faded(0.7));
        stage.text(at, text);
        ui.area(stage, pill, &words, Sense::hover());
    }

    /// How much of the whole campaign is done in this mode, in the top right corner.
    fn draw_progress(stage: &mut Painter, ui: &Ui) {
        let (mode, awards) = (ui.services.profiles.mode(G::ID), &G::ABOUT.awards);
        if !mode.has_goals {
            return;
        }
        let progress = Progress::in_mode(G::ID, mode, ui.services.profiles.current());
        let words = format!("{} / {}", progress.stars, progress.most_stars);
        let panel = Rect::from_min_size(pos2(STAGE.x - 196.0, 28.0), vec2(156.0, 50.0));
        theme::panel(stage, panel);
        (awards.draw)(stage, 2, panel.left_center() + vec2(30.0, 0.0), 15.0, true);
        stage.text(panel.center() + vec2(20.0, 0.0), Text::new(&words, 24.0));
        ui.area(stage, panel, &format!("{}: {words}", awards.name), Sense::hover());
    }

    fn draw_hint(&self, stage: &mut Painter, ui: &Ui) {
        let hint = match (&self.unranked, G::ABOUT.modes.len()) {
            (Some(unranked), _) => unranked.rules.into(),
            _ if !ui.keyboard.is_in_use() => return,
            (_, 1) => "S shows high scores".into(),
            (_, modes) => format!("1 to {modes} choose a mode. S shows high scores"),
        };
        stage
            .text(pos2(STAGE.x - 100.0, 622.0), Text::new(&hint, 16.0).color(MIST).edged().right());
    }

    fn play(&mut self, index: usize, services: &mut Services) -> Option<Box<dyn Screen>> {
        self.pages.current = index;
        let read = (self.cards.get(index)?.billing())
            .map_err(|error| services.notices.post(format!("This level cannot be read: {error}")));
        let options = match &self.unranked {
            Some(unranked) => unranked.options.clone(),
            None => G::options(services.profiles.mode(G::ID)),
        };
        Play::start(read.ok()?.with_options(options), services)
    }

    fn high_scores(&mut self, index: usize, services: &Services) -> Option<Box<dyn Screen>> {
        let name = self.cards.get(index)?.name();
        let key = self.key(index, services.profiles.mode(G::ID))?;
        Some(Box::new(HighScores::new(G::ID, &key, &name, services)))
    }
}

impl<G: Playable> Screen for LevelChoice<G> {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        let world = Rc::new(self.world());
        // For one more frame the old scenery stays, so that it can fade into the new.
        let shown = self.shown.replace(Rc::clone(&world)).unwrap_or(Rc::clone(&world));
        let stage = &mut stage_before(painter, &shown.paint, shown.name, |_| {});
        let heading = match &self.unranked {
            Some(unranked) => format!("{}: {}", unranked.name, world.name),
            None => world.name.into(),
        };
        let back = header(stage, ui, &heading);

        let (is_ranked, mut chosen, mut scored) = (self.unranked.is_none(), None, None);
        if is_ranked {
            self.show_modes(stage, ui);
            Self::draw_progress(stage, ui);
            scored = ui.keyboard.typed(Key::S).then_some(self.pages.current);
        }
        for (index, cell) in self.pages.show(stage, ui, self.cards.len()) {
            let is_current = index == self.pages.current && !ui.has_focus();
            let is_marked = if ui.keyboard.is_in_use() || !is_ranked {
                is_current
            } else {
                Some(index) == self.frontier
            };
            let card = Rect::from_min_size(cell.min, CARD);
            chosen = chosen.or(self.cards[index].show(stage, ui, card, is_marked).then_some(index));
            scored =
                scored.or((is_ranked && self.show_record(stage, ui, index, cell)).then_some(index));
        }
        self.draw_hint(stage, ui);
        if !ui.has_focus() && (ui.shortcut(Key::Enter) || ui.shortcut(Key::Space)) {
            chosen = Some(self.pages.current);
        }
        let opened = match (scored, chosen) {
            (Some(index), _) => self.high_scores(index, ui.services),
            (_, Some(index)) => self.play(index, ui.services),
            _ => None,
        };
        back.or(opened.map(Navigation::Open))
            .or((shown.name != world.name).then_some(Navigation::Dissolve))
    }

    fn resume(&mut self, services: &mut Services) {
        self.follow_progress(services);
        self.shown = None;
    }
}
