//! How far bots of every skill get.

use std::num::NonZeroU32;

use peg_core::{Score, Seed, Tick, Unplayable};
use rayon::prelude::*;

use super::{Endless, play_out};
use crate::rating::percentile;
use crate::{Heat, Rating, Skill, Watch};

/// The games of one bot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Sample {
    skill: Skill,
    rating: Rating,
    /// Each in ascending order.
    stages: Vec<u32>,
    scores: Vec<Score>,
    times: Vec<Tick>,
}

/// Has a bot of each skill, the least first, play `games` games with the seeds from 0 up. If it is
/// cancelled through `watch` there is no survey.
///
/// # Errors
///
/// If the level breaks the rules.
#[doc(hidden)]
pub fn survey<G: Endless>(
    level: &G::Level,
    options: &G::Options,
    games: NonZeroU32,
    watch: &Watch,
) -> Result<Option<Vec<Sample>>, Unplayable> {
    G::new(level, options, Seed(0))?;
    watch.begin(u64::from(games.get()) * Skill::ALL.len() as u64);
    let sample = |&skill: &Skill| {
        let play = |number: u32| {
            let seed = Seed(number.into());
            let mut game = G::new(level, options, seed).ok()?;
            play_out(&mut game, skill, seed, watch);
            watch.advance(1);
            (!watch.is_cancelled()).then(|| (game.stage(), game.score(), game.tick()))
        };
        let played: Option<Vec<_>> = (0..games.get()).into_par_iter().map(play).collect();
        let (mut stages, mut scores, mut times): (Vec<_>, Vec<_>, Vec<_>) =
            played?.into_iter().collect();
        stages.sort();
        scores.sort();
        times.sort();
        let wins = stages.iter().filter(|&&stage| stage >= G::mark(level)).count() as u32;
        let rating = Rating { games, wins, heat: Heat::default() };
        Some(Sample { skill, rating, stages, scores, times })
    };
    Ok(Skill::ALL.iter().map(sample).collect())
}

impl Sample {
    /// Which bot it was.
    pub fn skill(&self) -> Skill {
        self.skill
    }

    /// How often it reached the mark.
    pub fn rating(&self) -> &Rating {
        &self.rating
    }

    /// The least [stage](Endless::stage) that this percentage of its games did not pass.
    pub fn stage(&self, percent: u8) -> u32 {
        percentile(&self.stages, percent).unwrap_or_default()
    }

    /// The least score that this percentage of its games did not exceed.
    pub fn score(&self, percent: u8) -> Score {
        percentile(&self.scores, percent).unwrap_or_default()
    }

    /// The least time that this percentage of its games did not outlast.
    pub fn time(&self, percent: u8) -> Tick {
        percentile(&self.times, percent).unwrap_or_default()
    }
}
