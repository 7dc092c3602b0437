//! `solve`: can a level be won?

use std::num::NonZeroU64;
use std::path::PathBuf;

use peg_core::{Replay, with_game};
use peg_format::{Document, Kind, Notes};
use peg_solver::{Effort, Search};

use crate::console::Console;
use crate::fields::fields;
use crate::flags::{Mode, Seeded, parse_count};
use crate::games::Headless;
use crate::jobs::Jobs;
use crate::overwriting::check_output;
use crate::report::{Failure, Report};
use crate::source;
use crate::standing::{setup_fields, standing_fields, standing_text};
use crate::text::counted;
use crate::watching::{is_interrupted, watched};

/// How many of the targets never reached are printed for people: about a screenful.
const UNREACHED_SHOWN: usize = 50;

const EXAMPLES: &str = "\
Examples:
  peg-replay solve my-level.json -o proof.pegr
  peg-replay solve moonshot --effort 2000000 --seed 7
  peg-replay solve my-marbles.json --mode time -o proof.pegr

In Marbles it searches on until it has a Master's run, and else gives the best win that it found.
In Unicorns it prefers 1x and a few arrows placed before the start; `info --inputs` lists them.
Bananas and Chomp have no winning, so it gives the best of an expert bot's runs, and -o saves that.
The result is the same for any --jobs. Ctrl-C stops the search and reports on it so far.

Exits with 0 if it finds a win, and 1 if it does not. The level may still be winnable: try more
effort or, in Pegs and Marbles, another seed. In Bananas it exits with 0 if the run meets every
listed goal, and in Chomp if it lasts until every enemy has come.";

/// Search for a run that wins a level, or for a bot's best run of an endless one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Solve {
    /// The level, or the name of a built-in one
    level: PathBuf,

    /// Save the run as a replay
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,

    #[command(flatten)]
    seeded: Seeded,

    /// The most moves to simulate [default: 200000 shots in Pegs, 12000 throws in Marbles,
    /// 20000000 steps in Unicorns, 16 runs in Bananas and Chomp]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = parse_count::<NonZeroU64>)]
    effort: Option<NonZeroU64>,

    #[command(flatten)]
    mode: Mode,

    #[command(flatten)]
    jobs: Jobs,
}

impl Solve {
    pub(super) fn execute(&self, console: &mut Console) {
        console.report(Report::of(&self.level, self.solve()));
    }

    fn solve(&self) -> Result<Report, Failure> {
        let document = source::open_as(&self.level, Kind::Level)?;
        if let Some(output) = &self.output {
            check_output(output, [&self.level])?;
        }
        with_game!(document.game(), G => self.solve_as::<G>(&document))
    }

    fn solve_as<G: Headless>(&self, document: &Document) -> Result<Report, Failure> {
        let (level, options) = (document.level::<G>()?, self.mode.options::<G>()?);
        let (seed, effort) =
            (self.seeded.seed(), self.effort.map_or(G::USUAL_EFFORT, |most| Effort(most.get())));
        let search = watched("Searching", |watch| {
            self.jobs.run(|| peg_solver::solve::<G>(&level, &options, seed, effort, watch))
        });
        let search = search.map_err(|why| Failure::unplayable_level(&self.level, why))?;

        let mut report = Report::new(&self.level);
        report.fields.extend(setup_fields::<G>(&options, seed));
        report.fields.extend(fields! {
            "found": search.win.is_some(),
            "tried": search.tried,
            "cancelled": is_interrupted(),
        });
        let tried = counted(search.tried as usize, G::MOVE);
        let file = self.level.display();
        match (G::MARK, &search.win) {
            (None, None) => self.report_no_win(&mut report, &search, &level, &tried),
            (None, Some(_)) => {
                report.lines.push(format!("{file}: winnable; found after trying {tried}"));
            }
            (Some(mark), None) => self.refuse(&mut report, &format!("none of {tried} {mark}")),
            (Some(mark), Some(_)) => {
                report.lines.push(format!("{file}: the best of {tried} {mark}"));
            }
        }
        if let Some(run) = search.win.or(search.best_loss) {
            self.report_run(&mut report, &run)?;
        }
        Ok(report)
    }

    fn report_run<G: Headless>(&self, report: &mut Report, run: &Replay<G>) -> Result<(), Failure> {
        let game = run.verify().map_err(|why| Failure::no(&self.level, why))?;
        report.fields.extend(standing_fields(&game));
        report.lines.push(format!("  {}", standing_text(&game)));
        match &self.output {
            Some(output) => report.save_replay(output, run, &Notes::of_solver()),
            None => report.lines.push("  add -o FILE.pegr to save the run".into()),
        }
        Ok(())
    }

    fn refuse(&self, report: &mut Report, why: &str) {
        let stopped = if is_interrupted() { ", when the search was stopped" } else { "" };
        report.refuse(&self.level, &format!("{why}{stopped}"));
    }

    fn report_no_win<G: Headless>(
        &self,
        report: &mut Report,
        search: &Search<G>,
        level: &G::Level,
        tried: &str,
    ) {
        let (names, details): (Vec<_>, Vec<_>) =
            search.unreached.iter().map(|&target| G::target(level, target)).unzip();
        self.refuse(report, &format!("no win found in {tried}"));
        report.fields.extend(fields! {"unreached": details});
        let shown = names.iter().take(UNREACHED_SHOWN);
        report.lines.extend(shown.map(|name| format!("  never reached: {name}")));
        match names.len() {
            0 => report.lines.push("  all that a win needs was reached, but not in one run".into()),
            1..=UNREACHED_SHOWN => {}
            all => report
                .lines
                .push(format!("  and {} more; --json lists them all", all - UNREACHED_SHOWN)),
        }
    }
}
