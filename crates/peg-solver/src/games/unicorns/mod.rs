//! Unicorns: a search for simple arrows that win, and a bot that plans like a person.
//!
//! At a steady speed every creature comes to the middle of a tile on the same tick. So play is cut
//! into *beats*, each a tile's walk, and arrows need change only between one beat and the next.

mod atlas;
mod beam;
mod bot;
mod choices;
mod errand;
mod line;
mod plan;
mod rounds;
pub(crate) mod survey;
mod worth;

use peg_core::unicorns::{Ground, Input, Level, Tile, Unicorns};
use peg_core::{Script, Seed};

use self::atlas::Atlas;
use self::worth::Prices;
use super::Strategy;
use crate::search::Budget;
use crate::{Effort, Heat, Solvable, Watch};

impl Solvable for Unicorns {
    const USUAL_EFFORT: Effort = Effort(20_000_000);
}

impl Strategy for Unicorns {
    fn targets(level: &Level) -> usize {
        targets(level).len()
    }

    fn is_needed(_: &Level, _: usize) -> bool {
        true
    }

    fn search(start: &Self, budget: &mut Budget, heat: &mut Heat) -> Option<Script<Input>> {
        let atlas = Atlas::new(start);
        let plan = rounds::search(&atlas, &atlas.speeds(), Prices::SIMPLEST, budget, heat);
        plan.map(|plan| plan.script())
    }

    fn play_like_a_person(game: &mut Self, quirks: Seed, heat: &mut Heat, watch: &Watch) {
        bot::play(game, quirks, heat, watch);
    }
}

/// The tiles that a [`Heat`] counts, in its order: the coins row by row, and then the goal.
pub fn targets(level: &Level) -> Vec<Tile> {
    level.map.find(Ground::Coin).chain(level.map.find(Ground::Goal)).collect()
}
