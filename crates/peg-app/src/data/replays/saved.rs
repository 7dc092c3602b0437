//! What lists and pruning know of a run. It is small, however large the run's file.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::Arc;

use jiff::Timestamp;
use peg_core::{GameId, Outcome, Score, Tick, with_game};
use peg_format::limits::NAME_LENGTH;
use peg_format::{Document, Error, Kind, Merit, Notes};
use peg_levels::BuiltIn;

use super::{DATE, HIGH_SCORE, NAME, SAVED_AS, TOTAL};
use crate::data::files::{Listed, without_path};
use crate::games::Playable;

#[derive(Clone, Debug)]
pub(crate) enum RunSource {
    File(Listed),
    /// The run that wins a built-in level.
    Proof(&'static BuiltIn),
}

impl RunSource {
    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::File(file) => Some(&file.path),
            Self::Proof(_) => None,
        }
    }

    pub(crate) fn open(&self) -> Result<Document, Error> {
        match self {
            Self::File(file) => Document::open_as(&file.path, Kind::Replay),
            Self::Proof(level) => Document::from_bytes(level.id, level.proof),
        }
    }
}

/// The same for all runs of one level: its game, and a hash of its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LevelKey(GameId, u64);

#[derive(Debug)]
pub(crate) struct SavedRun {
    pub source: RunSource,
    /// When it was played, or failing that when its file was written.
    pub date: Option<Timestamp>,
    /// Or why its file cannot be read.
    pub facts: Result<RunFacts, String>,
}

#[derive(Debug)]
pub(crate) struct RunFacts {
    pub level: LevelKey,
    /// The name that it was given, or else its level's.
    pub title: String,
    /// Its mode's name, in a game that has several.
    pub mode: Option<&'static str>,
    pub outcome: Outcome,
    /// Whether its game cannot be won, so that its end is no loss.
    pub is_endless: bool,
    pub merit: Merit,
    /// Its total, with its game's unit.
    pub tally: String,
    pub length: Tick,
    pub is_assisted: bool,
    /// Whether it is safe from pruning even if it is no best.
    pub is_kept: bool,
    pub(super) is_high_score: bool,
    is_ranked: bool,
    date: Option<Timestamp>,
}

impl SavedRun {
    pub(crate) fn read(source: RunSource) -> Self {
        let path = source.path().unwrap_or(Path::new(""));
        let facts = source
            .open()
            .and_then(
                |document| with_game!(document.game(), G => RunFacts::read::<G>(&document, path)),
            )
            .map_err(|error| without_path(&error, path));
        let mut run = Self { source, date: None, facts };
        let written = || Timestamp::try_from(run.file()?.modified?).ok();
        run.date = run.facts.as_ref().ok().and_then(|facts| facts.date).or_else(written);
        run
    }

    pub(super) fn file(&self) -> Option<&Listed> {
        match &self.source {
            RunSource::File(file) => Some(file),
            RunSource::Proof(_) => None,
        }
    }
}

impl RunFacts {
    fn read<G: Playable>(document: &Document, path: &Path) -> Result<Self, Error> {
        let (replay, notes) = document.replay::<G>()?;
        let mut level = DefaultHasher::new();
        peg_format::level_to_json::<G>(&replay.level)?.hash(&mut level);
        let (name, total) = (given_name(&notes), notes.get(TOTAL).and_then(|it| it.parse().ok()));
        let is_renamed =
            notes.get(SAVED_AS).is_none_or(|name| path.file_name() != Some(name.as_ref()));
        let played = || replay.verify().map_or(replay.result.score, |game| game.total());
        let (mode, result) = (G::mode(&replay.options), replay.result);
        let points = total.map_or_else(played, Score);
        Ok(Self {
            mode: mode.and_then(|mode| G::ABOUT.name_of(mode)),
            level: LevelKey(G::ID, level.finish()),
            outcome: result.outcome,
            is_endless: G::ABOUT.is_endless(),
            merit: mode
                .map_or(points.into(), |mode| G::merit(&replay.level, mode, points, result.ticks)),
            tally: (G::ABOUT.tally)(points),
            length: result.ticks,
            is_assisted: notes.is_assisted(),
            is_kept: name.is_some() || is_renamed || total.is_none(),
            is_high_score: notes.get(HIGH_SCORE).is_some(),
            is_ranked: total.is_some()
                && !notes.is_assisted()
                && mode.is_some()
                && G::qualifies(result.outcome, points),
            date: notes.get(DATE).and_then(|date| date.parse().ok()),
            title: name.unwrap_or_else(|| G::level_name(&replay.level).to_owned()),
        })
    }
}

/// What a player has called a run. A note can be of any length, and a name cannot.
pub(crate) fn given_name(notes: &Notes) -> Option<String> {
    let name = notes.get(NAME).filter(|name| !name.trim().is_empty())?;
    Some(name.chars().take(NAME_LENGTH).collect())
}

/// For each of `runs`, which are newest first, whether it is its level's best run or best win in
/// its mode. A record stands until it is beaten.
pub(crate) fn bests(runs: &[Arc<SavedRun>]) -> Vec<bool> {
    let mut records = HashMap::new();
    for (index, run) in runs.iter().enumerate() {
        let Ok(facts @ RunFacts { is_ranked: true, .. }) = &run.facts else { continue };
        for among_wins in [false, facts.outcome == Outcome::Won] {
            let record = records
                .entry((facts.level, facts.mode, among_wins))
                .or_insert((facts.merit, index));
            *record = (facts.merit, index).max(*record);
        }
    }
    let mut bests = vec![false; runs.len()];
    records.into_values().for_each(|(_, index)| bests[index] = true);
    bests
}
