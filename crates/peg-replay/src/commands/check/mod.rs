//! `check`: does a level keep the rules, and can a profile or settings file be read?

mod saved_data;

use std::path::{Path, PathBuf};

use peg_core::{Problem, Severity, with_game};
use peg_format::{Document, ErrorKind, Kind};
use peg_levels::Source;

use crate::console::Console;
use crate::fields::{Fields, fields};
use crate::games::Headless;
use crate::report::{Failure, Report};
use crate::search::search;
use crate::source;
use crate::text::counted;

/// How many of a level's problems are printed as messages: about a screenful.
const MESSAGES_SHOWN: usize = 50;

const EXAMPLES: &str = "\
Examples:
  peg-replay check my-level.json
  peg-replay check my-levels --json

Exits with 0 if every level can be played (warnings or not), 1 if one breaks a rule, and 2 if one
is unreadable.";

/// Check levels for broken rules, and warn of doubtful things such as overlaps
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Check {
    /// Levels, names of built-in ones, profiles or settings files, or folders to search for *.json
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
}

impl Check {
    pub(super) fn execute(&self, console: &mut Console) {
        for found in search(&self.paths, Kind::Level) {
            console.report(found.report(check));
        }
    }
}

fn check(file: &Path) -> Result<Report, Failure> {
    let document = match source::read_as(Source::of(file)?, Kind::Level) {
        Err(error) if error.kind() == ErrorKind::WrongKind => {
            return Ok(saved_data::check(file).unwrap_or(Err(error))?);
        }
        document => document?,
    };
    with_game!(document.game(), G => check_as::<G>(file, &document))
}

fn check_as<G: Headless>(file: &Path, document: &Document) -> Result<Report, Failure> {
    let level = document.level::<G>()?;
    let problems = G::check(&level);
    let (errors, warnings): (Vec<_>, Vec<_>) =
        problems.iter().partition(|problem| problem.severity == Severity::Error);

    let mut report = Report::new(file);
    report.messages = messages(file, &problems);
    report.fields.extend(fields! {
        "kind": "level",
        "game": G::ID.name(),
        "name": G::level_name(&level),
        "errors": listed(&errors),
        "warnings": listed(&warnings),
    });
    let mut pass = |verdict: String| report.lines.push(format!("{}: {verdict}", file.display()));
    match (errors.len(), warnings.len()) {
        (0, 0) => pass("ok".to_owned()),
        (0, warnings) => pass(format!("ok, with {}", counted(warnings, "warning"))),
        (errors, _) => {
            report.refuse(file, &format!("cannot be played: {}", counted(errors, "error")));
        }
    }
    Ok(report)
}

fn messages(file: &Path, problems: &[Problem]) -> Vec<String> {
    let message = |problem: &Problem| match problem.severity {
        Severity::Error => format!("error: {}: {problem}", file.display()),
        _ => format!("warning: {}: {problem}", file.display()),
    };
    let mut messages: Vec<_> = problems.iter().take(MESSAGES_SHOWN).map(message).collect();
    if let more @ 1.. = problems.len() - messages.len() {
        messages.push(format!("{}: and {more} more; --json lists them all", file.display()));
    }
    messages
}

fn listed(problems: &[&Problem]) -> Vec<Fields> {
    let describe =
        |problem: &&Problem| fields! {"place": problem.place, "message": problem.message};
    problems.iter().map(describe).collect()
}
