//! Who plays each game: how busy its random player is, and which of the solver's bots takes turns.

use peg_core::bananas::Bananas;
use peg_core::chomp::Chomp;
use peg_core::marbles::Marbles;
use peg_core::pegs::Pegs;
use peg_core::unicorns::Unicorns;
use peg_core::{Replay, Seconds, Seed};
use peg_format::Stored;
use peg_soak::{Dice, Soaked};
use peg_solver::endless::{self, Endless};
use peg_solver::{Effort, Skill, Solvable, Watch, solve};

/// A game as the soak plays it.
pub(crate) trait Botted: Soaked + Stored {
    /// A random player waits up to one of these many ticks between inputs.
    const WAITS: &[usize] = &[2, 20, 120];

    /// It lets go after this long, and the game must then end or come to rest.
    const STINT: Seconds = Seconds(600.0);

    /// Whether some runs are by bots, and some on built-in levels.
    const HAS_BOTS: bool = true;

    /// A bot's run, if it has one to show.
    fn bot_run(start: &Start<Self>, dice: &mut Dice) -> Option<Replay<Self>>;
}

/// All of a run but its inputs.
pub(crate) struct Start<G: Soaked> {
    pub level: G::Level,
    pub options: G::Options,
    pub seed: Seed,
}

/// Every shot is at random, on a generated board. A search would try thousands that no referee sees.
impl Botted for Pegs {
    const WAITS: &[usize] = &[120];
    /// About eight shots. Later ones would mostly fall through an emptied board.
    const STINT: Seconds = Seconds(30.0);
    const HAS_BOTS: bool = false;

    fn bot_run(_: &Start<Self>, _: &mut Dice) -> Option<Replay<Self>> {
        None
    }
}

impl Botted for Marbles {
    /// Long enough for the busiest player to fill the box.
    const STINT: Seconds = Seconds(90.0);

    fn bot_run(start: &Start<Self>, _: &mut Dice) -> Option<Replay<Self>> {
        search(start)
    }
}

impl Botted for Unicorns {
    fn bot_run(start: &Start<Self>, _: &mut Dice) -> Option<Replay<Self>> {
        search(start)
    }
}

impl Botted for Bananas {
    fn bot_run(start: &Start<Self>, dice: &mut Dice) -> Option<Replay<Self>> {
        last_long(start, dice)
    }
}

impl Botted for Chomp {
    fn bot_run(start: &Start<Self>, dice: &mut Dice) -> Option<Replay<Self>> {
        last_long(start, dice)
    }
}

/// A win, if a brief search finds one.
fn search<G: Soaked + Solvable>(start: &Start<G>) -> Option<Replay<G>> {
    let effort = Effort(G::USUAL_EFFORT.0 / 20);
    solve::<G>(&start.level, &start.options, start.seed, effort, &Watch::default()).ok()?.win
}

fn last_long<G: Soaked + Endless>(start: &Start<G>, dice: &mut Dice) -> Option<Replay<G>> {
    endless::play::<G>(&start.level, &start.options, start.seed, *dice.pick(Skill::ALL)?).ok()
}
