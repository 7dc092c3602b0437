//! A file that is changed a little at a time, perhaps by two copies of the game at once.
//!
//! What is saved is never the value in memory but the changes made to it: they are made again, under
//! a lock, to whatever the file holds by then. They wait in memory until that has worked.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use peg_format::{Error, ErrorKind};

use super::files::{self, Failure};
use super::folders::DAMAGED;

/// What to do about a file that was set aside.
pub(super) const REMEDY: &str = "Mend it and move it back to have it again.";

const LOCK: &str = ".lock";

/// How long a frame may wait for another copy of the game to finish saving.
const LOCK_PATIENCE: Duration = Duration::from_millis(250);
const LOCK_INTERVAL: Duration = Duration::from_millis(2);

/// What a [`Ledger`] can hold.
pub(super) trait Contents: Clone {
    /// What a message calls its file.
    const NOUN: &str;

    fn open(path: &Path) -> Result<Self, Error>;

    fn to_json(&self) -> Result<String, Error>;
}

type Change<T> = Box<dyn Fn(&mut T)>;

pub(super) struct Ledger<T> {
    data_dir: PathBuf,
    pub path: PathBuf,
    /// As it was last read or written, with the unsaved changes.
    value: T,
    unsaved: Vec<Change<T>>,
}

impl<T: Contents> Ledger<T> {
    /// Nothing is written until there is a change.
    pub(super) fn new(data_dir: &Path, path: PathBuf, value: T) -> Self {
        Self { data_dir: data_dir.to_owned(), path, value, unsaved: Vec::new() }
    }

    pub(super) fn value(&self) -> &T {
        &self.value
    }

    pub(super) fn change(&mut self, change: impl Fn(&mut T) + 'static) {
        change(&mut self.value);
        self.unsaved.push(Box::new(change));
    }

    pub(super) fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// If the file has gone, or has had to be set aside, all that is in memory takes its place.
    pub(super) fn save(&mut self, news: &mut Vec<String>) -> Result<(), Failure> {
        if self.is_saved() {
            return Ok(());
        }
        self.path.parent().map_or(Ok(()), files::make_folder)?;
        let _lock = lock(&self.data_dir)?;
        let merged = match read_or_set_aside::<T>(&self.data_dir, &self.path, news)? {
            Some(mut found) => {
                self.unsaved.iter().for_each(|change| change(&mut found));
                found
            }
            None => self.value.clone(),
        };
        peg_format::save(&self.path, merged.to_json()?.as_bytes())?;
        self.value = merged;
        self.unsaved.clear();
        Ok(())
    }
}

/// What a file holds. If there is one but it is of no use, `news` says why and what became of it.
pub(super) fn read<T: Contents>(data_dir: &Path, path: &Path, news: &mut Vec<String>) -> Option<T> {
    // Only moving a file needs the lock: another copy may be about to put a sound one in its place.
    let found = T::open(path).map(Some).or_else(|error| match error.kind() {
        ErrorKind::NotFound => Ok(None),
        _ => lock(data_dir).and_then(|_lock| read_or_set_aside(data_dir, path, news)),
    });
    found.unwrap_or_else(|failure| {
        news.push(format!("A {} cannot be used, and is left as it is. {failure}", T::NOUN));
        None
    })
}

fn read_or_set_aside<T: Contents>(
    data_dir: &Path,
    path: &Path,
    news: &mut Vec<String>,
) -> Result<Option<T>, Failure> {
    let error = match T::open(path) {
        Ok(found) => return Ok(Some(found)),
        Err(error) => error,
    };
    match error.kind() {
        ErrorKind::NotFound => Ok(None),
        // Nothing need be wrong with what it holds.
        ErrorKind::Newer | ErrorKind::Io => Err(error.into()),
        _ => {
            let place = files::move_into(&data_dir.join(DAMAGED), path).or(Err(error.clone()))?;
            let (place, why) = (place.display(), files::without_path(&error, path));
            news.push(format!("A damaged {} was set aside as {place}: {why}\n{REMEDY}", T::NOUN));
            Ok(None)
        }
    }
}

/// Keeps other copies of the game waiting until it is dropped, or the program ends in any way.
/// Where no lock can be had at all, going on without one is better than never saving.
pub(super) fn lock(data_dir: &Path) -> Result<Option<File>, Failure> {
    let path = data_dir.join(LOCK);
    let Ok(file) = files::open_lock(&path) else {
        return Ok(None);
    };
    let start = Instant::now();
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if start.elapsed() > LOCK_PATIENCE {
            let why = io::Error::other("another copy of the game holds it");
            return Err(Failure::Disk("lock", path, why));
        }
        std::thread::sleep(LOCK_INTERVAL);
    }
    Ok(Some(file))
}
