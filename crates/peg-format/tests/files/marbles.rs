//! The levels, inputs and replays of Marbles.

use peg_core::marbles::{
    Backdrop, Bowl, Color, Input, Level, Marbles, Mode, Pad, Pin, Placement, Ramp, Scores, Spot,
    Throw, Times,
};
use peg_core::{Degrees, Outcome, Point, Score, Script, Seconds, StateHash, Summary, Tick};
use peg_format::ErrorKind::{Invalid, WrongKind};
use peg_format::inputs_to_json;
use proptest::array::uniform;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::sample::{Run, Sample};
use crate::support::{any_number, refused, seeded};

pub(crate) const LEVEL: Sample<Marbles> =
    Sample::new(include_str!("fixtures/format-1/marbles.json"));

fn level() -> Level {
    let mut ramp = Ramp::new(Point::new(20.0, 200.0), Point::new(180.0, 260.0));
    ramp.thickness = 16.0;
    let mut bowl = Bowl::new(Point::new(400.0, 300.0), 150.0);
    (bowl.arc, bowl.angle, bowl.thickness) = (Degrees(140.0), Degrees(5.0), 14.0);
    let mut pin = Pin::new(Point::new(600.0, 250.0));
    pin.radius = 9.0;
    let mut pad = Pad::new(Point::new(700.0, 500.0));
    (pad.width, pad.height, pad.angle) = (80.0, 24.0, Degrees(-20.0));
    let mut bomb = Placement::new(Point::new(420.5, 400.0), Color::White);
    bomb.is_bomb = true;

    let mut level = Level::new("Teacup");
    level.backdrop = Backdrop::Seaside;
    (level.tuning.radius, level.tuning.gravity, level.tuning.bounce) = (16.0, 1000.0, 0.3);
    level.scores = Scores { min: Score(-5), normal: Score(40), master: Score(90) };
    level.times = Times { master: Seconds(20.5), normal: Seconds(45.0), max: Seconds(100.0) };
    (level.ramps, level.bowls, level.springs) = (vec![ramp], vec![bowl], vec![pad]);
    level.pins = vec![pin];
    level.marbles = vec![Placement::new(Point::new(380.0, 400.0), Color::Red), bomb];
    level
}

fn release(x: f64, speed: i16) -> Input {
    Input::Release(Throw { spot: Spot::nearest(x), speed })
}

#[test]
fn the_released_level_opens_whole_and_is_written_back_the_same() {
    LEVEL.assert_is(&level());
}

#[test]
fn keys_that_are_left_out_keep_their_released_defaults() {
    LEVEL.assert_defaults(
        r#""ramps": [{"x1": 1, "y1": 2, "x2": 3, "y2": 4}], "bowls": [{"x": 1, "y": 2, "radius": 3}],
           "pins": [{"x": 1, "y": 2}], "springs": [{"x": 1, "y": 2}],
           "marbles": [{"x": 1, "y": 2, "color": "red"}]"#,
        r#""backdrop": "workshop", "scores": {"min": 0, "normal": 200, "master": 600},
           "times": {"master": 60, "normal": 120, "max": 300},
           "ramps": [{"x1": 1, "y1": 2, "x2": 3, "y2": 4, "thickness": 12}],
           "bowls": [{"x": 1, "y": 2, "radius": 3, "arc": 180, "angle": 0, "thickness": 12}],
           "pins": [{"x": 1, "y": 2, "radius": 6}],
           "springs": [{"x": 1, "y": 2, "width": 90, "height": 20, "angle": 0}],
           "marbles": [{"x": 1, "y": 2, "color": "red", "bomb": false}],
           "tuning": {"radius": 18, "gravity": 1100, "bounce": 0.35}"#,
    );
}

#[test]
fn every_released_word_keeps_its_meaning() {
    let backdrops = [
        ("workshop", Backdrop::Workshop),
        ("glasshouse", Backdrop::Glasshouse),
        ("seaside", Backdrop::Seaside),
        ("lanterns", Backdrop::Lanterns),
    ];
    LEVEL.assert_words("seaside", &backdrops, |level| level.backdrop);
    let colors = [
        ("red", Color::Red),
        ("yellow", Color::Yellow),
        ("green", Color::Green),
        ("blue", Color::Blue),
        ("purple", Color::Purple),
        ("white", Color::White),
    ];
    LEVEL.assert_words("red", &colors, |level| level.marbles[0].color);
}

#[test]
fn the_released_replay_opens_whole_and_verifies() {
    let run = Run {
        options: Mode::Time.into(),
        inputs: &[
            (0, Input::Move(Spot::nearest(800.0))),
            (9, release(0.0, -700)),
            (200, release(333.3, 0)),
        ],
        checkpoints: &[0x3858_15b0_5e72_9cf2, 0x869d_bcb1_47ab_655e],
        result: Summary::new(
            Tick(300),
            Outcome::Playing,
            Score(-2),
            StateHash(0xd971_24a1_93e4_23a9),
        ),
    };
    LEVEL.assert_replay(include_bytes!("fixtures/format-1/marbles.pegr"), &level(), &run);
}

#[test]
fn a_replay_stores_the_modes_as_0_1_and_2() {
    let modes = [Mode::Normal, Mode::Time, Mode::Relaxed];
    assert_eq!(modes.map(|mode| LEVEL.code_of(mode.into())), [0, 1, 2]);
}

#[test]
fn only_the_marbles_are_required() {
    assert_eq!(LEVEL.with_keys(r#""marbles": []"#), Ok(Level::new("")));
    refused(LEVEL.with_keys(r#""pins": []"#), Invalid, &["\"marbles\" is missing"]);
}

#[test]
fn a_mistake_is_placed_and_explained() {
    LEVEL.assert_mistakes(&[
        ("white", "whyte", ["marbles[1].color", "did you mean \"white\"?"]),
        ("\"arc\"", "\"arch\"", ["bowls[0]", "did you mean \"arc\"?"]),
        ("springs", "spring", ["line 14", "did you mean \"springs\"?"]),
        ("seaside", "reef", ["backdrop", "workshop, glasshouse, seaside, lanterns"]),
        ("true", "1", ["marbles[1].bomb", "true or false"]),
        ("40,", "40.5,", ["scores.normal", "whole number"]),
        (", \"max\": 100", "", ["times", "\"max\" is missing"]),
        (", \"y2\": 260", "", ["ramps[0]", "\"y2\" is missing"]),
        ("\"radius\": 150, ", "", ["bowls[0]", "\"radius\" is missing"]),
    ]);
    refused(LEVEL.read(crate::pegs::LEVEL.json), WrongKind, &["pegs", "marbles"]);
}

#[test]
fn an_input_with_no_place_keeps_the_one_played_before_it() {
    let json = r#"[{"tick": 9, "release": true, "speed": -300}, {"tick": 5, "x": 12.34},
                   {"tick": 0, "release": true}]"#;
    let expected = [
        (Tick(0), release(400.0, 0)),
        (Tick(5), Input::Move(Spot::from_tenths(123).unwrap())),
        (Tick(9), release(12.3, -300)),
    ];
    assert_eq!(LEVEL.inputs(json), Ok(Script::from_iter(expected)));
}

#[test]
fn a_bad_input_is_placed_and_explained() {
    LEVEL.assert_bad_inputs(&[
        (r#"[{"tick": 0, "x": 800.1}]"#, ["[0].x", "0 to 800, found 800.1"]),
        (r#"[{"tick": 0, "speed": 5}]"#, ["[0].speed", "only with \"release\": true"]),
        (r#"[{"tick": 0, "release": true, "speed": 40000}]"#, ["[0].speed", "found 40000"]),
        (r#"[{"tick": 0, "aim": 5}]"#, ["[0]", "x, release, speed"]),
    ]);
}

prop_compose! {
    /// Any level within the file limits, whether or not it keeps the rules.
    fn any_level()(
        backdrop in select(Backdrop::ALL),
        [min, normal, master] in uniform(any::<i32>().prop_map(|points| Score(points.into()))),
        [fast, usual, max, radius, gravity, bounce] in uniform(any_number()),
        fixtures in vec((0..4, uniform(any_number())), 0..8),
        marbles in vec((any_number(), any_number(), select(Color::ALL), any::<bool>()), 0..4),
    ) -> Level {
        let mut level = Level::new("Any");
        (level.backdrop, level.scores) = (backdrop, Scores { min, normal, master });
        level.times = Times { master: Seconds(fast), normal: Seconds(usual), max: Seconds(max) };
        (level.tuning.radius, level.tuning.gravity, level.tuning.bounce) = (radius, gravity, bounce);
        fixtures.into_iter().for_each(|(kind, numbers)| add_fixture(&mut level, kind, numbers));
        for (x, y, color, is_bomb) in marbles {
            let mut marble = Placement::new(Point::new(x, y), color);
            marble.is_bomb = is_bomb;
            level.marbles.push(marble);
        }
        level
    }
}

fn add_fixture(level: &mut Level, kind: i32, [x, y, a, b, c, d]: [f64; 6]) {
    let at = Point::new(x, y);
    let (mut ramp, mut bowl) = (Ramp::new(at, Point::new(a, b)), Bowl::new(at, a));
    let (mut pin, mut pad) = (Pin::new(at), Pad::new(at));
    (ramp.thickness, pin.radius) = (c, a);
    (bowl.arc, bowl.angle, bowl.thickness) = (Degrees(b), Degrees(c), d);
    (pad.width, pad.height, pad.angle) = (a, b, Degrees(c));
    match kind {
        0 => level.ramps.push(ramp),
        1 => level.bowls.push(bowl),
        2 => level.pins.push(pin),
        _ => level.springs.push(pad),
    }
}

fn any_script() -> impl Strategy<Value = Script<Input>> {
    let input =
        (0..50_u32, 0..=8000_u16, any::<Option<i16>>()).prop_map(|(tick, tenths, speed)| {
            let spot = Spot::from_tenths(tenths).unwrap();
            (
                Tick(tick),
                speed.map_or(Input::Move(spot), |speed| Input::Release(Throw { spot, speed })),
            )
        });
    vec(input, 0..20).prop_map(Script::from_iter)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn writing_and_reading_changes_no_level(level in any_level()) {
        prop_assert_eq!(LEVEL.saved_and_read(&level), Ok(level));
    }

    #[test]
    fn writing_and_reading_changes_no_input(script in any_script()) {
        prop_assert_eq!(LEVEL.inputs(&inputs_to_json::<Marbles>(&script)), Ok(script));
    }
}
