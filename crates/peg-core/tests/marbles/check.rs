//! What `check` finds in a level.

use peg_core::marbles::Color::{Blue, Red};
use peg_core::marbles::{Bowl, Level, Marbles, Options, Pad, Pin};
use peg_core::{Degrees, Game, Point, Score, Seconds, Seed, Severity};

use crate::scene::{FLOOR, Scene, floor, marble, ramp, tube};

/// The findings of one severity, but for the warning that these small levels all get.
fn found(level: &Level, severity: Severity) -> Vec<String> {
    let problems = Marbles::check(level).into_iter().filter(|it| it.severity == severity);
    problems.map(|it| it.to_string()).filter(|it| !it.contains("is meant to have")).collect()
}

#[test]
fn each_broken_rule_is_named_with_its_place_and_stops_the_game() {
    const MIDDLE: Point = Point::new(400.0, 300.0);
    type Case = (fn(&mut Level), &'static str);
    let cases: [Case; 16] = [
        (|it| it.marbles.clear(), "marbles: there is no marble"),
        (
            |it| it.tuning.radius = 7.9,
            "tuning.radius: 7.9 is out of range; it must be from 8 to 24",
        ),
        (|it| it.tuning.gravity = f64::NAN, "tuning.gravity: NaN is out of range"),
        (|it| it.scores.normal = Score(0), "scores: 0, 0, 600 must rise"),
        (|it| it.times.max = Seconds(120.0), "times: 60, 120, 120 must rise"),
        (|it| it.times.max = Seconds(4000.0), "times.max: 4000 is out of range"),
        (|it| it.ramps.push(ramp(0.0, 300.0, 801.0, 300.0)), "ramps[0].x2: 801 is out of range"),
        (|it| it.ramps.push(ramp(0.0, 115.0, 50.0, 300.0)), "ramps[0]: it reaches up to y = 109"),
        (|it| it.bowls.push(Bowl::new(MIDDLE, 5.0)), "bowls[0].radius: 5 is out of range"),
        (|it| it.bowls.push(Bowl::new(Point::new(400.0, 90.0), 99.0)), "bowls[0]: it reaches up"),
        (|it| it.pins.extend([Pin::new(MIDDLE); 301]), "301 fixtures are over the limit of 300"),
        (|it| it.pins.push(Pin::new(Point::new(100.0, 570.0))), "marbles[0]: it overlaps pins[0]"),
        (|it| it.marbles.push(marble(130.0, FLOOR, Red)), "marbles[1]: it overlaps marbles[0]"),
        (|it| it.marbles[0].center.x = 10.0, "marbles[0].x: 10 is out of range"),
        (|it| it.marbles[0].center.y = 100.0, "marbles[0].y: 100 is out of range"),
        (
            |it| {
                it.springs.push(Pad::new(MIDDLE));
                it.springs[0].angle = Degrees(f64::INFINITY);
            },
            "springs[0].angle: inf is not a number of degrees",
        ),
    ];
    for (spoil, message) in cases {
        let mut level = floor(&[(100.0, Red)]);
        spoil(&mut level);
        let errors = found(&level, Severity::Error);
        assert!(errors.len() == 1 && errors[0].contains(message), "{errors:?} lacks {message}");
        assert!(Marbles::new(&level, &Options::default(), Seed(0)).is_err(), "{message}");
    }
}

#[test]
fn marbles_that_would_match_as_they_settle_are_an_error() {
    let mut level = tube(&[Blue, Red, Red]);
    level.marbles.push(marble(400.0, 200.0, Red));
    let errors = found(&level, Severity::Error);
    let message =
        "marbles[1]: as they settle, it makes a red cluster with marbles[2] and marbles[3]";
    assert!(errors.len() == 1 && errors[0].starts_with(message), "{errors:?}");
}

#[test]
fn marbles_settle_before_the_clock_and_the_score_start() {
    let mut level = Level::new("High up");
    level.marbles.push(marble(400.0, 120.0, Red));
    let scene = Scene::of(&level);
    assert!((scene.newest().center.y - FLOOR).abs() < 0.1 && scene.game.awaits_input());
    assert_eq!((scene.game.tick().0, scene.game.score().0), (0, 0));
}

#[test]
fn a_marble_that_no_other_can_reach_gets_a_warning() {
    let roofed = |door: f64| {
        let mut level = floor(&[(100.0, Red)]);
        level.ramps.push(ramp(0.0, 400.0, 794.0 - door, 400.0));
        found(&level, Severity::Warning)
    };
    assert_eq!(roofed(30.0), ["marbles[0]: no marble from the rail can reach it"]);
    assert_eq!(roofed(40.0), [""; 0]);
}

#[test]
fn fewer_than_thirty_marbles_get_a_warning() {
    let warnings = |count: u8| {
        let mut level = Level::new("Rows");
        level.tuning.radius = 8.0;
        level.marbles.extend((1..=count).map(|n| marble(f64::from(n) * 25.0, 592.0, Red)));
        Marbles::check(&level).iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    assert_eq!(warnings(29), ["marbles: there are 29; a level is meant to have 30 to 100"]);
    assert_eq!(warnings(30), [""; 0]);
}
