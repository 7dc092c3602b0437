//! The library's dialogs. Each is about the chosen level.

use std::path::Path;

use egui::{Key, Rect, Sense, vec2};
use peg_render::theme::{self, GOLD};
use peg_render::{Painter, Text};

use super::Library;
use crate::Request;
use crate::games::Editable;
use crate::ui::{Button, Dialog, NameDialog, Naming, Ui, paragraph};

const SHARE_WIDTH: f32 = 600.0;
const PATH_SIZE: f32 = 18.0;
const PATH_LINE: f32 = 24.0;

pub(super) enum Question {
    Rename(NameDialog),
    Share(Dialog),
    /// With the name of the built-in level that it would go back to.
    Reset(Dialog, Option<String>),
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
        // Enter takes the harmless answer.
        let buttons = |verb| {
            [(Button::new("Cancel").going_back().primary(), false), (Button::new(verb), true)]
        };
        match question {
            Question::Rename(dialog) => {
                if let Naming::Named(name) = dialog.show(painter, ui, "Rename level", "Rename")? {
                    self.rename(&name, ui.services);
                }
            }
            Question::Share(dialog) => share(dialog, self.chosen().path()?, painter, ui)?,
            Question::Reset(dialog, original) => {
                let start = original.as_ref().map_or("an empty board".into(), |original| {
                    format!("the built-in level “{original}”")
                });
                let words = format!(
                    "“{name}” goes back to {start}. What it holds now is kept in the trash folder."
                );
                if dialog.ask(painter, ui, "Reset level?", &words, &buttons("Reset"))? {
                    self.reset(ui.services);
                }
            }
            Question::Delete(dialog) => {
                let words = format!("“{name}” leaves your library and goes to the trash folder.");
                if dialog.ask(painter, ui, "Delete level?", &words, &buttons("Delete"))? {
                    self.delete(ui.services);
                }
            }
        }
        Some(())
    }
}

#[derive(Clone, Copy)]
enum Sharing {
    CopyPath,
    ShowFolder,
    Done,
}

/// Stays open until it is closed, so that the path is still there if no file manager appears.
fn share(dialog: &mut Dialog, path: &Path, painter: &mut Painter, ui: &mut Ui) -> Option<()> {
    let buttons = [
        (Button::new("Copy path"), Sharing::CopyPath),
        (Button::new("Show folder"), Sharing::ShowFolder),
        (Button::new("Done").primary(), Sharing::Done),
    ];
    let words = "Send this file to a friend.\nThey drop it on the game's window to play it.";
    let path_text = path.display().to_string();
    let mut lines = painter.wrap(&path_text, PATH_SIZE, SHARE_WIDTH - 36.0);
    lines.drain(..lines.len().saturating_sub(8));
    let size = vec2(SHARE_WIDTH, 92.0 + lines.len() as f32 * PATH_LINE);
    let body = |painter: &mut Painter, ui: &mut Ui, body: Rect| {
        paragraph(painter, ui, body, words);
        let hollow = body.with_min_y(body.top() + 68.0);
        theme::well(painter, hollow, 12.0);
        ui.area(painter, hollow, &path_text, Sense::hover());
        for (line, row) in lines.into_iter().zip(0u8..) {
            let at = hollow.center_top() + vec2(0.0, 12.0 + (f32::from(row) + 0.5) * PATH_LINE);
            painter.text(at, Text::new(line, PATH_SIZE).color(GOLD));
        }
    };
    let chosen = dialog.show_form(painter, ui, "Share level", &buttons, size, body);
    match chosen.or(ui.keyboard.typed(Key::Escape).then_some(Sharing::Done))? {
        Sharing::CopyPath => {
            ui.copy(path_text);
            ui.services.notices.announce("Path copied".into());
        }
        Sharing::ShowFolder => {
            ui.services.requests.push(Request::ShowFolder(path.parent()?.into()));
        }
        Sharing::Done => return Some(()),
    }
    None
}
