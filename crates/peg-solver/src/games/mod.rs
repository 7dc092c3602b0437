//! What each game adds to the solver. A game implements [`Strategy`] in a folder of its name, or
//! [`Played`] if it has no winning.

mod bananas;
mod chomp;
pub(crate) mod marbles;
pub mod pegs;
pub mod unicorns;

use peg_core::{Game, Outcome, Script, Seed};

use crate::search::Budget;
use crate::{Effort, Heat, Skill, Watch};

/// A game that can be [solved](crate::solve) and [rated](crate::rate). Only this crate implements it.
pub trait Solvable: Strategy {
    /// An effort that wins ordinary levels many times over, and is spent in a few seconds.
    const USUAL_EFFORT: Effort;
}

/// How a game is played. It cannot be named outside this crate, so it is free to change.
#[doc(hidden)]
pub trait Strategy: Game {
    /// How many things in the level a [`Heat`] counts.
    fn targets(level: &Self::Level) -> usize;

    /// Whether no run wins without hitting this target.
    fn is_needed(level: &Self::Level, target: usize) -> bool;

    /// Whether the run has done all that the level asks.
    fn is_win(&self) -> bool {
        self.outcome() == Outcome::Won
    }

    /// Inputs that win from `start`, if any are found within the budget. An endless game gives its
    /// best, win or not.
    fn search(start: &Self, budget: &mut Budget, heat: &mut Heat) -> Option<Script<Self::Input>>;

    /// Plays to the end of the game, or until cancelled. `quirks` decides the bot's own errors.
    fn play_like_a_person(game: &mut Self, quirks: Seed, heat: &mut Heat, watch: &Watch);
}

/// A game that a bot plays as it goes. Like [`Strategy`], it cannot be named outside this crate.
#[doc(hidden)]
pub trait Played: Game {
    /// That bot.
    type Bot: Bot<Self>;
}

/// A player with a person's limits.
#[doc(hidden)]
pub trait Bot<G: Game> {
    /// One for a game that is about to start. `quirks` decides its errors.
    fn new(game: &G, skill: Skill, quirks: Seed) -> Self;

    /// Adds what it does on this [beat](crate::wrist::BEAT) to `inputs`.
    fn act(&mut self, game: &G, inputs: &mut Vec<G::Input>);
}
