//! The runs on show. They are read on other threads, so that no number of files holds up a frame.

use std::collections::HashMap;
use std::sync::Arc;

use egui::Rect;
use peg_core::with_game;
use peg_render::{Drawn, Painter};

use crate::background::Background;
use crate::data::{LevelKey, Replays, RunSource, SavedRun, bests};

/// The latest files are shown before the rest are read: this many, which fill the first pages.
const FIRST_READ: usize = 24;

/// Draws a level's thumbnail.
pub(super) type Picture = Box<dyn Fn(&mut Painter, Rect) + Send>;

/// A run, and whether it is a best.
pub(super) type Entry = (Arc<SavedRun>, bool);

#[derive(Default)]
pub(super) struct Listing {
    pub entries: Vec<Entry>,
    first: Background<Vec<Entry>>,
    whole: Background<Vec<Entry>>,
    /// For the levels in view, or nothing for one whose file could no longer be read.
    pictures: HashMap<LevelKey, Option<Picture>>,
    painting: Background<Vec<(LevelKey, Option<Picture>)>>,
}

impl Listing {
    pub(super) fn of_proofs() -> Self {
        let read = |level| (Arc::new(SavedRun::read(RunSource::Proof(level))), false);
        let mut listing = Self::default();
        listing.whole.ask(move || peg_levels::ALL.iter().map(read).collect());
        listing
    }

    pub(super) fn of_saved_runs(replays: &Replays) -> Self {
        let (mut listing, folder) = (Self::default(), replays.clone());
        // Which are the best is not known until all are read.
        listing
            .first
            .ask(move || folder.runs(FIRST_READ).into_iter().map(|run| (run, false)).collect());
        listing.read_again(replays);
        listing
    }

    pub(super) fn read_again(&mut self, replays: &Replays) {
        let replays = replays.clone();
        self.whole.ask(move || {
            let runs = replays.runs(usize::MAX);
            let bests = bests(&runs);
            runs.into_iter().zip(bests).collect()
        });
    }

    pub(super) fn is_reading(&self) -> bool {
        self.first.is_working() || self.whole.is_working()
    }

    pub(super) fn is_working(&self) -> bool {
        self.is_reading() || self.painting.is_working()
    }

    /// Entries to take the place of these, if any have been read.
    pub(super) fn poll(&mut self) -> Option<Vec<Entry>> {
        if self.first.is_working() { self.first.poll() } else { self.whole.poll() }
    }

    /// Sees to the pictures of these entries, and lets go of all others.
    pub(super) fn bring_into_view(&mut self, shown: impl Iterator<Item = usize>) {
        let level_of = |index: usize| {
            let (run, _) = &self.entries[index];
            Some((run.facts.as_ref().ok()?.level, run.source.clone()))
        };
        let mut wanted: HashMap<_, _> = shown.filter_map(level_of).collect();
        self.pictures.retain(|level, _| wanted.remove(level).is_some());
        if !wanted.is_empty() && !self.painting.is_working() {
            let read = |(level, source)| (level, picture_of(&source));
            self.painting.ask(move || wanted.into_iter().map(read).collect());
        }
        self.pictures.extend(self.painting.poll().into_iter().flatten());
    }

    pub(super) fn picture(&self, run: &SavedRun) -> Option<&Picture> {
        self.pictures.get(&run.facts.as_ref().ok()?.level)?.as_ref()
    }
}

fn picture_of(source: &RunSource) -> Option<Picture> {
    let document = source.open().ok()?;
    with_game!(document.game(), G => {
        let level = document.replay::<G>().ok()?.0.level;
        Some(Box::new(move |painter, rect| G::thumbnail(&level, painter, rect)))
    })
}
