//! Points, the multiplier and the bonus.

use peg_core::pegs::{Color, Event, Setting, multiplier};
use peg_core::{Game, Score};

use crate::scene::Scene;

fn score_of_one_shot(scene: Scene) -> Score {
    scene.fire(0.0).finish_shot().game.score()
}

#[test]
fn each_colour_has_its_points() {
    for (color, points) in [
        (Color::Pink, 1),
        (Color::Green, 5),
        (Color::Blue, 10),
        (Color::Gray, 50),
        (Color::Orange, 100),
        (Color::Purple, 500),
        (Color::Yellow, 1000),
    ] {
        let scene = Scene::new().peg(400.0, 300.0, color).spare_orange(16);
        assert_eq!(score_of_one_shot(scene), Score(points), "{color:?}");
    }
}

#[test]
fn the_orange_pegs_left_when_the_shot_ends_set_the_multiplier() {
    let table = [(16, 20, 1), (11, 15, 2), (8, 10, 3), (4, 7, 5), (1, 3, 10), (0, 0, 100)];
    for (least, most, factor) in table {
        for left in least..=most {
            let scene = Scene::new().peg(400.0, 300.0, Color::Orange).spare_orange(left);
            assert_eq!(score_of_one_shot(scene), Score(100).times(factor), "{left} left");
        }
    }
    assert_eq!(multiplier(100_000), 1);
}

#[test]
fn an_orange_and_a_green_peg_with_9_orange_left_score_315() {
    let scene = Scene::new().peg(400.0, 300.0, Color::Orange).peg(400.0, 400.0, Color::Green);
    assert_eq!(score_of_one_shot(scene.spare_orange(9)), Score(315));
}

#[test]
fn the_last_orange_peg_alone_scores_10_000() {
    assert_eq!(score_of_one_shot(Scene::new().peg(400.0, 300.0, Color::Orange)), Score(10_000));
}

#[test]
fn a_shot_scores_only_when_it_ends() {
    let mut run = Scene::new().peg(400.0, 300.0, Color::Green).fire(0.0);
    run.until(is!(Event::PegHit { .. }));
    assert_eq!((run.game.shot_points(), run.game.multiplier()), (Score(5), 10));
    assert_eq!(run.game.score(), Score(0));
    run.until(is!(Event::ShotEnded { points: Score(5), multiplier: 10, .. }));
    assert_eq!((run.game.shot_points(), run.game.score()), (Score(0), Score(50)));
}

#[test]
fn each_shot_is_scored_by_itself() {
    // The ball glances off the upper peg, so the lower one is left for the second shot.
    let scene = Scene::new().peg(414.0, 300.0, Color::Green).peg(414.0, 400.0, Color::Orange);
    let mut run = scene.spare_orange(3).start();
    assert_eq!(run.fire(0.0).finish_shot().game.score(), Score(5 * 5));
    assert_eq!(run.fire(0.0).finish_shot().game.score(), Score(5 * 5 + 100 * 10));
}

#[test]
fn a_win_earns_a_bonus_for_unused_balls_and_for_clearing_every_peg_apart_from_the_score() {
    let cleared = Scene::new().peg(400.0, 300.0, Color::Orange);
    let one_left = cleared.clone().peg(100.0, 300.0, Color::Green);
    for (scene, bonus) in [(one_left, 9 * 2500), (cleared, 9 * 2500 + 25_000)] {
        let mut run = scene.fire(0.0);
        run.finish_shot();
        // A ball that drops straight down also lands in the middle pocket.
        assert_eq!((run.game.score(), run.game.bonus()), (Score(10_000), Score(bonus + 25_000)));
    }
}

#[test]
fn a_loss_earns_no_bonus_for_unused_balls() {
    let mut run = Scene::new().set(Setting::TimeLimit, 1.0).start();
    run.until(is!(Event::Lost { .. }));
    assert_eq!(run.game.bonus(), Score(0));
}
