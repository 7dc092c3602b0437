//! `peg-replay`: verifies, runs, checks, solves and renders levels and replays, with no window. This
//! crate is internal; what is supported is the command line, which `docs/peg-replay.md` describes.
//!
//! # Invariants
//!
//! - A command gives one [`Report`](report::Report) for each file, and the exit status is the worst
//!   of them. Only the [`Console`] prints, and it escapes whatever came from a file.
//! - Output does not depend on the number of threads or the order of a folder's entries.
//! - No command writes over a file that it was given to read.
//! - Only the modules under [`games`] know any game.

#![forbid(unsafe_code)]

mod commands;
mod console;
mod fields;
mod flags;
mod games;
mod in_order;
mod jobs;
mod overwriting;
mod report;
mod search;
mod source;
mod standing;
mod text;
mod watching;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;
use crate::console::Console;

const EXAMPLES: &str = "\
Examples:
  peg-replay levels
  peg-replay verify first-light
  peg-replay check my-level.json
  peg-replay run my-level.json --shots -20,0,35.5 --record my-run.pegr
  peg-replay solve my-level.json -o proof.pegr
  peg-replay verify my-run.pegr
  peg-replay render my-run.pegr --tick 300 -o shot.png

A built-in level's name stands for that level or, where a replay is needed, for its proof. A file or
folder of the same name comes first; builtin:NAME gets past it.

Exit status:
  0  yes
  1  a readable file, but no: a replay diverges, a level breaks a rule, or no win was found
  2  a wrong call, or a file that is unreadable, corrupt or from a newer version";

/// Verifies, runs, checks, solves and renders Peg Arcade's levels and replays, with no window.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,

    /// Print one JSON object a line, one for each file
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

fn main() -> ExitCode {
    let status = match Arguments::try_parse() {
        Ok(Arguments { command, json }) => {
            let mut console = Console::new(json);
            command.execute(&mut console);
            console.finish()
        }
        Err(usage) => console::explain_usage(&usage),
    };
    ExitCode::from(status as u8)
}
