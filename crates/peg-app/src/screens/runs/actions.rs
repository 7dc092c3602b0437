//! What can be done with the chosen run, and the questions that come first.

use std::sync::Arc;

use egui::Key;
use peg_render::Painter;

use super::{Runs, run_card};
use crate::data::SavedRun;
use crate::screens::shelf::ShelfAction;
use crate::screens::{OpenError, Screen, watch};
use crate::ui::{Button, Dialog, NameDialog, Naming, Ui, share};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Watch,
    Keep,
    Share,
    Delete,
}

impl ShelfAction for Action {
    const ALL: &[Self] = &[Self::Watch, Self::Keep, Self::Share, Self::Delete];

    fn button(self) -> Button<'static> {
        match self {
            Self::Watch => Button::new("Watch").primary(),
            Self::Keep => Button::new("Name and keep"),
            Self::Share => Button::new("Share"),
            Self::Delete => Button::new("Delete"),
        }
    }

    fn key(self) -> Option<Key> {
        match self {
            Self::Keep => Some(Key::F2),
            Self::Delete => Some(Key::Delete),
            Self::Watch | Self::Share => None,
        }
    }
}

impl Action {
    pub(super) fn applies_to(self, run: &SavedRun) -> bool {
        let (is_file, is_readable) = (run.source.path().is_some(), run.facts.is_ok());
        match self {
            Self::Watch => is_readable,
            Self::Keep => is_file && is_readable,
            Self::Share | Self::Delete => is_file,
        }
    }
}

/// It holds its run, because the list may change behind it.
pub(super) struct Question(Arc<SavedRun>, Asking);

enum Asking {
    Name(NameDialog),
    Share(Dialog),
    Delete(Dialog),
}

impl Runs {
    /// Does something, or asks about it first. Returns the screen that it leads to.
    pub(super) fn act(&mut self, action: Action, ui: &mut Ui) -> Option<Box<dyn Screen>> {
        ui.keep_moving();
        let run = self.chosen().filter(|run| action.applies_to(run))?;
        let asking = match action {
            Action::Watch => {
                let document = run.source.open().map_err(OpenError::from);
                let theatre =
                    document.and_then(|document| watch(&document, run.source.path(), ui.services));
                return theatre.map_err(|error| ui.services.notices.post(error.to_string())).ok();
            }
            Action::Keep => Asking::Name(NameDialog::for_run(&run_card::title(run))),
            Action::Share => Asking::Share(Dialog::default()),
            Action::Delete => Asking::Delete(Dialog::default()),
        };
        self.question = Some(Question(Arc::clone(run), asking));
        None
    }

    pub(super) fn show_question(&mut self, painter: &mut Painter, ui: &mut Ui) {
        if self.question.take_if(|question| question.ask(painter, ui).is_some()).is_some() {
            self.read_again(ui.services);
            ui.keep_moving();
        }
    }
}

impl Question {
    /// Returns something once it is answered.
    fn ask(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<()> {
        let Self(run, asking) = self;
        let (file, title) = (run.source.path()?, run_card::title(run));
        match asking {
            Asking::Name(dialog) => {
                if let Naming::Named(name) = dialog.show(painter, ui, "Keep this run", "Keep")? {
                    match ui.services.replays.name(file, &name) {
                        Ok(()) => ui.services.notices.announce(format!("Kept “{name}”")),
                        Err(error) => {
                            ui.services.notices.post(format!("The run was not kept. {error}"));
                        }
                    }
                }
            }
            Asking::Share(dialog) => {
                let words =
                    "Send this file to a friend.\nThey drop it on the game's window to watch it.";
                share(dialog, painter, ui, "Share run", words, file)?;
            }
            Asking::Delete(dialog) => {
                let words = format!("“{title}” leaves your replays and goes to the trash folder.");
                if dialog.confirm(painter, ui, "Delete run?", &words, "Delete")? {
                    match ui.services.replays.delete(file) {
                        Ok(()) => {
                            ui.services.notices.announce(format!("Moved “{title}” to the trash"));
                        }
                        Err(failure) => {
                            ui.services.notices.post(format!("It was not deleted. {failure}"));
                        }
                    }
                }
            }
        }
        Some(())
    }
}
