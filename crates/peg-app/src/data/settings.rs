//! The settings in force, and their file.

use std::path::Path;

use peg_format::{Error, ErrorKind, Settings};

use super::files::Failure;
use super::ledger::{self, Contents, Ledger};

const FILE: &str = "settings.json";

impl Contents for Settings {
    const NOUN: &str = "settings file";

    fn open(path: &Path) -> Result<Self, Error> {
        Self::open(path)
    }

    fn to_json(&self) -> Result<String, Error> {
        self.to_json()
    }
}

pub(crate) struct Preferences {
    /// What another copy of the game changes is kept in the file, but does not come into force here.
    in_force: Settings,
    /// There is none once the file has turned out to be a newer version's.
    ledger: Option<Ledger<Settings>>,
}

impl Preferences {
    pub(crate) fn load(data_dir: &Path, news: &mut Vec<String>) -> Self {
        let path = data_dir.join(FILE);
        let in_force: Settings = ledger::read(data_dir, &path, news).unwrap_or_default();
        Self { ledger: Some(Ledger::new(data_dir, path, in_force.clone())), in_force }
    }

    pub(crate) fn in_force(&self) -> &Settings {
        &self.in_force
    }

    /// `change` must set values and not toggle them, since it is made to the file's too.
    pub(crate) fn change(&mut self, change: impl Fn(&mut Settings) + 'static) {
        change(&mut self.in_force);
        if let Some(ledger) = &mut self.ledger {
            ledger.change(change);
        }
    }

    pub(crate) fn is_saved(&self) -> bool {
        self.ledger.as_ref().is_none_or(Ledger::is_saved)
    }

    pub(crate) fn save(&mut self, news: &mut Vec<String>) -> Result<(), Failure> {
        match self.ledger.as_mut().map_or(Ok(()), |ledger| ledger.save(news)) {
            Err(Failure::Format(error)) if error.kind() == ErrorKind::Newer => {
                news.push(format!("Changes to the settings last only until you quit. {error}"));
                self.ledger = None;
                Ok(())
            }
            result => result,
        }
    }
}
