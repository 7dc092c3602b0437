//! Keeping the folder from growing without end.

use std::fs;

use super::{EXTENSION, Replays, bests, lock};
use crate::data::files::{self, Listed};

/// How many ordinary runs are kept.
pub(super) const KEPT: usize = 200;

/// Pruning reads every file, so it waits until there are this many.
pub(super) const CROWDED: usize = 250;

impl Replays {
    /// Deletes the oldest ordinary runs. A level's best run and best win stay, and so does every
    /// file that set a high score, was named or renamed, cannot be read, or was not written here.
    pub(super) fn prune(&self) {
        if files::list(&self.folder(), EXTENSION).len() < CROWDED {
            return;
        }
        let runs = self.runs(usize::MAX);
        let ordinary = runs.iter().zip(bests(&runs)).filter(|(run, is_best)| {
            !is_best && run.facts.as_ref().is_ok_and(|facts| !facts.is_kept && !facts.is_high_score)
        });
        for file in ordinary.skip(KEPT).filter_map(|(run, _)| run.file()) {
            let _changing = lock(&self.changing);
            // One that has changed since it was read may have been named.
            if Listed::at(file.path.clone()).as_ref() == Some(file) {
                // A file that will not go does no harm.
                let _ = fs::remove_file(&file.path);
                lock(&self.known).remove(&file.path);
            }
        }
    }
}
