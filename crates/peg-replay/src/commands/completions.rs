//! `completions`: teach a shell these commands.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::Arguments;
use crate::console::Console;
use crate::fields::fields;

const EXAMPLES: &str = "\
Examples:
  source <(peg-replay completions bash)
  peg-replay completions fish > ~/.config/fish/completions/peg-replay.fish";

/// Print a script that completes these commands in a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub(super) fn execute(&self, console: &mut Console) {
        let (mut command, mut script) = (Arguments::command(), Vec::new());
        clap_complete::generate(self.shell, &mut command, env!("CARGO_BIN_NAME"), &mut script);
        if console.is_json() {
            console.json_line(
                &fields! {"ok": true, "script": String::from_utf8_lossy(&script)}.into(),
            );
        } else {
            console.script(&script);
        }
    }
}
