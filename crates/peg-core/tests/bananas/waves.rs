//! Targets come out, follow their paths and get away.

use peg_core::bananas::{Event, Kind, Motion, Spot, Target, Zone};
use peg_core::{Seconds, Tick};

use crate::scene::{SECOND, Scene, assert_near, ring, straight, wave};

#[test]
fn a_wave_begins_where_it_says_and_its_members_come_in_turn_a_step_apart() {
    let mut imps = wave(20.0, Kind::Imp, 100.0, -6.0);
    (imps.count, imps.every, imps.step) = (3, Seconds(0.5), Spot::new(10.0, 4.0, 1.0));
    let mut scene = Scene::new(&straight([imps]));
    scene.until(|game| !game.targets().is_empty());
    assert_near(scene.game.cart().along().0, 20.05, 0.05);
    scene.wait(3 * SECOND);
    let ticks = scene.ticks_of(|event| matches!(event, Event::Appeared { .. }));
    assert_eq!(ticks, [0, 60, 120].map(|later| ticks[0] + later));
    let spots: Vec<_> = scene.game.targets().iter().map(|target| target.spot).collect();
    assert_eq!(
        spots,
        [Spot::new(120.0, -6.0, 0.0), Spot::new(130.0, -2.0, 1.0), Spot::new(140.0, 2.0, 2.0)]
    );
}

#[test]
fn a_target_goes_from_end_to_end_in_its_time_and_gets_away() {
    let mut crossing = wave(0.0, Kind::Robber, 100.0, -8.0);
    (crossing.to.side, crossing.time) = (8.0, Seconds(4.0));
    let mut scene = Scene::new(&straight([crossing]));
    let foreseen = scene.game.foresee(&scene.game.targets()[0], Tick(3 * SECOND));
    scene.wait(3 * SECOND);
    let robber = scene.game.targets()[0];
    assert_eq!((robber.spot.side, Some(robber.middle.place())), (4.0, foreseen));
    assert_near(robber.speed(), 4.0, 1e-6);
    assert_near(robber.middle.place().y, Kind::Robber.radius().0, 1e-9);
    assert_eq!(scene.game.foresee(&robber, Tick(SECOND + 1)), None);
    scene.wait(2 * SECOND);
    assert_eq!(
        scene.ticks_of(|event| matches!(event, Event::Escaped { .. })),
        [1 + 4 * SECOND + 1]
    );
}

#[test]
fn each_motion_has_its_shape() {
    for (motion, age, side, up) in [
        (Motion::Hop, 1.5, 0.0, 1.5),
        (Motion::Weave, 2.25, -2.0, 0.0),
        (Motion::Loop, 0.75, 2.0, 2.0),
        (Motion::Loop, 1.5, 0.0, 4.0),
        (Motion::Leap, 15.0, 0.0, 5.0),
    ] {
        let mut crow = wave(0.0, Kind::Crow, 50.0, 0.0);
        crow.motion = motion;
        assert_near(crow.spot(0, Seconds(age)).side, side, 1e-9);
        assert_near(crow.spot(0, Seconds(age)).up, up, 1e-9);
    }
}

#[test]
fn a_target_on_the_rails_dives_away_before_the_cart_reaches_it() {
    let mut scene = Scene::new(&straight([wave(0.0, Kind::Preacher, 20.0, 0.0)]));
    scene.until(|game| game.targets().is_empty());
    assert_near(scene.game.cart().along().0, 17.55, 0.05);
}

#[test]
fn a_wave_for_later_laps_waits_for_them() {
    let mut level = ring(40.0, Zone::Town);
    level.waves.push(wave(0.0, Kind::Crow, 30.0, 0.0));
    level.waves[1].lap = 2;
    let mut scene = Scene::new(&level);
    assert_eq!(scene.game.targets(), []);
    for _ in 0..2 {
        scene.win_lap();
        scene.wait(1);
        assert_eq!(scene.game.targets()[0].kind, Kind::Crow);
    }
}

#[test]
fn no_more_than_the_limit_are_out() {
    let mut crowd = wave(0.0, Kind::Imp, 100.0, 0.0);
    (crowd.count, crowd.every) = (12, Seconds(0.0));
    assert_eq!(Scene::new(&straight([crowd; 5])).game.targets().len(), Target::MAX_OUT);
}
