//! The folder that holds what a player has saved.

mod autosave;
mod autosaver;
mod files;
mod levels;
mod replays;

use std::fs;
use std::path::{Path, PathBuf};

pub(crate) use autosave::{Autosaves, Home, Slot};
pub(crate) use autosaver::Autosaver;
pub(crate) use files::{Failure, Listed, without_path};
pub(crate) use levels::{LevelFile, Levels, read_built_in};
pub(crate) use replays::{
    Assistance, LevelKey, Replays, RunFacts, RunSource, SavedRun, bests, given_name,
};

/// A `data` folder beside the executable if there is one, and otherwise the platform's folder for it.
pub fn default_data_dir() -> PathBuf {
    let beside_the_executable =
        std::env::current_exe().ok().map(|path| path.with_file_name("data"));
    let of_the_platform = || directories::ProjectDirs::from("", "", "Peg Arcade");
    beside_the_executable
        .filter(|folder| folder.is_dir())
        .or_else(|| Some(of_the_platform()?.data_dir().to_owned()))
        .unwrap_or_else(|| "peg-arcade-data".into())
}

/// Makes the data folder and those inside it, or says why nothing can be saved.
pub(crate) fn prepare(data_dir: &Path) -> Result<(), String> {
    [levels::FOLDER, replays::FOLDER, "profiles"]
        .into_iter()
        .try_for_each(|folder| fs::create_dir_all(data_dir.join(folder)))
        .map_err(|error| format!("Nothing can be saved in {}: {error}", data_dir.display()))
}
