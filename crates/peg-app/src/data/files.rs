//! Listing, reading, creating and discarding the files of the data folder, whatever they hold.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use peg_format::{Error, ErrorKind, limits, plain_cause};

use super::folders::TRASH;

/// How [`peg_format::save`] names the draft that it writes and then renames.
const DRAFT_PREFIX: &str = ".saving-";

/// No save takes this long, so a draft of this age was left by a crash.
const STALE: Duration = Duration::from_secs(60);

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

    pub(super) fn is_stale(&self) -> bool {
        self.modified.and_then(|time| time.elapsed().ok()).is_some_and(|age| age > STALE)
    }
}

/// Why something could not be done with a file.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    Format(#[from] Error),
    /// What was to be done, to which path, and the system's answer.
    #[error("{}: cannot {} it: {}", .1.display(), .0, plain_cause(.2))]
    Disk(&'static str, PathBuf, io::Error),
}

impl Failure {
    /// Whether the fault lies with the disk and not with what was to be written, so that another try
    /// may work.
    pub(crate) fn may_pass(&self) -> bool {
        let Self::Format(error) = self else { return true };
        matches!(error.kind(), ErrorKind::Io | ErrorKind::NotFound | ErrorKind::AlreadyExists)
    }
}

pub(super) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

pub(super) fn make_folder(folder: &Path) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|error| Failure::Disk("make", folder.to_owned(), error))
}

/// Opens the empty file whose lock stands for something else.
pub(super) fn open_lock(path: &Path) -> io::Result<File> {
    File::options().create(true).append(true).read(true).open(path)
}

/// The bytes of an ordinary file that is within the limit on size.
pub(super) fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let read = fs::metadata(path).and_then(|metadata| {
        if !metadata.is_file() || metadata.len() > limits::FILE_SIZE as u64 {
            return Err(io::Error::other("it is too large, or not an ordinary file"));
        }
        fs::read(path)
    });
    read.map_err(|error| Failure::Disk("read", path.to_owned(), error))
}

/// Removes what saves that were cut short have left in `folder`.
pub(super) fn remove_stale_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(DRAFT_PREFIX.as_bytes())
            && Listed::at(entry.path()).is_some_and(|draft| draft.is_stale())
        {
            // One that will not go does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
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
) -> Result<PathBuf, Failure> {
    make_folder(folder)?;
    for name in names(stem, extension) {
        let path = folder.join(&name);
        if path.symlink_metadata().is_err() {
            match peg_format::save_new(&path, contents(&name)?.as_ref()) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                saved => return Ok(saved.map(|()| path)?),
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

/// Puts a copy of a file in the trash.
pub(super) fn copy_to_trash(data_dir: &Path, path: &Path) -> Result<(), Failure> {
    create_like(&data_dir.join(TRASH), path, &read(path)?).map(drop)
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
        return Err(Failure::Disk("move", path.to_owned(), error));
    }
    Ok(place)
}

fn create_like(folder: &Path, original: &Path, bytes: &[u8]) -> Result<PathBuf, Failure> {
    let [stem, extension] = [original.file_stem(), original.extension()]
        .map(|part| peg_format::file_stem(&part.unwrap_or_default().to_string_lossy()));
    create(folder, &stem, &extension, |_| Ok(bytes))
}

/// What is wrong with a file, for a place that names the file already.
pub(crate) fn without_path(error: &Error, path: &Path) -> String {
    error.to_string().replacen(&format!("{}: ", path.display()), "", 1)
}
