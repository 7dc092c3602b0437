//! The search for a win: a beam search that starts again, wider and wiser, each time that it fails.
//!
//! Each step tries a fan of shots from every line in the beam, and keeps the best few. A ball's path
//! is chaotic, so nearby aims tell nothing about each other, and an even spread is the best guess.

use peg_core::pegs::{Input, Pegs};
use peg_core::{Game, Outcome, Script, Seconds};
use rayon::prelude::*;

use super::line::{Line, cycle};
use super::standing;
use super::trial::{Shot, play_out};
use super::worth::{self, Worth};
use crate::search::Budget;
use crate::{Heat, Watch};

/// For each round in turn: how many lines it keeps, and how many shots it tries from each. The last
/// is repeated. The first is enough for most levels.
const ROUNDS: [(usize, usize); 5] = [(1, 256), (2, 384), (3, 640), (4, 1024), (6, 1536)];

/// A shot that was tried from one line of the beam.
#[derive(Clone, Copy)]
struct Trial {
    line: usize,
    shot: Shot,
    /// The worth of the line's pegs after it.
    cleared: f64,
    worth: f64,
    is_won: bool,
}

struct Beam<'a, 'b> {
    budget: &'a mut Budget<'b>,
    heat: &'a mut Heat,
    cycle: Seconds,
    /// How many candidates have been drawn, so that none is drawn twice.
    drawn: u64,
}

pub(super) fn search(start: &Pegs, budget: &mut Budget, heat: &mut Heat) -> Option<Script<Input>> {
    let mut beam = Beam { budget, heat, cycle: cycle(start), drawn: 0 };
    let mut round = 0;
    while !beam.budget.is_spent() {
        if let Some(win) = beam.round(start, ROUNDS[round]) {
            return Some(win.inputs());
        }
        round = (round + 1).min(ROUNDS.len() - 1);
    }
    None
}

impl Beam<'_, '_> {
    /// Plays on from `start` until a line wins or none can go on.
    fn round(&mut self, start: &Pegs, (width, fan): (usize, usize)) -> Option<Line> {
        let worth = Worth::new(start, self.heat);
        let mut lines = vec![Line::new(start)];
        while !lines.is_empty() {
            // The first step has one line to spend the whole beam's shots on.
            let mut trials = self.try_fans(&lines, fan * width / lines.len(), &worth);
            trials.sort_by(|a, b| b.worth.total_cmp(&a.worth));
            // A trial keeps no game, so that a wide fan costs no memory. The few best are played again.
            let extend = |trial: &Trial| lines[trial.line].then(trial.shot, &worth);
            if let Some(win) = trials.first().filter(|best| best.is_won) {
                return Some(extend(win));
            }
            let mut best = distinct(&trials, width);
            best.truncate(self.budget.take(best.len()));
            lines = best.iter().map(extend).collect();
        }
        None
    }

    /// Tries `fan` shots from each line, and returns those that hit a peg and did not lose.
    fn try_fans(&mut self, lines: &[Line], fan: usize, worth: &Worth) -> Vec<Trial> {
        let mut candidates = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            let fan = self.budget.take(fan) as u64;
            let numbers = self.drawn..self.drawn + fan;
            candidates.extend(numbers.map(|number| (index, line.candidate(number, self.cycle))));
            self.drawn += fan;
            self.heat.add_chances(standing(&line.game), fan);
        }
        let (targets, watch) = (self.heat.targets(), self.budget.watch);
        let batches: Vec<_> = (candidates.into_par_iter())
            .fold(
                || Batch::new(targets),
                |batch, (line, shot)| batch.with(lines, line, shot, worth, watch),
            )
            .collect();
        batches.iter().for_each(|batch| self.heat.merge(&batch.heat));
        batches.into_iter().flat_map(|batch| batch.trials).collect()
    }
}

/// What one thread made of a run of candidates.
struct Batch {
    trials: Vec<Trial>,
    heat: Heat,
}

impl Batch {
    fn new(targets: usize) -> Self {
        Self { trials: Vec::new(), heat: Heat::new(targets) }
    }

    fn with(
        mut self,
        lines: &[Line],
        line: usize,
        shot: Shot,
        worth: &Worth,
        watch: &Watch,
    ) -> Self {
        if watch.is_cancelled() {
            return self;
        }
        let (mut game, mut cleared) = (lines[line].game.clone(), lines[line].cleared);
        play_out(&mut game, shot, |peg| {
            cleared += worth.of_peg(peg);
            self.heat.add_hit(peg);
        });
        if cleared > lines[line].cleared && game.outcome() != Outcome::Lost {
            let (worth, is_won) = (worth::of_position(&game, cleared), game.is_finale());
            self.trials.push(Trial { line, shot, cleared, worth, is_won });
        }
        self
    }
}

/// The first `most` trials that leave different boards. A beam of one board many times is no wider.
fn distinct(trials: &[Trial], most: usize) -> Vec<Trial> {
    /// Sums of the same pegs in another order differ by no more than this.
    const ROUNDING: f64 = 1e-12;
    let mut kept: Vec<Trial> = Vec::new();
    for trial in trials {
        let is_new = kept.iter().all(|other| (other.cleared - trial.cleared).abs() > ROUNDING);
        if kept.len() < most && is_new {
            kept.push(*trial);
        }
    }
    kept
}
