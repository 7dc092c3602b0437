//! The runs of every game that have been saved, and those that win the built-in levels.

mod actions;
mod listing;
mod run_card;

use std::sync::Arc;

use egui::{Event, Rect, pos2, vec2};
use peg_core::pegs::Backdrop;
use peg_render::theme::{self, GOLD, STAGE};
use peg_render::{Painter, Text};

use self::actions::{Action, Question};
use self::listing::Listing;
use super::shelf::ShelfAction;
use super::{Navigation, Screen, header, shelf};
use crate::data::SavedRun;
use crate::ui::{Button, Icon, Pages, Services, Ui, paragraph};

/// Seconds between one look at the files that are being read and the next.
const READING_INTERVAL: f64 = 0.03;

/// Seconds for which reading goes unremarked.
const PATIENCE: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Collection {
    Saved,
    Proofs,
}

pub(super) struct Runs {
    collection: Collection,
    listing: Listing,
    pages: Pages,
    question: Option<Question>,
}

impl Runs {
    pub(super) fn saved(services: &Services) -> Self {
        Self::new(Collection::Saved, Listing::of_saved_runs(&services.replays))
    }

    fn proofs() -> Self {
        Self::new(Collection::Proofs, Listing::of_proofs())
    }

    fn new(collection: Collection, listing: Listing) -> Self {
        Self { collection, listing, pages: Pages::new(shelf::GRID), question: None }
    }

    fn chosen(&self) -> Option<&Arc<SavedRun>> {
        self.listing.entries.get(self.pages.current).map(|(run, _)| run)
    }

    fn read_again(&mut self, services: &Services) {
        if self.collection == Collection::Saved {
            self.listing.read_again(&services.replays);
        }
    }

    /// Takes in what has been read. The choice stays with its run, or else in its place.
    fn catch_up(&mut self) {
        let Some(entries) = self.listing.poll() else { return };
        let chosen = self.chosen().and_then(|run| run.source.path());
        let found =
            chosen.and_then(|_| entries.iter().position(|(run, _)| run.source.path() == chosen));
        self.pages.current = found.unwrap_or(self.pages.current);
        self.listing.entries = entries;
    }

    fn show_cards(&mut self, stage: &mut Painter, ui: &mut Ui) -> Option<Action> {
        let places = self.pages.show(stage, ui, self.listing.entries.len());
        self.listing.bring_into_view(places.iter().map(|&(index, _)| index));
        let mut clicked = None;
        for (index, rect) in places {
            let entry = &self.listing.entries[index];
            let (picture, is_chosen) =
                (self.listing.picture(&entry.0), index == self.pages.current);
            if run_card::show(entry, picture, stage, ui, rect, is_chosen) {
                clicked = Some(index);
            }
        }
        shelf::opens(&mut self.pages, ui, clicked).then_some(Action::Watch)
    }

    /// Says that there are more runs to come, once reading them has taken a moment.
    fn draw_reading(&self, stage: &mut Painter, ui: &Ui) {
        let waited = ui.ease("reading runs", self.listing.is_reading(), 2.0 * PATIENCE);
        let words = Text::new("Reading runs…", 18.0).right().edged();
        stage.faded(2.0 * waited - 1.0).text(pos2(906.0, 52.0), words);
    }

    /// The way to the proofs: from the corner, or from the words that stand in for an empty list.
    fn asks_for_proofs(&self, stage: &mut Painter, ui: &mut Ui) -> bool {
        if !self.listing.entries.is_empty() || self.listing.is_reading() {
            let corner = Rect::from_min_size(pos2(926.0, 26.0), vec2(170.0, 54.0));
            return Button::new("Proofs").show(stage, ui, corner).is_clicked;
        }
        let panel = Rect::from_center_size(pos2(STAGE.x / 2.0, 330.0), vec2(600.0, 330.0));
        let row =
            |down: f32, size| Rect::from_center_size(panel.center_top() + vec2(0.0, down), size);
        theme::panel(stage, panel);
        Icon::Film.draw(stage, panel.center_top() + vec2(0.0, 56.0), 26.0, GOLD);
        ui.heading(stage, panel.center_top() + vec2(0.0, 122.0), "No runs yet", 40.0);
        let words = "Every game that you play is saved here.\nUntil then, see how the built-in levels are won.";
        paragraph(stage, ui, row(190.0, vec2(540.0, 56.0)), words);
        Button::new("Watch the proofs")
            .primary()
            .show(stage, ui, row(270.0, vec2(280.0, 58.0)))
            .is_clicked
    }
}

impl Screen for Runs {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        ui.is_enabled = self.question.is_none();
        // The files may have changed while another window had the keyboard.
        if ui.events().contains(&Event::WindowFocused(true)) {
            self.read_again(ui.services);
        }
        self.catch_up();
        let (heading, hint) = match self.collection {
            Collection::Saved => {
                ("Replays", "Old runs make way for new ones, but never a best or one that you keep")
            }
            Collection::Proofs => {
                ("Proofs", "Every built-in level comes with a run that shows how it is done")
            }
        };
        let stage = &mut shelf::stage(painter, Backdrop::Reef, hint);
        let back = header(stage, ui, heading);
        let to_proofs = self.collection == Collection::Saved && self.asks_for_proofs(stage, ui);
        let opened = self.show_cards(stage, ui);
        let action = opened.or(self.chosen().and_then(|run| {
            shelf::show_actions(stage, ui, Action::ALL, |action| action.applies_to(run))
        }));
        self.draw_reading(stage, ui);
        self.show_question(painter, ui);
        if self.listing.is_working() {
            ui.wake_after(READING_INTERVAL);
        }
        let next = if to_proofs {
            Some(Box::new(Self::proofs()) as _)
        } else {
            action.and_then(|action| self.act(action, ui))
        };
        back.or(next.map(Navigation::Open))
    }

    fn resume(&mut self, services: &mut Services) {
        self.read_again(services);
    }

    fn title(&self) -> Option<String> {
        Some("Replays".into())
    }
}
