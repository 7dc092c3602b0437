//! What a designer needs to set a level's clock: its best run at each speed.

use std::num::NonZeroU32;

use peg_core::unicorns::{Level, Options, Speed, Unicorns};
use peg_core::{Game, Seconds, Seed, Tick, Unplayable};

use super::atlas::Atlas;
use super::plan::play;
use super::rounds;
use super::worth::Prices;
use crate::search::Budget;
use crate::{Effort, Heat, Rating, Solvable, Watch, rate};

const SPEEDS: [Speed; 3] = [Speed::Normal, Speed::Double, Speed::Triple];
/// A time limit is this many times the best run, rounded up to a multiple of so many seconds.
const ALLOWANCE: f64 = 1.5;
const ROUNDING: f64 = 5.0;

/// The best win that was found at one speed, with the time limit lifted. It brings home as many
/// unicorns as it can, as soon as it can, with few changes while the herd walks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Run {
    /// The speed, from start to end.
    pub speed: Speed,
    /// How long it takes.
    pub ticks: Tick,
    /// How many unicorns get home.
    pub home: u32,
    /// How many arrows are placed before the start.
    pub arrows: usize,
    /// How many times an arrow is placed, turned, moved or taken back after that.
    pub changes: usize,
}

impl Run {
    /// The time limit that suits this run: half as long again, rounded up to 5 s.
    pub fn suggested_limit(&self) -> Seconds {
        let limit = (self.ticks.seconds().0 * ALLOWANCE / ROUNDING).ceil() * ROUNDING;
        Seconds(limit.clamp(*Level::TIME_LIMITS.start(), *Level::TIME_LIMITS.end()))
    }
}

/// How hard a level is, and how quickly it can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Survey {
    /// How a bot that plans like a person fared, within the level's own time limit.
    pub rating: Rating,
    /// For each of 1x, 2x and 3x at which a win was found, the best.
    pub runs: Vec<Run>,
}

/// [Rates](rate) a level and searches for its best runs, unless it is cancelled through `watch`.
///
/// # Errors
///
/// If the level breaks the rules.
#[doc(hidden)]
pub fn survey(
    level: &Level,
    games: NonZeroU32,
    watch: &Watch,
) -> Result<Option<Survey>, Unplayable> {
    let options = Options::default();
    let Some(rating) = rate::<Unicorns>(level, &options, games, watch)? else { return Ok(None) };
    let atlas = unhurried(level)?;
    let share = Effort(Unicorns::USUAL_EFFORT.0 / 2);
    watch.begin(share.0 * SPEEDS.len() as u64);
    let runs = SPEEDS.into_iter().filter_map(|it| quickest(&atlas, it, share, watch)).collect();
    Ok((!watch.is_cancelled()).then_some(Survey { rating, runs }))
}

/// The best run at one speed that is found within `effort`.
///
/// # Errors
///
/// If the level breaks the rules.
#[doc(hidden)]
pub fn best_run(
    level: &Level,
    speed: Speed,
    effort: Effort,
    watch: &Watch,
) -> Result<Option<Run>, Unplayable> {
    watch.begin(effort.0);
    Ok(quickest(&unhurried(level)?, speed, effort, watch))
}

/// The level with its time limit lifted.
fn unhurried(level: &Level) -> Result<Atlas, Unplayable> {
    let mut level = level.clone();
    level.time_limit = Seconds(*Level::TIME_LIMITS.end());
    Ok(Atlas::new(&Unicorns::new(&level, &Options::default(), Seed(0))?))
}

fn quickest(atlas: &Atlas, speed: Speed, effort: Effort, watch: &Watch) -> Option<Run> {
    let budget = &mut Budget::new(effort, watch);
    let heat = &mut Heat::new(super::targets(atlas.start.level()).len());
    let plan = rounds::search(atlas, &[speed], Prices::QUICKEST, budget, heat)?;
    let (end, changes) = (play(&atlas.start, &plan.script()), plan.live());
    let arrows = plan.changes.len() - changes;
    Some(Run { speed, ticks: end.tick(), home: end.home(), arrows, changes })
}
