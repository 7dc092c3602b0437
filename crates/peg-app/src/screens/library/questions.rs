//! The library's dialogs. Each is about the chosen level.

use peg_render::Painter;

use super::Library;
use crate::games::Editable;
use crate::ui::{Dialog, NameDialog, Naming, Ui, share};

pub(super) enum Question {
    Rename(NameDialog),
    Share(Dialog),
    /// With the name of the built-in level that it would go back to.
    Reset(Dialog, Option<String>),
    Revert(Dialog),
    Delete(Dialog),
}

impl<G: Editable> Library<G> {
    pub(super) fn show_question(&mut self, painter: &mut Painter, ui: &mut Ui) {
        let Some(mut question) = self.question.take() else { return };
        if self.ask(&mut question, painter, ui).is_none() {
            self.question = Some(question);
        } else {
            ui.keep_moving();
        }
    }

    /// Returns something once it is answered.
    fn ask(&mut self, question: &mut Question, painter: &mut Painter, ui: &mut Ui) -> Option<()> {
        let name = self.chosen().name();
        match question {
            Question::Rename(dialog) => {
                if let Naming::Named(name) = dialog.show(painter, ui, "Rename level", "Rename")? {
                    self.rename(&name, ui.services);
                }
            }
            Question::Share(dialog) => {
                let words =
                    "Send this file to a friend.\nThey drop it on the game's window to play it.";
                share(dialog, painter, ui, "Share level", words, self.chosen().file()?)?;
            }
            Question::Reset(dialog, original) => {
                let start = original.as_ref().map_or("an empty board".into(), |original| {
                    format!("the built-in level “{original}”")
                });
                let words = format!(
                    "“{name}” goes back to {start}. What it holds now is kept in the trash folder."
                );
                if dialog.confirm(painter, ui, "Reset level?", &words, "Reset")? {
                    self.reset(ui.services);
                }
            }
            Question::Revert(dialog) => {
                let words = format!(
                    "The original takes the place of “{name}” again. Your version is kept in the trash folder."
                );
                if dialog.confirm(painter, ui, "Revert level?", &words, "Revert")? {
                    self.revert(ui.services);
                }
            }
            Question::Delete(dialog) => {
                let words = format!("“{name}” leaves your library and goes to the trash folder.");
                if dialog.confirm(painter, ui, "Delete level?", &words, "Delete")? {
                    self.delete(ui.services);
                }
            }
        }
        Some(())
    }
}
