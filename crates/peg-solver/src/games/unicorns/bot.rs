//! A player who can hold only a few ideas in mind, and whose live changes are not exactly on time.

use peg_core::unicorns::{Input, Unicorns};
use peg_core::{Seconds, Seed, Tick};

use super::atlas::Atlas;
use super::beam::{Pass, Searcher};
use super::choices::Freedom;
use super::plan::{self, Plan};
use super::worth::{Prices, Temper};
use crate::dice::Dice;
use crate::search::Budget;
use crate::{Effort, Heat, Watch};

/// How many lines of play it weighs at once.
const IDEAS: usize = 2;
/// When it gives up thinking. Only a large and crowded level takes so long.
const MOST_THOUGHT: Effort = Effort(500_000);
/// The standard deviation of the moment at which it makes a live change.
const SLIP: Tick = Seconds(0.12).ticks();

/// It takes the first plan that it thinks of. With none it lets the herd walk.
pub(super) fn play(game: &mut Unicorns, quirks: Seed, heat: &mut Heat, watch: &Watch) {
    let (atlas, aside) = (Atlas::new(game), watch.aside());
    let mut searcher = Searcher {
        atlas: &atlas,
        prices: Prices::SIMPLEST,
        budget: &mut Budget::new(MOST_THOUGHT, &aside),
        heat,
        dice: Dice::new(quirks),
        best: None,
    };
    let temper = Temper::any(&mut searcher.dice);
    let mut ways = atlas.speeds().into_iter().flat_map(|speed| [(speed, false), (speed, true)]);
    let plan = ways.find_map(|(speed, is_live)| {
        let freedom = Freedom { is_live, steers_clouds: true, is_thorough: false };
        searcher.run(Pass { speed, freedom, temper, width: IDEAS, explores: false });
        searcher.best.take().map(|(_, plan)| plan)
    });
    let script = plan.as_ref().map(Plan::script).unwrap_or_default();

    let mut last = (Tick(0), Tick(0));
    let slipped = |(tick, input): (Tick, Input)| {
        if tick != last.0 {
            let slip = searcher.dice.bell() * f64::from(SLIP.0);
            last = (tick, Tick((f64::from(tick.0) + slip) as u32).max(last.1));
        }
        (if input == Input::Finish { tick } else { last.1 }, input)
    };
    *game = plan::play(game, &script.iter().map(slipped).collect());
}
