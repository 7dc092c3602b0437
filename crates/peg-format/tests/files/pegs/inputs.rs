//! Lists of inputs.

use peg_core::pegs::{Input, Pegs};
use peg_core::{Script, Tick};
use peg_format::ErrorKind::WrongKind;
use peg_format::inputs_to_json;
use proptest::prelude::*;

use super::LEVEL;
use super::arbitrary::{aim, any_script};
use crate::support::{refused, seeded};

#[test]
fn a_missing_aim_keeps_the_one_played_before_it() {
    let json = r#"[{"tick": 9, "fire": true}, {"tick": 5.0, "aim": -12.5}, // late
                   {"tick": 0, "fire": true}, {"tick": 9, "aim": 85, "fire": false},]"#;
    let expected = [
        (Tick(0), Input::Fire(aim(0))),
        (Tick(5), Input::Aim(aim(-1250))),
        (Tick(9), Input::Fire(aim(-1250))),
        (Tick(9), Input::Aim(aim(8500))),
    ];
    assert_eq!(LEVEL.inputs(json), Ok(Script::from_iter(expected)));
}

#[test]
fn inputs_are_written_one_a_line() {
    LEVEL.assert_spelling(
        &[(0, Input::Aim(aim(300))), (240, Input::Fire(aim(-1250)))],
        "[\n  {\"tick\": 0, \"aim\": 3},\n  {\"tick\": 240, \"aim\": -12.5, \"fire\": true}\n]\n",
    );
}

#[test]
fn a_bad_input_is_placed_and_explained() {
    LEVEL.assert_bad_inputs(&[
        (
            r#"[{"tick": 0}, {"tick": 1, "aim": 85.01}]"#,
            ["[1].aim", "-85 to 85 degrees, found 85.01"],
        ),
        (r#"[{"tick": -1}]"#, ["[0].tick", "from 0 to 2592000, found -1"]),
        (r#"[{"tick": 2592001}]"#, ["[0].tick", "found 2592001"]),
        (r#"[{"tick": 0.5}]"#, ["[0].tick", "whole number"]),
        (r#"[{"tick": 0, "fire": 1}]"#, ["[0].fire", "true or false"]),
        (r#"[{"tick": 0, "fier": true}]"#, ["moves.json: [0]", "did you mean \"fire\""]),
        (r#"[{"aim": 0}]"#, ["[0]", "\"tick\" is missing"]),
        (r#"{"tick": 0}"#, ["line 1, column 1", "expected a list"]),
    ]);
    refused(LEVEL.inputs("PEGR\x01\0"), WrongKind, &["it is a replay"]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn writing_and_reading_changes_no_input(script in any_script()) {
        prop_assert_eq!(LEVEL.inputs(&inputs_to_json::<Pegs>(&script)), Ok(script));
    }
}
