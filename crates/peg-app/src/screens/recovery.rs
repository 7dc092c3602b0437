//! Offering work that was left unsaved when the game last ended.

use egui::{Key, Rect, vec2};
use peg_core::pegs::Backdrop;
use peg_format::{Document, Kind};
use peg_render::Painter;
use peg_render::theme::INK;

use super::editing::Editing;
use super::library::Library;
use super::{Navigation, Screen, menu_stage};
use crate::data::{Home, Slot};
use crate::games::{About, Editable};
use crate::ui::{Button, Dialog, Services, Ui, paragraph};

#[derive(Clone, Copy)]
enum Choice {
    Later,
    Discard,
    Restore,
}

/// An autosave that can be read.
pub(super) struct Found {
    slot: Slot,
    document: Document,
    home: Home,
}

/// A screen that offers each abandoned autosave in turn, the latest first, if there is any.
pub(crate) fn offer(services: &mut Services) -> Option<Box<dyn Screen>> {
    let read = |slot: Slot| match slot.read_work() {
        Ok((document, home)) => Some(Found { slot, document, home }),
        Err(why) => {
            services
                .notices
                .post(format!("An autosave cannot be read, and is left as it is. {why}"));
            None
        }
    };
    let slots = services.autosaves.abandoned(Kind::Level);
    first_of(slots.into_iter().filter_map(read).collect())
}

fn first_of(mut waiting: Vec<Found>) -> Option<Box<dyn Screen>> {
    let found = waiting.pop()?;
    match About::of(found.document.game()).designer {
        Some(designer) => (designer.offer)(found, waiting),
        None => first_of(waiting),
    }
}

pub(super) fn offer_of<G: Editable>(found: Found, waiting: Vec<Found>) -> Option<Box<dyn Screen>> {
    let Found { slot, document, home } = found;
    let (level, dialog) = (document.level::<G>().ok()?, Dialog::default());
    Some(Box::new(Offer::<G> { level, home, slot: Some(slot), dialog, waiting }))
}

struct Offer<G: Editable> {
    level: G::Level,
    home: Home,
    /// There is none once it is answered.
    slot: Option<Slot>,
    dialog: Dialog,
    waiting: Vec<Found>,
}

impl<G: Editable> Offer<G> {
    fn ask(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Choice> {
        let buttons = [
            (Button::new("Decide later").going_back(), Choice::Later),
            (Button::new("Discard"), Choice::Discard),
            (Button::new("Restore").primary(), Choice::Restore),
        ];
        let (level, key) = (&self.level, self.slot.as_ref()?.path());
        let name = G::level_name(level);
        let name = match name.char_indices().nth(32) {
            Some((end, _)) => format!("{}…", &name[..end]),
            None => name.to_owned(),
        };
        let words =
            format!("The game ended before “{name}” was saved.\nYour work was kept for you.");
        let body = |painter: &mut Painter, ui: &mut Ui, body: Rect| {
            let picture = Rect::from_center_size(egui::Pos2::ZERO, vec2(320.0, 204.0));
            let sprite = painter.sprite(key, picture.expand(4.0), |painter| {
                G::thumbnail(level, painter, picture);
                painter.frame(picture.expand(3.0), 10.0, 4.5, INK);
            });
            painter.stamp(&sprite, body.center_top() + vec2(0.0, 102.0));
            paragraph(painter, ui, body.with_min_y(body.top() + 220.0), &words);
        };
        let size = vec2(560.0, 278.0);
        let chosen = self.dialog.show_form(painter, ui, "Welcome back", &buttons, size, body);
        chosen.or(ui.keyboard.typed(Key::Escape).then_some(Choice::Later))
    }
}

impl<G: Editable> Screen for Offer<G> {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        menu_stage(painter, Backdrop::Dawn, (), |_| {});
        let (choice, slot) = (self.ask(painter, ui)?, self.slot.take()?);
        let services = &mut *ui.services;
        match choice {
            Choice::Later => {}
            Choice::Discard => {
                if let Err(failure) = services.levels.delete(slot.path()) {
                    services.notices.post(format!("It was not discarded. {failure}"));
                }
            }
            Choice::Restore => {
                let editing =
                    Editing::<G>::restored(&self.level, self.home.clone(), slot, services);
                let library = Library::<G>::new(services);
                return Some(Navigation::Restart(vec![Box::new(library), Box::new(editing)]));
            }
        }
        let next = first_of(std::mem::take(&mut self.waiting));
        Some(next.map_or(Navigation::Back, Navigation::Replace))
    }

    fn title(&self) -> Option<String> {
        Some("Unsaved work".into())
    }
}
