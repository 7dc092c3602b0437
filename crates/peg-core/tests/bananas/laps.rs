//! Goals, and laps that get harder.

use peg_core::bananas::{Event, Kind, Loss, Zone};
use peg_core::{Game, Outcome, Score};

use crate::scene::{SECOND, Scene, assert_near, ring};

#[test]
fn a_lap_is_won_at_exactly_its_goal_and_lost_a_point_short() {
    let mut level = ring(40.0, Zone::Country);
    let mut scene = Scene::new(&level);
    scene.win_lap();
    let Score(earned) = scene.game.score();
    for (goal, lap, loss) in [(earned, 2, None), (earned + 1, 1, Some(Loss::ShortOfGoal))] {
        level.goals = vec![Score(goal)];
        let mut scene = Scene::new(&level);
        scene.pelt(Kind::Robber);
        scene.until(|game| game.lap().number == 2 || game.outcome() != Outcome::Playing);
        assert_eq!((scene.game.lap().number, scene.game.loss()), (lap, loss));
        assert_eq!(scene.ticks_of(|event| *event == Event::GoalMet).len(), usize::from(lap == 2));
        assert_near(scene.game.cart().along().0, scene.game.road().length().0, 0.1);
    }
}

#[test]
fn points_of_an_earlier_lap_do_not_count_toward_the_next_and_the_cart_stops_at_the_end() {
    let mut scene = Scene::new(&ring(40.0, Zone::Country));
    scene.win_lap();
    scene.until(|game| game.outcome() == Outcome::Lost);
    assert_eq!((scene.game.lap().number, scene.game.lap().tally.score), (2, Score(0)));
    assert!(scene.game.score() > Score(0));
    let end = scene.game.summary();
    scene.wait(SECOND);
    assert_eq!(scene.game.summary(), end);
}

#[test]
fn each_lap_is_a_tenth_faster_with_smaller_targets_up_to_a_cap() {
    let mut scene = Scene::new(&ring(40.0, Zone::Country));
    let speeds = [10.0, 11.0, 12.1, 13.31, 14.641, 16.105, 17.716, 18.0, 18.0, 18.0, 18.0];
    for (speed, lap) in speeds.into_iter().zip(0..) {
        scene.until(|game| !game.targets().is_empty());
        assert_near(scene.game.cart().speed(), speed, 0.001);
        let size = 1.0 - 0.03 * f64::from(lap.min(9));
        assert_near(scene.game.targets()[0].radius.0, 1.25 * size, 1e-9);
        scene.win_lap();
    }
}

#[test]
fn goals_go_on_rising_past_the_listed_ones() {
    let mut level = ring(40.0, Zone::Country);
    level.goals = vec![Score(500), Score(1010)];
    assert_eq!([1, 2, 3, 4].map(|lap| level.goal(lap).0), [500, 1010, 1061, 1112]);
}
