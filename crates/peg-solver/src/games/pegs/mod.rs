//! Pegs: a search over aim and firing time, a hint, a bot with a person's limits, and the daily board.

mod beam;
mod bot;
mod daily;
mod hint;
mod line;
mod trial;
mod worth;

use peg_core::pegs::{Color, Input, Level, PegState, Pegs};
use peg_core::{Script, Seed};

pub use daily::{Date, daily_board};
pub use hint::{Hint, hint};

use super::Strategy;
use crate::search::Budget;
use crate::{Effort, Heat, Solvable, Watch};

impl Solvable for Pegs {
    const USUAL_EFFORT: Effort = Effort(200_000);
}

impl Strategy for Pegs {
    fn targets(level: &Level) -> usize {
        level.pegs.len()
    }

    fn is_needed(level: &Level, peg: usize) -> bool {
        level.pegs[peg].color == Color::Orange
    }

    fn search(start: &Self, budget: &mut Budget, heat: &mut Heat) -> Option<Script<Input>> {
        beam::search(start, budget, heat)
    }

    fn play_like_a_person(game: &mut Self, quirks: Seed, heat: &mut Heat, watch: &Watch) {
        bot::play(game, quirks, heat, watch);
    }
}

/// The pegs that have not been hit.
fn standing(game: &Pegs) -> impl Iterator<Item = usize> {
    let states = game.peg_states().iter().enumerate();
    states.filter_map(|(peg, &state)| (state == PegState::Unlit).then_some(peg))
}
