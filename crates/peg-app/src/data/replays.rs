//! The record of every run played.

use std::collections::HashMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use peg_core::{GameId, Outcome, Replay, Score, with_game};
use peg_format::{Document, Error, ErrorKind, Notes, Stored};

pub(super) const FOLDER: &str = "replays";

const EXTENSION: &str = "pegr";

/// How many ordinary runs are kept.
const KEPT: usize = 200;

/// Pruning reads every file, so it waits until there are this many.
const CROWDED: usize = 250;

/// The note that holds the name that a file was given here. One that has another was named by its owner.
const SAVED_AS: &str = "saved_as";

/// The note that holds what a run is ranked by: its score and its bonus.
const TOTAL: &str = "total";

/// Whether a run had help, such as a hint. One that did is never a best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Assistance {
    None,
    Assisted,
}

pub(crate) struct Replays {
    folder: PathBuf,
}

impl Replays {
    pub(crate) fn new(data_dir: &Path) -> Self {
        Self { folder: data_dir.join(FOLDER) }
    }

    /// Writes a run under a new name that sorts by date, and prunes the oldest.
    pub(crate) fn save<G: Stored>(
        &self,
        replay: &Replay<G>,
        total: Score,
        assistance: Assistance,
    ) -> Result<(), Error> {
        // If this fails, so does the saving, which says why.
        let _ = fs::create_dir_all(&self.folder);
        let now = jiff::Timestamp::now();
        let level = peg_format::file_stem(G::level_name(&replay.level));
        let stem = format!("{}_{}_{level}", now.strftime("%Y-%m-%d_%H-%M-%S"), G::ID);
        let mut notes = Notes::default();
        notes.set("date", now.strftime("%Y-%m-%dT%H:%M:%SZ").to_string());
        notes.set(TOTAL, total.to_string());
        if assistance == Assistance::Assisted {
            notes.mark_assisted();
        }

        for copy in 1.. {
            let name = if copy == 1 {
                format!("{stem}.{EXTENSION}")
            } else {
                format!("{stem}_{copy}.{EXTENSION}")
            };
            notes.set(SAVED_AS, &name);
            match peg_format::save_new(
                &self.folder.join(name),
                &peg_format::replay_to_bytes(replay, &notes)?,
            ) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists && self.folder.is_dir() => {}
                Err(error) => return Err(error),
                Ok(()) => break,
            }
        }
        self.prune();
        Ok(())
    }

    /// Deletes the oldest ordinary runs. A level's best run and best win stay, and so does every
    /// file that was renamed, cannot be read, or was not written here.
    fn prune(&self) {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let is_replay =
            |path: &PathBuf| path.extension().is_some_and(|extension| extension == EXTENSION);
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(is_replay).collect();
        if paths.len() < CROWDED {
            return;
        }
        paths.sort();
        let runs: Vec<_> = paths.iter().filter_map(|path| Run::read(path)).collect();

        let mut bests = HashMap::new();
        for run in &runs {
            for among_wins in [false, run.is_won] {
                let best = bests.entry((run.level, among_wins)).or_insert(run);
                if run.total > best.total {
                    *best = run;
                }
            }
        }
        let is_best = |run: &Run| {
            [false, run.is_won]
                .iter()
                .any(|&among_wins| bests[&(run.level, among_wins)].path == run.path)
        };
        for run in runs.iter().filter(|run| !is_best(run)).rev().skip(KEPT) {
            // A file that will not go does no harm.
            let _ = fs::remove_file(run.path);
        }
    }
}

/// What pruning needs to know of a replay that still has the name it was saved with.
struct Run<'a> {
    path: &'a Path,
    /// The game, and a hash of the level's file.
    level: (GameId, u64),
    is_won: bool,
    total: i64,
}

impl<'a> Run<'a> {
    fn read(path: &'a Path) -> Option<Self> {
        let document = Document::open(path).ok()?;
        let mut level = DefaultHasher::new();
        let (result, notes) = with_game!(document.game(), G => {
            let (replay, notes) = document.replay::<G>().ok()?;
            peg_format::level_to_json::<G>(&replay.level).ok()?.hash(&mut level);
            (replay.result, notes)
        });
        (path.file_name()? == notes.get(SAVED_AS)?).then_some(Self {
            path,
            level: (document.game(), level.finish()),
            is_won: result.outcome == Outcome::Won,
            total: notes.get(TOTAL)?.parse().ok()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use peg_core::pegs::{Color, Level, Options, Peg, Pegs};
    use peg_core::{Point, Recorder, Seed};

    use super::*;

    fn run_on(name: &str) -> Replay<Pegs> {
        let mut level = Level::new(name);
        level.pegs.push(Peg::new(Point::new(400.0, 300.0), Color::Orange));
        Recorder::new(&level, Options::default(), Seed(0)).unwrap().replay()
    }

    fn files(replays: &Replays) -> Vec<PathBuf> {
        fs::read_dir(&replays.folder).unwrap().map(|entry| entry.unwrap().path()).collect()
    }

    #[test]
    fn any_level_name_stays_inside_the_folder_and_overwrites_nothing() {
        let data = tempfile::tempdir().unwrap();
        let replays = Replays::new(data.path());
        for name in ["../x", "../x", "CON", "a/b", "A/B", "🎯", ""] {
            replays.save(&run_on(name), Score(0), Assistance::None).unwrap();
        }
        assert_eq!(files(&replays).len(), 7);
        assert_eq!(fs::read_dir(data.path()).unwrap().count(), 1);
    }

    #[test]
    fn pruning_spares_the_best_the_named_and_the_unreadable() {
        let data = tempfile::tempdir().unwrap();
        let replays = Replays::new(data.path());
        fs::create_dir(&replays.folder).unwrap();
        let write = |name: &str, saved_as: &str, replay: &Replay<Pegs>, total: usize| {
            let mut notes = Notes::default();
            notes.set(SAVED_AS, saved_as);
            notes.set(TOTAL, total.to_string());
            fs::write(
                replays.folder.join(name),
                peg_format::replay_to_bytes(replay, &notes).unwrap(),
            )
            .unwrap();
        };
        let mut win = run_on("Usual");
        win.result.outcome = Outcome::Won;
        write("0-best.pegr", "0-best.pegr", &run_on("Usual"), 9_000);
        write("0-best-win.pegr", "0-best-win.pegr", &win, 1);
        write("0-only.pegr", "0-only.pegr", &run_on("Rare"), 0);
        write("0-named.pegr", "0-other.pegr", &run_on("Usual"), 0);
        fs::write(replays.folder.join("0-broken.pegr"), "not a replay").unwrap();
        for number in 0..CROWDED {
            let name = format!("1-{number:03}.pegr");
            write(&name, &name, &run_on("Usual"), number);
        }

        replays.save(&run_on("Usual"), Score(0), Assistance::None).unwrap();

        let exists = |name: &str| replays.folder.join(format!("{name}.pegr")).exists();
        assert!(
            ["0-best", "0-best-win", "0-only", "0-named", "0-broken", "1-249"]
                .into_iter()
                .all(exists)
        );
        assert!(!exists("1-000"));
        assert_eq!(files(&replays).len(), KEPT + 5);
    }
}
