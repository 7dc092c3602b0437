//! How hard a level is: how often a bot that plays like a person wins it.

use std::fmt;
use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use peg_core::{Seed, Unplayable};
use rayon::prelude::*;

use crate::{Heat, Solvable, Watch};

/// 95 percent of a normal distribution lies within this many standard deviations of its mean.
const Z: f64 = 1.96;

/// How a bot fared on a level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    /// How many games it played, with the seeds from 0 up.
    pub games: NonZeroU32,
    /// How many of them it won.
    pub wins: u32,
    /// What its moves hit.
    pub heat: Heat,
}

impl Rating {
    /// The share of games won.
    pub fn win_rate(&self) -> f64 {
        f64::from(self.wins) / f64::from(self.games.get())
    }

    /// The win rate as a percentage, rounded down so that it agrees with the grade.
    pub fn percent(&self) -> u64 {
        u64::from(self.wins) * 100 / u64::from(self.games.get())
    }

    /// Where the bot's win rate over all seeds lies, with 95 percent confidence. This is Wilson's
    /// score interval, which keeps a width when every game is won or lost.
    pub fn interval(&self) -> RangeInclusive<f64> {
        let (games, rate) = (f64::from(self.games.get()), self.win_rate());
        let pull = Z * Z / games;
        let middle = (rate + pull / 2.0) / (1.0 + pull);
        let reach = Z * ((rate * (1.0 - rate) + pull / 4.0) / games).sqrt() / (1.0 + pull);
        (middle - reach).clamp(0.0, rate)..=(middle + reach).clamp(rate, 1.0)
    }

    /// The win rate in words.
    pub fn grade(&self) -> Grade {
        let is_reached = |grade: &Grade| self.win_rate() >= grade.least_win_rate();
        Grade::ALL.iter().copied().find(is_reached).unwrap_or(Grade::VeryHard)
    }
}

/// Such as `won 248 of 400 games, 62% (57 to 67%)`.
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { wins, games, .. }, (low, high)) = (self, self.interval().into_inner());
        let (rate, low, high) = (self.percent(), (low * 100.0).floor(), (high * 100.0).ceil());
        write!(f, "won {wins} of {games} games, {rate}% ({low} to {high}%)")
    }
}

/// A band of win rates. The harder is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Won 90 percent of the time or more.
    VeryEasy,
    /// Won 70 percent of the time or more.
    Easy,
    /// Won 40 percent of the time or more.
    Medium,
    /// Won 15 percent of the time or more.
    Hard,
    /// Won less often than that.
    VeryHard,
}

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: &[Self] =
        &[Self::VeryEasy, Self::Easy, Self::Medium, Self::Hard, Self::VeryHard];

    /// Such as `very easy`.
    pub const fn name(self) -> &'static str {
        self.row().0
    }

    const fn least_win_rate(self) -> f64 {
        self.row().1
    }

    const fn row(self) -> (&'static str, f64) {
        match self {
            Self::VeryEasy => ("very easy", 0.9),
            Self::Easy => ("easy", 0.7),
            Self::Medium => ("medium", 0.4),
            Self::Hard => ("hard", 0.15),
            Self::VeryHard => ("very hard", 0.0),
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Has a bot play `games` games. It aims as imperfectly as a person, and knows nothing of the random
/// draws to come. If it is cancelled through `watch` there is no rating. In an
/// [endless](crate::endless) game the bot is the expert. Every duel of Pegs counts as won.
///
/// # Errors
///
/// If the level breaks the rules.
pub fn rate<G: Solvable>(
    level: &G::Level,
    options: &G::Options,
    games: NonZeroU32,
    watch: &Watch,
) -> Result<Option<Rating>, Unplayable> {
    let start = G::new(level, options, Seed(0))?;
    watch.begin(games.get().into());
    let no_games = || Rating { games, wins: 0, heat: Heat::new(G::targets(level)) };
    let play = |mut rating: Rating, number: u32| {
        let (mut game, seed) = (start.clone(), Seed(number.into()));
        game.reseed(seed);
        G::play_like_a_person(&mut game, seed, &mut rating.heat, watch);
        rating.wins += u32::from(game.is_win());
        watch.advance(1);
        (!watch.is_cancelled()).then_some(rating)
    };
    let add = |mut rating: Rating, more: Rating| {
        rating.wins += more.wins;
        rating.heat.merge(&more.heat);
        Some(rating)
    };
    Ok((0..games.get()).into_par_iter().try_fold(no_games, play).try_reduce(no_games, add))
}

/// By the nearest rank, so it is always one of the values.
pub(crate) fn percentile<T: Copy>(ascending: &[T], percent: u8) -> Option<T> {
    let count = (ascending.len() * usize::from(percent.min(100))).div_ceil(100);
    ascending.get(count.saturating_sub(1)).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rating(wins: u32, games: u32) -> Rating {
        Rating { games: games.try_into().unwrap(), wins, heat: Heat::default() }
    }

    /// By definition, each end is a rate from which the one seen lies 1.96 standard errors away.
    #[test]
    fn the_interval_holds_the_rates_that_could_have_given_this_one() {
        for (wins, games) in [(0, 20), (1, 29), (81, 263), (200, 400), (400, 400)] {
            let rating = rating(wins, games);
            let (seen, (low, high)) = (rating.win_rate(), rating.interval().into_inner());
            assert!(low < high && (low..=high).contains(&seen));
            for end in [low, high] {
                let standard_error = (end * (1.0 - end) / f64::from(games)).sqrt();
                assert!(
                    ((seen - end).abs() - 1.96 * standard_error).abs() < 1e-6,
                    "{wins}/{games}"
                );
            }
        }
    }

    #[test]
    fn a_percentile_is_the_least_value_that_covers_its_share() {
        let at = |percent| percentile(&[15, 20, 35, 40, 50], percent);
        assert_eq!([0, 20, 21, 50, 100, 255].map(at), [15, 15, 20, 35, 50, 50].map(Some));
        assert_eq!(percentile::<u32>(&[], 50), None);
    }

    #[test]
    fn each_grade_starts_at_its_win_rate() {
        let grades = [100, 90, 89, 70, 69, 40, 39, 15, 14, 0].map(|wins| rating(wins, 100).grade());
        assert_eq!(grades[..], Grade::ALL.iter().flat_map(|&grade| [grade; 2]).collect::<Vec<_>>());
    }
}
