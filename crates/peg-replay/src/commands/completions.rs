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
        // For bash, clap_complete 4.6 spells a hyphen in the program's name in two ways, and then
        // completes nothing after a command.
        let script = String::from_utf8_lossy(&script).replace("peg__subcmd__replay", "peg__replay");
        if console.is_json() {
            console.json_line(&fields! {"ok": true, "script": script}.into());
        } else {
            console.script(script.as_bytes());
        }
    }
}
