//! Winning, losing, the clock and the finale.

use peg_core::pegs::{Aim, Color, Event, Input, Loss, Setting};
use peg_core::{Game, Outcome, Score, Tick};

use crate::scene::{SECOND, Scene};

#[test]
fn after_the_last_orange_peg_the_shot_plays_out_and_the_game_is_won() {
    let scene = Scene::new().peg(400.0, 300.0, Color::Orange).peg(400.0, 400.0, Color::Green);
    let mut run = scene.fire(0.0);
    assert!(!run.game.is_finale());
    run.until(is!(Event::LastOrange { .. }));
    assert_eq!((run.game.is_finale(), run.game.outcome()), (true, Outcome::Playing));
    run.until(is!(Event::Won));
    assert_eq!((run.game.outcome(), run.game.score()), (Outcome::Won, Score(105 * 100)));
}

#[test]
fn the_last_ball_can_win() {
    let mut run = Scene::new().set(Setting::Balls, 1.0).peg(400.0, 300.0, Color::Orange).fire(0.0);
    assert_eq!(run.finish_shot().game.outcome(), Outcome::Won);
    assert_eq!(run.count(is!(Event::Lost { .. })), 0);
}

#[test]
fn the_clock_cannot_lose_a_game_in_its_finale() {
    let scene = Scene::new().set(Setting::TimeLimit, 1.0).peg(400.0, 300.0, Color::Orange);
    let mut run = scene.fire(0.0);
    assert_eq!(run.finish_shot().game.outcome(), Outcome::Won);
    assert!(run.now() > SECOND);
    assert_eq!(run.game.time_left(), Some(Tick(0)));
}

#[test]
fn the_game_is_lost_when_a_shot_ends_with_no_ball_left() {
    let mut run = Scene::new().start();
    for _ in 0..9 {
        run.fire(0.0).finish_shot();
    }
    assert_eq!(run.fire(0.0).game.outcome(), Outcome::Playing);
    assert_eq!(run.finish_shot().game.outcome(), Outcome::Lost);
    assert!(matches!(run.events[..], [.., Event::Lost { cause: Loss::OutOfBalls, .. }]));
}

#[test]
fn the_game_is_lost_when_36_000_ticks_are_up() {
    let mut run = Scene::new().start();
    run.wait(35_999);
    assert_eq!((run.game.outcome(), run.game.time_left()), (Outcome::Playing, Some(Tick(1))));
    assert!(matches!(run.step(&[]), [Event::Lost { cause: Loss::OutOfTime, .. }]));
    assert_eq!(run.game.outcome(), Outcome::Lost);
}

#[test]
fn time_runs_out_at_once_in_a_shot_and_pegs_lit_by_then_still_score() {
    let mut run =
        Scene::new().set(Setting::TimeLimit, 1.0).peg(400.0, 300.0, Color::Green).fire(0.0);
    run.until(is!(Event::Lost { .. }));
    assert_eq!((run.now(), run.game.score()), (SECOND, Score(5 * 10)));
    assert!(run.game.balls().is_empty());
    assert_eq!(run.game.loss(), Some(Loss::OutOfTime));
}

#[test]
fn a_game_that_is_over_changes_no_more() {
    let won = Scene::new().peg(400.0, 300.0, Color::Orange);
    let lost = Scene::new().set(Setting::Balls, 1.0);
    for scene in [won, lost] {
        let mut run = scene.fire(0.0);
        let summary = run.finish_shot().game.summary();
        assert_eq!(run.step(&[Input::Fire(Aim::MAX)]), []);
        assert_eq!(run.game.summary(), summary);
        assert!(!run.game.awaits_input());
    }
}
