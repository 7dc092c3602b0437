//! The road and the cart.

use std::f64::consts::TAU;

use peg_core::bananas::{Event, Input, Spot, Zone};
use peg_core::space::{Metres, Place};

use crate::scene::{SECOND, Scene, assert_near, look, ring};

/// A B-spline of points 10 degrees apart on a circle is a circle of (2 + cos 10°) / 3 of its radius.
const SHRUNK: f64 = 0.994_936;

#[test]
fn a_ring_of_waypoints_gives_a_circle_and_right_is_its_inside() {
    let road = ring(100.0, Zone::Town).smooth_road().unwrap();
    assert_near(road.length().0, TAU * 100.0 * SHRUNK, 0.01);
    for along in (-700..1400).step_by(37).map(f64::from) {
        let radius = |side| road.place(Spot::new(along, side, 0.0)).distance(Place::default()).0;
        assert_near(radius(0.0), 100.0 * SHRUNK, 0.01);
        assert_near(radius(10.0), 100.0 * SHRUNK - 10.0, 0.01);
    }
    assert_near(road.heading(Metres(0.0)).0, 0.0, 0.01);
    assert_near(road.heading(Metres(road.length().0 / 4.0)).0, 90.0, 0.01);
}

#[test]
fn the_cart_starts_from_rest_on_the_line_and_eases_to_the_speed_of_the_road() {
    let mut level = ring(100.0, Zone::Town);
    level.road[12..24].iter_mut().for_each(|waypoint| waypoint.speed = 20.0);
    let mut scene = Scene::new(&level);
    assert!(scene.game.cart().along().0 < 0.001 && scene.game.cart().speed() < 0.1);
    scene.wait(2 * SECOND);
    assert_near(scene.game.cart().speed(), 10.0, 1e-9);
    while scene.game.progress() < 0.5 {
        let before = scene.game.cart().speed();
        scene.wait(1);
        assert_near(scene.game.cart().speed(), before, 0.051);
    }
    assert_near(scene.game.cart().speed(), 20.0, 1e-9);
}

#[test]
fn the_view_turns_with_the_cart_without_a_jerk_and_stays_level_on_a_hill() {
    let mut level = ring(60.0, Zone::Country);
    level.road.iter_mut().for_each(|waypoint| waypoint.place.y = waypoint.place.z / 5.0);
    let mut scene = Scene::new(&level);
    scene.step(&[Input::Look(look(20.0, 0.0))]);
    scene.wait(2 * SECOND);
    for _ in 0..10 * SECOND {
        let before = scene.game.gaze().yaw().0;
        scene.wait(1);
        // 10 m/s round 60 m is 0.08 degrees a tick.
        assert_near(scene.game.gaze().yaw().0 - before, 0.08, 0.011);
        assert_eq!(scene.game.gaze().pitch().0, 0.0);
    }
    assert!(scene.game.eye().y < -8.0);
}

#[test]
fn each_change_of_zone_is_announced() {
    let mut level = ring(50.0, Zone::Town);
    level.road[9..18].iter_mut().for_each(|waypoint| waypoint.zone = Zone::Hell);
    let mut scene = Scene::new(&level);
    scene.until(|game| game.zone() == Zone::Hell);
    assert_near(scene.game.progress(), 8.5 / 36.0, 0.005);
    scene.until(|game| game.zone() == Zone::Town);
    assert_eq!(scene.ticks_of(|event| matches!(event, Event::Entered { .. })).len(), 2);
}
