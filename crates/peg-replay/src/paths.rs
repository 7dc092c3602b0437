//! Finding the files to read, and protecting them from being written.

use std::fs;
use std::path::{Path, PathBuf};

use peg_format::{Document, Kind};
use walkdir::WalkDir;

use crate::report::{Failure, Report};

/// One result of a search.
pub(crate) enum Found {
    File(PathBuf),
    /// A folder that gave no files, and why.
    Nothing(PathBuf, String),
}

impl Found {
    /// What `examine` says of the file, or why there is none.
    pub(crate) fn report(self, examine: impl FnOnce(&Path) -> Result<Report, Failure>) -> Report {
        match self {
            Self::File(file) => Report::of(&file, examine(&file)),
            Self::Nothing(folder, why) => {
                Report::of(&folder, Err(Failure::trouble(format!("{}: {why}", folder.display()))))
            }
        }
    }
}

/// Each of `paths` that is not a folder, and in place of each folder the files of `kind` under it,
/// in order of name.
pub(crate) fn search(paths: &[PathBuf], kind: Kind) -> Vec<Found> {
    let expand = |path: &PathBuf| {
        if path.is_dir() { search_folder(path, kind) } else { vec![Found::File(path.clone())] }
    };
    paths.iter().flat_map(expand).collect()
}

/// Links to folders are not followed, so a search cannot go round in circles.
fn search_folder(folder: &Path, kind: Kind) -> Vec<Found> {
    let mut found = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        match entry {
            Ok(entry) if looks_like(entry.path(), kind) => {
                found.push(Found::File(entry.into_path()));
            }
            Ok(_) => {}
            Err(error) => {
                let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
                let path = error.path().unwrap_or(folder);
                found.push(Found::Nothing(path.to_owned(), format!("cannot search it: {cause}")));
            }
        }
    }
    if found.is_empty() {
        let why = format!("there are no {kind}s (*.{}) in this folder", kind.extension());
        found.push(Found::Nothing(folder.to_owned(), why));
    }
    found
}

fn looks_like(path: &Path, kind: Kind) -> bool {
    // macOS leaves a `._NAME` beside each file that it copies to a foreign disk.
    let is_sidecar =
        path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._"));
    // A pipe would block the search. A broken link is kept, so that it is reported.
    has_extension(path, kind.extension()) && !is_sidecar && (path.is_file() || !path.exists())
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|actual| actual.eq_ignore_ascii_case(extension))
}

/// Refuses an `output` that is one of the command's `inputs` by any name, or is somebody's level.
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
    } else {
        return Ok(());
    };
    let output = output.display();
    Err(Failure::trouble(format!("{output}: will not overwrite {what}; choose another name")))
}
