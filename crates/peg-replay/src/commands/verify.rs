//! `verify`: does a replay reproduce its score?

use std::fmt;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use peg_core::{Discard, Game, Playback, Replay, Unplayable, with_game};
use peg_format::{Document, Kind};

use crate::console::Console;
use crate::fields::fields;
use crate::games::Headless;
use crate::in_order::{self, Window};
use crate::jobs::Jobs;
use crate::report::{Failure, Report, Status};
use crate::search::search;
use crate::source;
use crate::standing::{setup_fields, standing_fields, summary_fields, summary_text};

/// How far playing may run ahead of printing. That many files keep the other cores busy behind one
/// long replay. A replay takes memory in proportion to its file, so that many bytes are thousands of
/// ordinary ones, or a few of the largest levels.
const WINDOW: Window = Window { items: 1024, weight: 16 << 20 };

const EXAMPLES: &str = "\
Examples:
  peg-replay verify my-run.pegr
  peg-replay verify first-light replays --jobs 4 --json

Exits with 0 if every replay reproduces its score, 1 if one diverges, and 2 if one is unreadable.";

/// Play replays again, and compare their checkpoints, outcome and score
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Verify {
    /// Replays, names of built-in levels for their proofs, or folders to search for *.pegr
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    jobs: Jobs,
}

impl Verify {
    pub(super) fn execute(&self, console: &mut Console) {
        let files = || search(&self.paths, Kind::Replay);
        // It draws on standard error, and only if that is a terminal.
        let progress = ProgressBar::no_length();
        if !progress.is_hidden() {
            progress.set_length(files().count() as u64);
        }
        let mut tally = Tally::default();
        let deliver = |report: Report| {
            tally.add(report.status);
            progress.inc(1);
            progress.suspend(|| {
                console.report(report);
                console.flush();
            });
        };
        let sized = files().map(|found| {
            let size = found.size();
            (found, size)
        });
        let pool = self.jobs.pool();
        in_order::for_each(pool.as_ref(), WINDOW, sized, |found| found.report(verify), deliver);
        progress.finish_and_clear();
        if tally.total() > 1 && !console.is_json() {
            console.line(&tally.to_string());
        }
    }
}

fn verify(file: &Path) -> Result<Report, Failure> {
    let document = source::open_as(file, Kind::Replay)?;
    with_game!(document.game(), G => verify_as::<G>(file, &document))
}

fn verify_as<G: Headless>(file: &Path, document: &Document) -> Result<Report, Failure> {
    let (replay, _) = document.replay::<G>()?;
    let playback = play_out(&replay).map_err(|why| Failure::unplayable_replay(file, why))?;
    let mut report = Report::new(file);
    report.fields.extend(setup_fields::<G>(&replay.options, replay.seed));
    report.fields.extend(standing_fields(playback.game()));

    let (name, played) = (file.display(), summary_text(playback.game().summary()));
    if let Some(divergence) = playback.divergence() {
        report.fields.extend(fields! {
            "diverged_after": divergence.after.0,
            "diverged_by": divergence.by.0,
            "claimed": summary_fields(replay.result),
        });
        report.fail(Failure::no(file, divergence));
        report.lines = vec![
            format!("{name}: diverged"),
            format!("  it claims: {}", summary_text(replay.result)),
            format!("  it gives:  {played}"),
        ];
    } else {
        report.lines.push(format!("{name}: reproduces its score: {played}"));
    }
    Ok(report)
}

/// Plays a replay to its end, even past a divergence.
fn play_out<G: Game>(replay: &Replay<G>) -> Result<Playback<G>, Unplayable> {
    let mut playback = Playback::new(replay)?;
    while !playback.is_finished() {
        playback.step(&mut Discard);
    }
    Ok(playback)
}

/// How many files ended in each way.
#[derive(Default)]
struct Tally {
    verified: u64,
    failed: u64,
    unreadable: u64,
}

impl Tally {
    fn add(&mut self, status: Status) {
        match status {
            Status::Yes => self.verified += 1,
            Status::No => self.failed += 1,
            Status::Trouble => self.unreadable += 1,
        }
    }

    fn total(&self) -> u64 {
        self.verified + self.failed + self.unreadable
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { verified, failed, unreadable } = self;
        write!(f, "{verified} verified, {failed} failed, {unreadable} unreadable")
    }
}
