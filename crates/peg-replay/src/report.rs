//! What a command has to say about one file, for people and for programs.

use std::fmt;
use std::path::Path;

use peg_core::{Outcome, Point, Replay, Summary, Unplayable, VerifyError};
use peg_format::{Notes, replay_to_bytes, save};
use serde_json::{Map, Value};

use crate::games::Headless;

/// An exit status. The greater is the worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Yes = 0,
    /// The file was read, but a replay diverges, a level breaks a rule or no win was found.
    No = 1,
    /// The call was wrong, or a file could not be read or written.
    Trouble = 2,
}

/// The keys and values of a JSON object, in the order they were added.
pub(crate) type Fields = Map<String, Value>;

/// Builds [`Fields`] from `"key": value` pairs.
macro_rules! fields {
    ($($key:literal: $value:expr),* $(,)?) => {
        $crate::report::Fields::from_iter([$(($key.to_owned(), serde_json::json!($value))),*])
    };
}
pub(crate) use fields;

pub(crate) fn merged<const N: usize>(parts: [Fields; N]) -> Fields {
    parts.into_iter().flatten().collect()
}

pub(crate) fn point(Point { x, y }: Point) -> Fields {
    fields! {"x": x, "y": y}
}

/// A name as JSON spells it: `trick_shot` for `Trick shot`.
pub(crate) fn word(name: &str) -> String {
    name.to_lowercase().replace(' ', "_")
}

/// The answer for one file.
pub(crate) struct Report {
    pub(crate) status: Status,
    /// What `--json` prints.
    pub(crate) fields: Fields,
    /// What is printed without `--json`.
    pub(crate) lines: Vec<String>,
    /// Errors and warnings, which go to standard error either way.
    pub(crate) messages: Vec<String>,
}

impl Report {
    /// A yes with nothing more to say yet.
    pub(crate) fn new(file: &Path) -> Self {
        let fields = fields! {"file": file.to_string_lossy(), "ok": true};
        Self { status: Status::Yes, fields, lines: Vec::new(), messages: Vec::new() }
    }

    /// What `answer` gives, or else a report of its failure.
    pub(crate) fn of(file: &Path, answer: Result<Self, Failure>) -> Self {
        answer.unwrap_or_else(|failure| {
            let mut report = Self::new(file);
            report.fail(failure);
            report
        })
    }

    pub(crate) fn fail(&mut self, Failure { status, message }: Failure) {
        self.status = self.status.max(status);
        self.messages.push(format!("error: {message}"));
        self.fields.extend(fields! {"ok": false, "error": message});
    }

    /// Answers no. That is a result and not an error, so it goes to standard output.
    pub(crate) fn refuse(&mut self, file: &Path, why: &str) {
        let Failure { status, message } = Failure::no(file, why);
        self.status = self.status.max(status);
        self.fields.extend(fields! {"ok": false, "error": message});
        self.lines.push(message);
    }

    /// Writes a replay, and adds its path or else the failure.
    pub(crate) fn save_replay<G: Headless>(
        &mut self,
        to: &Path,
        replay: &Replay<G>,
        notes: &Notes,
    ) {
        match replay_to_bytes(replay, notes).and_then(|bytes| save(to, &bytes)) {
            Ok(()) => {
                self.fields.extend(fields! {"replay": to.to_string_lossy()});
                self.lines.push(format!("  saved as {}", to.display()));
            }
            Err(error) => self.fail(error.into()),
        }
    }

    /// Adds the fields that say where `game` stands.
    pub(crate) fn add_standing<G: Headless>(&mut self, game: &G) {
        self.fields.extend(fields! {"game": G::ID.name()});
        self.fields.extend(summary_fields(game.summary()));
        self.fields.extend(game.standing());
    }
}

/// Why there is no answer for a file, or why it is no.
pub(crate) struct Failure {
    status: Status,
    message: String,
}

impl Failure {
    pub(crate) fn no(file: &Path, why: impl fmt::Display) -> Self {
        Self { status: Status::No, message: format!("{}: {why}", file.display()) }
    }

    pub(crate) fn trouble(message: String) -> Self {
        Self { status: Status::Trouble, message }
    }

    pub(crate) fn unplayable_level(file: &Path, why: Unplayable) -> Self {
        Self::no(file, format!("the level cannot be played: {why}"))
    }

    pub(crate) fn unplayable_replay(file: &Path, why: Unplayable) -> Self {
        Self::no(file, VerifyError::from(why))
    }
}

impl From<peg_format::Error> for Failure {
    fn from(error: peg_format::Error) -> Self {
        Self::trouble(error.to_string())
    }
}

pub(crate) fn summary_fields(summary: Summary) -> Fields {
    fields! {
        "outcome": summary.outcome.name(),
        "ticks": summary.ticks.0,
        "score": summary.score.0,
        "hash": summary.hash.to_string(),
    }
}

/// Such as `won at tick 600 (5.0 s), score 10000, hash 5f0c...`.
pub(crate) fn summary_text(summary: Summary) -> String {
    let Summary { ticks, outcome, score, hash, .. } = summary;
    let still = if outcome == Outcome::Playing { "still " } else { "" };
    let seconds = ticks.seconds().0;
    format!("{still}{outcome} at tick {ticks} ({seconds:.1} s), score {score}, hash {hash}")
}

/// Such as `bonus 0, balls left 9`. What has no value is left out.
pub(crate) fn standing_text(game: &impl Headless) -> String {
    let phrase = |(key, value): (String, Value)| match value {
        Value::Null => None,
        Value::String(text) => Some(format!("{key} {text}").replace('_', " ")),
        value => Some(format!("{key} {value}").replace('_', " ")),
    };
    game.standing().into_iter().filter_map(phrase).collect::<Vec<_>>().join(", ")
}

/// Such as `1 error` or `2 errors`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
