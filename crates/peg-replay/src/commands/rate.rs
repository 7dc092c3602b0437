//! `rate`: how hard is a level?

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use peg_core::with_game;
use peg_format::{Document, Kind};

use crate::console::Console;
use crate::fields::{fields, word};
use crate::flags::{Mode, parse_count};
use crate::games::{Headless, Rated, Trial, mode_name};
use crate::jobs::Jobs;
use crate::report::{Failure, Report};
use crate::search::search;
use crate::source;
use crate::watching::{is_interrupted, watched};

const EXAMPLES: &str = "\
Examples:
  peg-replay rate my-level.json
  peg-replay rate first-light moonshot --games 2000 --json
  peg-replay rate my-marbles.json --mode time

The bot aims as imperfectly as a person, and cannot see the random draws to come. The range holds
its true win rate with 95% confidence; four times the games halve it. The result is the same for any
--jobs.

In Marbles a casual, a good and an expert bot each play that many games. The grade is the casual
one's. From their games it suggests the level's \"scores\" in normal mode, and its \"times\" in time mode.

In Unicorns the bot weighs only a few plans at once. A search then finds the best run at 1x, 2x and
3x, and suggests a \"time_limit\" from each.

Bananas and Chomp have no winning and no grade. It shows how far a casual, a good and an expert bot
get, and how often each meets every listed goal, or lasts until every enemy has come.";

/// Rate levels by how often a bot with a person's limits wins them
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Rate {
    /// Levels, names of built-in ones, or folders to search for *.json
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// How many games to play on each, with the seeds from 0 up [default: 400 in Pegs, 20 in
    /// Marbles, 100 in Unicorns, 10 in Bananas and Chomp]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = parse_count::<NonZeroU32>)]
    games: Option<NonZeroU32>,

    #[command(flatten)]
    mode: Mode,

    #[command(flatten)]
    jobs: Jobs,
}

impl Rate {
    pub(super) fn execute(&self, console: &mut Console) {
        for found in search(&self.paths, Kind::Level) {
            console.report(found.report(|file| self.rate(file)));
            console.flush();
            if is_interrupted() {
                break;
            }
        }
    }

    fn rate(&self, file: &Path) -> Result<Report, Failure> {
        let document = source::open_as(file, Kind::Level)?;
        with_game!(document.game(), G => self.rate_as::<G>(file, &document))
    }

    fn rate_as<G: Headless>(&self, file: &Path, document: &Document) -> Result<Report, Failure> {
        let (level, options) = (document.level::<G>()?, self.mode.options::<G>()?);
        let games = self.games.unwrap_or(G::USUAL_GAMES);
        let rated = watched("Playing", |watch| {
            self.jobs.run(|| G::rate(Trial { level: &level, options: &options, games, watch }))
        });
        let Rated { rating, fields, lines } = (rated
            .map_err(|why| Failure::unplayable_level(file, why))?)
        .ok_or_else(|| Failure::no(file, "stopped before it was rated"))?;

        let mut report = Report::new(file);
        let (low, high) = rating.interval().into_inner();
        report.fields.extend(fields! {
            "game": G::ID.name(),
            "name": G::level_name(&level),
            "mode": mode_name::<G>(&options),
            "games": rating.games,
            "wins": rating.wins,
            "win_rate": rating.win_rate(),
            "win_rate_low": low,
            "win_rate_high": high,
            "grade": G::MARK.is_none().then(|| word(rating.grade().name())),
        });
        let verdict = match G::MARK {
            Some(mark) => format!("the expert bot {mark} in {} of {games} games", rating.wins),
            None => format!("{}: {rating}", rating.grade()),
        };
        report.lines.push(format!("{}: {verdict}", file.display()));
        report.fields.extend(fields);
        report.lines.extend(lines);
        Ok(report)
    }
}
