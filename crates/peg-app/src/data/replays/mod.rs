//! The record of every run played, and the GIFs made of them.

mod pruning;
mod recording;
mod saved;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use peg_core::{Replay, with_game};
use peg_format::{Document, Error, Kind, Notes, Stored};

pub(crate) use self::recording::{Assistance, Recording};
pub(crate) use self::saved::{LevelKey, RunFacts, RunSource, SavedRun, bests, given_name};
use super::files::{self, Failure, absolute};
use super::folders::{GIFS, REPLAYS};

const EXTENSION: &str = Kind::Replay.extension();

/// The note that holds the name that a file was given here. One that has another was named by its owner.
const SAVED_AS: &str = "saved_as";

/// The note that holds what a run is ranked by: its score and its bonus. One without it is not ranked.
const TOTAL: &str = "total";

/// The note that holds what the player calls a run.
const NAME: &str = "name";

/// The note on a run that entered a profile's high scores. It is in the replay, and not looked up in
/// the profiles, so that it still protects the run while its profile is damaged or in the trash.
const HIGH_SCORE: &str = "high_score";

const DATE: &str = "date";
const PLAYER: &str = "player";

/// The replays folder. Clones share what has been read of it, and can go to other threads.
#[derive(Clone)]
pub(crate) struct Replays {
    data_dir: PathBuf,
    known: Arc<Mutex<HashMap<PathBuf, Arc<SavedRun>>>>,
    /// Held while a file is named or pruned, so that none is both.
    changing: Arc<Mutex<()>>,
}

impl Replays {
    pub(crate) fn new(data_dir: &Path) -> Self {
        Self { data_dir: absolute(data_dir), known: Arc::default(), changing: Arc::default() }
    }

    /// Writes a run that has been played, and returns the name of its file. It sets about pruning
    /// the oldest.
    pub(crate) fn save(&self, recording: &Recording) -> Result<String, Failure> {
        let (path, replays) = (self.add(recording)?, self.clone());
        // With no thread to be had, the next run to end will try again.
        let _ = std::thread::Builder::new().spawn(move || replays.prune());
        Ok(path.file_name().unwrap_or_default().to_string_lossy().into_owned())
    }

    /// Moves a run's autosave here, if it can be read. That takes no room on the disk, and a crash
    /// leaves it in one place or the other. No other run has its name, part of which is random.
    pub(crate) fn take_in(&self, autosave: &Path) -> Result<(), Failure> {
        let document = Document::open_as(autosave, Kind::Replay)?;
        with_game!(document.game(), G => document.replay::<G>().map(drop))?;
        files::make_folder(&self.folder())?;
        fs::rename(autosave, self.folder().join(autosave.file_name().unwrap_or_default()))
            .map_err(|error| Failure::Disk("move", autosave.to_owned(), error))
    }

    /// The file of this name in the folder, if it is there. A path finds nothing.
    pub(crate) fn find(&self, name: &str) -> Option<PathBuf> {
        let is_bare = Path::new(name).file_name() == Some(name.as_ref());
        Some(self.folder().join(name)).filter(|file| is_bare && file.is_file())
    }

    /// Names a run, so that it is never pruned, and returns its file. If `file` is not one in this
    /// folder the run is copied here, unranked: someone else may have played it.
    pub(crate) fn keep<G: Stored>(
        &self,
        file: Option<&Path>,
        replay: &Replay<G>,
        notes: &Notes,
        name: &str,
    ) -> Result<PathBuf, Failure> {
        if let Some(file) = file.filter(|file| self.holds(file) && file.is_file()) {
            self.name(file, name)?;
            return Ok(file.to_owned());
        }
        let mut copied = Notes::default();
        notes.iter().filter(|&(key, _)| key != TOTAL).for_each(|(key, note)| copied.set(key, note));
        copied.set(NAME, name);
        self.add(&Recording::new(replay.clone(), copied))
    }

    pub(crate) fn holds(&self, file: &Path) -> bool {
        absolute(file).parent() == Some(&self.folder())
    }

    /// Puts a name in the notes of a file.
    pub(crate) fn name(&self, file: &Path, name: &str) -> Result<(), Error> {
        let _changing = lock(&self.changing);
        let document = Document::open_as(file, Kind::Replay)?;
        let bytes = with_game!(document.game(), G => {
            let (replay, mut notes) = document.replay::<G>()?;
            notes.set(NAME, name);
            peg_format::replay_to_bytes(&replay, &notes)?
        });
        peg_format::save(file, &bytes)
    }

    /// Moves a file to the trash.
    pub(crate) fn delete(&self, file: &Path) -> Result<(), Failure> {
        files::discard(&self.data_dir, file)
    }

    /// The runs in the `most` latest files, the newest first. It reads each file that is new to
    /// it, so it is no work for a frame.
    pub(crate) fn runs(&self, most: usize) -> Vec<Arc<SavedRun>> {
        let run = |file: files::Listed| {
            let known = lock(&self.known).get(&file.path).cloned();
            known.filter(|run| run.file() == Some(&file)).unwrap_or_else(|| {
                let path = file.path.clone();
                let run = Arc::new(SavedRun::read(RunSource::File(file)));
                lock(&self.known).insert(path, Arc::clone(&run));
                run
            })
        };
        let files = files::list(&self.folder(), EXTENSION);
        lock(&self.known).retain(|path, _| path.is_file());
        let mut runs: Vec<_> = files.into_iter().take(most).map(run).collect();
        runs.sort_by_key(|run| std::cmp::Reverse(run.date));
        runs
    }

    /// Writes a GIF under a free name that suits `name`.
    pub(crate) fn save_gif(&self, name: &str, bytes: &[u8]) -> Result<PathBuf, Failure> {
        let folder = self.data_dir.join(GIFS);
        files::create(&folder, &peg_format::file_stem(name), "gif", |_| Ok(bytes))
    }

    fn folder(&self) -> PathBuf {
        self.data_dir.join(REPLAYS)
    }

    fn add(&self, recording: &Recording) -> Result<PathBuf, Failure> {
        files::create(&self.folder(), &recording.stem, EXTENSION, |name| recording.to_bytes(name))
    }
}

/// Nothing that is guarded here can be left half changed by a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
