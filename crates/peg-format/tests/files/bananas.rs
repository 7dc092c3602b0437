//! The tracks, inputs and replays of Bananas.

use peg_core::bananas::{Bananas, Input, Kind, Level, Motion, Options, Spot, Wave, Waypoint, Zone};
use peg_core::space::{Look, Metres, Place};
use peg_core::{Degrees, Outcome, Score, Seconds, StateHash, Summary, Tick};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::sample::{Run, Sample};
use crate::support::{any_number, seeded};

pub(crate) const LEVEL: Sample<Bananas> =
    Sample::new(include_str!("fixtures/format-1/bananas.json"));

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

fn every_input() -> [(u32, Input); 3] {
    let look = |yaw, pitch| Input::Look(Look::nearest(Degrees(yaw), Degrees(pitch)));
    [(0, look(-180.0, 0.0)), (1, look(12.34, -80.0)), (2, Input::Throw)]
}

#[test]
fn the_released_level_opens_whole_and_is_written_back_the_same() {
    LEVEL.assert_is(&level());
}

#[test]
fn keys_that_are_left_out_keep_their_released_defaults() {
    LEVEL.assert_defaults(
        r#""goals": [1], "road": [{"x": 1, "z": 2, "zone": "town"}],
           "waves": [{"at": 3, "kind": "imp", "from": {"ahead": 4}}]"#,
        r#""goals": [1], "road": [{"x": 1, "y": 0, "z": 2, "zone": "town", "speed": 9}],
           "waves": [{"at": 3, "kind": "imp", "lap": 1, "from": {"ahead": 4, "side": 0, "up": 0},
                      "to": {"ahead": 4, "side": 0, "up": 0}, "time": 5, "motion": "straight",
                      "count": 1, "every": 0.5, "step": {"ahead": 0, "side": 0, "up": 0}}]"#,
    );
}

#[test]
fn every_released_word_keeps_its_meaning() {
    let kinds = [
        ("preacher", Kind::Preacher),
        ("robber", Kind::Robber),
        ("crow", Kind::Crow),
        ("imp", Kind::Imp),
        ("demon", Kind::Demon),
        ("2x", Kind::Double),
        ("double", Kind::Double),
        ("3x", Kind::Triple),
        ("triple", Kind::Triple),
    ];
    LEVEL.assert_words("robber", &kinds, |level| level.waves[0].kind);
    let motions = [
        ("straight", Motion::Straight),
        ("hop", Motion::Hop),
        ("weave", Motion::Weave),
        ("loop", Motion::Loop),
        ("leap", Motion::Leap),
    ];
    LEVEL.assert_words("loop", &motions, |level| level.waves[1].motion);
}

#[test]
fn the_released_replay_opens_whole_and_verifies() {
    let run = Run {
        options: Options::default(),
        inputs: &every_input(),
        checkpoints: &[0x3750_f792_5a86_61f5, 0x9534_6a55_3356_5f2e],
        result: Summary::new(
            Tick(300),
            Outcome::Playing,
            Score(0),
            StateHash(0x781b_2ef4_458a_05c5),
        ),
    };
    LEVEL.assert_replay(include_bytes!("fixtures/format-1/bananas.pegr"), &level(), &run);
}

#[test]
fn a_mistake_is_placed_and_explained() {
    LEVEL.assert_mistakes(&[
        ("robber", "robbr", ["waves[0].kind", "did you mean \"robber\"?"]),
        ("hell", "limbo", ["road[2].zone", "town, country, hell"]),
        ("\"side\": 0", "\"sid\": 0", ["waves[1].to", "did you mean \"side\"?"]),
        ("250", "2.5", ["goals[1]", "whole number"]),
        ("\"at\": 0, ", "", ["waves[0]", "\"at\" is missing"]),
    ]);
}

#[test]
fn each_kind_of_input_has_its_spelling() {
    let json = r#"[
  {"tick": 0, "yaw": -180},
  {"tick": 1, "yaw": 12.34, "pitch": -80},
  {"tick": 2, "throw": true}
]
"#;
    LEVEL.assert_spelling(&every_input(), json);
}

#[test]
fn a_bad_input_is_placed_and_explained() {
    LEVEL.assert_bad_inputs(&[
        (r#"[{"tick": 0, "yaw": 0, "pitch": 81}]"#, ["[0].pitch", "from -80 to 80, found 81"]),
        (r#"[{"tick": 0, "yaw": 0, "throw": true}]"#, ["[0].yaw", "does not go with \"throw\""]),
        (r#"[{"tick": 0, "throw": false}]"#, ["[0].throw", "expected true"]),
        (r#"[{"tick": 0, "pitch": 1}]"#, ["[0]", "\"yaw\" is missing"]),
    ]);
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
        prop_assert_eq!(LEVEL.saved_and_read(&level), Ok(level));
    }
}
