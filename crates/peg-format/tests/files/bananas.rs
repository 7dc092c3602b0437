//! The tracks, inputs and replays of Bananas.

use peg_core::bananas::{Bananas, Input, Kind, Level, Motion, Options, Spot, Wave, Waypoint, Zone};
use peg_core::space::{Look, Metres, Place};
use peg_core::{Degrees, Score, Script, Seconds, Tick};
use peg_format::ErrorKind::{Invalid, Limit};
use peg_format::{inputs_to_json, level_to_json};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::samples::{Sample, any_number, refused, seeded, utf16};

/// [`level`], exactly as it is written.
const LEVEL: Sample<Bananas> = Sample::new(
    r#"{
  "format": 1, "game": "bananas", "name": "Square",
  "goals": [100, 250],
  "road": [
    {"x": 0, "z": 0, "zone": "town"},
    {"x": 200, "z": 0, "zone": "country", "speed": 12},
    {"x": 200, "y": -20, "z": 200, "zone": "hell"},
    {"x": 0, "z": 200, "zone": "town"}
  ],
  "waves": [
    {"at": 0, "kind": "robber", "from": {"ahead": 30}},
    {"at": 50, "kind": "2x", "lap": 2, "from": {"ahead": 40, "side": -5, "up": 3}, "to": {"side": 0}, "time": 4, "motion": "loop", "count": 2, "every": 1, "step": {"ahead": 6}}
  ]
}
"#,
);

fn level() -> Level {
    let road = [
        (0.0, 0.0, 0.0, Zone::Town),
        (200.0, 0.0, 0.0, Zone::Country),
        (200.0, -20.0, 200.0, Zone::Hell),
        (0.0, 0.0, 200.0, Zone::Town),
    ];
    let mut level = Level::new(
        "Square",
        road.map(|(x, y, z, zone)| Waypoint::new(Place::new(x, y, z), zone)).to_vec(),
    );
    level.road[1].speed = 12.0;
    level.goals = vec![Score(100), Score(250)];
    let mut tokens = Wave::new(Metres(50.0), Kind::Double, Spot::new(40.0, -5.0, 3.0));
    (tokens.to.side, tokens.step.ahead, tokens.motion) = (0.0, 6.0, Motion::Loop);
    (tokens.lap, tokens.count, tokens.time, tokens.every) = (2, 2, Seconds(4.0), Seconds(1.0));
    level.waves = vec![Wave::new(Metres(0.0), Kind::Robber, Spot::new(30.0, 0.0, 0.0)), tokens];
    level
}

fn every_input() -> [Input; 3] {
    let look = |yaw, pitch| Input::Look(Look::nearest(Degrees(yaw), Degrees(pitch)));
    [look(-180.0, 0.0), look(12.34, -80.0), Input::Throw]
}

#[test]
fn a_track_is_written_one_waypoint_or_wave_a_line() {
    assert_eq!(level_to_json::<Bananas>(&level()).as_deref(), Ok(LEVEL.json));
    assert_eq!(LEVEL.read(LEVEL.json), Ok(level()));
}

#[test]
fn a_track_as_people_save_it_reads_the_same() {
    assert_eq!(LEVEL.edited("\"2x\"", "\" Double\""), Ok(level()));
    assert_eq!(LEVEL.edited("250]", "250.0,] // rising\n"), Ok(level()));
    let saved = utf16(&format!("\u{feff}{}", LEVEL.json.replace('\n', "\r\n")), u16::to_le_bytes);
    assert_eq!(LEVEL.read(saved), Ok(level()));
}

#[test]
fn a_mistake_is_placed_and_explained() {
    for (from, to, phrases) in [
        ("robber", "robbr", ["waves[0].kind", "did you mean \"robber\"?"]),
        ("hell", "limbo", ["road[2].zone", "town, country, hell"]),
        ("\"side\": 0", "\"sid\": 0", ["waves[1].to", "did you mean \"side\"?"]),
        ("250", "2.5", ["goals[1]", "whole number"]),
        ("\"at\": 0, ", "", ["waves[0]", "\"at\" is missing"]),
    ] {
        refused(LEVEL.edited(from, to), Invalid, &phrases);
    }
}

#[test]
fn each_list_has_its_limit() {
    refused(LEVEL.repeated("100", 100), Limit, &["goals[100]", "100 goals"]);
    refused(
        LEVEL.repeated(r#"{"x": 0, "z": 0, "zone": "town"}"#, 198),
        Limit,
        &["road[200]", "200 points"],
    );
    let wave = r#"{"at": 0, "kind": "robber", "from": {"ahead": 30}}"#;
    assert_eq!(LEVEL.repeated(wave, 499).unwrap().waves.len(), 500);
    refused(LEVEL.repeated(wave, 500), Limit, &["500 waves"]);
}

#[test]
fn each_kind_of_input_has_its_spelling() {
    let json = r#"[
  {"tick": 0, "yaw": -180},
  {"tick": 1, "yaw": 12.34, "pitch": -80},
  {"tick": 2, "throw": true}
]
"#;
    let script = Script::from_iter((0..).map(Tick).zip(every_input()));
    assert_eq!(inputs_to_json::<Bananas>(&script), json);
    assert_eq!(LEVEL.inputs(json), Ok(script));
}

#[test]
fn a_bad_input_is_placed_and_explained() {
    for (json, phrases) in [
        (r#"[{"tick": 0, "yaw": 0, "pitch": 81}]"#, ["[0].pitch", "from -80 to 80, found 81"]),
        (r#"[{"tick": 0, "yaw": 0, "throw": true}]"#, ["[0].yaw", "does not go with \"throw\""]),
        (r#"[{"tick": 0, "throw": false}]"#, ["[0].throw", "expected true"]),
        (r#"[{"tick": 0, "pitch": 1}]"#, ["[0]", "\"yaw\" is missing"]),
    ] {
        refused(LEVEL.inputs(json), Invalid, &phrases);
    }
}

#[test]
fn a_replay_keeps_every_kind_of_input_and_verifies() {
    LEVEL.assert_replay_is_kept(Options::default(), &every_input());
}

fn any_spot() -> impl Strategy<Value = Spot> {
    prop::array::uniform(prop_oneof![Just(0.0), any_number()])
        .prop_map(|[ahead, side, up]| Spot::new(ahead, side, up))
}

prop_compose! {
    fn any_wave()(
        [at, time, every] in prop::array::uniform(any_number()),
        [from, to, step] in prop::array::uniform(any_spot()),
        (kind, motion) in (select(Kind::ALL), select(Motion::ALL)),
        [count, lap] in prop::array::uniform(prop_oneof![0..3_u32, any::<u32>()]),
    ) -> Wave {
        let mut wave = Wave::new(Metres(at), kind, from);
        (wave.to, wave.step, wave.motion, wave.count, wave.lap) = (to, step, motion, count, lap);
        (wave.time, wave.every) = (Seconds(time), Seconds(every));
        wave
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn writing_and_reading_changes_no_level(
        road in vec((prop::array::uniform4(any_number()), select(Zone::ALL)), 0..3),
        waves in vec(any_wave(), 0..3),
        goals in vec(any::<i64>().prop_map(Score), 0..3),
    ) {
        let mut level = Level::new("Any", Vec::new());
        for ([x, y, z, speed], zone) in road {
            level.road.push(Waypoint::new(Place::new(x, y, z), zone));
            level.road.last_mut().unwrap().speed = speed;
        }
        (level.waves, level.goals) = (waves, goals);
        prop_assert_eq!(LEVEL.read(level_to_json::<Bananas>(&level).unwrap()), Ok(level));
    }
}
