//! The bucket: its sweep, its mouth and its rims.

use peg_core::pegs::{BallId, Bucket, Event, Setting, Surface};
use peg_core::{Game, Outcome, Tick};

use crate::scene::{SECOND, Scene, assert_close};

fn sweeping(reach: f64, period: f64) -> Scene {
    let scene = Scene::new().set(Setting::BucketWidth, 100.0);
    scene.set(Setting::BucketSweep, reach).set(Setting::BucketPeriod, period)
}

#[test]
fn the_bucket_starts_in_the_middle_and_sweeps_to_and_fro() {
    let bucket = Bucket::of(&sweeping(300.0, 8.0).level()).unwrap();
    for (second, x) in [(0, 400.0), (2, 700.0), (4, 400.0), (6, 100.0), (8, 400.0), (3594, 700.0)] {
        assert_close(bucket.x(Tick(second * SECOND)), x);
    }
}

#[test]
fn the_sweep_stops_at_the_walls() {
    let bucket = Bucket::of(&sweeping(400.0, 4.0).level()).unwrap();
    assert_close(bucket.x(Tick(SECOND)) + 50.0 + 2.0 * Bucket::RIM_RADIUS, 800.0);
}

#[test]
fn a_width_of_zero_is_no_bucket() {
    let mut run = Scene::new().still_bucket(0.0).fire(0.0);
    assert_eq!(run.game.bucket(), None);
    assert_eq!(run.finish_shot().game.balls_left(), 9);
}

#[test]
fn a_ball_through_the_mouth_gives_one_back_and_ends_the_shot() {
    for (height, speed) in [(600.0, 450.0), (600.0, 5000.0), (4000.0, 450.0)] {
        let scene = Scene::new().height(height).still_bucket(100.0).set(Setting::MaxSpeed, 5000.0);
        let mut run = scene.set(Setting::LaunchSpeed, speed).fire(0.0);
        let caught = run.until(is!(Event::FreeBall { ball: BallId::MAIN, .. }));
        assert!(matches!(caught, Event::FreeBall { at, .. } if at.y > height - 60.0));
        assert_eq!(run.game.balls_left(), 10);
        assert!(run.game.awaits_input());
    }
}

#[test]
fn catching_the_last_ball_keeps_the_game_going() {
    let mut run = Scene::new().still_bucket(100.0).set(Setting::Balls, 1.0).fire(0.0);
    assert_eq!(run.finish_shot().game.outcome(), Outcome::Playing);
}

#[test]
fn a_ball_is_lost_when_the_bucket_is_elsewhere() {
    // The ball takes 0.8 s to get down, which is a quarter of this period.
    let mut run = sweeping(300.0, 3.2).fire(0.0);
    assert_eq!(run.finish_shot().game.balls_left(), 9);
}

#[test]
fn the_rims_are_solid() {
    let mut run = Scene::new().still_bucket(10.0).fire(0.0);
    run.until(is!(Event::Bounced { surface: Surface::Rim, .. }));
    assert!(run.ball().center().y < 600.0 - Bucket::HEIGHT);
}

#[test]
fn the_sides_are_solid() {
    // At 45 degrees from the pivot, and back off the wall at y = 434, the ball reaches the right
    // side (x = 400 + 232 + 8) at y = 434 + 148, which is 10 below the rim.
    let mut run = Scene::weightless().set(Setting::Bounce, 1.0).still_bucket(464.0).fire(45.0);
    let bounce = run.until(is!(Event::Bounced { surface: Surface::Rim, .. }));
    let Event::Bounced { at, .. } = bounce else { panic!() };
    assert_close(at.x, 640.0);
    assert_close(at.y, 582.0);
    assert_eq!(run.finish_shot().game.balls_left(), 9);
}
