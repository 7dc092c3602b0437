//! Coins, the goal, the quota and the time limit.

use peg_core::unicorns::{Event, Facing, Input, Level, Loss, Tile};
use peg_core::{Game, Outcome, Score, Seconds};

use crate::scene::{Scene, TILE, arrow, herd, ticks};

fn timed(mut level: Level, seconds: f64) -> Scene {
    level.time_limit = Seconds(seconds);
    Scene::new(&level)
}

#[test]
fn the_goal_is_ordinary_path_until_the_last_coin_is_taken() {
    let mut scene = Scene::of("ScG.c");
    assert_eq!(scene.end(), (Outcome::Won, 6 * TILE));
    assert_eq!(ticks!(scene, Event::Collected { .. }), [TILE, 4 * TILE]);
    assert_eq!(ticks!(scene, Event::Opened { .. }), [4 * TILE]);
}

#[test]
fn a_unicorn_that_comes_to_the_goal_as_another_takes_the_last_coin_goes_in() {
    let mut scene = Scene::new(&herd("S.Gc", 2, 100));
    scene.end();
    assert_eq!(ticks!(scene, Event::Arrived { .. }), [3 * TILE, 4 * TILE]);
}

#[test]
fn the_quota_is_rounded_up() {
    for (size, percent, needed) in [(5, 60, 3), (5, 61, 4), (3, 1, 1), (7, 100, 7), (50, 50, 25)] {
        assert_eq!(herd("SG", size, percent).needed(), needed);
    }
}

#[test]
fn the_level_is_won_when_the_quota_is_home_and_nobody_is_left_walking() {
    let mut scene = Scene::new(&herd("S..G", 5, 40));
    assert_eq!(scene.end(), (Outcome::Won, 7 * TILE));
    assert_eq!(ticks!(scene, Event::QuotaMet), [4 * TILE]);
    assert_eq!(scene.game.score(), Score(5));
}

#[test]
fn finish_ends_it_at_once_but_only_when_the_quota_is_met() {
    let mut scene = Scene::new(&herd("S..G", 5, 40));
    scene.until(4 * TILE - 1).give(&[Input::Finish]);
    assert_eq!((scene.game.outcome(), scene.game.home()), (Outcome::Playing, 2));
    scene.until(5 * TILE - 1).give(&[Input::Finish]);
    assert_eq!((scene.game.outcome(), scene.game.score()), (Outcome::Won, Score(2)));
}

#[test]
fn time_that_ends_with_the_quota_met_wins_and_a_tick_sooner_loses() {
    let level = || herd("S........G", 5, 40);
    assert_eq!(timed(level(), 5.0).end(), (Outcome::Won, 10 * TILE));

    let mut scene = timed(herd("S.........G", 5, 40), 5.5 - 1.0 / 120.0);
    assert_eq!(scene.end(), (Outcome::Lost, 11 * TILE - 1));
    assert_eq!((scene.game.loss(), scene.game.score()), (Some(Loss::OutOfTime), Score(1)));
}

#[test]
fn the_last_ten_seconds_are_counted_down() {
    let mut scene = timed(herd("S..G", 1, 100), 12.0);
    scene.give(&[arrow(1, 0, Facing::Left)]).end();
    assert_eq!(ticks!(scene, Event::Hurry { .. }), (2..12).map(|s| s * 120).collect::<Vec<_>>());
}

#[test]
fn it_is_lost_as_soon_as_the_quota_is_out_of_reach() {
    // The cloud crosses the file once, and catches one unicorn.
    let rows = |column: &str| format!("##v### ##.### S....G {}", column.repeat(12));
    let mut scene = Scene::new(&herd(&rows("##.### "), 4, 100));
    assert_eq!(scene.end().0, Outcome::Lost);
    assert_eq!(ticks!(scene, Event::Fainted { .. }), ticks!(scene, Event::Lost { .. }));
    assert_eq!((scene.game.loss(), scene.game.alive()), (Some(Loss::TooFew), 3));

    let mut scene = Scene::new(&herd(&rows("##.### "), 4, 75));
    assert_eq!((scene.end().0, scene.game.score()), (Outcome::Won, Score(3)));
}

#[test]
fn a_game_that_is_over_takes_no_more_ticks_or_inputs() {
    let mut scene = Scene::of("S.G");
    scene.end();
    let before = scene.game.summary();
    scene.give(&[arrow(1, 0, Facing::Left)]);
    assert_eq!((scene.game.summary(), scene.game.arrow_at(Tile::new(1, 0))), (before, None));
}
