//! Which files a command must not write over.

use std::fs;
use std::path::{Path, PathBuf};

use peg_core::with_game;
use peg_format::{Document, Kind};

use crate::report::Failure;

/// Refuses an `output` that is one of the command's `inputs` by any name, or is somebody's level
/// or run.
pub(crate) fn check_output<'a>(
    output: &Path,
    inputs: impl IntoIterator<Item = &'a PathBuf>,
) -> Result<(), Failure> {
    let Ok(target) = fs::canonicalize(output) else { return Ok(()) };
    let is_target = |input| fs::canonicalize(input).is_ok_and(|input| input == target);
    let what = if inputs.into_iter().any(is_target) {
        "a file that this command reads"
    } else if target.is_file() && Document::open_as(&target, Kind::Level).is_ok() {
        "a level"
    } else if target.is_file() && is_a_players_run(&target) {
        "a run that the game saved"
    } else {
        return Ok(());
    };
    let output = output.display();
    Err(Failure::trouble(format!("{output}: will not overwrite {what}; choose another name")))
}

/// The game dates each run that it saves, and these commands date none.
fn is_a_players_run(file: &Path) -> bool {
    Document::open_as(file, Kind::Replay).is_ok_and(|document| {
        with_game!(document.game(), G => document.replay::<G>().is_ok_and(|(_, notes)| notes.get("date").is_some()))
    })
}
