//! A card for each level of a game that can be played: the built-in ones, then the player's.

use egui::Key;
use peg_audio::{Effect, Sound};
use peg_core::pegs::Backdrop;
use peg_render::Painter;

use super::card::{CARD, Card, Source};
use super::play::Play;
use super::{Navigation, Screen, header, menu_stage};
use crate::games::Playable;
use crate::ui::{Grid, Pages, Services, Ui};

const GRID: Grid = Grid { columns: 3, cell: CARD, gap: 18.0, top: 96.0 };

/// A file of more bytes than this is listed unread, so that huge levels do not delay the screen.
const QUICK_TO_READ: u64 = 200_000;

pub(super) struct LevelChoice<G: Playable> {
    cards: Vec<Card<G>>,
    pages: Pages,
}

impl<G: Playable> LevelChoice<G> {
    pub(super) fn new(services: &Services) -> Self {
        let own = services.levels.list().into_iter().filter_map(|listed| {
            let is_large = listed.size > QUICK_TO_READ;
            let card = Card::new(Source::File(listed));
            (is_large || card.contents().as_ref().is_ok_and(|read| read.is_playable))
                .then_some(card)
        });
        Self { cards: Card::built_in().chain(own).collect(), pages: Pages::new(GRID) }
    }
}

impl<G: Playable> Screen for LevelChoice<G> {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        let stage = &mut menu_stage(painter, Backdrop::Cosmos, (), |_| {});
        let back = header(stage, ui, "Choose a level");
        let mut chosen = None;
        for (index, rect) in self.pages.show(stage, ui, self.cards.len()) {
            let is_current = index == self.pages.current && ui.keyboard.is_in_use();
            if self.cards[index].show(stage, ui, rect, is_current && !ui.has_focus()) {
                chosen = Some(index);
            }
        }
        if !ui.has_focus() && (ui.keyboard.typed(Key::Enter) || ui.keyboard.typed(Key::Space)) {
            ui.services.play(Sound::new(Effect::Click));
            chosen = Some(self.pages.current);
        }
        back.or_else(|| {
            self.pages.current = chosen?;
            match self.cards.get(chosen?)?.contents() {
                Ok(contents) => {
                    Play::<G>::start(&contents.level, ui.services).map(Navigation::Open)
                }
                Err(error) => {
                    ui.services.notices.post(format!("This level cannot be read: {error}"));
                    None
                }
            }
        })
    }
}
