//! What a crash must not lose: unsaved work in an editor, and a run that is being played. Each has
//! a file of its own, and a lock beside it that the system lets go of however the program ends. A
//! file whose lock is free was abandoned.

mod work;
mod writer;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use peg_format::Kind;

pub(crate) use self::work::Home;
pub(crate) use self::writer::Autosaver;
use super::files::{self, Failure, Listed};
use super::{dates, folders};

const LOCK_EXTENSION: &str = "lock";

pub(crate) struct Autosaves {
    data_dir: PathBuf,
}

impl Autosaves {
    /// Also removes the locks that a crash has left with no file to guard.
    pub(crate) fn open(data_dir: &Path) -> Self {
        let autosaves = Self { data_dir: files::absolute(data_dir) };
        // A new one may be about to be locked.
        for lock in autosaves.list(LOCK_EXTENSION).into_iter().filter(Listed::is_stale) {
            autosaves.slot(lock.path).lock();
        }
        autosaves
    }

    /// A place for one level or replay. Nothing is on disk until it is written.
    pub(crate) fn new_slot(&self, kind: Kind) -> Slot {
        let clock = || jiff::Timestamp::now().subsec_nanosecond().unsigned_abs();
        let chance = getrandom::u32().unwrap_or_else(|_| clock());
        let name = format!("{}_{chance:08x}.{}", dates::stem_now(), kind.extension());
        self.slot(self.data_dir.join(folders::AUTOSAVE).join(name))
    }

    /// Takes hold of each autosave of a kind that no running game holds, the oldest first.
    pub(crate) fn abandoned(&self, kind: Kind) -> Vec<Slot> {
        let mut paths: Vec<_> = self.list(kind.extension()).into_iter().map(|it| it.path).collect();
        paths.sort();
        let claim = |path| {
            let mut slot = self.slot(path);
            (slot.lock() && slot.path.exists()).then_some(slot)
        };
        paths.into_iter().filter_map(claim).collect()
    }

    fn list(&self, extension: &str) -> Vec<Listed> {
        files::list(&self.data_dir.join(folders::AUTOSAVE), extension)
    }

    fn slot(&self, path: PathBuf) -> Slot {
        Slot { path, data_dir: self.data_dir.clone(), lock: None }
    }
}

/// One autosave's file, and the right to it. Dropping it removes the lock and leaves the file.
pub(crate) struct Slot {
    path: PathBuf,
    data_dir: PathBuf,
    lock: Option<File>,
}

impl Slot {
    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn clear(&mut self) {
        // One that will not go is recovered once more, which loses nothing.
        let _ = fs::remove_file(&self.path);
    }

    fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        files::make_folder(&self.data_dir.join(folders::AUTOSAVE))?;
        self.lock();
        Ok(peg_format::save(&self.path, bytes)?)
    }

    /// Returns whether no other game holds it. Where there can be no locks, none does.
    fn lock(&mut self) -> bool {
        if self.lock.is_none()
            && let Ok(file) = files::open_lock(&self.lock_path())
        {
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return false;
            }
            self.lock = Some(file);
        }
        true
    }

    fn lock_path(&self) -> PathBuf {
        self.path.with_extension(LOCK_EXTENSION)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        if self.lock.is_some() {
            let _ = fs::remove_file(self.lock_path());
        }
    }
}
