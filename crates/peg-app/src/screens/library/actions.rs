//! What can be done with the chosen level.

use std::path::Path;

use egui::Key;
use peg_format::Document;
use peg_format::limits::NAME_LENGTH;

use super::Library;
use super::questions::Question;
use crate::data::{self, Failure, Home, LevelFile};
use crate::games::Editable;
use crate::screens::Screen;
use crate::screens::card::{Card, Source};
use crate::screens::editing::Editing;
use crate::screens::play::{Billing, Play};
use crate::screens::shelf::ShelfAction;
use crate::ui::{Button, Dialog, NameDialog, Services, Ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Edit,
    Play,
    Rename,
    Duplicate,
    Share,
    Reset,
    /// Takes a modified built-in level back to the original.
    Revert,
    Delete,
}

impl ShelfAction for Action {
    const ALL: &[Self] = &[
        Self::Edit,
        Self::Play,
        Self::Rename,
        Self::Duplicate,
        Self::Share,
        Self::Reset,
        Self::Delete,
    ];

    fn button(self) -> Button<'static> {
        match self {
            Self::Edit => Button::new("Edit").primary(),
            Self::Play => Button::new("Play"),
            Self::Rename => Button::new("Rename"),
            Self::Duplicate => Button::new("Duplicate"),
            Self::Share => Button::new("Share"),
            Self::Reset => Button::new("Reset"),
            Self::Revert => Button::new("Revert"),
            Self::Delete => Button::new("Delete"),
        }
    }

    fn key(self) -> Option<Key> {
        match self {
            Self::Play => Some(Key::P),
            Self::Rename => Some(Key::F2),
            Self::Delete => Some(Key::Delete),
            _ => None,
        }
    }
}

impl Action {
    /// A built-in level that can be modified has Revert in the place of Reset.
    pub(super) fn offered_for<G: Editable>(card: &Card<G>) -> Vec<Self> {
        let reverts = card.is_modified() || G::MODIFIES_BUILT_INS && card.path().is_none();
        let offered =
            |&action| if reverts && action == Self::Reset { Self::Revert } else { action };
        Self::ALL.iter().map(offered).collect()
    }

    pub(super) fn applies_to<G: Editable>(self, card: &Card<G>) -> bool {
        let (is_file, is_readable) = (card.path().is_some(), card.contents().is_ok());
        match self {
            Self::Edit | Self::Play | Self::Duplicate => is_readable,
            Self::Rename | Self::Reset => is_file && is_readable,
            Self::Share => card.file().is_some(),
            Self::Revert => card.is_modified(),
            Self::Delete => is_file,
        }
    }
}

impl<G: Editable> Library<G> {
    /// Does something, or asks about it first. Returns the screen that it leads to.
    pub(super) fn act(&mut self, action: Action, ui: &mut Ui) -> Option<Box<dyn Screen>> {
        ui.keep_moving();
        let services = &mut *ui.services;
        match action {
            Action::Edit => {
                let (level, home) = self.read(services)?;
                return Some(Box::new(Editing::<G>::new(&level, home, services)));
            }
            Action::Play => {
                let (level, _) = self.read(services)?;
                let billing = match self.chosen().source {
                    Source::BuiltIn(built_in, _) => Billing::in_place_of(built_in, level),
                    Source::File(_) => Billing::of(&level),
                };
                return Play::<G>::start(billing, services);
            }
            Action::Duplicate => {
                let (mut level, home) = self.read(services)?;
                let name = name_of_copy(G::level_name(&level));
                G::set_name(&mut level, &name);
                let copy = services.levels.add::<G>(&level, home.origin);
                self.report(copy, format!("Made “{name}”"), services);
            }
            Action::Rename => {
                self.question = Some(Question::Rename(NameDialog::new(&self.chosen().name())));
            }
            Action::Share => self.question = Some(Question::Share(Dialog::default())),
            Action::Reset => {
                let origin = services.levels.origin(self.chosen().path()?);
                let original = origin.map(data::read_built_in::<G>);
                let original = original.map(|level| G::level_name(&level).to_owned());
                self.question = Some(Question::Reset(Dialog::default(), original));
            }
            Action::Revert => self.question = Some(Question::Revert(Dialog::default())),
            Action::Delete => self.question = Some(Question::Delete(Dialog::default())),
        }
        None
    }

    pub(super) fn rename(&mut self, name: &str, services: &mut Services) {
        let Some((mut level, Home { file: Some(file), .. })) = self.read(services) else { return };
        G::set_name(&mut level, name);
        let renamed = services.levels.rename::<G>(&file, &level);
        self.report(renamed, format!("Renamed to “{name}”"), services);
    }

    pub(super) fn reset(&mut self, services: &mut Services) {
        let Some((old, Home { file: Some(file), origin })) = self.read(services) else { return };
        let name = G::level_name(&old);
        let mut level = origin.map_or_else(|| G::blank(name), data::read_built_in::<G>);
        G::set_name(&mut level, name);
        let reset = services.levels.overwrite::<G>(&file, &level);
        self.report(reset, format!("Reset “{name}”"), services);
    }

    pub(super) fn revert(&mut self, services: &mut Services) {
        let Source::BuiltIn(built_in, _) = self.chosen().source else { return };
        let reverted = services.levels.revert(built_in);
        self.refresh(services, None);
        match reverted {
            Ok(()) => services.notices.announce(format!("Reverted “{}”", self.chosen().name())),
            Err(failure) => services.notices.post(format!("It was not reverted. {failure}")),
        }
    }

    pub(super) fn delete(&mut self, services: &mut Services) {
        let (name, Some(path)) = (self.chosen().name(), self.chosen().path()) else { return };
        match services.levels.delete(path) {
            Ok(()) => services.notices.announce(format!("Moved “{name}” to the trash")),
            Err(failure) => services.notices.post(format!("It was not deleted. {failure}")),
        }
        self.refresh(services, None);
    }

    pub(super) fn import(&mut self, path: &Path, document: &Document, services: &mut Services) {
        if services.levels.holds(path) {
            services.notices.announce("That level is in your library already".into());
            return self.refresh(services, Some(path));
        }
        match document.level::<G>() {
            Ok(level) => {
                let name = G::level_name(&level);
                let imported = services.levels.import(path, name);
                self.report(imported, format!("Added “{name}”"), services);
            }
            Err(error) => services.notices.post(error.to_string()),
        }
    }

    /// The chosen level as it is on disk now, which may be newer than its card.
    fn read(&self, services: &mut Services) -> Option<(G::Level, Home)> {
        let levels = &services.levels;
        let (listed, origin) = match &self.chosen().source {
            Source::File(listed) => (listed.clone(), levels.origin(&listed.path)),
            &Source::BuiltIn(origin, _) => match levels.modification(origin) {
                Some(listed) => (listed, Some(origin)),
                None => {
                    let file = G::MODIFIES_BUILT_INS.then(|| levels.place_of(origin));
                    let home = Home { file, origin: Some(origin) };
                    return Some((data::read_built_in::<G>(origin), home));
                }
            },
        };
        let read =
            LevelFile::open(&listed.path).and_then(|(file, read)| Ok((file, read.level::<G>()?)));
        let (file, level) = read.map_err(|error| services.notices.post(error.to_string())).ok()?;
        Some((level, Home { file: Some(file), origin }))
    }

    fn report(
        &mut self,
        result: Result<LevelFile, Failure>,
        news: String,
        services: &mut Services,
    ) {
        match &result {
            Ok(_) => services.notices.announce(news),
            Err(failure) => services.notices.post(format!("That did not work. {failure}")),
        }
        self.refresh(services, result.ok().map(|file| file.path).as_deref());
    }
}

fn name_of_copy(name: &str) -> String {
    const SUFFIX: &str = " copy";
    name.chars().take(NAME_LENGTH - SUFFIX.len()).chain(SUFFIX.chars()).collect()
}
