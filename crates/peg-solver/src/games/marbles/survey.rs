//! How bots of every skill fare on a level, and the scores and times that would suit them.

use std::num::NonZeroU32;

use peg_core::marbles::{Level, Marbles, Mode, Options, Rank, Scores, Times};
use peg_core::{Game, Score, Seconds, Seed, Tick, Unplayable};
use rayon::prelude::*;

use super::bot;
use crate::rating::percentile;
use crate::{Heat, Rating, Skill, Watch};

/// Whom each rank is meant for, and the percentage of their clears that should earn it.
const MEANT_FOR: [(Skill, u8); 3] = [(Skill::Casual, 90), (Skill::Good, 50), (Skill::Expert, 35)];

/// Suggested limits are multiples of these.
const SCORE_STEP: i64 = 10;
const TIME_STEP: Seconds = Seconds(5.0);

/// Luck can bring two bots' results together, so a lesser rank is eased until it takes this many
/// percent fewer points than the next, or allows this many times as long.
const SCORE_GAP: i64 = 35;
const TIME_GAP: f64 = 1.3;

/// The games of bots of every skill, on one level in one mode.
#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub struct Survey {
    mode: Mode,
    /// In the order of [`Skill::ALL`].
    samples: Vec<Sample>,
}

/// The games of one bot. Each is played until the box is clear, even past the level's longest time,
/// so its scores and times do not depend on the limits that they are judged by.
#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub struct Sample {
    skill: Skill,
    rating: Rating,
    /// The rank of each win that has one.
    ranks: Vec<Rank>,
    /// Of the games that cleared the box, each in ascending order.
    scores: Vec<Score>,
    times: Vec<Tick>,
}

/// Has a bot of each skill play `games` games, with the seeds from 0 up. If it is cancelled through
/// `watch` there is no survey.
///
/// # Errors
///
/// If the level breaks the rules.
#[doc(hidden)]
pub fn survey(
    level: &Level,
    options: &Options,
    games: NonZeroU32,
    watch: &Watch,
) -> Result<Option<Survey>, Unplayable> {
    // The limits are about to be replaced, so they are checked first.
    Marbles::new(level, options, Seed(0))?;
    let mut unhurried = level.clone();
    unhurried.times.max = Seconds(*Times::RANGE.end());
    let start = Marbles::new(&unhurried, options, Seed(0))?;

    watch.begin(u64::from(games.get()) * Skill::ALL.len() as u64);
    let sample = |&skill: &Skill| {
        let play = |number: u32| {
            let (mut game, seed) = (start.clone(), Seed(number.into()));
            let mut heat = Heat::new(level.marbles.len());
            game.reseed(seed);
            bot::play(&mut game, skill, seed, &mut heat, watch);
            watch.advance(1);
            let clear = (game.marbles().len() == 0).then(|| (game.score(), game.tick()));
            (!watch.is_cancelled()).then_some((clear, heat))
        };
        let played: Option<Vec<_>> = (0..games.get()).into_par_iter().map(play).collect();
        Some(Sample::of(skill, level, options.mode, games, &played?))
    };
    let samples: Option<_> = Skill::ALL.iter().map(sample).collect();
    Ok(samples.map(|samples| Survey { mode: options.mode, samples }))
}

impl Survey {
    /// The games of each bot, the least skilled first.
    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// The games of one bot.
    pub fn sample(&self, skill: Skill) -> &Sample {
        &self.samples[skill as usize]
    }

    /// In Normal, if every bot cleared the box: round scores that give Amateur to at least 9 in 10 of the
    /// casual bot's clears, Professional to half of the good one's, and Master to a third of the
    /// expert's.
    pub fn suggested_scores(&self) -> Option<Scores> {
        let [min, normal, master] = MEANT_FOR.map(|(skill, percent)| {
            self.sample(skill).score(100 - percent).map(|Score(score)| score)
        });
        let round = |score: i64| score.div_euclid(SCORE_STEP) * SCORE_STEP;
        let under = |above: i64| above - (above.abs() * SCORE_GAP / 100).max(1);
        let master = round(master.filter(|_| self.mode == Mode::Normal)?);
        let normal = round(normal?.min(under(master)));
        let min = round(min?.min(under(normal)));
        Some(Scores { min: Score(min), normal: Score(normal), master: Score(master) })
    }

    /// In Time, if every bot cleared the box: round times that do the same.
    pub fn suggested_times(&self) -> Option<Times> {
        let [max, normal, master] = MEANT_FOR
            .map(|(skill, percent)| self.sample(skill).time(percent).map(|time| time.seconds().0));
        let round = |time: f64| (time / TIME_STEP.0).ceil() * TIME_STEP.0;
        let master = round(master.filter(|_| self.mode == Mode::Time)?);
        let normal = round(normal?.max(master * TIME_GAP));
        let max = round(max?.max(normal * TIME_GAP));
        Some(Times { master: Seconds(master), normal: Seconds(normal), max: Seconds(max) })
    }
}

impl Sample {
    fn of(
        skill: Skill,
        level: &Level,
        mode: Mode,
        games: NonZeroU32,
        played: &[(Option<(Score, Tick)>, Heat)],
    ) -> Self {
        let clears = || played.iter().filter_map(|&(clear, _)| clear);
        let (ranks, wins) = match mode {
            Mode::Normal => (clears().filter_map(|it| level.scores.rank(it.0)).collect(), None),
            Mode::Time => (clears().filter_map(|it| level.times.rank(it.1)).collect(), None),
            _ => (Vec::new(), Some(clears().count())),
        };
        let wins = wins.unwrap_or(ranks.len()) as u32;
        let mut heat = Heat::new(level.marbles.len());
        played.iter().for_each(|(_, more)| heat.merge(more));
        let (mut scores, mut times): (Vec<_>, Vec<_>) = clears().unzip();
        scores.sort();
        times.sort();
        Self { skill, rating: Rating { games, wins, heat }, ranks, scores, times }
    }

    /// Which bot it was.
    pub fn skill(&self) -> Skill {
        self.skill
    }

    /// How often it won. The casual bot's is what [`rate`](crate::rate) gives.
    pub fn rating(&self) -> &Rating {
        &self.rating
    }

    /// In how many games it cleared the box, whether or not that was good enough to win.
    pub fn clears(&self) -> u32 {
        self.scores.len() as u32
    }

    /// In how many games it earned this rank or a better one.
    pub fn reached(&self, rank: Rank) -> u32 {
        self.ranks.iter().filter(|&&earned| earned >= rank).count() as u32
    }

    /// The least score that this percentage of its clears did not exceed.
    pub fn score(&self, percent: u8) -> Option<Score> {
        percentile(&self.scores, percent)
    }

    /// The least time that this percentage of its clears did not exceed.
    pub fn time(&self, percent: u8) -> Option<Tick> {
        percentile(&self.times, percent)
    }
}
