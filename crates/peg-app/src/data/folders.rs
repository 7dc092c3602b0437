//! Where the data folder is, what is inside it, and making it ready.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use peg_core::GameId;
use peg_format::plain_cause;

use super::files;

pub(super) const AUTOSAVE: &str = "autosave";
pub(super) const GIFS: &str = "gifs";
pub(super) const LEVELS: &str = "levels";
pub(super) const PROFILES: &str = "profiles";
pub(super) const REPLAYS: &str = "replays";
pub(super) const TRASH: &str = "trash";

/// Where a file that cannot be understood is put, for its owner to mend.
pub(super) const DAMAGED: &str = "damaged";

/// Holds, for each level that began as a built-in one, a file of the same name with that one's id.
pub(super) const ORIGINS: &str = "origins";

/// What is written to see whether saving works. Some disks find room for a few bytes when full.
const PROBE: [u8; 4096] = [b'\n'; 4096];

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

/// Holds the player's own versions of a game's built-in levels.
pub(super) fn story(data_dir: &Path, game: GameId) -> PathBuf {
    data_dir.join(LEVELS).join("story").join(game.name())
}

/// Clears up after any crash and makes the folders, or says why nothing can be saved. It is better
/// to hear that before a run than after it.
pub(crate) fn prepare(data_dir: &Path) -> Result<(), String> {
    let inside = ["", AUTOSAVE, DAMAGED, GIFS, LEVELS, ORIGINS, PROFILES, REPLAYS, TRASH];
    let stories = GameId::ALL.iter().map(|&game| story(data_dir, game));
    for folder in inside.iter().map(|name| data_dir.join(name)).chain(stories) {
        files::remove_stale_drafts(&folder);
    }
    let blame = |folder: &Path, error| {
        format!("Nothing can be saved in {}: {}", folder.display(), plain_cause(&error))
    };
    fs::create_dir_all(data_dir)
        .and_then(|()| tempfile::tempfile_in(data_dir)?.write_all(&PROBE))
        .map_err(|error| blame(data_dir, error))?;
    let mut folders = [LEVELS, PROFILES, REPLAYS].map(|name| data_dir.join(name)).into_iter();
    folders
        .try_for_each(|folder| fs::create_dir_all(&folder).map_err(|error| blame(&folder, error)))
}
