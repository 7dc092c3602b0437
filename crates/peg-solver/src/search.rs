//! Looking for a run that wins a level.

use peg_core::{Discard, Game, Outcome, Recorder, Replay, Script, Seed, Unplayable};

use crate::{Heat, Solvable, Watch};

/// The most moves that a search may simulate. In Pegs a move is a whole shot, and in Marbles a throw.
/// In Unicorns it is a step: one creature's walk of one tile. In an [endless](crate::endless) game it
/// is a whole run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Effort(pub u64);

/// What a search found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Search<G: Game> {
    /// A run that wins with the seed that it names. Without one the level may still be winnable.
    pub win: Option<Replay<G>>,
    /// In an [endless](crate::endless) game with no run that reaches the mark, the best that fell short.
    pub best_loss: Option<Replay<G>>,
    /// How many moves were simulated.
    pub tried: u64,
    /// What those moves hit.
    pub heat: Heat,
    /// The targets that a win needs and that no move hit. In Pegs they are orange pegs, in
    /// Marbles any that the level starts with, and in Unicorns the coins and the goal.
    pub unreached: Vec<usize>,
}

/// Searches until it has a win, has spent its `effort`, or is cancelled through `watch`.
/// Where wins have ranks it goes on until it has the highest, and else gives the best that it found.
///
/// # Errors
///
/// If the level breaks the rules.
pub fn solve<G: Solvable>(
    level: &G::Level,
    options: &G::Options,
    seed: Seed,
    effort: Effort,
    watch: &Watch,
) -> Result<Search<G>, Unplayable> {
    let run = Recorder::<G>::new(level, options.clone(), seed)?;
    watch.begin(effort.0);
    let mut budget = Budget::new(effort, watch);
    let mut heat = Heat::new(G::targets(level));
    let inputs = G::search(run.game(), &mut budget, &mut heat);
    let is_unreached = |&target: &usize| G::is_needed(level, target) && !heat.was_reached(target);
    let best = inputs.map(|inputs| record(run, &inputs));
    let (win, best_loss) = match best {
        Some(run) if run.game().is_win() => (Some(run.replay()), None),
        run => (None, run.map(|run| run.replay())),
    };
    Ok(Search {
        win,
        best_loss,
        tried: budget.spent,
        unreached: (0..heat.targets()).filter(is_unreached).collect(),
        heat,
    })
}

/// Plays `inputs` to the end of the game.
pub(crate) fn record<G: Game>(mut run: Recorder<G>, inputs: &Script<G::Input>) -> Recorder<G> {
    while run.game().outcome() == Outcome::Playing {
        run.step(inputs.at(run.game().tick()), &mut Discard);
    }
    run
}

/// What is left of a search's effort.
#[doc(hidden)]
pub struct Budget<'a> {
    effort: Effort,
    spent: u64,
    pub(crate) watch: &'a Watch,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(effort: Effort, watch: &'a Watch) -> Self {
        Self { effort, spent: 0, watch }
    }

    /// Grants as many of the `wanted` moves as are left, and none once the search is cancelled.
    pub(crate) fn take(&mut self, wanted: usize) -> usize {
        let left = if self.watch.is_cancelled() { 0 } else { self.effort.0 - self.spent };
        let granted = left.min(wanted as u64);
        self.spent += granted;
        self.watch.advance(granted);
        granted as usize
    }

    /// Gives up whatever is left beyond `more`.
    pub(crate) fn cut_to(&mut self, Effort(more): Effort) {
        self.effort = self.effort.min(Effort(self.spent.saturating_add(more)));
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.spent == self.effort.0 || self.watch.is_cancelled()
    }
}
