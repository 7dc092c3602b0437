//! Bricks, triangles and movers in a level file.

use peg_core::pegs::Pegs;
use peg_format::ErrorKind::Invalid;
use peg_format::level_to_json;

use super::{LEVEL, level};
use crate::support::refused;

#[test]
fn a_mover_of_null_is_none() {
    assert_eq!(LEVEL.edited("-30", "-30, \"mover\": null"), Ok(level()));
}

#[test]
fn a_key_of_another_shape_or_kind_says_whose_it_is() {
    assert_eq!(
        LEVEL.edited("\"length\"", "\"radius\"").unwrap_err().to_string(),
        "my.json: pegs[1] (line 5, column 61): the key \"radius\" goes with \"shape\": \"round\"; \
         the shape here is \"brick\", which takes length, thickness, curve"
    );
    let unnamed = LEVEL.edited("\"shape\": \"brick\", \"length\"", "\"length\"");
    refused(unnamed, Invalid, &["pegs[1]", "\"length\" goes with \"shape\": \"brick\""]);
    refused(LEVEL.edited("\"period\"", "\"dx\""), Invalid, &["movers[0]", "\"kind\": \"shuttle\""]);
    refused(
        LEVEL.edited("\"dy\"", "\"y\""),
        Invalid,
        &["movers[1]", "\"y\" goes with \"kind\": \"turn\""],
    );
}

#[test]
fn a_mistake_is_placed_and_explained() {
    LEVEL.assert_mistakes(&[
        ("brick", "brik", ["pegs[0].shape", "did you mean \"brick\"?"]),
        ("triangle", "brick", ["blocks[0].shape", "one of box, triangle"]),
        ("shuttle", "shutle", ["movers[1].kind", "did you mean \"shuttle\"?"]),
        ("thickness", "thick", ["pegs[1]", "did you mean \"thickness\"?"]),
        ("\"kind\": \"turn\", ", "", ["movers[0]", "\"kind\" is missing"]),
        ("\"y\": 300, ", "", ["movers[0]", "\"y\" is missing"]),
        ("false", "0", ["movers[0].clockwise", "true or false"]),
        ("\"mover\": 0", "\"mover\": -1", ["pegs[0].mover", "a whole number, 0 or more"]),
        ("\"mover\": 1", "\"mover\": 0.5", ["blocks[0].mover", "a whole number"]),
    ]);
}

#[test]
fn a_value_out_of_range_loads_and_saves_so_that_it_can_be_mended() {
    for (from, to) in [("\"mover\": 1", "\"mover\": 7"), ("50", "5000"), (": 9,", ": 0,")] {
        let saved = level_to_json::<Pegs>(&LEVEL.edited(from, to).unwrap()).unwrap();
        assert_eq!(saved, LEVEL.json.replacen(from, to, 1));
    }
}
