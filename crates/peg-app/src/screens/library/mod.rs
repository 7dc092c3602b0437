//! The player's levels and the built-in ones, and all that can be done with them.

mod actions;
mod questions;

use std::path::Path;

use egui::{Event, Key, Rect, pos2, vec2};
use peg_core::pegs::Backdrop;
use peg_format::{Document, Kind};
use peg_render::Painter;

use self::actions::Action;
use self::questions::Question;
use super::card::{Card, Source};
use super::editing::Editing;
use super::{Navigation, Screen, header, recovery, shelf};
use crate::games::Editable;
use crate::ui::{Button, Pages, Services, Ui};

pub(super) struct Library<G: Editable> {
    /// The player's levels, the latest first, and then the built-in ones.
    cards: Vec<Card<G>>,
    pages: Pages,
    question: Option<Question>,
    has_unrecovered_work: bool,
}

impl<G: Editable> Library<G> {
    pub(super) fn new(services: &Services) -> Self {
        let pages = Pages::new(shelf::GRID);
        let mut library =
            Self { cards: Vec::new(), pages, question: None, has_unrecovered_work: false };
        library.refresh(services, None);
        library
    }

    fn chosen(&self) -> &Card<G> {
        &self.cards[self.pages.current]
    }

    /// Lists the files again. The choice goes to `wanted`, or else to a file that has just been
    /// written, or else stays where it is.
    fn refresh(&mut self, services: &Services, wanted: Option<&Path>) {
        let files = services.levels.list(G::ID);
        let is_known = |listed| {
            self.cards.iter().any(|card| matches!(&card.source, Source::File(old) if old == listed))
        };
        let written = files.first().filter(|&latest| !is_known(latest)).map(|file| &*file.path);
        let chosen = self.cards.get(self.pages.current);
        let path = wanted.or(written).or(chosen.and_then(Card::path));
        let found = files.iter().position(|file| Some(&*file.path) == path);
        let unmoved = match chosen.map(|card| &card.source) {
            Some(Source::BuiltIn(_, number)) => files.len() + number - 1,
            _ => self.pages.current,
        };

        let own = files.into_iter().map(|listed| Card::new(Source::File(listed)));
        self.cards = own.chain(Card::built_in(&services.levels)).collect();
        self.pages.current = found.unwrap_or(unmoved).min(self.cards.len() - 1);
        self.has_unrecovered_work = !services.autosaves.abandoned(Kind::Level).is_empty();
    }

    fn show_cards(&mut self, stage: &mut Painter, ui: &mut Ui) -> Option<Action> {
        let mut clicked = None;
        for (index, rect) in self.pages.show(stage, ui, self.cards.len()) {
            if self.cards[index].show(stage, ui, rect, index == self.pages.current) {
                clicked = Some(index);
            }
        }
        shelf::opens(&mut self.pages, ui, clicked).then_some(Action::Edit)
    }

    fn show_corner(&self, stage: &mut Painter, ui: &mut Ui) -> Option<Box<dyn Screen>> {
        let place = |left, width| Rect::from_min_size(pos2(left, 26.0), vec2(width, 54.0));
        let is_shortcut = |event: &Event| matches!(event, Event::Key { key: Key::N, pressed: true, modifiers, .. } if modifiers.command);
        let is_new = Button::new("New level").show(stage, ui, place(926.0, 170.0)).is_clicked;
        if is_new || ui.is_enabled && ui.events().iter().any(is_shortcut) {
            return Some(Box::new(Editing::<G>::blank(ui.services)));
        }
        let is_recovering = self.has_unrecovered_work
            && Button::new("Unsaved work").show(stage, ui, place(724.0, 190.0)).is_clicked;
        is_recovering.then(|| recovery::offer(ui.services)).flatten()
    }
}

impl<G: Editable> Screen for Library<G> {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        ui.is_enabled = self.question.is_none();
        // The files may have changed while another window had the keyboard.
        if ui.is_enabled && ui.events().contains(&Event::WindowFocused(true)) {
            self.refresh(ui.services, None);
        }
        let hint = "Drop a level file on this window to add it to your library";
        let stage = &mut shelf::stage(painter, Backdrop::Aurora, hint);
        let back = header(stage, ui, "Designer");
        let opened = self.show_corner(stage, ui);
        let clicked = self.show_cards(stage, ui);
        let actions = Action::offered_for(self.chosen());
        let applies = |action: Action| action.applies_to(self.chosen());
        let action = clicked.or(shelf::show_actions(stage, ui, &actions, applies));
        self.show_question(painter, ui);
        back.or(opened.or_else(|| self.act(action?, ui)).map(Navigation::Open))
    }

    fn resume(&mut self, services: &mut Services) {
        self.refresh(services, None);
    }

    /// A level is copied in. A replay, or another game's level, is opened as it is anywhere.
    fn take_file(&mut self, path: &Path, services: &mut Services) -> bool {
        match Document::open(path) {
            Ok(document) if document.kind() == Kind::Level && document.game() == G::ID => {
                // The choice is about to move, and the question was about the old one.
                self.question = None;
                self.import(path, &document, services);
                true
            }
            _ => false,
        }
    }

    fn title(&self) -> Option<String> {
        Some("Designer".into())
    }
}
