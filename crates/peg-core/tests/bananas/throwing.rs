//! The arc of a banana, and what it meets.

use peg_core::bananas::{Banana, Event, Input, Kind, Road, Spot, Zone};
use peg_core::space::Look;
use peg_core::{Game, Seconds};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::scene::{SECOND, Scene, assert_near, look, ring, straight, wave};

fn splat(scene: &Scene) -> Option<Spot> {
    scene
        .events
        .iter()
        .find_map(|it| if let Event::Splatted { spot, .. } = it.1 { Some(spot) } else { None })
}

#[test]
fn the_arm_throws_four_a_second_however_often_it_is_asked() {
    let mut scene = Scene::new(&straight([]));
    (0..5 * SECOND)
        .for_each(|_| scene.step(&[Input::Look(look(0.0, 45.0)), Input::Throw, Input::Throw]));
    assert_eq!(scene.ticks_of(|event| matches!(event, Event::Thrown { .. })).len(), 20);
}

#[test]
fn a_banana_arcs_above_the_line_of_sight_and_comes_down_on_the_crosshair() {
    let mut crow = wave(0.0, Kind::Crow, 60.0, 0.0);
    crow.from.up = 2.2 - Kind::Crow.radius().0;
    crow.to = crow.from;
    let mut scene = Scene::new(&straight([crow]));
    let aim = scene.game.look_at(scene.game.targets()[0].middle.place());
    scene.step(&[Input::Look(aim), Input::Throw]);
    scene.wait(58);
    assert!(scene.game.bananas()[0].middle.place().y > 2.2 + 2.0);
    scene.wait(SECOND);
    assert_eq!((scene.game.tally().hits, scene.game.targets().len()), (1, 0));
}

#[test]
fn a_fast_target_needs_a_lead_because_a_banana_does_not_home_in() {
    let mut runner = wave(0.0, Kind::Robber, 45.0, -9.0);
    (runner.to.side, runner.time) = (9.0, Seconds(3.0));
    let mut scene = Scene::new(&straight([runner]));
    scene.throw(scene.game.look_at(scene.game.targets()[0].middle.place()));
    assert_eq!(scene.game.tally().hits, 0);
    scene.pelt(Kind::Robber);
    assert_eq!((scene.game.tally().accuracy(), scene.game.targets().len()), (Some(0.5), 0));
}

#[test]
fn a_banana_hits_only_the_first_in_its_way() {
    let pair = [wave(0.0, Kind::Preacher, 12.4, 0.0), wave(0.0, Kind::Robber, 12.0, 0.0)];
    let mut scene = Scene::new(&straight(pair));
    scene.pelt(Kind::Preacher);
    assert_eq!(scene.game.targets().iter().map(|it| it.kind).collect::<Vec<_>>(), [Kind::Preacher]);
}

#[test]
fn a_miss_splats_on_the_ground_under_the_crosshair() {
    let mut scene = Scene::new(&straight([]));
    // From 2.2 m up, a look 5 degrees down meets the ground 25.1 m on.
    scene.throw(look(0.0, -5.0));
    assert_near(splat(&scene).unwrap().ahead, 25.1, 1.2);
    assert_eq!((scene.game.tally().misses, scene.game.score().0), (1, 0));
}

#[test]
fn walls_stop_bananas_and_sight_in_town_but_not_in_the_country() {
    let side_of_splat = |zone| {
        let mut scene = Scene::new(&ring(1500.0, zone));
        let is_seen = scene.game.is_in_sight(scene.game.road().place(Spot::new(0.0, 30.0, 1.0)));
        scene.throw(look(90.0, -3.0));
        (splat(&scene).unwrap().side, is_seen)
    };
    let (town, country) = (side_of_splat(Zone::Town), side_of_splat(Zone::Country));
    assert_near(town.0, Road::VERGE.0 + 0.3, 0.3);
    assert_near(country.0, 42.0, 1.5);
    assert_eq!((town.1, country.1), (false, true));
}

#[test]
fn a_banana_thrown_at_the_sky_is_a_miss_in_the_end() {
    let mut scene = Scene::new(&straight([]));
    scene.throw(Look::nearest(peg_core::Degrees(0.0), Look::MAX_PITCH));
    let missed = scene.ticks_of(|event| matches!(event, Event::Missed { .. }));
    assert_eq!((missed, splat(&scene)), (vec![1 + Banana::LONGEST_FLIGHT.0], None));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_perfect_lead_hits_any_target_at_any_speed_of_the_cart(
        from in (35.0..70.0, -10.0..10.0, 0.0..15.0),
        to in (35.0..70.0, -10.0..10.0, 0.0..15.0),
        speed in 4.0..25.0,
        motion in proptest::sample::select(peg_core::bananas::Motion::ALL),
    ) {
        let mut crow = wave(60.0, Kind::Crow, 0.0, 0.0);
        (crow.from, crow.to) = (Spot::new(from.0, from.1, from.2), Spot::new(to.0, to.1, to.2));
        (crow.time, crow.motion) = (Seconds(2.5), motion);
        let mut level = straight([crow]);
        level.road.iter_mut().for_each(|waypoint| waypoint.speed = speed);
        let mut scene = Scene::new(&level);
        scene.pelt(Kind::Crow);
        prop_assert_eq!(scene.game.tally().hits, 1);
    }
}
