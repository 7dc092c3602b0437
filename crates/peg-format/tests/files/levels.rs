//! Levels that load.

use peg_core::pegs::{Level, PegShape, Pegs, Setting};
use peg_core::{Game, GameId};
use peg_format::{Document, Kind, level_to_json};
use proptest::prelude::*;

use crate::samples::{LEVEL, any_level, edited, level, read_level, seeded, utf16};

#[track_caller]
fn reads_as_the_clean_file(file: impl AsRef<[u8]>) {
    assert_eq!(read_level(file), Ok(level()));
}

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
fn keys_that_are_left_out_take_the_defaults_of_the_rules() {
    let level = read_level(
        r#"{"format": 1, "game": "pegs", "name": "", "pegs": [{"x": 1, "y": 2, "color": "blue"}],
            "blocks": [{"x": 3, "y": 4}, {"x": 3, "y": 4, "spring": null}]}"#,
    )
    .unwrap();
    let (peg, block) = (level.pegs[0], level.blocks[0]);
    assert_eq!(
        (level.height, peg.shape, peg.angle.0),
        (600.0, PegShape::Round { radius: 10.0 }, 0.0)
    );
    assert_eq!((block.width, block.height, block.angle.0, block.spring), (60.0, 20.0, 0.0, None));
    assert_eq!(level.blocks[1], block);
    assert_eq!((level.tuning[Setting::Balls], level.tuning[Setting::TimeLimit]), (10.0, 300.0));
}

#[test]
fn utf8_and_utf16_read_alike_with_or_without_a_mark() {
    for text in [LEVEL.to_owned(), format!("\u{feff}{LEVEL}")] {
        reads_as_the_clean_file(&text);
        reads_as_the_clean_file(utf16(&text, u16::to_le_bytes));
        reads_as_the_clean_file(utf16(&text, u16::to_be_bytes));
    }
}

#[test]
fn any_line_ending_and_any_space_will_do() {
    for ending in ["\r\n", "\r", " // why\r", "\u{a0}\u{200b}\u{3000}\t", ""] {
        reads_as_the_clean_file(LEVEL.replace('\n', ending));
    }
    reads_as_the_clean_file(" ".repeat(5000) + LEVEL);
}

#[test]
fn comments_are_ignored() {
    reads_as_the_clean_file(format!("// \"Première\" {{\n/* ] \n */{LEVEL}// the end"));
    reads_as_the_clean_file(edited("\"x\": 400", "\"x\"/**/:/* // */400"));
}

#[test]
fn trailing_commas_are_ignored() {
    reads_as_the_clean_file(LEVEL.replace('}', ",}").replace("\n  ]", ", /* last */\n  ]"));
}

#[test]
fn keys_come_in_any_order() {
    let header = r#""format": 1, "game": "pegs", "#;
    let moved = edited(header, "").replace("5}\n", "5}, \"game\": \"pegs\", \"format\": 1");
    reads_as_the_clean_file(moved);
    reads_as_the_clean_file(edited(r#""x": 400, "y": 300"#, r#""y": 300, "\u0078": 400"#));
}

#[test]
fn whole_numbers_may_have_a_point_or_an_exponent() {
    reads_as_the_clean_file(edited("\"format\": 1", "\"format\": 1.0"));
    reads_as_the_clean_file(edited("\"balls\": 5", "\"balls\": 5.0"));
    reads_as_the_clean_file(edited("400", "4E+2"));
}

#[test]
fn words_may_differ_in_case_spacing_and_spelling() {
    let changes = [("orange", " Orange "), ("gray", "GREY"), ("reef", "Reef"), ("pegs", "Pegs")];
    for (from, to) in changes {
        reads_as_the_clean_file(edited(from, to));
    }
}

#[test]
fn a_name_keeps_what_looks_like_json_or_a_comment() {
    let level = read_level(edited("First Light", r#" 光 // /* \" ,] \\"#)).unwrap();
    assert_eq!(level.name, r#" 光 // /* " ,] \"#);
}

#[test]
fn a_level_that_breaks_a_rule_still_loads() {
    let changes = [("15", "50"), ("400", "-9"), ("orange", "blue"), ("900", "5"), ("5}", "0.5}")];
    for (from, to) in changes {
        let level = read_level(edited(from, to)).unwrap();
        assert!(Pegs::new(&level, &Default::default(), Default::default()).is_err(), "{to}");
    }
}

#[test]
fn a_level_at_every_limit_loads() {
    let mut level = level();
    (level.name, level.height) = ("光".repeat(100), 1_000_000.0);
    level.pegs.resize(99_999, level.pegs[0]);
    assert!(read_level(level_to_json::<Pegs>(&level).unwrap()) == Ok(level));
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
