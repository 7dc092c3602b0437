//! The question before quitting, while the disk refuses what is waiting to be saved.

use peg_core::pegs::Backdrop;
use peg_render::Painter;

use super::{Navigation, Screen, menu_stage};
use crate::Request;
use crate::ui::{Dialog, Ui};

#[derive(Default)]
pub(crate) struct Quitting(Dialog);

impl Screen for Quitting {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        menu_stage(painter, Backdrop::Dawn, (), |_| {});
        let Some(unsaved) = ui.services.unsaved() else { return Some(Navigation::Back) };
        let words = format!(
            "Quitting now loses {unsaved}.\nThe game keeps trying to save for as long as it is open."
        );
        if self.0.confirm(painter, ui, "Quit without saving?", &words, "Quit anyway")? {
            ui.services.requests.push(Request::Quit);
        }
        Some(Navigation::Back)
    }

    fn title(&self) -> Option<String> {
        Some("Not saved".into())
    }
}
