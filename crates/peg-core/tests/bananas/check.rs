//! The rules that a track must keep.

use peg_core::bananas::{Bananas, Kind, Level, Options, Spot, Zone};
use peg_core::space::Metres;
use peg_core::{Game, Score, Seconds, Seed};

use crate::scene::ring;

#[track_caller]
fn refused(change: impl FnOnce(&mut Level), place: &str, phrase: &str) {
    let mut level = ring(100.0, Zone::Town);
    assert_eq!(Bananas::check(&level), []);
    change(&mut level);
    let problems = Bananas::check(&level);
    let is_named =
        |it: &peg_core::Problem| it.place.starts_with(place) && it.message.contains(phrase);
    assert!(problems.iter().any(is_named), "{problems:#?}");
    assert_eq!(Bananas::new(&level, &Options::default(), Seed(0)).unwrap_err().errors(), problems);
}

#[test]
fn a_road_must_be_a_loop_that_a_cart_can_ride() {
    refused(|it| it.road.truncate(3), "road", "3 points");
    refused(|it| it.road = vec![it.road[0]; 4], "road", "a lap is 0 m long");
    refused(|it| *it = ring(1700.0, Zone::Town), "road", "from 200 to 10000");
    refused(|it| it.road[5].place.x = f64::NAN, "road[5].x", "NaN");
    refused(|it| it.road[5].speed = 0.0, "road[5].speed", "from 4 to 25");
    refused(|it| it.road[9].place.z -= 12.0, "road[9]", "the bend");
    refused(|it| it.road[9].place.y = 12.0, "road[", "the slope");
    refused(
        |it| it.road.iter_mut().for_each(|waypoint| waypoint.place.z = 0.0),
        "road[",
        "the bend",
    );
}

#[test]
fn a_road_must_not_cross_itself() {
    let figure_of_eight = |level: &mut Level| {
        for place in level.road.iter_mut().map(|waypoint| &mut waypoint.place) {
            (place.x, place.z) = (4.0 * place.x, place.x * place.z / 25.0);
        }
    };
    refused(figure_of_eight, "road[", "of itself");
}

#[test]
fn the_first_lap_needs_a_goal_and_a_villain() {
    refused(|it| it.goals.clear(), "goals", "none");
    refused(|it| it.goals.push(Score(0)), "goals[1]", "from 1");
    refused(|it| it.waves[0].kind = Kind::Double, "waves", "no villain");
    refused(|it| it.waves[0].lap = 2, "waves", "no villain");
}

#[test]
fn a_wave_must_keep_to_the_lap_and_the_verge() {
    refused(|it| it.waves[0].at = Metres(626.0), "waves[0].at", "from 0 to 625");
    refused(|it| it.waves[0].to.side = 10.5, "waves[0].to.side", "from -10 to 10");
    refused(|it| it.waves[0].from.up = -1.0, "waves[0].from.up", "from 0 to 25");
    refused(|it| it.waves[0].time = Seconds(0.0), "waves[0].time", "from 0.5");
    refused(|it| it.waves[0].count = 0, "waves[0].count", "from 1 to 12");
    refused(
        |it| (it.waves[0].count, it.waves[0].step) = (4, Spot::new(0.0, 4.0, 0.0)),
        "waves[0].step",
        "to 12",
    );
    refused(|it| it.waves = vec![it.waves[0]; 501], "waves", "limit of 500");
}
