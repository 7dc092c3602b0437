//! Listing, creating and discarding the files of the data folder, whatever they hold.

use std::cmp::Reverse;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use peg_format::{Error, ErrorKind};

const TRASH: &str = "trash";

/// A file that has not been read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Listed {
    pub path: PathBuf,
    pub size: u64,
    pub(super) modified: Option<SystemTime>,
}

impl Listed {
    /// The ordinary file at `path`, if there is one.
    pub(super) fn at(path: PathBuf) -> Option<Self> {
        let metadata = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
        Some(Self { path, size: metadata.len(), modified: metadata.modified().ok() })
    }
}

/// Why something could not be done with a file.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    Format(#[from] Error),
    #[error("{}: {}", .0.display(), .1)]
    Disk(PathBuf, io::Error),
}

/// Every file in `folder` that has this extension and is not hidden, the latest first.
pub(super) fn list(folder: &Path, extension: &str) -> Vec<Listed> {
    let listed = |entry: fs::DirEntry| {
        let path = entry.path();
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        let is_wanted = !is_hidden && path.extension()?.eq_ignore_ascii_case(extension);
        is_wanted.then(|| Listed::at(path))?
    };
    let mut files: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().filter_map(listed).collect();
    files.sort_by_cached_key(|file| (Reverse(file.modified), file.path.clone()));
    files
}

/// Writes a file under the first name that is free: `stem`, or that with a number. `contents` is
/// given the name.
pub(super) fn create<B: AsRef<[u8]>>(
    folder: &Path,
    stem: &str,
    extension: &str,
    mut contents: impl FnMut(&str) -> Result<B, Error>,
) -> Result<PathBuf, Error> {
    // If this fails, so does the saving, which says why.
    let _ = fs::create_dir_all(folder);
    for name in names(stem, extension) {
        let path = folder.join(&name);
        if path.symlink_metadata().is_err() {
            match peg_format::save_new(&path, contents(&name)?.as_ref()) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists && folder.is_dir() => {}
                saved => return saved.map(|()| path),
            }
        }
    }
    unreachable!("there is no end to the names")
}

/// The names that a file may take, in the order in which they are tried.
pub(super) fn names(stem: &str, extension: &str) -> impl Iterator<Item = String> {
    let numbered = (2u64..).map(move |copy| format!("{stem}-{copy}.{extension}"));
    std::iter::once(format!("{stem}.{extension}")).chain(numbered)
}

/// Writes a file in the trash, under a name like that of `original`.
pub(super) fn create_in_trash(
    data_dir: &Path,
    original: &Path,
    bytes: &[u8],
) -> Result<PathBuf, Error> {
    create_like(&data_dir.join(TRASH), original, bytes)
}

/// Moves a file of the data folder to the trash.
pub(super) fn discard(data_dir: &Path, path: &Path) -> Result<(), Failure> {
    move_into(&data_dir.join(TRASH), path).map(drop)
}

/// Moves a file to a free name in `folder`, and returns that.
pub(super) fn move_into(folder: &Path, path: &Path) -> Result<PathBuf, Failure> {
    // An empty file claims a free name, which the move then takes over.
    let place = create_like(folder, path, &[])?;
    if let Err(error) = fs::rename(path, &place) {
        let _ = fs::remove_file(&place);
        return Err(Failure::Disk(path.to_owned(), error));
    }
    Ok(place)
}

fn create_like(folder: &Path, original: &Path, bytes: &[u8]) -> Result<PathBuf, Error> {
    let [stem, extension] = [original.file_stem(), original.extension()]
        .map(|part| peg_format::file_stem(&part.unwrap_or_default().to_string_lossy()));
    create(folder, &stem, &extension, |_| Ok(bytes))
}

/// What is wrong with a file, for a place that names the file already.
pub(crate) fn without_path(error: &Error, path: &Path) -> String {
    error.to_string().replacen(&format!("{}: ", path.display()), "", 1)
}
