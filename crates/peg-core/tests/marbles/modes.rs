//! Ranks, and how each mode ends.

use peg_core::marbles::Color::Red;
use peg_core::marbles::Rank::{Amateur, Master, Professional};
use peg_core::marbles::{Event, Level, Loss, Mode, Rank, Scores, Times};
use peg_core::{Game, Outcome, Score, Tick};

use crate::scene::{Scene, add_tube, throw, tube};

/// One drop clears it, for a score of 2.
fn cleared(mode: Mode, limits: impl FnOnce(&mut Level)) -> Scene {
    let mut level = tube(&[Red, Red]);
    limits(&mut level);
    let mut scene = Scene::new(&level, mode, 0);
    scene.drop_at(400.0);
    scene
}

fn result(scene: Scene) -> (Outcome, Option<Rank>, Option<Loss>) {
    (scene.game.outcome(), scene.game.rank(), scene.game.loss())
}

fn scores([min, normal, master]: [i64; 3]) -> Scores {
    Scores { min: Score(min), normal: Score(normal), master: Score(master) }
}

fn times(ticks: [u32; 3]) -> Times {
    let [master, normal, max] = ticks.map(|ticks| Tick(ticks).seconds());
    Times { master, normal, max }
}

#[test]
fn in_normal_a_score_on_a_boundary_gets_the_better_rank() {
    let with = |limits| result(cleared(Mode::Normal, |level| level.scores = scores(limits)));
    assert_eq!(with([3, 4, 5]), (Outcome::Lost, None, Some(Loss::LowScore)));
    assert_eq!(with([2, 3, 4]), (Outcome::Won, Some(Amateur), None));
    assert_eq!(with([1, 2, 3]), (Outcome::Won, Some(Professional), None));
    assert_eq!(with([-5, 1, 2]), (Outcome::Won, Some(Master), None));
}

#[test]
fn in_time_a_time_on_a_boundary_gets_the_better_rank() {
    let t = cleared(Mode::Time, |_| {}).game.tick().0;
    let with = |limits| result(cleared(Mode::Time, |level| level.times = times(limits)));
    assert_eq!(with([t, t + 1, t + 2]), (Outcome::Won, Some(Master), None));
    assert_eq!(with([t - 1, t, t + 1]), (Outcome::Won, Some(Professional), None));
    assert_eq!(with([t - 2, t - 1, t]), (Outcome::Won, Some(Amateur), None));
    assert_eq!(with([t - 3, t - 2, t - 1]), (Outcome::Lost, None, Some(Loss::OutOfTime)));
}

#[test]
fn each_mode_ignores_the_limits_of_the_others() {
    let (hard_scores, hard_times) = (scores([100, 200, 300]), times([20, 21, 22]));
    assert_eq!(cleared(Mode::Time, |it| it.scores = hard_scores).game.rank(), Some(Master));
    assert_eq!(cleared(Mode::Normal, |it| it.times = hard_times).game.rank(), Some(Amateur));
    let relaxed = cleared(Mode::Relaxed, |it| (it.scores, it.times) = (hard_scores, hard_times));
    assert_eq!(result(relaxed), (Outcome::Won, None, None));
}

#[test]
fn a_masters_score_finishes_nothing_until_the_level_is_clear() {
    let scene = cleared(Mode::Normal, |level| {
        level.scores = scores([0, 1, 2]);
        add_tube(level, 200.0, &[Red]);
    });
    assert_eq!(scene.count(|event| matches!(event, Event::Promoted { rank: Master, .. })), 1);
    assert_eq!(result(scene), (Outcome::Playing, Some(Master), None));
}

#[test]
fn the_clock_announces_each_rank_that_slips_away_and_a_finished_game_stands_still() {
    let mut level = tube(&[Red]);
    level.times = times([60, 120, 180]);
    let mut scene = Scene::new(&level, Mode::Time, 0);
    scene.wait(500);
    scene.step(&[throw(400.0, 0)]);
    assert_eq!(scene.game.tick(), Tick(180));
    assert!(matches!(
        scene.events[..],
        [
            Event::Demoted { rank: Professional, .. },
            Event::Demoted { rank: Amateur, .. },
            Event::Lost { cause: Loss::OutOfTime, .. }
        ]
    ));
}
