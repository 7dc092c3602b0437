//! The commands. Each has a file with its arguments, its help and its work.

mod check;
mod completions;
mod info;
mod levels;
mod rate;
mod render;
mod run;
mod solve;
mod verify;

use clap::Subcommand;

use crate::console::Console;

#[derive(Subcommand)]
pub(crate) enum Command {
    Verify(verify::Verify),
    Run(run::Run),
    Info(info::Info),
    Render(render::Render),
    Check(check::Check),
    Solve(solve::Solve),
    Rate(rate::Rate),
    Levels(levels::Levels),
    Completions(completions::Completions),
}

impl Command {
    pub(crate) fn execute(&self, console: &mut Console) {
        match self {
            Self::Verify(verify) => verify.execute(console),
            Self::Run(run) => run.execute(console),
            Self::Info(info) => info.execute(console),
            Self::Render(render) => render.execute(console),
            Self::Check(check) => check.execute(console),
            Self::Solve(solve) => solve.execute(console),
            Self::Rate(rate) => rate.execute(console),
            Self::Levels(levels) => levels.execute(console),
            Self::Completions(completions) => completions.execute(console),
        }
    }
}
