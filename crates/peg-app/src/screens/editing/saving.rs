//! Saving, and the questions that stand between a player and the loss of any work.

use peg_render::Painter;

use super::Editing;
use crate::data::{Failure, LevelFile};
use crate::games::{Editable, Editor};
use crate::ui::{Button, Dialog, NameDialog, Naming, Services, Ui};

pub(super) enum Question {
    Unsaved(Dialog),
    /// The level breaks the rules, for this reason.
    Draft(Dialog, String, Saving),
    Name(NameDialog),
    /// Something else has written to this file.
    Changed(Dialog, LevelFile),
}

impl Question {
    pub(super) fn unsaved() -> Self {
        Self::Unsaved(Dialog::default())
    }
}

#[derive(Clone, Copy)]
pub(super) enum Saving {
    InPlace,
    AsNew,
}

#[derive(Clone)]
enum Answer {
    Cancel,
    Discard,
    Save,
    SaveDraft(Saving),
    /// In a new file, under this name.
    SaveAs(String),
    Overwrite(LevelFile),
}

impl<G: Editable> Editing<G> {
    /// Saves a sound level, and asks first about one that is not.
    pub(super) fn check_and(&mut self, saving: Saving, services: &mut Services) {
        match self.editor.flaw() {
            Some(flaw) => self.question = Some(Question::Draft(Dialog::default(), flaw, saving)),
            None => self.save(saving, services),
        }
    }

    fn save(&mut self, saving: Saving, services: &mut Services) {
        match self.home.file.as_ref().filter(|_| matches!(saving, Saving::InPlace)) {
            None => self.question = Some(Question::Name(NameDialog::new(self.editor.name()))),
            Some(file) if file.has_changed() => {
                self.question = Some(Question::Changed(Dialog::default(), file.clone()));
            }
            Some(file) => {
                let saved = services.levels.save::<G>(file, &self.editor.snapshot()());
                self.settle(saved, services);
            }
        }
    }

    pub(super) fn show_question(&mut self, painter: &mut Painter, ui: &mut Ui) {
        let Some(answer) = self.ask(painter, ui) else { return };
        self.question = None;
        ui.keep_moving();
        let services = &mut *ui.services;
        match answer {
            Answer::Cancel => self.intent = None,
            Answer::Discard => self.settled = Some(self.editor.revision()),
            Answer::Save => self.check_and(Saving::InPlace, services),
            Answer::SaveDraft(saving) => self.save(saving, services),
            Answer::SaveAs(name) => {
                if name != self.editor.name() {
                    self.editor.set_name(&name);
                }
                let saved = services.levels.add::<G>(&self.editor.snapshot()(), self.home.origin);
                self.settle(saved, services);
            }
            Answer::Overwrite(file) => {
                let saved = services.levels.overwrite::<G>(&file, &self.editor.snapshot()());
                self.settle(saved, services);
            }
        }
    }

    fn ask(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Answer> {
        let (name, cancel) = (self.editor.name(), Button::new("Cancel").going_back());
        match self.question.as_mut()? {
            Question::Unsaved(dialog) => {
                let buttons = [
                    (cancel, Answer::Cancel),
                    (Button::new("Discard"), Answer::Discard),
                    (Button::new("Save").primary(), Answer::Save),
                ];
                let words = format!("“{name}” has changes that are not saved.");
                dialog.ask(painter, ui, "Save your work?", &words, &buttons)
            }
            Question::Draft(dialog, flaw, saving) => {
                let buttons = [
                    (Button::new("Keep editing").going_back(), Answer::Cancel),
                    (Button::new("Save as a draft").primary(), Answer::SaveDraft(*saving)),
                ];
                let words = format!("{flaw}\nA draft is kept safe, but cannot be played.");
                dialog.ask(painter, ui, "Not playable yet", &words, &buttons)
            }
            Question::Name(dialog) => match dialog.show(painter, ui, "Name your level", "Save")? {
                Naming::Named(name) => Some(Answer::SaveAs(name)),
                Naming::Cancelled => Some(Answer::Cancel),
            },
            Question::Changed(dialog, file) => {
                let buttons = [
                    (cancel, Answer::Cancel),
                    (Button::new("Overwrite"), Answer::Overwrite(file.clone())),
                    (Button::new("Keep both").primary(), Answer::SaveAs(name.to_owned())),
                ];
                let file = file.path.file_name().unwrap_or_default().display();
                let words = format!(
                    "Something else has changed {file} since you opened it.\n\
                     “Keep both” saves your work as a new level."
                );
                dialog.ask(painter, ui, "The file has changed", &words, &buttons)
            }
        }
    }

    fn settle(&mut self, saved: Result<LevelFile, Failure>, services: &mut Services) {
        match saved {
            Ok(file) => {
                let is_modified =
                    services.levels.replaced_by(&file).is_some() && file.path.is_file();
                (self.home.file, self.settled) = (Some(file), Some(self.editor.revision()));
                self.name_original(services);
                let how = match self.editor.flaw() {
                    Some(_) => " as a draft",
                    None if is_modified => " in its place in the story",
                    None => "",
                };
                services.notices.announce(format!("Saved “{}”{how}", self.editor.name()));
            }
            Err(failure) => {
                self.intent = None;
                services
                    .notices
                    .post(format!("Not saved, but your work is still here.\n{failure}"));
            }
        }
    }
}
