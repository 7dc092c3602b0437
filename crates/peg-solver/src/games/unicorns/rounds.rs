//! The whole search: rounds of beam searches, from the simplest way of playing to the freest, with
//! wider beams and other tempers in each round.

use peg_core::Seed;
use peg_core::unicorns::Speed;

use super::atlas::Atlas;
use super::beam::{Pass, Searcher};
use super::choices::Freedom;
use super::plan::Plan;
use super::worth::{Prices, Temper};
use crate::dice::Dice;
use crate::search::Budget;
use crate::{Effort, Heat};

/// The first round's beam. Each round doubles it, up to the widest, which bounds the memory used.
const NARROWEST: usize = 2;
const WIDEST: usize = 2048;
/// With the arrows left alone a line has far fewer moves, so the beam can be this much wider.
const STILL_WIDENING: usize = 4;
/// A win from a narrow beam is seldom the simplest. So the search goes on to this round, unless it
/// first spends this much on looking for a better one.
const ROUNDS_WITH_A_WIN: u32 = 8;
const EFFORT_AFTER_A_WIN: Effort = Effort(4_000_000);
/// Most of that is best spent on wins that leave the arrows alone, so the others stop sooner.
const LIVE_ROUNDS_WITH_A_WIN: u32 = 6;
/// From here on, every other round is [thorough](Freedom::is_thorough).
const FIRST_THOROUGH_ROUND: u32 = 6;

/// The cheapest plan that it finds to win at one of `speeds`. After a win it drops the later ones.
pub(super) fn search(
    atlas: &Atlas,
    speeds: &[Speed],
    prices: Prices,
    budget: &mut Budget,
    heat: &mut Heat,
) -> Option<Plan> {
    let dice = Dice::new(Seed(0));
    let mut searcher = Searcher { atlas, prices, budget, heat, dice, best: None };
    let mut ways = ways(atlas, speeds);
    let (mut round, mut width) = (0, NARROWEST);
    while !ways.is_empty() && !searcher.budget.is_spent() {
        let is_thorough = round >= FIRST_THOROUGH_ROUND && round % 2 == 0;
        ways.retain(|&(speed, freedom)| {
            let mut temper = if round < 2 { Temper::EVEN } else { Temper::any(&mut searcher.dice) };
            // Every other round, and out of step with the thorough ones every fourth.
            temper.wants_items = (round + round / 4) % 2 == 1;
            let freedom = Freedom { is_thorough, ..freedom };
            let width = match (freedom.is_live, &searcher.best) {
                (false, _) => width * STILL_WIDENING,
                (true, None) => width,
                (true, Some(_)) if round < LIVE_ROUNDS_WITH_A_WIN => width,
                (true, Some(_)) => return false,
            };
            let is_exhausted =
                searcher.run(Pass { speed, freedom, temper, width, explores: round == 0 });
            !(is_exhausted && is_thorough)
        });
        (round, width) = (round + 1, (2 * width).min(WIDEST));
        if let Some((_, best)) = &searcher.best {
            let place = |speed| speeds.iter().position(|&it| it == speed);
            ways.retain(|&(speed, _)| place(speed) <= place(best.speed));
            searcher.budget.cut_to(EFFORT_AFTER_A_WIN);
            if round >= ROUNDS_WITH_A_WIN {
                break;
            }
        }
    }
    searcher.best.map(|(_, plan)| plan)
}

/// The ways of playing that a round tries, the simplest first.
fn ways(atlas: &Atlas, speeds: &[Speed]) -> Vec<(Speed, Freedom)> {
    let freedoms = [(false, false), (false, true), (true, false), (true, true)]
        .map(|(is_live, steers_clouds)| Freedom { is_live, steers_clouds, is_thorough: false });
    let is_of_use = |it: &Freedom| !it.steers_clouds || !atlas.start.clouds().is_empty();
    let at = |&speed| freedoms.into_iter().filter(is_of_use).map(move |freedom| (speed, freedom));
    speeds.iter().flat_map(at).collect()
}
