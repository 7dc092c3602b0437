//! Looking for a win.

use peg_core::pegs::{Color, Input, Level, Motion, Mover, Options, Pegs, Setting};
use peg_core::{Game, Outcome, Seconds, Seed};
use peg_solver::{Effort, Search, Watch, solve};

use crate::boards::{strewn, walled_off, with_pegs};
use crate::threads::{assert_stops_when_cancelled, on_threads};

fn search(level: &Level, effort: u64) -> Search<Pegs> {
    solve(level, &Options::default(), Seed(3), Effort(effort), &Watch::default()).unwrap()
}

#[track_caller]
fn assert_wins(level: &Level, effort: u64) -> Search<Pegs> {
    let search = search(level, effort);
    let win = search.win.as_ref().expect("a win");
    assert_eq!((&win.level, win.seed), (level, Seed(3)));
    assert_eq!(win.verify().map(|game| game.outcome()), Ok(Outcome::Won));
    assert!(search.unreached.is_empty() && search.tried <= effort);
    search
}

#[test]
fn unseen_boards_of_a_hundred_pegs_are_won_with_six_balls_in_fifty_thousand_shots() {
    (0..20).for_each(|seed| drop(assert_wins(&strewn(seed), 50_000)));
}

#[test]
fn they_are_won_with_no_bucket_to_give_balls_back() {
    for seed in 20..24 {
        let mut level = strewn(seed);
        level.tuning[Setting::BucketWidth] = 0.0;
        assert_wins(&level, 50_000);
    }
}

#[test]
fn the_result_is_the_same_on_any_number_of_threads() {
    let mut hard = strewn(1);
    (hard.tuning[Setting::Balls], hard.tuning[Setting::BucketWidth]) = (2.0, 0.0);
    for level in [strewn(0), hard] {
        let result = |threads| {
            let Search { win, tried, heat, .. } = on_threads(threads, || search(&level, 3_000));
            (win, tried, heat)
        };
        let alone = result(1);
        assert!([2, 7].into_iter().all(|threads| result(threads) == alone));
    }
}

/// The ball drops straight from the muzzle, 40 from the pivot, so it meets only what passes below.
#[test]
fn it_waits_for_a_peg_that_is_in_reach_only_some_of_the_time() {
    let mut level = with_pegs(&[(100.0, 300.0, Color::Orange)]);
    (level.tuning[Setting::LaunchSpeed], level.tuning[Setting::Balls]) = (0.0, 1.0);
    let mut mover = Mover::new(Motion::Shuttle { dx: 300.0, dy: 0.0 });
    mover.period = Seconds(20.0);
    (level.movers, level.pegs[0].mover) = (vec![mover], Some(0));

    let win = assert_wins(&level, 2_000).win.unwrap();
    let (fired, _) = win.inputs.iter().find(|(_, input)| matches!(input, Input::Fire(_))).unwrap();
    assert!(fired.seconds() > Seconds(6.0));
}

/// From the muzzle at y = 80, a ball at 450 a second needs 0.69 s to fall 430.
#[test]
fn it_does_not_dawdle_on_a_short_clock() {
    let mut level = with_pegs(&[(400.0, 526.0, Color::Orange)]);
    level.tuning[Setting::TimeLimit] = 1.0;
    assert_wins(&level, 2_000);
}

#[test]
fn with_no_win_it_spends_its_effort_exactly_and_names_the_orange_pegs_never_reached() {
    for effort in [700, 3_001] {
        let search = search(&walled_off(), effort);
        assert_eq!((search.win, search.tried, search.unreached), (None, effort, vec![1]));
        assert!(search.heat.was_reached(0) && !search.heat.was_reached(2));
    }
    assert_eq!(search(&walled_off(), 0).unreached, [0, 1]);
}

#[test]
fn it_shows_progress_and_stops_when_cancelled() {
    assert_stops_when_cancelled::<Pegs>(&walled_off(), &Options::default());
}

#[test]
fn a_draft_is_refused() {
    let draft = with_pegs(&[(400.0, 300.0, Color::Green)]);
    let refusal = solve::<Pegs>(&draft, &Options::default(), Seed(0), Effort(9), &Watch::default());
    assert!(refusal.unwrap_err().to_string().contains("orange"));
}
