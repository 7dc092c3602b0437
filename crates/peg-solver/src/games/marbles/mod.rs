//! Marbles: a search for a Master's run, bots of three skills, and limits drawn from their games.

mod beam;
mod bot;
mod eye;
mod hand;
pub(crate) mod survey;
mod trial;
mod worth;

use peg_core::marbles::{Input, Level, Marbles};
use peg_core::{Script, Seed};

use super::Strategy;

use crate::search::Budget;
use crate::{Effort, Heat, Skill, Solvable, Watch};

impl Solvable for Marbles {
    const USUAL_EFFORT: Effort = Effort(12_000);
}

impl Strategy for Marbles {
    fn targets(level: &Level) -> usize {
        level.marbles.len()
    }

    fn is_needed(_: &Level, _: usize) -> bool {
        true
    }

    fn search(start: &Self, budget: &mut Budget, heat: &mut Heat) -> Option<Script<Input>> {
        beam::search(start, budget, heat)
    }

    fn play_like_a_person(game: &mut Self, quirks: Seed, heat: &mut Heat, watch: &Watch) {
        bot::play(game, Skill::Casual, quirks, heat, watch);
    }
}

/// The level's own marbles that are still in the box.
fn standing(game: &Marbles) -> impl Iterator<Item = usize> {
    game.marbles().filter(|marble| !marble.is_thrown).map(|marble| marble.id.0 as usize)
}

/// A run of more throws than this is getting nowhere. Even a careless player clears a level in
/// half as many, and in Relaxed nothing else ends one that cannot be cleared.
fn most_throws(level: &Level) -> u32 {
    100 + 4 * level.marbles.len() as u32
}
