//! The levels to choose from: the campaign, a world to a page, and then the player's own.

use egui::{Key, Rect, pos2, vec2};
use peg_audio::{Effect, Sound};
use peg_core::pegs::{Backdrop, Options, Pegs};
use peg_render::theme::{self, GOLD, INK, MIST, STAGE};
use peg_render::{Painter, Text};

use super::card::{CARD, Card, PICTURE, Source};
use super::play::{Billing, Play, campaign, file_key};
use super::{HighScores, Navigation, Screen, header, menu_stage};
use crate::data::Progress;
use crate::games::Playable;
use crate::ui::{Button, Grid, Icon, Pages, Services, Ui, star};

const GRID: Grid = Grid { columns: 3, cell: CARD, gap: 18.0, top: 96.0 };

/// The levels of a world, which fill a page.
const WORLD: usize = 6;

/// A file of more bytes than this is listed unread, so that huge levels do not delay the screen.
const QUICK_TO_READ: u64 = 200_000;

/// The choice of levels, and on top of it the first level for someone who has yet to finish one.
pub(super) fn start(services: &mut Services) -> Vec<Box<dyn Screen>> {
    let is_newcomer =
        campaign::<Pegs>().all(|level| services.profiles.record(level.game, level.id).is_none());
    let first = campaign::<Pegs>().next().filter(|_| is_newcomer).map(Billing::<Pegs>::of_built_in);
    let choice: Box<dyn Screen> = Box::new(LevelChoice::<Pegs>::new(None, services));
    [choice].into_iter().chain(first.and_then(|first| Play::start(first, services))).collect()
}

/// The choice of a board for two players.
pub(super) fn for_duel(services: &Services) -> Box<dyn Screen> {
    Box::new(LevelChoice::<Pegs>::new(Some(("Duel", Options::DUEL)), services))
}

struct LevelChoice<G: Playable> {
    cards: Vec<Card<G>>,
    /// The key of each card's record, once it has been needed.
    keys: Vec<Option<String>>,
    pages: Pages,
    /// The name and options of a way to play that keeps no records.
    mode: Option<(&'static str, G::Options)>,
    /// The scenery of the last frame.
    backdrop: Option<Backdrop>,
    /// The first level that was not completed when this was last on top.
    frontier: Option<usize>,
}

impl<G: Playable> LevelChoice<G> {
    fn new(mode: Option<(&'static str, G::Options)>, services: &Services) -> Self {
        let own = services.levels.list().into_iter().filter_map(|listed| {
            let is_large = listed.size > QUICK_TO_READ;
            let card = Card::new(Source::File(listed));
            (is_large || card.contents().as_ref().is_ok_and(|read| read.is_playable))
                .then_some(card)
        });
        let cards: Vec<_> = Card::built_in().chain(own).collect();
        let (keys, pages) = (vec![None; cards.len()], Pages::new(GRID));
        let mut choice = Self { cards, keys, pages, mode, backdrop: None, frontier: None };
        choice.follow_progress(services);
        choice
    }

    /// Turns to the next level to complete, if that has changed.
    fn follow_progress(&mut self, services: &Services) {
        let is_completed =
            |id| services.profiles.record(G::ID, id).is_some_and(|it| it.is_completed());
        let frontier = campaign::<G>().position(|level| !is_completed(level.id));
        if std::mem::replace(&mut self.frontier, frontier) != frontier && self.mode.is_none() {
            self.pages.current = frontier.unwrap_or(self.pages.current);
        }
    }

    fn key(&mut self, index: usize) -> Option<&str> {
        let card = &self.cards[index];
        if self.keys[index].is_none() {
            self.keys[index] = Some(match card.source {
                Source::BuiltIn(level, _) => level.id.into(),
                Source::File(_) => file_key::<G>(&card.contents().as_ref().ok()?.level),
            });
        }
        self.keys[index].as_deref()
    }

    /// The name and scenery of the page that is shown.
    fn world(&self) -> (&'static str, Backdrop) {
        let first =
            self.cards.get(self.pages.current / WORLD * WORLD).filter(|card| card.path().is_none());
        let level = first.and_then(|card| card.contents().as_ref().ok());
        level.map_or(("Your levels", Backdrop::Cosmos), |contents| G::world(&contents.level))
    }

    /// Draws a card's stars and best total over it. Returns whether its high scores were asked for.
    fn show_record(&mut self, stage: &mut Painter, ui: &mut Ui, index: usize, card: Rect) -> bool {
        let (picture, name) = (PICTURE.translate(card.min.to_vec2()), self.cards[index].name());
        let record = self.key(index).and_then(|key| ui.services.profiles.record(G::ID, key));
        let (stars, best) = record.map(|it| (it.stars(), it.best())).unwrap_or_default();
        let is_completed = record.is_some_and(|it| it.is_completed());

        let tray = Rect::from_min_size(picture.right_top() + vec2(-92.0, 6.0), vec2(86.0, 30.0));
        stage.rect(tray, 15.0, INK.faded(0.7));
        for (is_earned, step) in stars.into_iter().zip([-1.0, 0.0, 1.0]) {
            star(stage, tray.center() + vec2(25.0 * step, 0.5), 10.0, is_earned);
        }
        if is_completed {
            let at = card.right_bottom() + vec2(-26.0, -29.0);
            stage.disc(at, 13.0, theme::MINT);
            Icon::Tick.draw(stage, at, 7.0, INK);
        }
        let Some(best) = best.map(theme::grouped) else { return false };
        let text = Text::new(&best, 17.0).left();
        let size = vec2(stage.text_width(text) + 46.0, 30.0);
        let pill = Rect::from_min_size(picture.right_bottom() - size - vec2(6.0, 6.0), size);
        let label = format!("High scores of {name} ({})", index + 1);
        let state = Button::new(&label).without_focus().interact(stage, ui, pill.expand(5.0));
        stage.rect(pill, 15.0, INK.faded(0.85));
        stage.frame(pill, 15.0, 1.5, GOLD.faded(0.4 + 0.6 * state.highlight));
        Icon::Trophy.draw(stage, pill.left_center() + vec2(19.0, 0.0), 8.0, GOLD);
        stage.text(pill.left_center() + vec2(34.0, 0.5), text);
        state.is_clicked
    }

    /// The stars of the whole campaign, in the top right corner.
    fn draw_stars(stage: &mut Painter, ui: &Ui) {
        let progress = Progress::among(campaign::<G>(), ui.services.profiles.current());
        let words = format!("{} / {}", progress.stars, progress.most_stars());
        let panel = Rect::from_min_size(pos2(STAGE.x - 196.0, 28.0), vec2(156.0, 50.0));
        theme::panel(stage, panel);
        star(stage, panel.left_center() + vec2(30.0, 0.0), 15.0, true);
        stage.text(panel.center() + vec2(20.0, 0.0), Text::new(&words, 24.0));
        ui.area(stage, panel, &format!("Stars: {words}"), egui::Sense::hover());
    }

    fn play(&mut self, index: usize, services: &mut Services) -> Option<Box<dyn Screen>> {
        self.pages.current = index;
        let contents = self.cards.get(index)?.contents().as_ref();
        let read = contents
            .map_err(|error| services.notices.post(format!("This level cannot be read: {error}")));
        let options = self.mode.as_ref().map(|(_, options)| options.clone()).unwrap_or_default();
        Play::start(Billing::<G>::of(&read.ok()?.level).with_options(options), services)
    }

    fn high_scores(&mut self, index: usize, services: &Services) -> Option<Box<dyn Screen>> {
        let name = self.cards.get(index)?.name();
        Some(Box::new(HighScores::new(G::ID, self.key(index)?, &name, services)))
    }
}

impl<G: Playable> Screen for LevelChoice<G> {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        let (world, backdrop) = self.world();
        // For one more frame the old scenery stays, so that it can fade into the new.
        let shown = self.backdrop.replace(backdrop).unwrap_or(backdrop);
        let stage = &mut menu_stage(painter, shown, shown, |_| {});
        let heading =
            self.mode.as_ref().map_or(world.into(), |(mode, _)| format!("{mode}: {world}"));
        let back = header(stage, ui, &heading);

        let (is_ranked, mut chosen, mut scored) = (self.mode.is_none(), None, None);
        for (index, rect) in self.pages.show(stage, ui, self.cards.len()) {
            let is_current = index == self.pages.current && !ui.has_focus();
            let is_marked = if ui.keyboard.is_in_use() || !is_ranked {
                is_current
            } else {
                Some(index) == self.frontier
            };
            chosen = chosen.or(self.cards[index].show(stage, ui, rect, is_marked).then_some(index));
            scored =
                scored.or((is_ranked && self.show_record(stage, ui, index, rect)).then_some(index));
        }
        let hint = if is_ranked {
            "S shows high scores"
        } else {
            "Five balls each, in turn. The higher total wins"
        };
        if !is_ranked || ui.keyboard.is_in_use() {
            stage.text(
                pos2(STAGE.x - 100.0, 622.0),
                Text::new(hint, 16.0).color(MIST).edged().right(),
            );
        }
        if is_ranked {
            Self::draw_stars(stage, ui);
            scored = scored.or(ui.keyboard.typed(Key::S).then_some(self.pages.current));
        }
        if !ui.has_focus() && (ui.keyboard.typed(Key::Enter) || ui.keyboard.typed(Key::Space)) {
            ui.services.play(Sound::new(Effect::Click));
            chosen = Some(self.pages.current);
        }
        let opened = match (scored, chosen) {
            (Some(index), _) => self.high_scores(index, ui.services),
            (_, Some(index)) => self.play(index, ui.services),
            _ => None,
        };
        back.or(opened.map(Navigation::Open))
            .or((shown != backdrop).then_some(Navigation::Dissolve))
    }

    fn resume(&mut self, services: &mut Services) {
        self.follow_progress(services);
        self.backdrop = None;
    }
}
