//! The search for a Master's run: a beam search that starts again, wider and bolder, until it has one.
//!
//! Each step tries a fan of throws from every line in the beam, and keeps the best few. Simulating
//! a pile is dear and the drop guide is cheap, so most of a fan is picked by eye from many more.

use peg_core::marbles::{Event, Input, Level, Marbles, Mode, Rank, Throw};
use peg_core::{Discard, Events, Game, Outcome, Script, Seconds, Seed, Tick};
use rayon::prelude::*;

use super::trial::{Pops, release, settle, wait};
use super::worth::{self, Ambition};
use super::{eye, hand, most_throws, standing};
use crate::Heat;
use crate::dice::Dice;
use crate::search::Budget;

/// One try at the whole level.
#[derive(Clone, Copy)]
struct Round {
    /// How many lines it keeps.
    width: usize,
    /// How many throws it tries from each.
    fan: usize,
    /// In Normal, its hope for each marble, as a share of the mean that Master takes.
    boldness: f64,
    /// The time from one throw to the next in Time.
    hurry: Seconds,
}

/// The last is repeated. The first plays safe, so that there is soon some win to show.
const ROUNDS: [Round; 4] = [
    Round { width: 1, fan: 20, boldness: 0.0, hurry: Seconds(0.8) },
    Round { width: 1, fan: 32, boldness: 1.0, hurry: Seconds(0.6) },
    Round { width: 1, fan: 64, boldness: 1.5, hurry: Seconds(0.5) },
    Round { width: 2, fan: 64, boldness: 1.2, hurry: Seconds(0.4) },
];

/// The mean points a marble that Master takes are worth this many throws.
const PAR_IN_THROWS: f64 = 5.0;

/// A throw is followed until the box is calm, for a time between these. With no clock to beat, the
/// next comes then.
const FOLLOWED: [Tick; 2] = [Seconds(1.0).ticks(), Seconds(2.2).ticks()];

/// The first throw waits this long, for the hand to get there.
const OPENING: Tick = Seconds(0.8).ticks();

/// How many throws are glanced at for each one in a fan.
const GLANCES: usize = 4;

/// One in this many of a fan is taken blindly, since the guide sees nothing past a first bounce.
const BLIND: usize = 4;

/// The share of throws that are made with a moving hand.
const FLUNG: f64 = 0.6;

/// It wants this many points over Master's, to pay for the throws that finish the level.
const SPARE_POINTS: f64 = 50.0;

/// Some throws, and the position at which the next is due.
#[derive(Clone)]
struct Line {
    game: Marbles,
    throws: Vec<(Tick, Throw)>,
}

/// A throw that was tried from one line of the beam.
struct Trial {
    line: usize,
    throw: Throw,
    /// The level's own marbles that it removed.
    popped: Vec<usize>,
    result: Verdict,
}

/// How a throw turned out. The better is the greater.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Verdict {
    Lost,
    Worth(f64),
    Won(Merit),
}

/// How good a win is: its rank, and then its score, or in Time its ticks below zero.
type Merit = (Option<Rank>, i64);

struct Beam<'a, 'b> {
    budget: &'a mut Budget<'b>,
    heat: &'a mut Heat,
    dice: Dice,
    best: Option<(Merit, Vec<(Tick, Throw)>)>,
}

/// The first win that is a Master's or has no rank, or else the best that the budget finds.
pub(super) fn search(
    start: &Marbles,
    budget: &mut Budget,
    heat: &mut Heat,
) -> Option<Script<Input>> {
    let mut beam = Beam { budget, heat, dice: Dice::new(Seed(0)), best: None };
    let mut first = Line { game: start.clone(), throws: Vec::new() };
    wait(&mut first.game, OPENING, &mut Discard);
    let mut round = 0;
    while !beam.budget.is_spent() && !beam.is_content() {
        beam.round(&first, ROUNDS[round]);
        round = (round + 1).min(ROUNDS.len() - 1);
    }
    beam.best.map(|(_, throws)| hand::gestures(&throws))
}

impl Beam<'_, '_> {
    fn is_content(&self) -> bool {
        matches!(self.best, Some(((None | Some(Rank::Master), _), _)))
    }

    /// Plays on from `first` until a line wins or none can go on.
    fn round(&mut self, first: &Line, round: Round) {
        let mut lines = vec![first.clone()];
        for _ in 0..most_throws(first.game.level()) {
            let mut trials = self.try_fans(&lines, round);
            trials.retain(|trial| trial.result > Verdict::Lost);
            trials.sort_by(|a, b| b.result.partial_cmp(&a.result).expect("a worth is finite"));
            // A trial keeps no game, so that a wide fan costs no memory. The best are played again.
            let extend = |trial: &Trial| lines[trial.line].then(trial.throw, round);
            match trials.first() {
                None => return,
                Some(win @ &Trial { result: Verdict::Won(merit), .. }) => {
                    if self.best.as_ref().is_none_or(|(best, _)| merit > *best) {
                        self.best = Some((merit, extend(win).throws));
                    }
                    return;
                }
                Some(_) => trials.truncate(self.budget.take(round.width)),
            }
            lines = trials.iter().map(extend).collect();
        }
    }

    fn try_fans(&mut self, lines: &[Line], round: Round) -> Vec<Trial> {
        let mut candidates = Vec::new();
        for (index, Line { game, .. }) in lines.iter().enumerate() {
            let fan = self.budget.take(round.fan);
            let mut throws = eye::glance(game, fan * GLANCES, FLUNG, &mut self.dice);
            throws.truncate(fan - fan / BLIND);
            throws.extend(
                (0..fan / BLIND).filter_map(|_| eye::any_throw(game, FLUNG, &mut self.dice)),
            );
            self.heat.add_chances(standing(game), throws.len() as u64);
            candidates.extend(throws.into_iter().map(|throw| (index, throw)));
        }
        let watch = self.budget.watch;
        let attempt = |(line, throw): (usize, Throw)| {
            let (mut game, mut popped) = (lines[line].game.clone(), Vec::new());
            follow(&mut game, throw, &mut Pops(|marble| popped.push(marble)));
            Trial { line, throw, popped, result: judge(&game, round) }
        };
        let wanted = candidates.into_par_iter().filter(|_| !watch.is_cancelled());
        let trials: Vec<_> = wanted.map(attempt).collect();
        trials.iter().flat_map(|trial| &trial.popped).for_each(|&it| self.heat.add_hit(it));
        trials
    }
}

impl Round {
    fn ambition(self, level: &Level) -> Ambition {
        let enough = level.scores.master.0 as f64 + SPARE_POINTS;
        let par = enough.max(SPARE_POINTS) / level.marbles.len() as f64;
        Ambition { greed: PAR_IN_THROWS / par, hope: self.boldness * par, enough }
    }
}

impl Line {
    /// This line, one throw longer.
    fn then(&self, throw: Throw, round: Round) -> Self {
        let (mut line, now) = (self.clone(), self.game.tick());
        line.throws.push((now, throw));
        if line.game.mode() == Mode::Time {
            release(&mut line.game, throw, &mut Discard);
            wait(&mut line.game, now + round.hurry.ticks(), &mut Discard);
        } else {
            follow(&mut line.game, throw, &mut Discard);
        }
        line
    }
}

fn follow(game: &mut Marbles, throw: Throw, events: &mut dyn Events<Event>) {
    let [least, most] = FOLLOWED.map(|time| game.tick() + time);
    release(game, throw, events);
    wait(game, least, events);
    settle(game, most, events);
}

fn judge(game: &Marbles, round: Round) -> Verdict {
    match (game.outcome(), game.mode()) {
        (Outcome::Won, Mode::Time) => Verdict::Won((game.rank(), -i64::from(game.tick().0))),
        (Outcome::Won, _) => Verdict::Won((game.rank(), game.score().0)),
        (Outcome::Playing, _) => {
            Verdict::Worth(worth::of_position(game, round.ambition(game.level())))
        }
        _ => Verdict::Lost,
    }
}
