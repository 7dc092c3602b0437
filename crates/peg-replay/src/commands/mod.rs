//! The commands. Each has a file with its arguments, its help and its work.

mod check;
mod info;
mod run;
mod verify;

use clap::Subcommand;
use peg_core::{Discard, Game, Playback, Replay, Unplayable};

use crate::console::Console;

#[derive(Subcommand)]
pub(crate) enum Command {
    Verify(verify::Verify),
    Run(run::Run),
    Info(info::Info),
    Check(check::Check),
}

impl Command {
    pub(crate) fn execute(&self, console: &mut Console) {
        match self {
            Self::Verify(verify) => verify.execute(console),
            Self::Run(run) => run.execute(console),
            Self::Info(info) => info.execute(console),
            Self::Check(check) => check.execute(console),
        }
    }
}

/// Plays a replay to its end, even past a divergence.
fn play_out<G: Game>(replay: &Replay<G>) -> Result<Playback<G>, Unplayable> {
    let mut playback = Playback::new(replay)?;
    while !playback.is_finished() {
        playback.step(&mut Discard);
    }
    Ok(playback)
}
