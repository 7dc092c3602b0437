//! Ratings, and the best run at each speed.

use std::num::NonZeroU32;

use peg_core::unicorns::{Level, Options, Speed, Unicorns};
use peg_core::{Seconds, Tick};
use peg_solver::internal::unicorns::survey;
use peg_solver::{Rating, Watch, rate};

use crate::maps::{COMB, drawn, streets};
use crate::threads::on_threads;

const GAMES: NonZeroU32 = NonZeroU32::new(20).unwrap();

fn rating(level: &Level) -> Rating {
    rate::<Unicorns>(level, &Options::default(), GAMES, &Watch::default()).unwrap().unwrap()
}

#[test]
fn the_bot_always_wins_a_plain_fork_and_never_without_an_arrow_for_it() {
    let wins = |arrows| rating(&drawn("S.... ##.## ##c.G", 3, arrows)).wins;
    assert_eq!((wins(1), wins(0)), (20, 0));
}

#[test]
fn fewer_arrows_and_less_time_make_a_level_harder() {
    let mut tight = drawn(COMB, 6, 1);
    tight.time_limit = Seconds(7.0);
    let (easy, hard) = (rating(&drawn(COMB, 6, 20)).wins, rating(&tight).wins);
    assert!(hard < easy, "{hard} and {easy}");
}

#[test]
fn a_rating_is_the_same_on_any_number_of_threads() {
    let level = streets(3);
    assert_eq!(on_threads(1, || rating(&level)), on_threads(5, || rating(&level)));
}

/// The last of three sets out two tiles behind the first, so it is home after 41 tiles' time.
#[test]
fn the_best_runs_ignore_the_clock_and_suggest_half_as_long_again() {
    let mut level = drawn(&format!("S{}G", ".".repeat(38)), 3, 0);
    level.time_limit = Seconds(5.0);
    let survey = survey(&level, GAMES, &Watch::default()).unwrap().unwrap();
    let runs =
        survey.runs.iter().map(|run| (run.speed, run.ticks, run.home, run.suggested_limit()));
    assert_eq!(
        runs.collect::<Vec<_>>(),
        [
            (Speed::Normal, Tick(41 * 60), 3, Seconds(35.0)),
            (Speed::Double, Tick(41 * 30), 3, Seconds(20.0)),
            (Speed::Triple, Tick(41 * 20), 3, Seconds(15.0)),
        ]
    );
    assert_eq!(survey.rating.wins, 0);
}

#[test]
fn a_cancelled_survey_gives_nothing() {
    let watch = Watch::default();
    watch.cancel();
    assert_eq!(survey(&drawn(COMB, 3, 20), GAMES, &watch), Ok(None));
}
