//! The folder that holds what a player has saved.

mod autosave;
mod autosaver;
mod files;
mod ledger;
mod levels;
mod profiles;
mod replays;
mod settings;
mod story;

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::tz::TimeZone;

pub(crate) use autosave::{Autosaves, Home, Slot};
pub(crate) use autosaver::Autosaver;
pub(crate) use files::{Failure, Listed, without_path};
pub(crate) use levels::{LevelFile, Levels, read_built_in};
pub(crate) use profiles::{Finished, Improvement, ProfileId, Profiles, Progress, Standing};
pub(crate) use replays::{
    Assistance, LevelKey, Replays, RunFacts, RunSource, SavedRun, bests, given_name,
};
pub(crate) use settings::Preferences;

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

/// The present moment as files hold it: in UTC, as RFC 3339.
pub(crate) fn date_now() -> String {
    Timestamp::now().strftime("%Y-%m-%dT%H:%M:%SZ").to_string()
}

/// A moment as the player reads it.
pub(crate) fn local_date(date: Timestamp) -> String {
    date.to_zoned_datetime(TimeZone::system()).strftime("%-d %b %Y, %H:%M").to_string()
}

/// Makes the data folder and those inside it, or says why nothing can be saved.
pub(crate) fn prepare(data_dir: &Path) -> Result<(), String> {
    [levels::FOLDER, replays::FOLDER, profiles::FOLDER]
        .into_iter()
        .try_for_each(|folder| fs::create_dir_all(data_dir.join(folder)))
        .map_err(|error| format!("Nothing can be saved in {}: {error}", data_dir.display()))
}
