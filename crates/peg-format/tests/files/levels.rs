//! Levels that load.

use peg_core::pegs::{Level, Pegs};
use peg_core::{Game, GameId};
use peg_format::{Document, Kind, level_to_json};
use proptest::prelude::*;

use crate::pegs::arbitrary::any_level;
use crate::pegs::small::{LEVEL, edited, level, read_level};
use crate::support::seeded;

#[test]
fn a_level_is_written_one_object_a_line_without_defaults() {
    assert_eq!(level_to_json::<Pegs>(&level()).unwrap(), LEVEL);
    assert_eq!(
        level_to_json::<Pegs>(&Level::new("")).unwrap(),
        "{\n  \"format\": 1, \"game\": \"pegs\", \"name\": \"\",\n  \"pegs\": []\n}\n"
    );
}

#[test]
fn content_and_not_the_name_tells_the_kind() {
    let document = Document::from_bytes("misnamed.pegr", LEVEL.as_bytes()).unwrap();
    assert_eq!((document.kind(), document.game()), (Kind::Level, GameId::Pegs));
}

#[test]
fn a_level_that_breaks_a_rule_still_loads() {
    let changes = [("15", "50"), ("400", "-9"), ("orange", "blue"), ("900", "5"), ("5}", "0.5}")];
    for (from, to) in changes {
        let level = read_level(edited(from, to)).unwrap();
        assert!(Pegs::new(&level, &Default::default(), Default::default()).is_err(), "{to}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn saving_and_loading_changes_no_value(level in any_level()) {
        let json = level_to_json::<Pegs>(&level).unwrap();
        // Unlike `==`, the printed form tells the two zeros apart.
        prop_assert_eq!(format!("{:?}", read_level(&json).unwrap()), format!("{level:?}"));
    }

    #[test]
    fn a_written_level_is_strict_json_and_safe_to_print(level in any_level()) {
        let json = level_to_json::<Pegs>(&level).unwrap();
        let value: serde_json::Value = serde_json::from_str(&json).unwrap();
        prop_assert_eq!(value["name"].as_str(), Some(&*level.name));
        prop_assert!(json.chars().all(|c| c == '\n' || !c.is_control()));
    }
}
