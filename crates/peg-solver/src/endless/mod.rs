//! Games that have no winning, which bots play for as long as they can.
//!
//! Each has a *mark*, which [`solve`](crate::solve) and [`rate`](crate::rate) take for a win. In
//! Bananas it is to meet every goal that the level lists, and in Chomp to last until every enemy
//! has come.

pub(crate) mod survey;

use std::cmp::Reverse;

use peg_core::{Discard, Outcome, Recorder, Replay, Script, Seconds, Seed, Tick, Unplayable};
use rayon::prelude::*;

use crate::games::{Bot, Played, Strategy};

use crate::search::{Budget, record};
use crate::wrist::BEAT;
use crate::{Effort, Heat, Skill, Solvable, Watch};

/// A bot lets go after this long, and the run soon ends. On an easy level it might last for days.
const STAMINA: Tick = Seconds(2.0 * 3600.0).ticks();

/// How many games a search plays at once.
const BATCH: usize = 8;

/// A game that has no winning. Only this crate implements it.
pub trait Endless: Played {
    /// How far a run has got: the lap in Bananas, and how many enemies have come in Chomp.
    fn stage(&self) -> u32;

    /// The stage that is the level's mark.
    fn mark(level: &Self::Level) -> u32;
}

impl<G: Endless> Solvable for G {
    const USUAL_EFFORT: Effort = Effort(16);
}

impl<G: Endless> Strategy for G {
    fn targets(_: &G::Level) -> usize {
        0
    }

    fn is_needed(_: &G::Level, _: usize) -> bool {
        false
    }

    fn is_win(&self) -> bool {
        self.stage() >= G::mark(self.level())
    }

    fn search(start: &G, budget: &mut Budget, _: &mut Heat) -> Option<Script<G::Input>> {
        let (mut best, mut played, watch) = (None, 0, budget.watch);
        while let count @ 1.. = budget.take(BATCH) as u64 {
            let play = |number: u64| {
                let mut game = start.clone();
                let inputs = play_out(&mut game, Skill::Expert, Seed(number), watch);
                ((game.is_win(), game.score(), Reverse(number)), inputs)
            };
            let runs: Vec<_> = (played..played + count).into_par_iter().map(play).collect();
            best = runs.into_iter().chain(best).max_by_key(|run| run.0);
            played += count;
        }
        best.map(|(_, inputs)| inputs)
    }

    fn play_like_a_person(game: &mut G, quirks: Seed, _: &mut Heat, watch: &Watch) {
        play_out(game, Skill::Expert, quirks, watch);
    }
}

/// Has a bot play to the end of the game or until cancelled, and gives what it did.
fn play_out<G: Endless>(
    game: &mut G,
    skill: Skill,
    quirks: Seed,
    watch: &Watch,
) -> Script<G::Input> {
    let (mut bot, mut inputs, mut all) = (G::Bot::new(game, skill, quirks), Vec::new(), Vec::new());
    while game.outcome() == Outcome::Playing && !watch.is_cancelled() {
        let tick = game.tick();
        if tick < STAMINA && tick.0.is_multiple_of(BEAT.0) {
            bot.act(game, &mut inputs);
        }
        game.step(&inputs, &mut Discard);
        all.extend(inputs.drain(..).map(|input| (tick, input)));
    }
    all.into_iter().collect()
}

/// One whole run by a bot. The seed decides its errors as well as the game's random draws.
///
/// # Errors
///
/// If the level breaks the rules.
pub fn play<G: Endless>(
    level: &G::Level,
    options: &G::Options,
    seed: Seed,
    skill: Skill,
) -> Result<Replay<G>, Unplayable> {
    let run = Recorder::<G>::new(level, options.clone(), seed)?;
    let inputs = play_out(&mut run.game().clone(), skill, seed, &Watch::default());
    Ok(record(run, &inputs).replay())
}
