//! Bricks, triangles and movers in a level file.

use peg_core::pegs::{BlockShape, Level, Motion, Options, PegShape, Pegs};
use peg_core::{Point, Recorder, Seconds, Seed};
use peg_format::ErrorKind::{Invalid, Limit};
use peg_format::{Document, Error, Notes, level_to_json, limits, replay_to_bytes};

use crate::samples::{read_level, refused};

const MILL: &str = r#"{
  "format": 1, "game": "pegs", "name": "Mill",
  "pegs": [
    {"x": 400, "y": 220, "color": "orange", "shape": "brick", "mover": 0},
    {"x": 600, "y": 220, "color": "blue", "shape": "brick", "length": 50, "thickness": 18, "curve": -30}
  ],
  "blocks": [
    {"x": 100, "y": 480, "shape": "triangle", "height": 40, "mover": 1}
  ],
  "movers": [
    {"kind": "turn", "x": 400, "y": 300, "period": 9, "phase": 0.25, "clockwise": false},
    {"kind": "shuttle", "dx": 200, "dy": 0}
  ]
}
"#;

#[track_caller]
fn with(from: &str, to: &str) -> Result<Level, Error> {
    assert!(MILL.contains(from), "the sample has no {from}");
    read_level(MILL.replacen(from, to, 1))
}

#[test]
fn every_key_is_read_and_written_back_as_it_was() {
    let level = read_level(MILL).unwrap();
    let sizes = level.pegs.iter().map(|peg| match peg.shape {
        PegShape::Brick(brick) => (brick.length, brick.thickness, brick.curve.0, peg.mover),
        round => panic!("{round:?}"),
    });
    assert!(sizes.eq([(40.0, 16.0, 0.0, Some(0)), (50.0, 18.0, -30.0, None)]));
    assert_eq!((level.blocks[0].shape, level.blocks[0].mover), (BlockShape::Triangle, Some(1)));
    let (turn, shuttle) = (level.movers[0], level.movers[1]);
    assert_eq!(turn.motion, Motion::Turn { pivot: Point::new(400.0, 300.0), clockwise: false });
    assert_eq!((turn.period, turn.phase), (Seconds(9.0), 0.25));
    assert_eq!((shuttle.motion, shuttle.phase), (Motion::Shuttle { dx: 200.0, dy: 0.0 }, 0.0));
    assert_eq!(level_to_json::<Pegs>(&level).unwrap(), MILL);
}

#[test]
fn they_are_read_as_tolerantly_as_the_rest() {
    for (from, to) in [
        ("brick", " Brick "),
        ("triangle", "TRIANGLE"),
        ("shuttle", "Shuttle"),
        ("\"mover\": 1", "\"mover\": 1.0"),
        ("-30", "-30, \"mover\": null"),
        (", \"dy\": 0", ""),
        ("\"kind\": \"shuttle\", \"dx\": 200", "\"dx\": 200, \"kind\": \"shuttle\""),
    ] {
        assert_eq!(with(from, to), Ok(read_level(MILL).unwrap()), "{to}");
    }
}

#[test]
fn a_key_of_another_shape_or_kind_says_whose_it_is() {
    assert_eq!(
        with("\"length\"", "\"radius\"").unwrap_err().to_string(),
        "my.json: pegs[1] (line 5, column 61): the key \"radius\" goes with \"shape\": \"round\"; \
         the shape here is \"brick\", which takes length, thickness, curve"
    );
    let unnamed = with("\"shape\": \"brick\", \"length\"", "\"length\"");
    refused(unnamed, Invalid, &["pegs[1]", "\"length\" goes with \"shape\": \"brick\""]);
    refused(with("\"period\"", "\"dx\""), Invalid, &["movers[0]", "\"kind\": \"shuttle\""]);
    refused(with("\"dy\"", "\"y\""), Invalid, &["movers[1]", "\"y\" goes with \"kind\": \"turn\""]);
}

#[test]
fn a_mistake_is_placed_and_explained() {
    for (from, to, phrases) in [
        ("brick", "brik", ["pegs[0].shape", "did you mean \"brick\"?"]),
        ("triangle", "brick", ["blocks[0].shape", "one of box, triangle"]),
        ("shuttle", "shutle", ["movers[1].kind", "did you mean \"shuttle\"?"]),
        ("thickness", "thick", ["pegs[1]", "did you mean \"thickness\"?"]),
        ("\"kind\": \"turn\", ", "", ["movers[0]", "\"kind\" is missing"]),
        ("\"y\": 300, ", "", ["movers[0]", "\"y\" is missing"]),
        ("false", "0", ["movers[0].clockwise", "true or false"]),
        ("\"mover\": 0", "\"mover\": -1", ["pegs[0].mover", "a whole number, 0 or more"]),
        ("\"mover\": 1", "\"mover\": 0.5", ["blocks[0].mover", "a whole number"]),
    ] {
        refused(with(from, to), Invalid, &phrases);
    }
}

#[test]
fn a_value_out_of_range_loads_and_saves_so_that_it_can_be_mended() {
    for (from, to) in [("\"mover\": 1", "\"mover\": 7"), ("50", "5000"), (": 9,", ": 0,")] {
        let saved = level_to_json::<Pegs>(&with(from, to).unwrap()).unwrap();
        assert_eq!(saved, MILL.replacen(from, to, 1));
    }
}

#[test]
fn movers_have_a_limit_of_their_own() {
    let more = |count: usize| {
        with("\"movers\": [", &format!("\"movers\": [{}", r#"{"kind": "shuttle"},"#.repeat(count)))
    };
    assert_eq!(more(limits::MOVERS - 2).unwrap().movers.len(), limits::MOVERS);
    refused(more(limits::MOVERS - 1), Limit, &[&format!("{} movers", limits::MOVERS)]);
}

#[test]
fn a_replay_spells_them_out_and_gives_them_back() {
    let level = with(", \"clockwise\": false", "").unwrap();
    let replay = Recorder::<Pegs>::new(&level, Options::default(), Seed(0)).unwrap().replay();
    let file = replay_to_bytes(&replay, &Notes::default()).unwrap();
    let text = String::from_utf8_lossy(&file);
    for default in [r#""length": 40, "thickness": 16, "curve": 0"#, r#""phase": 0}"#, ": true}"] {
        assert!(text.contains(default), "{default}");
    }
    assert_eq!(Document::from_bytes("my.pegr", &file).unwrap().replay::<Pegs>().unwrap().0, replay);
}
