//! Blocks, their springs, and what happens when a moving piece meets a ball.

use peg_core::pegs::{BallId, Color, Event, PegState, Setting, Surface};
use peg_core::{Game, Point, Score};

use crate::scene::{Run, SECOND, Scene, assert_close};

const HOME: Point = Point::new(400.0, 300.0);

/// A turned spring block, just struck by a ball that glances away and does not come back.
fn struck(scene: Scene, spring: f64) -> Run {
    let mut run = scene.block(HOME.x, HOME.y, 50.0, Some(spring)).fire(0.0);
    run.until(is!(Event::Bounced { surface: Surface::Block(0), .. }));
    run
}

/// The block's offset to the right of its home after each of the next ticks.
fn swing(run: &mut Run, ticks: u32) -> Vec<f64> {
    (0..ticks).map(|_| run.wait(1).game.block_center(0).x - HOME.x).collect()
}

#[test]
fn a_block_reflects_a_ball_by_its_clockwise_angle() {
    let scene = Scene::weightless().set(Setting::Bounce, 1.0);
    let mut run = scene.block(HOME.x, HOME.y, 45.0, None).fire(0.0);
    run.until(is!(Event::Bounced { surface: Surface::Block(0), .. }));
    assert_close(run.ball().velocity().x, 450.0);
    assert_close(run.ball().velocity().y, 0.0);
}

#[test]
fn a_block_scores_nothing_and_stays() {
    let mut run = Scene::new().block(HOME.x, HOME.y, 50.0, None).start();
    for _ in 0..2 {
        run.fire(0.0).until(is!(Event::Bounced { surface: Surface::Block(0), .. }));
        assert_eq!(run.wait(5).game.block_center(0), HOME);
        assert_eq!(run.finish_shot().game.score(), Score(0));
    }
}

#[test]
fn a_spring_block_rests_until_struck() {
    let mut run = Scene::new().block(HOME.x, HOME.y, 0.0, Some(80.0)).fire(-40.0);
    assert!(swing(&mut run, 2 * SECOND).iter().all(|&offset| offset == 0.0));
    assert_eq!(run.game.block_center(0), HOME);
}

#[test]
fn a_struck_spring_block_oscillates_about_its_home_and_settles() {
    let mut run = struck(Scene::new(), 80.0);
    let offsets = swing(&mut run, 10 * SECOND);
    assert!(offsets[0] < 0.0, "it starts away from the ball");
    let crossings = offsets.windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count();
    assert!(crossings >= 4, "{crossings}");
    assert_eq!((run.game.previous_block_center(0), run.game.block_center(0)), (HOME, HOME));
}

#[test]
fn a_larger_spring_is_slower_and_wider() {
    let [tight, loose] = [40.0, 160.0].map(|spring| {
        let offsets = swing(&mut struck(Scene::new(), spring), SECOND);
        let back_home = offsets.iter().position(|&offset| offset > 0.0).unwrap();
        (back_home, offsets.into_iter().map(f64::abs).fold(0.0, f64::max))
    });
    assert!(loose.0 > tight.0 && loose.1 > tight.1, "{loose:?} against {tight:?}");
}

#[test]
fn the_hardest_blow_swings_a_block_most_of_the_way_to_its_circle_and_no_further() {
    let scene = Scene::new().set(Setting::LaunchSpeed, 5000.0).set(Setting::MaxSpeed, 5000.0);
    let mut run = struck(scene, 40.0);
    let distances = (0..SECOND).map(|_| run.wait(1).game.block_center(0).distance(HOME));
    let widest = distances.fold(0.0, f64::max);
    assert!((20.0..=40.0).contains(&widest), "{widest}");
}

#[test]
fn a_swinging_block_pushes_a_ball() {
    // The ball stops dead on the block, which then swings back up through that place.
    let scene = Scene::weightless().set(Setting::Bounce, 0.0);
    let mut run = scene.block(HOME.x, HOME.y, 0.0, Some(80.0)).fire(0.0);
    run.until(is!(Event::Bounced { .. }));
    assert_close(run.ball().velocity().speed(), 0.0);
    run.until(is!(Event::Bounced { surface: Surface::Block(0), .. }));
    assert!(run.ball().velocity().y < -50.0);
}

#[test]
fn a_swinging_block_passes_through_other_objects() {
    let in_the_way = Scene::new().peg(380.0, 312.0, Color::Green).block(383.0, 314.0, 50.0, None);
    let mut crowded = in_the_way.block(HOME.x, HOME.y, 50.0, Some(160.0)).fire(0.0);
    let mut alone = Scene::new().block(HOME.x, HOME.y, 50.0, Some(160.0)).fire(0.0);
    for _ in 0..3 * SECOND {
        assert_eq!(crowded.wait(1).game.block_center(1), alone.wait(1).game.block_center(0));
    }
    assert_ne!(alone.game.block_center(0), HOME);
    assert_eq!(crowded.peg(0), PegState::Unlit);
}

#[test]
fn a_piece_that_would_crush_a_ball_lets_it_through() {
    // The ball slides down the right wall. One of these waits has the bucket's side arrive with it.
    let scene = Scene::weightless().set(Setting::Bounce, 0.0).set(Setting::BucketWidth, 100.0);
    let scene = scene.set(Setting::BucketSweep, 400.0).set(Setting::BucketPeriod, 2.0);
    let mut crushes = 0;
    for wait in 0..2 * SECOND {
        let mut run = scene.clone().start();
        run.wait(wait).fire(70.0);
        while let Some(ball) = run.game.balls().first() {
            assert!(ball.center().x <= 794.0 + 1e-6, "it was pushed into the wall");
            run.wait(1);
        }
        crushes +=
            run.count(is!(Event::LetThrough { ball: BallId::MAIN, surface: Surface::Rim, .. }));
    }
    assert!(crushes > 0);
}

#[test]
fn a_spring_block_never_throws_a_ball_higher_than_it_fell_from() {
    for (spring, bounce) in [(40.0, 0.8), (80.0, 0.8), (160.0, 0.8), (100.0, 1.0), (160.0, 0.0)] {
        for y in (110..300).step_by(5) {
            let scene = Scene::new().set(Setting::LaunchSpeed, 0.0).set(Setting::Bounce, bounce);
            let mut run = scene.block(400.0, y.into(), 0.0, Some(spring)).fire(0.0);
            while let Some(ball) = run.game.balls().first() {
                assert!(ball.center().y >= 80.0, "spring {spring}, bounce {bounce}, y {y}");
                run.wait(1);
            }
        }
    }
}

#[test]
fn a_ball_rides_a_gently_swinging_block_without_jitter() {
    let scene = Scene::new().set(Setting::LaunchSpeed, 0.0).set(Setting::Bounce, 0.0);
    let mut run = scene.block(400.0, 110.0, 0.0, Some(160.0)).fire(0.0);
    run.wait(SECOND);
    for _ in 0..SECOND / 3 {
        assert_eq!(run.step(&[]), []);
        assert_ne!(run.game.block_center(0), run.game.previous_block_center(0));
        assert_close(run.ball().center().y, run.game.block_center(0).y - 16.0);
    }
}

#[test]
fn a_ball_in_the_corner_between_a_swinging_block_and_a_fixed_one_does_not_fall_through() {
    for slope in [35.0, 50.0, 65.0] {
        for bounce in [0.0, 0.2, 0.4] {
            let scene = Scene::new().set(Setting::LaunchSpeed, 0.0).set(Setting::Bounce, bounce);
            let scene = scene.block(410.0, 170.0, slope, Some(160.0));
            let mut run = scene.block(410.0, 170.0, -slope, None).fire(0.0);
            run.until(is!(Event::Stuck { .. }));
            assert_eq!(run.count(is!(Event::LetThrough { .. })), 0, "{slope}°, bounce {bounce}");
            assert!(run.ball().center().y < 170.0);
        }
    }
}

#[test]
fn a_triangle_has_its_apex_up_and_reflects_a_ball_from_its_slope() {
    // The ball lands on the right slope, which falls 20 in 60, and turns by twice that angle.
    let scene = Scene::weightless().set(Setting::Bounce, 1.0);
    let mut run = scene.block(370.0, 300.0, 0.0, None).triangular().fire(0.0);
    run.until(is!(Event::Bounced { surface: Surface::Block(0), .. }));
    assert_close(run.ball().velocity().x, 450.0 * 0.6);
    assert_close(run.ball().velocity().y, 450.0 * -0.8);
}

#[test]
fn a_triangle_swings_on_a_spring_and_lets_a_stuck_ball_through() {
    let scene = Scene::new().block(HOME.x, HOME.y, 180.0, Some(80.0)).triangular();
    let mut run = scene.fire(0.0);
    run.until(is!(Event::Bounced { surface: Surface::Block(0), .. }));
    assert!(run.wait(5).game.block_center(0).y > HOME.y + 1.0);
    run.until(is!(Event::Stuck { .. }));
    assert_eq!(run.finish_shot().game.score(), Score(0));
}
