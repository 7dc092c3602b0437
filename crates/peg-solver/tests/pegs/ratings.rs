//! Ratings.

use peg_core::pegs::{Color, Level, Options, Pegs, Setting};
use peg_solver::{Grade, Rating, Watch, rate};

use crate::boards::{strewn, walled_off, with_pegs};
use crate::threads::on_threads;

fn rated(level: &Level, games: u32, watch: &Watch) -> Option<Rating> {
    rate::<Pegs>(level, &Options::default(), games.try_into().unwrap(), watch).unwrap()
}

fn rating(level: &Level, games: u32) -> Rating {
    rated(level, games, &Watch::default()).unwrap()
}

#[test]
fn a_peg_in_the_open_is_very_easy_and_one_shut_in_is_never_won() {
    let open = rating(&with_pegs(&[(300.0, 250.0, Color::Orange)]), 30);
    assert_eq!((open.wins, open.grade()), (30, Grade::VeryEasy));

    let shut = rating(&walled_off(), 30);
    assert_eq!((shut.wins, shut.grade()), (0, Grade::VeryHard));
    assert!(shut.heat.share(0) > 0.5);
    assert_eq!((shut.heat.share(1), shut.heat.was_reached(1)), (0.0, false));
}

#[test]
fn fewer_balls_make_a_level_surely_harder() {
    let with_balls = |balls| {
        let mut level = strewn(5);
        level.tuning[Setting::Balls] = balls;
        rating(&level, 40).interval()
    };
    assert!(with_balls(6.0).end() < with_balls(16.0).start());
}

#[test]
fn the_bot_takes_time_to_think() {
    let mut level = with_pegs(&[(400.0, 200.0, Color::Orange)]);
    level.tuning[Setting::TimeLimit] = 1.0;
    assert_eq!(rating(&level, 10).wins, 0);
}

#[test]
fn a_rating_is_the_same_on_any_number_of_threads() {
    let level = strewn(6);
    assert_eq!(on_threads(1, || rating(&level, 12)), on_threads(5, || rating(&level, 12)));
}

#[test]
fn a_rating_shows_progress_and_a_cancelled_one_gives_nothing() {
    let (level, watch) = (strewn(7), Watch::default());
    assert!(rated(&level, 2, &watch).is_some());
    assert_eq!(watch.progress(), 1.0);
    watch.cancel();
    assert_eq!(rated(&level, u32::MAX, &watch), None);
}
