//! `info`: what is in a replay?

use std::path::PathBuf;

use peg_core::{Replay, with_game};
use peg_format::{Document, Kind, Notes, inputs_to_json, level_to_json};

use crate::console::Console;
use crate::fields::{Fields, fields};
use crate::games::{Headless, mode_name};
use crate::report::{Failure, Report};
use crate::source;
use crate::standing::{details_text, setup_fields, summary_fields, summary_text};

const EXAMPLES: &str = "\
Examples:
  peg-replay info my-run.pegr
  peg-replay info moonshot --level > my-level.json

  Take a run apart and play it again, with the mode, seed and ticks that `info` shows:
  peg-replay info my-run.pegr --level > level.json
  peg-replay info my-run.pegr --inputs > inputs.json
  peg-replay run level.json --inputs inputs.json --seed 7 --ticks 1500";

/// Describe a replay, or print its inputs or its level
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Info {
    /// The replay, or the name of a built-in level for its proof
    replay: PathBuf,

    /// Print only its inputs, as `run --inputs` reads them
    #[arg(long, conflicts_with = "level")]
    inputs: bool,

    /// Print only its level, as a level file
    #[arg(long)]
    level: bool,
}

impl Info {
    pub(super) fn execute(&self, console: &mut Console) {
        if let Err(failure) = self.print(console) {
            console.report(Report::of(&self.replay, Err(failure)));
        }
    }

    fn print(&self, console: &mut Console) -> Result<(), Failure> {
        let document = source::open_as(&self.replay, Kind::Replay)?;
        with_game!(document.game(), G => self.print_as::<G>(&document, console))
    }

    fn print_as<G: Headless>(
        &self,
        document: &Document,
        console: &mut Console,
    ) -> Result<(), Failure> {
        let (replay, notes) = document.replay::<G>()?;
        if self.inputs {
            console.file(&inputs_to_json::<G>(&replay.inputs));
        } else if self.level {
            console.file(&level_to_json::<G>(&replay.level)?);
        } else {
            console.report(self.describe(&replay, &notes));
        }
        Ok(())
    }

    fn describe<G: Headless>(&self, replay: &Replay<G>, notes: &Notes) -> Report {
        let level = G::level_name(&replay.level);
        let mut report = Report::new(&self.replay);
        report.fields.extend(setup_fields::<G>(&replay.options, replay.seed));
        report.fields.extend(summary_fields(replay.result));
        report.lines = vec![
            format!("game:    {} (rules version {})", G::ID, replay.rules_version),
            format!("level:   {level}"),
            format!("mode:    {}", mode_name::<G>(&replay.options)),
            format!("seed:    {}", replay.seed.0),
            format!("inputs:  {}", replay.inputs.len()),
            format!("result:  {}", summary_text(replay.result)),
        ];

        // The file holds only the summary. The rest of the standing comes from playing it.
        let played = replay.verify();
        match &played {
            Ok(game) => {
                report.fields.extend(game.standing());
                report.lines.push(format!("         {}", details_text(game)));
            }
            Err(why) => report.messages.push(format!(
                "warning: {}: its result is only a claim: {why}",
                self.replay.display()
            )),
        }

        report.lines.extend(notes.iter().map(|(key, value)| format!("note:    {key}: {value}")));
        report.fields.extend(fields! {
            "reproduces": played.is_ok(),
            "level": level,
            "rules_version": replay.rules_version,
            "inputs": replay.inputs.len(),
            "notes": notes.iter().map(|(key, value)| (key.into(), value.into())).collect::<Fields>(),
        });
        report
    }
}
