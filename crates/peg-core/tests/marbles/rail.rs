//! Throwing, dealing, and a pile in the rail's way.

use peg_core::marbles::Color::{Blue, Green, Red};
use peg_core::marbles::{Event, Input, Level, Loss, Mode, Pin, Rail, Spot, Throw};
use peg_core::{Game, Outcome, Point, Tick};

use crate::scene::{R, Scene, add_tube, floor, throw, tube};

fn one_red() -> Scene {
    Scene::of(&floor(&[(780.0, Red)]))
}

#[test]
fn the_marble_follows_the_hand_but_stays_inside_the_walls() {
    let mut scene = one_red();
    for (hand, marble) in [(123.4, 123.4), (0.0, R), (800.0, 800.0 - R)] {
        scene.step(&[Input::Move(Spot::nearest(hand))]);
        let hanging = scene.game.hanging_at(scene.game.rail().spot());
        assert_eq!(hanging, Point::new(marble, Level::RAIL));
    }
}

#[test]
fn a_throw_takes_half_of_the_hands_speed_up_to_a_limit() {
    for (hand, marble) in [(0, 0.0), (600, 300.0), (-600, -300.0), (i16::MIN, -900.0)] {
        let mut scene = one_red();
        scene.step(&[throw(400.0, hand)]);
        assert_eq!(scene.newest().velocity.x, marble);
    }
}

#[test]
fn a_click_during_the_reload_is_made_where_it_was_when_the_reload_ends() {
    let mut scene = one_red();
    scene.step(&[throw(100.0, 0)]);
    scene.step(&[throw(300.0, 0)]);
    scene.step(&[Input::Move(Spot::nearest(500.0))]);
    // The first left in tick 1, and 0.2 s are 24 ticks.
    scene.wait(21);
    assert_eq!((scene.game.tick(), scene.game.rail().thrown()), (Tick(24), 1));
    scene.wait(1);
    assert_eq!((scene.game.rail().thrown(), scene.newest().center.x), (2, 300.0));
    scene.wait(100);
    assert_eq!(scene.game.rail().thrown(), 2);
}

#[test]
fn the_marble_that_was_shown_is_held_next_and_every_tenth_is_a_bomb() {
    let mut scene = Scene::of(&floor(&[(700.0, Red), (740.0, Blue), (780.0, Green)]));
    let mut bombs = Vec::new();
    for number in 1..=21 {
        let (held, next) = (scene.game.rail().held(), scene.game.rail().next());
        scene.step(&[throw(f64::from(number % 10) * 50.0 + 30.0, 0)]);
        assert_eq!((scene.newest().kind, scene.game.rail().held()), (held, next));
        assert!([Red, Blue, Green].contains(&held.color));
        bombs.extend(held.is_bomb.then_some(number));
        scene.wait(Rail::RELOAD.0);
    }
    assert_eq!(bombs, [10, 20]);
}

#[test]
fn a_marble_on_the_rail_is_recoloured_when_its_colour_runs_out() {
    let mut scene = Scene::dealt(&tube(&[Blue, Red, Red]), [Red, Red]);
    scene.step(&[throw(400.0, 0)]);
    assert_eq!(scene.game.rail().held().color, Red);
    scene.rest();
    assert_eq!([scene.game.rail().held().color, scene.game.rail().next().color], [Blue; 2]);
    assert_eq!(scene.count(|event| matches!(event, Event::Recolored { is_held: true, .. })), 1);
}

#[test]
fn the_guide_ends_where_the_marble_first_touches() {
    let mut level = floor(&[(500.0, Blue)]);
    add_tube(&mut level, 100.0, &[Red]);
    for (x, speed, meets) in [(510.0, 0, Some(0)), (300.0, 500, Some(0)), (700.0, 900, None)] {
        let mut scene = Scene::of(&level);
        let guide = scene.game.guide(Throw { spot: Spot::nearest(x), speed });
        assert_eq!(guide.meets.map(|marble| marble.id.0), meets);
        scene.step(&[throw(x, speed)]);
        scene.wait(guide.path.len() as u32 - 2);
        let Some(&Event::Knocked { at, .. }) = scene.events.last() else { panic!("no knock") };
        assert!((at.distance(*guide.path.last().unwrap()) - R).abs() < 0.3 * R);
    }
}

/// Sets two marbles side by side on pins just under the margin, and a third on top of them.
/// Returns the tick in which that one was let go.
fn blocked(mode: Mode) -> (Scene, Tick) {
    let mut level = floor(&[(100.0, Red), (700.0, Blue)]);
    level.pins.extend([364.0, 400.0, 436.0].map(|x| Pin::new(Point::new(x, 116.0))));
    level.tuning.bounce = 0.0;
    let mut scenes = (0..).map(|seed| Scene::new(&level, mode, seed));
    let mut scene = scenes.find(|it| it.game.rail().held() != it.game.rail().next()).unwrap();
    scene.drop_at(382.0);
    scene.drop_at(418.0);
    assert_eq!(scene.game.blocked_for(), None);
    scene.step(&[throw(400.0, 0)]);
    let released = scene.game.tick();
    (scene, released)
}

#[test]
fn a_pile_that_blocks_the_rail_for_three_seconds_loses() {
    for mode in [Mode::Normal, Mode::Time] {
        let (mut scene, released) = blocked(mode);
        scene.until(|game| game.outcome() != Outcome::Playing);
        assert_eq!(scene.game.loss(), Some(Loss::Blocked));
        assert_eq!((scene.game.tick().since(released).0 + 1, scene.game.rank()), (360, None));
        assert_eq!(scene.count(|event| matches!(event, Event::Blocked { .. })), 5);
    }
}

#[test]
fn in_relaxed_the_marble_in_the_way_is_lifted_out_instead() {
    let (mut scene, _) = blocked(Mode::Relaxed);
    scene.wait(358);
    assert_eq!(scene.game.marbles().len(), 5);
    scene.wait(1);
    assert_eq!((scene.game.marbles().len(), scene.game.outcome()), (4, Outcome::Playing));
    assert!(matches!(scene.events.last(), Some(Event::Lifted { .. })));
}

#[test]
fn a_release_into_another_marble_is_refused_and_costs_nothing() {
    let (mut scene, _) = blocked(Mode::Normal);
    scene.wait(60);
    let score = scene.game.score();
    scene.step(&[throw(400.0, 0)]);
    scene.wait(60);
    assert_eq!((scene.game.score(), scene.game.rail().pending()), (score, None));
    assert_eq!(scene.count(|event| matches!(event, Event::Refused { .. })), 1);
}

#[test]
fn throwing_as_fast_as_can_be_does_not_block_the_rail() {
    let mut scene = one_red();
    for _ in 0..600 {
        scene.step(&[throw(200.0, 0)]);
        assert_eq!(scene.game.blocked_for(), None);
    }
    assert_eq!(scene.game.rail().thrown(), 600 / 24);
}
