//! What each game adds to the commands. A game implements [`Headless`] in a folder of its name.

mod pegs;

use peg_core::Degrees;
use peg_format::Stored;
use peg_render::Drawn;
use peg_solver::Solvable;

use crate::report::Fields;

/// A game that can be played, described, solved and drawn from the command line.
pub(crate) trait Headless: Stored + Drawn + Solvable {
    /// What a search's effort is counted in.
    const MOVE: &str = "move";

    /// The names that `--mode` takes, and the options that each stands for.
    fn modes() -> Vec<(&'static str, Self::Options)>;

    /// The input for one aim of `--shots`, or why there is none.
    fn shot(_aim: Degrees) -> Result<Self::Input, String> {
        Err(format!("{} has no shots; use --inputs", Self::ID))
    }

    /// One of the things that the solver counts hits on: its name for people, and its fields.
    fn target(level: &Self::Level, target: usize) -> (String, Fields);

    /// What it reports besides the outcome, ticks, score and hash.
    fn standing(&self) -> Fields;

    /// What `--trace` shows of it after each tick.
    fn trace_state(&self) -> Fields;

    /// An event's `type`, and what else `--trace` shows of it.
    fn trace_event(event: &Self::Event) -> (&'static str, Fields);
}
