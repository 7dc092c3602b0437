//! Finding the files to read in the folders that a command is given.

use std::path::{Path, PathBuf};
use std::{fs, iter};

use peg_format::Kind;
use walkdir::{DirEntry, WalkDir};

use crate::report::{Failure, Report};

/// One result of a search.
pub(crate) enum Found {
    File(PathBuf),
    /// A folder that gave no files, and why.
    Nothing(PathBuf, String),
}

impl Found {
    /// The file's length in bytes, or 0 if that cannot be told.
    pub(crate) fn size(&self) -> u64 {
        match self {
            Self::File(file) => fs::metadata(file).map_or(0, |metadata| metadata.len()),
            Self::Nothing(..) => 0,
        }
    }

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
/// in order of name. It holds only the names in the folders that it is inside.
pub(crate) fn search(paths: &[PathBuf], kind: Kind) -> impl Iterator<Item = Found> {
    paths.iter().flat_map(move |path| {
        let folder = path.is_dir().then(|| search_folder(path, kind));
        let file = folder.is_none().then(|| Found::File(path.clone()));
        folder.into_iter().flatten().chain(file)
    })
}

/// Links to folders are not followed, so a search cannot go round in circles.
fn search_folder(folder: &Path, kind: Kind) -> impl Iterator<Item = Found> {
    let examine = move |entry: walkdir::Result<DirEntry>| match entry {
        Ok(entry) => looks_like(entry.path(), kind).then(|| Found::File(entry.into_path())),
        Err(error) => {
            let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
            let path = error.path().unwrap_or(folder);
            Some(Found::Nothing(path.to_owned(), format!("cannot search it: {cause}")))
        }
    };
    let mut found = WalkDir::new(folder).sort_by_file_name().into_iter().filter_map(examine);
    let first = found.next().unwrap_or_else(|| {
        let why = format!("there are no {kind}s (*.{}) in this folder", kind.extension());
        Found::Nothing(folder.to_owned(), why)
    });
    iter::once(first).chain(found)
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
