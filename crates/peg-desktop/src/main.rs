//! The program that players run: a window, a presenter and a sound device around `peg-app`.
//!
//! There is no game logic here. It runs without a GPU and without a sound card.

mod capture;
mod display;
mod gpu;
mod identity;
mod presenter;
mod speaker;
mod window;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use clap_complete::Shell;
use peg_app::{App, Config, OpenError};
use peg_core::Seed;
use peg_format::printable;
use peg_levels::Source;
use peg_render::Size;

use crate::presenter::Preference;

/// The exit status for a level that was read but breaks the rules.
const UNPLAYABLE: u8 = 1;

/// The exit status for a file that cannot be read or edited, or a window that cannot be opened.
const FAILED: u8 = 2;

/// Peg Arcade: games of aim and physics, with a replay of every run.
#[derive(Debug, Parser)]
#[command(version)]
struct Arguments {
    /// A level to play at once, a replay to watch, or the name of a built-in level, as `peg-replay
    /// levels` lists them. Without one, the main menu opens.
    file: Option<PathBuf>,

    /// Open the level in the designer. Without a file, open the designer's library.
    #[arg(long)]
    edit: bool,

    /// Where levels, replays and other saved data go [default: a `data` folder beside this program if there
    /// is one, else the platform's data folder]
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    data_dir: Option<PathBuf>,

    /// The seed of every run [default: a fresh one for each]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The window's size in pixels [default: 1280x720, scaled to suit the screen]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,

    /// Start with the sound off, this time only. M switches it on.
    #[arg(long)]
    mute: bool,

    /// How frames reach the screen
    #[arg(long, value_enum, default_value_t)]
    presenter: Preference,

    /// Print a script that completes these options in a shell, and exit
    #[arg(long, value_name = "SHELL", exclusive = true)]
    completions: Option<Shell>,
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err((status, message)) => {
            complain(message);
            ExitCode::from(status)
        }
    }
}

/// Writes a line on standard error. `eprintln!` would panic if that is a file on a full disk.
fn complain(message: impl std::fmt::Display) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "peg-desktop: {message}");
}

fn run(arguments: Arguments) -> Result<(), (u8, String)> {
    // A write past `ulimit -f` then fails as any other does, and does not end the program.
    #[cfg(unix)]
    let _ = nix::sys::signal::SigSet::from(nix::sys::signal::SIGXFSZ).thread_block();
    if let Some(shell) = arguments.completions {
        return print_completions(shell);
    }
    let source = arguments.file.as_deref().map(Source::of).transpose();
    let source = source.map_err(|error| (FAILED, printable(&error.to_string()).to_string()))?;
    let mut app = App::new(Config {
        data_dir: arguments.data_dir.unwrap_or_else(peg_app::default_data_dir),
        seed: arguments.seed.map(Seed),
        muted: arguments.mute,
    });
    let opened = match (source, arguments.edit) {
        (Some(Source::File(file)), false) => app.open(file),
        (Some(Source::File(file)), true) => app.edit(Some(file)),
        (Some(Source::BuiltIn(level)), false) => app.open_built_in(level),
        (Some(Source::BuiltIn(level)), true) => app.edit_built_in(level),
        (None, false) => Ok(()),
        (None, true) => app.edit(None),
    };
    opened.map_err(|error| match error {
        OpenError::Unplayable(..) => (UNPLAYABLE, error.to_string()),
        OpenError::Unreadable(_) | OpenError::NoDesigner(..) => (FAILED, error.to_string()),
    })?;
    let event_loop = display::connect().map_err(|message| (FAILED, message))?;
    window::run(event_loop, app, arguments.size, arguments.presenter)
        .map_err(|message| (FAILED, message))
}

fn print_completions(shell: Shell) -> Result<(), (u8, String)> {
    // The generator panics if a write fails, so it is given memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), env!("CARGO_BIN_NAME"), &mut script);
    match io::stdout().write_all(&script) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err((FAILED, format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}
