//! `verify`: does a replay reproduce its score?

use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use peg_core::{Discard, Game, Playback, Replay, Unplayable, with_game};
use peg_format::{Document, Kind};
use rayon::prelude::*;

use crate::console::Console;
use crate::games::Headless;
use crate::jobs::Jobs;
use crate::paths::{self, Found};
use crate::report::{Failure, Report, Status, fields, summary_fields, summary_text};

const EXAMPLES: &str = "\
Examples:
  peg-replay verify my-run.pegr
  peg-replay verify levels replays --jobs 4 --json

Exits with 0 if every replay reproduces its score, 1 if one diverges, and 2 if one is unreadable.";

/// Play replays again, and compare their checkpoints, outcome and score
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Verify {
    /// Replays, or folders to search for *.pegr
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    jobs: Jobs,
}

impl Verify {
    pub(super) fn execute(&self, console: &mut Console) {
        let reports = self.verify_all(paths::search(&self.paths, Kind::Replay));
        let tally = (reports.len() > 1 && !console.is_json()).then(|| tally(&reports));
        reports.into_iter().for_each(|report| console.report(report));
        if let Some(tally) = tally {
            console.line(&tally);
        }
    }

    fn verify_all(&self, files: Vec<Found>) -> Vec<Report> {
        // It draws on standard error, and only if that is a terminal.
        let progress = ProgressBar::new(files.len() as u64);
        let report = |found: Found| {
            let report = found.report(verify);
            progress.inc(1);
            report
        };
        let reports = self.jobs.run(|| files.into_par_iter().map(report).collect());
        progress.finish_and_clear();
        reports
    }
}

fn verify(file: &Path) -> Result<Report, Failure> {
    let document = Document::open_as(file, Kind::Replay)?;
    with_game!(document.game(), G => verify_as::<G>(file, &document))
}

fn verify_as<G: Headless>(file: &Path, document: &Document) -> Result<Report, Failure> {
    let (replay, _) = document.replay::<G>()?;
    let playback = play_out(&replay).map_err(|why| Failure::unplayable_replay(file, why))?;
    let mut report = Report::new(file);
    report.add_standing(playback.game());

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

fn tally(reports: &[Report]) -> String {
    let count = |status| reports.iter().filter(|report| report.status == status).count();
    let (yes, no, trouble) = (count(Status::Yes), count(Status::No), count(Status::Trouble));
    format!("{yes} verified, {no} failed, {trouble} unreadable")
}
