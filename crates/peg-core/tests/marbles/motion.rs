//! How one or two marbles move, against what mechanics says.

use peg_core::internal::marbles::Settling;
use peg_core::marbles::Color::{Blue, Red};
use peg_core::marbles::{Bowl, Level, Pad, Pin};
use peg_core::{Degrees, Game, Point};

use crate::scene::{FLOOR, R, Scene, floor, marble, ramp, throw, tube};

const GRAVITY: f64 = 1100.0;

fn with(build: impl FnOnce(&mut Level)) -> Scene {
    let mut level = floor(&[(780.0, Red)]);
    build(&mut level);
    Scene::of(&level)
}

/// The highest that the newest marble gets after it first bounces.
fn rebound(scene: &mut Scene) -> f64 {
    scene.until(|game| game.marbles().last().unwrap().velocity.y < 0.0);
    scene.until(|game| game.marbles().last().unwrap().velocity.y >= 0.0);
    scene.newest().center.y
}

#[test]
fn a_marble_rises_again_by_the_square_of_its_bounce() {
    let mut scene = with(|level| level.tuning.bounce = 0.5);
    scene.step(&[throw(400.0, 0)]);
    let fall = FLOOR - Level::RAIL + (10.0 * R) * (10.0 * R) / (2.0 * GRAVITY);
    let rise = FLOOR - rebound(&mut scene);
    assert!((rise / fall - 0.25).abs() < 0.01, "{rise} of {fall}");
}

#[test]
fn a_marble_rolls_down_a_ramp_without_slipping_and_slower_than_it_would_slide() {
    let mut level = Level::new("Slope");
    level.ramps.push(ramp(0.0, 200.0, 800.0, 500.0));
    let (sin, cos) = (3.0 / 73f64.sqrt(), 8.0 / 73f64.sqrt());
    let start = Point::new(80.0 + 24.0 * sin, 230.0 - 24.0 * cos);
    level.marbles.push(marble(start.x, start.y, Red));
    let mut rolling = Settling::new(&level).unwrap();
    (0..30).for_each(|_| rolling.step());

    let rolled = rolling.marbles().next().unwrap();
    let distance = rolled.center.distance(start);
    assert!((rolled.angle.radians() * R / distance - 1.0).abs() < 0.01);
    // A solid sphere gets 5/7 of the pull along the slope. Rolling resistance takes a little more.
    let ideal = 5.0 / 7.0 * GRAVITY * sin * 0.25;
    assert!((0.8..1.0).contains(&(rolled.velocity.speed() / ideal)), "{:?}", rolled.velocity);
}

#[test]
fn a_rolling_marble_passes_its_motion_to_one_that_it_meets() {
    let mut scene = Scene::dealt(&floor(&[(500.0, Red), (20.0, Blue)]), [Blue, Blue]);
    scene.step(&[throw(100.0, 600)]);
    scene.until(|game| game.marbles().next().unwrap().velocity.x != 0.0);
    let struck = scene.game.marbles().next().unwrap();
    assert!(struck.velocity.x > scene.newest().velocity.x.abs(), "{struck:?}");
}

#[test]
fn a_marble_comes_to_rest_at_the_bottom_of_a_bowl_within_seconds() {
    let mut scene = with(|level| level.bowls.push(Bowl::new(Point::new(400.0, 300.0), 150.0)));
    scene.drop_at(500.0);
    // Rolling resistance can hold it a twenty-fifth of a radian up the side.
    let path = 150.0 - 6.0 - R;
    assert!(scene.newest().center.distance(Point::new(400.0, 300.0 + path)) < 0.045 * path);
    assert!(scene.game.tick().seconds().0 < 12.0, "{:?}", scene.game.tick().seconds());
}

#[test]
fn whole_turns_change_no_bowl_however_many_they_are() {
    let resting_place = |turns: f64| {
        let mut bowl = Bowl::new(Point::new(400.0, 300.0), 150.0);
        bowl.angle = Degrees(360.0 * turns);
        let mut scene = with(|level| level.bowls.push(bowl));
        scene.drop_at(500.0);
        (bowl.along(0.0), scene.newest().center)
    };
    assert_eq!(resting_place((1u128 << 100) as f64), resting_place(0.0));
}

#[test]
fn a_marble_dropped_dead_on_a_marble_or_a_pin_rolls_off() {
    let mut on_a_marble = Scene::of(&floor(&[(300.0, Red)]));
    let mut on_a_pin = with(|level| level.pins.push(Pin::new(Point::new(300.0, 130.0))));
    for scene in [&mut on_a_marble, &mut on_a_pin] {
        scene.drop_at(300.0);
        assert!((scene.newest().center.y - FLOOR).abs() < 0.1);
    }
}

#[test]
fn a_spring_gives_way_and_throws_a_marble_higher_than_a_ramp_does() {
    let home = Point::new(400.0, 500.0);
    let mut sprung = with(|level| level.springs.push(Pad::new(home)));
    let mut fixed = with(|level| level.ramps.push(ramp(350.0, 496.0, 450.0, 496.0)));
    let [high, low] = [&mut sprung, &mut fixed].map(|scene| {
        scene.step(&[throw(400.0, 0)]);
        let mut deepest: f64 = 0.0;
        scene.clone().until(|game| {
            deepest = game.springs().fold(deepest, |deepest, [_, now]| deepest.max(now.y - home.y));
            game.tick().0 > 150
        });
        (472.0 - rebound(scene), deepest)
    });
    assert!(high.0 > 3.0 * low.0 && high.0 < 472.0 - Level::RAIL, "{high:?} {low:?}");
    assert!((4.0..=Pad::REACH).contains(&high.1), "{high:?}");
    sprung.rest();
    assert!(sprung.game.springs().all(|[_, now]| now.distance(home) < 0.5));
}

#[test]
fn a_sleeping_marble_wakes_and_falls_when_its_support_is_matched() {
    let mut level = tube(&[Red, Red, Blue]);
    let x = 400.0 + R + 6.5;
    level.ramps[1] = ramp(x, 120.0, x, FLOOR - 26.0);
    level.ramps.push(ramp(480.0, 600.0, 700.0, 540.0));
    let mut scene = Scene::dealt(&level, [Red, Red]);
    assert!(scene.game.marbles().all(|marble| marble.is_asleep));
    scene.drop_at(650.0);
    assert_eq!(scene.clusters().len(), 1);
    assert!((scene.newest().center.y - FLOOR).abs() < 0.1);
}

#[test]
fn a_pile_that_nothing_comes_near_sleeps_on() {
    let mut scene = Scene::of(&tube(&[Red, Blue, Red]));
    scene.step(&[throw(100.0, 0)]);
    scene.until(|game| {
        assert!(game.marbles().take(3).all(|marble| marble.is_asleep));
        game.is_at_rest()
    });
}
