//! The levels, inputs and replays of Marbles.

use peg_core::marbles::{
    Backdrop, Bowl, Color, Input, Level, Marbles, Mode, Pad, Pin, Placement, Ramp, Scores, Spot,
    Throw, Times,
};
use peg_core::{Degrees, Discard, Point, Recorder, Score, Script, Seconds, Seed, Tick};
use peg_format::ErrorKind::{Invalid, Limit, WrongKind};
use peg_format::{
    Document, Error, Notes, inputs_from_bytes, inputs_to_json, level_to_json, replay_to_bytes,
};
use proptest::array::uniform;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::samples::{any_number, refused, seeded, utf16};

/// [`level`], exactly as it is written.
const LEVEL: &str = r#"{
  "format": 1, "game": "marbles", "name": "Teacup", "backdrop": "seaside",
  "scores": {"min": -5, "normal": 40, "master": 90},
  "times": {"master": 20.5, "normal": 45, "max": 100},
  "ramps": [
    {"x1": 20, "y1": 200, "x2": 180, "y2": 260, "thickness": 16}
  ],
  "bowls": [
    {"x": 400, "y": 300, "radius": 150, "arc": 140}
  ],
  "pins": [
    {"x": 600, "y": 250}
  ],
  "springs": [
    {"x": 700, "y": 500, "angle": -20}
  ],
  "marbles": [
    {"x": 380, "y": 400, "color": "red"},
    {"x": 420.5, "y": 400, "color": "white", "bomb": true}
  ],
  "tuning": {"radius": 16}
}
"#;

fn level() -> Level {
    let mut ramp = Ramp::new(Point::new(20.0, 200.0), Point::new(180.0, 260.0));
    ramp.thickness = 16.0;
    let mut bowl = Bowl::new(Point::new(400.0, 300.0), 150.0);
    bowl.arc = Degrees(140.0);
    let mut pad = Pad::new(Point::new(700.0, 500.0));
    pad.angle = Degrees(-20.0);
    let mut bomb = Placement::new(Point::new(420.5, 400.0), Color::White);
    bomb.is_bomb = true;

    let mut level = Level::new("Teacup");
    (level.backdrop, level.tuning.radius) = (Backdrop::Seaside, 16.0);
    level.scores = Scores { min: Score(-5), normal: Score(40), master: Score(90) };
    level.times = Times { master: Seconds(20.5), normal: Seconds(45.0), max: Seconds(100.0) };
    (level.ramps, level.bowls, level.springs) = (vec![ramp], vec![bowl], vec![pad]);
    level.pins = vec![Pin::new(Point::new(600.0, 250.0))];
    level.marbles = vec![Placement::new(Point::new(380.0, 400.0), Color::Red), bomb];
    level
}

#[track_caller]
fn edited(from: &str, to: &str) -> String {
    assert!(LEVEL.contains(from), "the sample has no {from}");
    LEVEL.replacen(from, to, 1)
}

fn read(file: impl AsRef<[u8]>) -> Result<Level, Error> {
    Document::from_bytes("my.json", file.as_ref())?.level::<Marbles>()
}

fn read_inputs(json: &str) -> Result<Script<Input>, Error> {
    inputs_from_bytes::<Marbles>("moves.json", json.as_bytes())
}

fn release(x: f64, speed: i16) -> Input {
    Input::Release(Throw { spot: Spot::nearest(x), speed })
}

#[test]
fn a_level_is_written_one_object_a_line_without_its_defaults() {
    assert_eq!(level_to_json::<Marbles>(&level()).as_deref(), Ok(LEVEL));
    assert_eq!(read(LEVEL), Ok(level()));
}

#[test]
fn only_the_marbles_are_required() {
    let json = r#"{"format": 1, "game": "marbles", "name": "Bare", "marbles": []}"#;
    assert_eq!(read(json), Ok(Level::new("Bare")));
    refused(read(json.replace(", \"marbles\": []", "")), Invalid, &["\"marbles\" is missing"]);
}

#[test]
fn a_level_as_people_save_it_reads_the_same() {
    for file in [
        format!("\u{feff}{LEVEL}").into_bytes(),
        utf16(&format!("\u{feff}{LEVEL}"), u16::to_le_bytes),
        LEVEL.replace('\n', "\r\n").into_bytes(),
        edited("\"red\"},", "\" Red \",}, // the first").into_bytes(),
        edited("\"min\": -5", "\"min\": -5.0").into_bytes(),
        edited("\"marbles\", ", "\"Marbles\", ").into_bytes(),
    ] {
        assert_eq!(read(file), Ok(level()));
    }
}

#[test]
fn a_mistake_is_placed_and_explained() {
    for (from, to, phrases) in [
        ("white", "whyte", ["marbles[1].color", "did you mean \"white\"?"]),
        ("\"arc\"", "\"arch\"", ["bowls[0]", "did you mean \"arc\"?"]),
        ("springs", "spring", ["line 14", "did you mean \"springs\"?"]),
        ("seaside", "reef", ["backdrop", "workshop, glasshouse, seaside, lanterns"]),
        ("true", "1", ["marbles[1].bomb", "true or false"]),
        ("40,", "40.5,", ["scores.normal", "whole number"]),
        (", \"max\": 100", "", ["times", "\"max\" is missing"]),
        (", \"y2\": 260", "", ["ramps[0]", "\"y2\" is missing"]),
        ("\"radius\": 150, ", "", ["bowls[0]", "\"radius\" is missing"]),
    ] {
        refused(read(edited(from, to)), Invalid, &phrases);
    }
    refused(read(crate::samples::LEVEL), WrongKind, &["pegs", "marbles"]);
}

#[test]
fn a_level_holds_a_thousand_marbles_and_three_hundred_fixtures_of_all_kinds_together() {
    let with_more = |first: &str, count: usize| edited(first, &[first].repeat(count + 1).join(","));
    let (marble, pin) = (r#"{"x": 380, "y": 400, "color": "red"}"#, r#"{"x": 600, "y": 250}"#);
    assert_eq!(read(with_more(marble, 998)).unwrap().marbles.len(), 1000);
    refused(read(with_more(marble, 999)), Limit, &["marbles", "1000"]);
    assert_eq!(read(with_more(pin, 296)).unwrap().pins.len(), 297);
    refused(read(with_more(pin, 297)), Limit, &["ramps, bowls, pins and springs", "300"]);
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
    assert_eq!(read_inputs(json), Ok(Script::from_iter(expected)));
}

#[test]
fn a_bad_input_is_placed_and_explained() {
    for (json, phrases) in [
        (r#"[{"tick": 0, "x": 800.1}]"#, ["[0].x", "0 to 800, found 800.1"]),
        (r#"[{"tick": 0, "speed": 5}]"#, ["[0].speed", "only with \"release\": true"]),
        (r#"[{"tick": 0, "release": true, "speed": 40000}]"#, ["[0].speed", "found 40000"]),
        (r#"[{"tick": 0, "aim": 5}]"#, ["[0]", "x, release, speed"]),
    ] {
        refused(read_inputs(json), Invalid, &phrases);
    }
}

#[test]
fn a_replay_keeps_its_mode_and_its_throws_and_verifies() {
    for &mode in Mode::ALL {
        let mut run = Recorder::<Marbles>::new(&level(), mode.into(), Seed(7)).unwrap();
        for input in [Input::Move(Spot::nearest(800.0)), release(0.0, -700), release(333.3, 0)] {
            run.step(&[input], &mut Discard);
            (0..90).for_each(|_| run.step(&[], &mut Discard));
        }
        let file = replay_to_bytes(&run.replay(), &Notes::default()).unwrap();
        let (read, _) =
            Document::from_bytes("my.pegr", &file).unwrap().replay::<Marbles>().unwrap();
        assert_eq!(read, run.replay());
        assert!(read.verify().is_ok());
    }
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
        prop_assert_eq!(read(level_to_json::<Marbles>(&level).unwrap()), Ok(level));
    }

    #[test]
    fn writing_and_reading_changes_no_input(script in any_script()) {
        prop_assert_eq!(read_inputs(&inputs_to_json::<Marbles>(&script)), Ok(script));
    }
}
