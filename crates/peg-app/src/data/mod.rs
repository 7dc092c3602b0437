//! The folder that holds what a player has saved.

mod autosave;
mod dates;
mod files;
mod folders;
mod ledger;
mod levels;
mod profiles;
mod replays;
mod settings;
mod story;

pub(crate) use autosave::{Autosaver, Autosaves, Home, Slot};
pub(crate) use dates::{date_now, local_date};
pub(crate) use files::{Failure, Listed, without_path};
pub use folders::default_data_dir;
pub(crate) use folders::prepare;
pub(crate) use levels::{LevelFile, Levels, read_built_in};
pub(crate) use profiles::{Finished, Improvement, ProfileId, Profiles, Progress, Standing};
pub(crate) use replays::{
    Assistance, LevelKey, Recording, Replays, RunFacts, RunSource, SavedRun, bests, given_name,
};
pub(crate) use settings::Preferences;
