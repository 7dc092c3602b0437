//! What a command has to say about one file, for people and for programs.

use std::fmt;
use std::path::Path;

use peg_core::{Replay, Unplayable, VerifyError};
use peg_format::{Notes, replay_to_bytes, save};
use peg_levels::UnknownName;

use crate::fields::{Fields, fields};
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

impl From<UnknownName> for Failure {
    fn from(error: UnknownName) -> Self {
        Self::trouble(error.to_string())
    }
}
