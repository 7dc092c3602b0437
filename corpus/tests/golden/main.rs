//! The golden replays: that they stay as they are, and that they leave nothing out.

mod coverage;
mod pins;
mod runner;

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

fn in_corpus(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every file in a folder and those below it, in order of name.
fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path())
}
