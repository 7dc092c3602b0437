//! The whole search: rounds of beam searches, from the simplest way of playing to the freest, with
//! wider beams and other tempers in each round.

use peg_core::Seed;
use peg_core::unicorns::Speed;

use super::atlas::Atlas;
use super::beam::{Pass, Searcher};
use super::choices::Freedom;
use super::plan::Plan;
use super::worth::{Prices, Temper};
use crate::Heat;
use crate::dice::Dice;
use crate::search::Budget;

/// The first round's beam. Each round doubles it, up to the widest, which bounds the memory used.
const NARROWEST: usize = 4;
const WIDEST: usize = 2048;
/// A win from a narrow beam is seldom the simplest, so the search goes on at least to this round,
/// and for one round past the last that found a better win.
const LEAST_ROUNDS: u32 = 6;
/// From here on, every other round is [thorough](Freedom::is_thorough).
const FIRST_THOROUGH_ROUND: u32 = 4;

/// The cheapest plan that it finds to win at one of `speeds`.
pub(super) fn search(
    atlas: &Atlas,
    speeds: &[Speed],
    prices: Prices,
    budget: &mut Budget,
    heat: &mut Heat,
) -> Option<Plan> {
    let mut searcher =
        Searcher { atlas, prices, budget, heat, dice: Dice::new(Seed(0)), best: None };
    let mut ways: Vec<_> = speeds.iter().flat_map(|&it| [(it, false), (it, true)]).collect();
    let mut width = NARROWEST;
    for round in 0.. {
        let cost_before = searcher.best.as_ref().map(|best| best.0);
        let is_thorough = round >= FIRST_THOROUGH_ROUND && round % 2 == 0;
        ways.retain(|&(speed, is_live)| {
            let mut temper = if round < 2 { Temper::EVEN } else { Temper::any(&mut searcher.dice) };
            temper.wants_items = (round + round / 4) % 2 == 1;
            let freedom = Freedom { is_live, is_thorough };
            let is_exhausted =
                searcher.run(Pass { speed, freedom, temper, width, explores: round == 0 });
            !(is_exhausted && is_thorough)
        });
        if searcher.best.as_ref().map(|best| best.0) != cost_before {
            let tidy = |(cost, plan): (u32, Plan)| (cost, plan.tidy(&atlas.start, searcher.budget));
            searcher.best = searcher.best.take().map(tidy);
        } else if cost_before.is_some() && round + 1 >= LEAST_ROUNDS {
            break;
        }
        if ways.is_empty() || searcher.budget.is_spent() {
            break;
        }
        width = (2 * width).min(WIDEST);
    }
    searcher.best.map(|(_, plan)| plan)
}
