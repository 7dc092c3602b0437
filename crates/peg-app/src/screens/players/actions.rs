//! What can be done with the chosen profile, and the questions that come first.

use egui::Key;
use peg_render::Painter;

use super::{Player, Players};
use crate::screens::Navigation;
use crate::screens::shelf::ShelfAction;
use crate::ui::{Button, Dialog, NameDialog, Naming, Services, Ui};

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Choose,
    New,
    Rename,
    Delete,
}

impl ShelfAction for Action {
    const ALL: &[Self] = &[Self::Choose, Self::New, Self::Rename, Self::Delete];

    fn button(self) -> Button<'static> {
        match self {
            Self::Choose => Button::new("That's me").primary(),
            Self::New => Button::new("New player"),
            Self::Rename => Button::new("Rename"),
            Self::Delete => Button::new("Delete"),
        }
    }

    fn key(self) -> Option<Key> {
        match self {
            Self::Rename => Some(Key::F2),
            Self::Delete => Some(Key::Delete),
            Self::Choose | Self::New => None,
        }
    }
}

pub(super) enum Question {
    New(NameDialog),
    Rename(NameDialog),
    Delete(Dialog),
}

impl Players {
    /// Does something, or asks about it first.
    pub(super) fn act(&mut self, action: Action, ui: &mut Ui) -> Option<Navigation> {
        ui.keep_moving();
        self.question = Some(match action {
            Action::Choose => {
                ui.services.choose_profile(&self.chosen().id);
                return Some(Navigation::Back);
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
            Question::Rename(dialog) => {
                if let Naming::Named(name) = dialog.show(painter, ui, "Rename player", "Rename")? {
                    ui.services.profiles.rename(&player.id, name);
                }
            }
            Question::Delete(dialog) => {
                let words = format!(
                    "“{}” goes to the trash folder, with every star and score. The replays stay.",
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

fn delete(player: &Player, services: &mut Services) {
    let mut news = Vec::new();
    match services.profiles.delete(&player.id, &mut news) {
        Ok(()) => services.notices.announce(format!("Moved “{}” to the trash", player.name)),
        Err(failure) => news.push(format!("It was not deleted. {failure}")),
    }
    services.notices.post_all(news);
}
