//! The theatre's dialogs. The replay stands still behind each.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use peg_core::Tick;
use peg_render::Painter;

use super::Theatre;
use super::export::Export;
use crate::games::Playable;
use crate::screens::Navigation;
use crate::ui::{Button, Dialog, NameDialog, Naming, Services, Ui, share};

/// Seconds between one look at a GIF's progress and the next.
const PROGRESS_INTERVAL: f64 = 0.1;

pub(super) enum Question {
    Name(NameDialog),
    /// How much of the run a GIF is to show.
    Gif(Dialog),
    /// Where a finished GIF is.
    Share(Dialog, PathBuf),
    /// Whether to leave although a GIF is being made.
    Leave(Dialog),
}

impl<G: Playable> Theatre<G> {
    pub(super) fn show_question(
        &mut self,
        painter: &mut Painter,
        ui: &mut Ui,
    ) -> Option<Navigation> {
        let mut question = self.question.take()?;
        let Some(leaves) = self.ask(&mut question, painter, ui) else {
            self.question = Some(question);
            return None;
        };
        ui.keep_moving();
        leaves.then_some(Navigation::Back)
    }

    /// Tells of a GIF that is finished, once no other question is in the way.
    pub(super) fn follow_export(&mut self, ui: &mut Ui) {
        let is_free = matches!(self.question, None | Some(Question::Leave(_)));
        let Some(export) = self.export.as_mut().filter(|_| is_free) else { return };
        match export.poll() {
            None => return ui.wake_after(PROGRESS_INTERVAL),
            Some(Ok(file)) => self.question = Some(Question::Share(Dialog::default(), file)),
            Some(Err(trouble)) => {
                self.question = None;
                ui.services.notices.post(trouble);
            }
        }
        self.export = None;
    }

    /// Once it is answered, returns whether the answer is to leave the theatre.
    fn ask(&mut self, question: &mut Question, painter: &mut Painter, ui: &mut Ui) -> Option<bool> {
        match question {
            Question::Name(dialog) => {
                if let Naming::Named(name) = dialog.show(painter, ui, "Keep this run", "Keep")? {
                    self.keep(&name, ui.services);
                }
            }
            Question::Gif(dialog) => {
                if let Some(ticks) = self.ask_for_ticks(dialog, painter, ui)? {
                    let (playback, replays) =
                        (self.transport.run_up_to(*ticks.start()), ui.services.replays.clone());
                    self.export = Some(Export::start(playback, ticks, self.name(), replays));
                }
            }
            Question::Share(dialog, file) => {
                let words =
                    "It is saved in the file below.\nDrop it into a chat, or open it in a browser.";
                share(dialog, painter, ui, "Your GIF is ready", words, file)?;
            }
            Question::Leave(dialog) => {
                let buttons = [
                    (Button::new("Stay").going_back().primary(), false),
                    (Button::new("Leave"), true),
                ];
                let words = "Your GIF is not finished, and leaving will cancel it.";
                return dialog.ask(painter, ui, "Leave now?", words, &buttons);
            }
        }
        Some(false)
    }

    fn ask_for_ticks(
        &self,
        dialog: &mut Dialog,
        painter: &mut Painter,
        ui: &mut Ui,
    ) -> Option<Option<RangeInclusive<Tick>>> {
        let transport = &self.transport;
        let one_move = transport.marks.move_at(transport.now(), transport.end());
        let one_move = one_move
            .filter(|_| self.is_whole())
            .map(|(name, ticks)| (format!("This {}", name.to_lowercase()), ticks));
        let whole = if self.is_whole() { "Whole run" } else { "Make it" };
        let mut buttons = vec![(Button::new("Cancel").going_back(), None)];
        buttons
            .extend(one_move.iter().map(|(name, ticks)| (Button::new(name), Some(ticks.clone()))));
        buttons.push((Button::new(whole).primary(), Some(transport.start()..=transport.end())));
        let words = "Long waits are hurried through. You can go on watching while it is made.";
        dialog.ask(painter, ui, "Make a GIF", words, &buttons)
    }

    fn keep(&mut self, name: &str, services: &mut Services) {
        match services.replays.keep(self.file.as_deref(), &self.replay, &self.notes, name) {
            Ok(file) => {
                (self.file, self.given_name) = (Some(file), Some(name.to_owned()));
                self.is_kept = true;
                services.notices.announce(format!("Kept “{name}” in Replays"));
            }
            Err(error) => services.notices.post(format!("The run was not kept. {error}")),
        }
    }
}
