//! The record of every run played, and the GIFs made of them.

mod pruning;
mod saved;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;
use peg_core::{Replay, Score, with_game};
use peg_format::{Document, Error, Kind, Notes, Stored};

pub(crate) use self::saved::{LevelKey, RunFacts, RunSource, SavedRun, bests, given_name};
use super::files::{self, Failure};
use super::levels::absolute;
use super::{Finished, date_now};

pub(super) const FOLDER: &str = "replays";
const GIF_FOLDER: &str = "gifs";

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

/// Whether a run had help, such as a hint. One that did is never a best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Assistance {
    None,
    Assisted,
}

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

    /// Writes a run that belongs to no profile.
    pub(crate) fn save<G: Stored>(
        &self,
        replay: &Replay<G>,
        total: Score,
        assistance: Assistance,
    ) -> Result<(), Error> {
        self.add_played(replay, total, assistance, Notes::default()).map(drop)
    }

    /// Writes a player's run, and returns the name of its file.
    pub(crate) fn save_for<G: Stored>(
        &self,
        player: &str,
        replay: &Replay<G>,
        run: &Finished,
        is_high_score: bool,
    ) -> Result<String, Error> {
        let mut notes = Notes::default();
        notes.set(PLAYER, player);
        if is_high_score {
            notes.set(HIGH_SCORE, "true");
        }
        let path = self.add_played(replay, run.merit.total, run.assistance, notes)?;
        Ok(path.file_name().unwrap_or_default().to_string_lossy().into_owned())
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
    ) -> Result<PathBuf, Error> {
        if let Some(file) = file.filter(|file| self.holds(file) && file.is_file()) {
            return self.name(file, name).map(|()| file.to_owned());
        }
        let mut copied = Notes::default();
        notes.iter().filter(|&(key, _)| key != TOTAL).for_each(|(key, note)| copied.set(key, note));
        copied.set(NAME, name);
        self.add(replay, copied)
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
        let mut runs: Vec<_> = files.into_iter().take(most).map(run).collect();
        runs.sort_by_key(|run| std::cmp::Reverse(run.date));
        runs
    }

    /// Writes a GIF under a free name that suits `name`.
    pub(crate) fn save_gif(&self, name: &str, bytes: &[u8]) -> Result<PathBuf, Error> {
        let folder = self.data_dir.join(GIF_FOLDER);
        files::create(&folder, &peg_format::file_stem(name), "gif", |_| Ok(bytes))
    }

    fn folder(&self) -> PathBuf {
        self.data_dir.join(FOLDER)
    }

    /// Writes a run that has just been played, and sets about pruning the oldest.
    fn add_played<G: Stored>(
        &self,
        replay: &Replay<G>,
        total: Score,
        assistance: Assistance,
        mut notes: Notes,
    ) -> Result<PathBuf, Error> {
        notes.set(TOTAL, total.to_string());
        if assistance == Assistance::Assisted {
            notes.mark_assisted();
        }
        let path = self.add(replay, notes)?;
        let replays = self.clone();
        // With no thread to be had, the next run to end will try again.
        let _ = std::thread::Builder::new().spawn(move || replays.prune());
        Ok(path)
    }

    /// Writes a run under a new name that sorts by date.
    fn add<G: Stored>(&self, replay: &Replay<G>, mut notes: Notes) -> Result<PathBuf, Error> {
        let now = Timestamp::now();
        if notes.get(DATE).is_none() {
            notes.set(DATE, date_now());
        }
        let level = peg_format::file_stem(G::level_name(&replay.level));
        let stem = format!("{}_{}_{level}", now.strftime("%Y-%m-%d_%H-%M-%S"), G::ID);
        files::create(&self.folder(), &stem, EXTENSION, |name| {
            notes.set(SAVED_AS, name);
            peg_format::replay_to_bytes(replay, &notes)
        })
    }
}

/// Nothing that is guarded here can be left half changed by a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
