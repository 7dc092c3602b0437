//! What each game adds to the commands. A game implements [`Headless`] in a folder of its name.

mod bananas;
mod chomp;
mod first_person;
mod marbles;
mod pegs;
mod percentiles;
mod unicorns;

use std::num::NonZeroU32;

use peg_core::{Degrees, Game, Unplayable};
use peg_format::Stored;
use peg_render::Drawn;
use peg_solver::{Rating, Solvable, Watch};

use crate::fields::{Fields, fields};

/// A game that can be played, described, solved and drawn from the command line.
pub(crate) trait Headless: Stored + Drawn + Solvable {
    /// What a search's effort is counted in.
    const MOVE: &str = "move";

    /// In a game that has no winning, what a run has done that reached its
    /// [mark](peg_solver::endless).
    const MARK: Option<&str> = None;

    /// How many games `rate` has a bot play, unless it is told.
    const USUAL_GAMES: NonZeroU32;

    /// The names that `--mode` takes, and the options that each stands for.
    fn modes() -> Vec<(&'static str, Self::Options)> {
        vec![("normal", Self::Options::default())]
    }

    /// The input for one aim of `--shots`, or why there is none.
    fn shot(_aim: Degrees) -> Result<Self::Input, String> {
        Err(format!("{} has no shots; use --inputs", Self::ID))
    }

    /// One of the things that the solver counts hits on: its name for people, and its fields.
    fn target(_: &Self::Level, target: usize) -> (String, Fields) {
        (format!("target {target}"), fields! {"target": target})
    }

    /// What `rate` has to say of a level, unless it is cancelled.
    fn rate(
        Trial { level, options, games, watch }: Trial<Self>,
    ) -> Result<Option<Rated>, Unplayable> {
        let rating = peg_solver::rate::<Self>(level, options, games, watch)?;
        Ok(rating.map(|rating| Rated { rating, fields: Fields::new(), lines: Vec::new() }))
    }

    /// What it reports besides the outcome, ticks, score and hash. Every game has a `loss`.
    fn standing(&self) -> Fields;

    /// What `--trace` shows of it after each tick, besides the score.
    fn trace_state(&self) -> Fields;

    /// An event's `type`, and what else `--trace` shows of it, unless it is of an unknown kind.
    fn trace_event(event: &Self::Event) -> Option<(&'static str, Fields)>;
}

/// What `--mode` calls these options.
pub(crate) fn mode_name<G: Headless>(options: &G::Options) -> &'static str {
    G::modes().iter().find(|(_, mode)| mode == options).map_or("other", |&(name, _)| name)
}

/// The games that `rate` asks for.
pub(crate) struct Trial<'a, G: Game> {
    pub(crate) level: &'a G::Level,
    pub(crate) options: &'a G::Options,
    pub(crate) games: NonZeroU32,
    pub(crate) watch: &'a Watch,
}

/// A level's rating, and what its game has to add for programs and for people.
pub(crate) struct Rated {
    pub(crate) rating: Rating,
    pub(crate) fields: Fields,
    pub(crate) lines: Vec<String>,
}
