//! Levels that are refused, and what is said about them.

use peg_core::pegs::{PegShape, Pegs};
use peg_format::ErrorKind::{Invalid, Limit, Syntax, WrongKind};
use peg_format::{Document, level_to_json};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::pegs::small::{LEVEL, edited, level, read_level};
use crate::support::{Edited, refused, seeded, utf16};

#[test]
fn an_error_names_the_file_the_place_the_value_and_what_is_allowed() {
    let error = read_level(edited("gray", "gary")).unwrap_err();
    assert_eq!(error.place(), Some("pegs[1].color"));
    assert_eq!(
        error.to_string(),
        "my.json: pegs[1].color (line 5, column 37): unknown color \"gary\"; did you mean \"gray\"? \
         It must be one of pink, green, blue, gray, orange, purple, yellow"
    );
}

#[test]
fn an_unknown_word_gets_the_nearest_known_one() {
    for (from, to, place, nearest) in [
        ("color", "colour", "pegs[0]", "color"),
        ("radius", "r", "pegs[1]", "radius"),
        ("spring", "Spring", "blocks[0]", "spring"),
        ("balls", "ball", "tuning", "balls"),
        ("name", "nmae", "line 2", "name"),
        ("reef", "reefs", "backdrop", "reef"),
        ("pegs", "peg", "game", "pegs"),
    ] {
        let phrases = [place, &format!("\"{to}\""), &format!("did you mean \"{nearest}\"?")];
        refused(read_level(edited(from, to)), Invalid, &phrases);
    }
    refused(read_level(edited("orange", "cyan")), Invalid, &["\"cyan\"; it must be one of pink"]);
}

#[test]
fn a_value_of_the_wrong_type_is_quoted() {
    for (from, to, phrases) in [
        ("15", "\"big\"", ["pegs[1].radius", "expected a number, found the text \"big\""]),
        ("15", "null", ["pegs[1].radius", "found null"]),
        ("15", "1e999", ["pegs[1].radius", "finite, found 1e999"]),
        ("\"gray\"", "3", ["pegs[1].color", "yellow, found 3"]),
        ("\"First Light\"", "[]", ["name", "found a list"]),
        ("First", "\\ud800", ["name", "whole characters"]),
        ("{\"balls\": 5}", "true", ["tuning", "expected an object"]),
        ("1,", "1.5,", ["format", "a whole number"]),
        ("1,", "0,", ["format", "1 or more"]),
    ] {
        refused(read_level(edited(from, to)), Invalid, &phrases);
    }
}

#[test]
fn a_missing_key_is_named() {
    refused(read_level(edited("\"y\": 320, ", "")), Invalid, &["pegs[1]", "\"y\" is missing"]);
    refused(read_level(edited("\"game\": \"pegs\", ", "")), Invalid, &["\"game\" is missing"]);
    refused(read_level("{}"), Invalid, &["\"format\" is missing"]);
}

#[test]
fn a_key_may_be_given_only_once() {
    refused(read_level(edited("\"y\"", "\"x\"")), Invalid, &["pegs[0]", "duplicate key \"x\""]);
    refused(read_level(edited("blocks", "pegs")), Invalid, &["line 7", "duplicate key \"pegs\""]);
}

#[test]
fn broken_json_is_placed() {
    refused(read_level(edited("300,", "300")), Syntax, &["line 4, column 25", "expected `,`"]);
    refused(read_level(edited("\"gray\"", "“gray”")), Syntax, &["line 5, column 37", "straight"]);
    refused(read_level(edited("[", "[,")), Syntax, &["line 3, column 12"]);
    refused(read_level(edited("5}", "5,,}")), Syntax, &["line 10"]);
    refused(read_level(edited("\"blocks", "/*")), Syntax, &["line 7, column 3", "never closed"]);
    refused(read_level(format!("{LEVEL}x")), Syntax, &["line 12, column 1"]);
    refused(read_level(&LEVEL[..100]), Syntax, &["line 3", "ends too soon"]);
}

#[test]
fn positions_count_characters_in_every_tolerated_form() {
    for (bad, kind) in [("true", Invalid), ("?", Syntax)] {
        for ending in ["\n", "\r\n", "\r"] {
            let lines = [
                "\u{feff}/* two",
                "lines */ {\"format\": 1, \"game\": \"pegs\", \"pegs\": [], \"tuning\": {\"balls\": 1,},",
                &format!("/* é😀 */ \"name\": \"光\", \"height\": {bad}}}"),
            ];
            let text = lines.join(ending);
            for file in [utf16(&text, u16::to_le_bytes), text.into_bytes()] {
                refused(read_level(file), kind, &["height (line 3, column 33)"]);
            }
        }
    }
}

#[test]
fn an_unknown_encoding_is_not_guessed_at() {
    refused(read_level(b"{\n\"name\": \"Caf\xe9\"}"), Syntax, &["line 2, column 13", "UTF-8"]);
}

#[test]
fn another_kind_of_file_is_called_that() {
    refused(read_level(""), WrongKind, &["my.json", "empty"]);
    refused(read_level(b"\x89PNG\r\n"), WrongKind, &["not a replay or a level"]);
    let document = Document::from_bytes("my.json", LEVEL.as_bytes()).unwrap();
    refused(document.replay::<Pegs>(), WrongKind, &["my.json: not a replay"]);
}

#[test]
fn a_message_is_short_and_cannot_steer_a_terminal() {
    let file = edited("orange", &format!("\\u001b[2J\u{202e}{}", "x".repeat(9999)));
    let message = Document::from_bytes("a\nb", file.as_bytes()).unwrap_err().to_string();
    assert!(message.starts_with(r"a\nb: ") && message.contains(r"\u{1b}[2J\u{202e}"), "{message}");
    assert!(message.len() < 250, "{message}");
}

#[test]
fn a_level_that_could_not_be_read_back_is_not_written() {
    let mut broken = level();
    broken.pegs[1].shape = PegShape::Round { radius: f64::NAN };
    refused(level_to_json::<Pegs>(&broken), Invalid, &["cannot save", "pegs[1].radius: ", "NaN"]);
    let mut long = level();
    long.name = "x".repeat(101);
    refused(level_to_json::<Pegs>(&long), Limit, &["name", "limit of 100"]);
}

#[test]
fn a_file_that_is_cut_short_anywhere_is_refused() {
    for Edited { name, json, read } in Edited::all() {
        for end in 0..json.trim_end().len() {
            assert!(read(&json.as_bytes()[..end]).is_err(), "{name}, at {end}");
        }
    }
}

const TROUBLESOME: &[&str] = &[
    "\"", "\\", "\\u", "/", "//", "/*", "*/", ",", ":", "[", "]", "{", "}", "\r", "\n", "é", "😀",
    "\u{a0}", "\0", "-", "e", "null",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

    #[test]
    fn no_edit_makes_the_reader_panic(edits in vec((any::<Index>(), select(TROUBLESOME)), 1..5)) {
        let mut text = LEVEL.to_owned();
        for (at, piece) in edits {
            text.insert_str(text.floor_char_boundary(at.index(text.len() + 1)), piece);
        }
        let _ = read_level(text);
    }

    #[test]
    fn arbitrary_bytes_are_refused(
        start in select(vec![&b""[..], b"{", b"{\"", b"{\0", b"\xfe\xff\0{"]),
        rest in vec(any::<u8>(), 0..40),
    ) {
        prop_assert!(read_level([start, &rest].concat()).is_err());
    }
}
