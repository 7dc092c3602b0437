//! One beam search: at one speed, beat by beat, keeping the most promising lines that differ.

use std::collections::HashMap;

use peg_core::unicorns::{Level, Speed};
use peg_core::{Game, Outcome};
use rayon::prelude::*;

use super::atlas::{Atlas, Stop};
use super::choices::{self, Freedom};
use super::line::{Line, Move};
use super::plan::{Plan, steps_a_beat};
use super::worth::{Outlook, Prices, Temper};
use crate::Heat;
use crate::dice::Dice;
use crate::search::Budget;

/// After a win, how many beats it waits for a better one, such as with a straggler brought home.
const PATIENCE: u32 = 24;
/// Fewer beats than this are not worth handing to another thread.
const BATCH: usize = 64;

/// How to search.
#[derive(Clone, Copy)]
pub(super) struct Pass {
    pub(super) speed: Speed,
    pub(super) freedom: Freedom,
    pub(super) temper: Temper,
    /// How many lines are kept.
    pub(super) width: usize,
    /// Whether lines go on when they can no longer be in time, which shows what can be reached.
    pub(super) explores: bool,
}

/// What lasts from one pass to the next.
pub(super) struct Searcher<'a, 'w> {
    pub(super) atlas: &'a Atlas,
    pub(super) prices: Prices,
    pub(super) budget: &'a mut Budget<'w>,
    pub(super) heat: &'a mut Heat,
    pub(super) dice: Dice,
    /// The cheapest win so far, and its cost.
    pub(super) best: Option<(u32, Plan)>,
}

/// A line in the beam, and how much dearer chance has made it seem.
struct Kept {
    line: Line,
    whim: u32,
}

/// What came of a move. The line itself is large, and is played again if it is kept.
struct Trial {
    parent: usize,
    changes: Move,
    /// The targets that it reached.
    hits: Vec<Stop>,
    of_finishing: Option<u32>,
    /// The least that a win from here costs, if there can be one.
    floor: Option<u32>,
    spent: u32,
    early: u32,
    guess: u32,
    whim: u32,
    position: u64,
    niche: u64,
}

/// What a pass has seen. The maps are only looked into, so their order has no effect.
#[derive(Default)]
struct Memory {
    /// The least that has been spent to come to each position.
    positions: HashMap<u64, u32>,
    /// In how many beats each niche has had a line.
    niches: HashMap<u64, u32>,
    has_dropped_lines: bool,
}

impl Searcher<'_, '_> {
    /// Keeps any better win. Returns whether it followed every line, so that a wider beam would find no more.
    pub(super) fn run(&mut self, pass: Pass) -> bool {
        let cost_before = self.cost_to_beat();
        let is_exhausted = self.follow_lines(pass);
        if let Some((cost, plan)) = self.best.take_if(|best| best.0 < cost_before) {
            self.best = Some((cost, plan.tidy(&self.atlas.start, self.budget)));
        }
        is_exhausted
    }

    fn follow_lines(&mut self, pass: Pass) -> bool {
        let line = Line::new(self.atlas, pass.speed, pass.temper.wants_items);
        let (mut beam, mut memory) = (vec![Kept { line, whim: 0 }], Memory::default());
        let mut patience = None;
        while !beam.is_empty() && patience != Some(0) {
            let Some(trials) = self.try_moves(&beam, pass) else { return false };
            let has_improved = self.take_best_win(&beam, &trials);
            patience = if has_improved { Some(PATIENCE) } else { patience.map(|left| left - 1) };
            let follow = |trial: Trial| {
                let line = beam[trial.parent].line.after(trial.changes, self.atlas);
                Kept { line, whim: trial.whim }
            };
            let chosen = memory.choose(trials, self.cost_to_beat(), pass);
            beam = chosen.into_par_iter().with_min_len(BATCH).map(follow).collect();
        }
        !memory.has_dropped_lines
    }

    fn cost_to_beat(&self) -> u32 {
        self.best.as_ref().map_or(u32::MAX, |&(cost, _)| cost)
    }

    /// Every move from every line, unless the budget ends first.
    fn try_moves(&mut self, beam: &[Kept], pass: Pass) -> Option<Vec<Trial>> {
        let (atlas, prices, watch) = (self.atlas, self.prices, self.budget.watch);
        let mut moves = Vec::new();
        for (parent, Kept { line, whim }) in beam.iter().enumerate() {
            let choices = choices::moves(line, pass.freedom, atlas);
            let steps = choices.len() * steps_a_beat(&line.game);
            if self.budget.take(steps) < steps {
                return None;
            }
            let coins = line.errand.left.iter().copied().filter(|&stop| stop < atlas.goal);
            self.heat.add_chances(coins.chain([atlas.goal]), choices.len() as u64);
            for changes in choices {
                let more =
                    changes[0].map_or(0.0, |_| self.dice.unit() * f64::from(pass.temper.whim));
                moves.push((parent, changes, whim + more as u32));
            }
        }
        let attempt = |(parent, changes, whim): (usize, Move, u32)| {
            let before = &beam[parent].line;
            let line = (!watch.is_cancelled()).then(|| before.after(changes, atlas))?;
            let (outlook, spent) = (Outlook::of(&line, atlas), prices.spent(&line));
            let has_hope = line.game.outcome() == Outcome::Playing
                && (pass.explores || outlook.is_in_time(&line));
            let coins = line.just_taken.iter().copied().filter(|&stop| stop < atlas.goal);
            let goal = (line.game.home() > before.game.home()).then_some(atlas.goal);
            Some(Trial {
                parent,
                changes,
                hits: coins.chain(goal).collect(),
                of_finishing: prices.of_finishing(&line),
                floor: has_hope.then(|| spent + prices.of_walking(outlook.least)),
                spent,
                early: line.early,
                guess: pass.temper.guess(&line, &outlook),
                whim,
                position: line.position(),
                niche: line.niche(),
            })
        };
        let trials: Vec<_> =
            moves.into_par_iter().with_min_len(BATCH).map(attempt).collect::<Option<_>>()?;
        trials.iter().flat_map(|trial| &trial.hits).for_each(|&target| self.heat.add_hit(target));
        Some(trials)
    }

    /// Returns whether any trial wins for less than the best so far.
    fn take_best_win(&mut self, beam: &[Kept], trials: &[Trial]) -> bool {
        let wins = trials.iter().filter_map(|trial| Some((trial.of_finishing?, trial)));
        let best = wins.min_by_key(|&(cost, _)| cost).filter(|it| it.0 < self.cost_to_beat());
        if let Some((cost, trial)) = best {
            let line = beam[trial.parent].line.after(trial.changes, self.atlas);
            self.best = Some((cost, line.plan()));
        }
        best.is_some()
    }
}

impl Memory {
    /// The trials to go on with. Each seems dearer for every better one in its niche, so that the
    /// beam holds detours as well as variations on its favourite.
    fn choose(&mut self, mut trials: Vec<Trial>, cost_to_beat: u32, pass: Pass) -> Vec<Trial> {
        trials.retain(|trial| trial.floor.is_some_and(|floor| floor < cost_to_beat));
        let promise = |trial: &Trial| trial.spent + trial.guess + trial.whim;
        trials.sort_by_cached_key(promise);

        let (mut crowds, mut fresh) = (HashMap::new(), HashMap::new());
        let mut ranked = Vec::new();
        for trial in trials {
            let is_cheapest = |seen: &HashMap<u64, u32>| {
                seen.get(&trial.position).is_none_or(|&spent| trial.spent < spent)
            };
            if is_cheapest(&self.positions) && is_cheapest(&fresh) {
                fresh.insert(trial.position, trial.spent);
                let earlier = self.niches.get(&trial.niche).copied().unwrap_or(0);
                let crowd = crowds.entry(trial.niche).or_insert(earlier);
                ranked.push((promise(&trial) + pass.temper.curiosity * *crowd, trial));
                *crowd += 1;
            }
        }
        ranked.sort_by_cached_key(|&(rank, _)| rank);
        if !pass.freedom.is_live {
            share_among_arrow_counts(&mut ranked);
        }
        self.has_dropped_lines |= ranked.len() > pass.width;
        ranked.truncate(pass.width);

        for (_, trial) in &ranked {
            self.positions.insert(trial.position, trial.spent);
            if crowds.remove(&trial.niche).is_some() {
                *self.niches.entry(trial.niche).or_default() += 1;
            }
        }
        ranked.into_iter().map(|(_, trial)| trial).collect()
    }
}

/// Puts first the best line for each number of arrows placed, then the second best, and so on. Else
/// those that spend every arrow on the first coins would crowd out those that can fetch the last.
fn share_among_arrow_counts(ranked: &mut [(u32, Trial)]) {
    let mut counts = [0; Level::MAX_ARROWS as usize + 1];
    for (rank, trial) in ranked.iter_mut() {
        *rank = counts[trial.early as usize];
        counts[trial.early as usize] += 1;
    }
    ranked.sort_by_cached_key(|&(rank, _)| rank);
}
