//! What can be done with the chosen profile, and the questions that come first.

use egui::Key;
use peg_render::Painter;

use super::{Player, Players};
use crate::screens::Navigation;
use crate::screens::shelf::ShelfAction;
use crate::ui::{Button, Dialog, NameDialog, Naming, Services, Ui};

/// It leaves room for a number in the name that is offered for a copy.
const LONGEST_STEM: usize = peg_format::limits::NAME_LENGTH - 10;

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Choose,
    New,
    Rename,
    Delete,
    /// The same as choosing, among saved games.
    Load,
    Save,
    SaveCopy,
}

/// What can be done where profiles are shown as saved games.
pub(super) const OF_SAVES: &[Action] =
    &[Action::Load, Action::Save, Action::SaveCopy, Action::New, Action::Rename, Action::Delete];

impl ShelfAction for Action {
    const ALL: &[Self] = &[Self::Choose, Self::New, Self::Rename, Self::Delete];

    fn button(self) -> Button<'static> {
        match self {
            Self::Choose => Button::new("That's me").primary(),
            Self::New => Button::new("New player"),
            Self::Rename => Button::new("Rename"),
            Self::Delete => Button::new("Delete"),
            Self::Load => Button::new("Load").primary(),
            Self::Save => Button::new("Save"),
            Self::SaveCopy => Button::new("Save as"),
        }
    }

    fn key(self) -> Option<Key> {
        match self {
            Self::Rename => Some(Key::F2),
            Self::Delete => Some(Key::Delete),
            _ => None,
        }
    }
}

pub(super) enum Question {
    New(NameDialog),
    SaveCopy(NameDialog),
    Rename(NameDialog),
    Delete(Dialog),
}

impl Players {
    /// Does something, or asks about it first.
    pub(super) fn act(&mut self, action: Action, ui: &mut Ui) -> Option<Navigation> {
        ui.keep_moving();
        self.question = Some(match action {
            Action::Choose | Action::Load => {
                ui.services.choose_profile(&self.chosen().id);
                return Some(Navigation::Back);
            }
            Action::Save => {
                ui.services.profiles.touch();
                let name = ui.services.profiles.name().to_owned();
                save(&name, ui.services);
                return None;
            }
            Action::SaveCopy => {
                let stem: String = ui.services.profiles.name().chars().take(LONGEST_STEM).collect();
                let name = format!("{stem} {}", self.players.len() + 1);
                Question::SaveCopy(NameDialog::for_player(&name))
            }
            Action::New => Question::New(NameDialog::for_player("")),
            Action::Rename => Question::Rename(NameDialog::for_player(&self.chosen().name)),
            Action::Delete => Question::Delete(Dialog::default()),
        });
        None
    }

    pub(super) fn show_question(
        &mut self,
        painter: &mut Painter,
        ui: &mut Ui,
    ) -> Option<Navigation> {
        let (player, mut navigation) = (self.chosen().clone(), None);
        match self.question.as_mut()? {
            Question::New(dialog) => {
                if let Naming::Named(name) = dialog.show(painter, ui, "New player", "Create")? {
                    let id = ui.services.profiles.create(&name);
                    ui.services.choose_profile(&id);
                    navigation = Some(Navigation::Back);
                }
            }
            Question::SaveCopy(dialog) => {
                if let Naming::Named(name) = dialog.show(painter, ui, "Save a copy", "Save it")? {
                    ui.services.profiles.copy(&name);
                    save(&name, ui.services);
                }
            }
            Question::Rename(dialog) => {
                if let Naming::Named(name) = dialog.show(painter, ui, "Rename player", "Rename")? {
                    ui.services.profiles.rename(&player.id, name);
                }
            }
            Question::Delete(dialog) => {
                let words = format!(
                    "“{}” goes to the trash folder, with every award and score. The replays stay.",
                    player.name
                );
                if dialog.confirm(painter, ui, "Delete player?", &words, "Delete")? {
                    delete(&player, ui.services);
                }
            }
        }
        self.question = None;
        self.list(ui.services, &player.id);
        ui.keep_moving();
        navigation
    }
}

/// A failure is reported as that of any save is, and tried again.
fn save(name: &str, services: &mut Services) {
    services.save_afresh();
    if services.profiles.is_saved() {
        services.notices.announce(format!("Saved “{name}”"));
    }
}

fn delete(player: &Player, services: &mut Services) {
    let mut news = Vec::new();
    match services.profiles.delete(&player.id, &mut news) {
        Ok(()) => services.notices.announce(format!("Moved “{}” to the trash", player.name)),
        Err(failure) => news.push(format!("It was not deleted. {failure}")),
    }
    services.notices.post_all(news);
}
