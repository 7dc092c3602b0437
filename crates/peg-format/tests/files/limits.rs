//! Every limit of every JSON file: what is just within it opens, and one more is refused by name.

use peg_format::ErrorKind::{Invalid, Limit};
use serde_json::{Value, json};

use crate::support::{Edited, refused};

/// A file, one of its lists, how many items that may have, and the words that refuse one more.
const LISTS: &[(Edited, &str, usize, &str)] = &[
    // Lists that share a limit leave room for the fixture's other pieces.
    (Edited::PEGS, "/pegs", 99_998, "100000 objects"),
    (Edited::PEGS, "/blocks", 99_997, "100000 objects"),
    (Edited::PEGS, "/movers", 1_000, "1000 movers"),
    (Edited::MARBLES, "/marbles", 1_000, "1000 marbles"),
    (Edited::MARBLES, "/ramps", 297, "300 ramps, bowls, pins and springs"),
    (Edited::MARBLES, "/bowls", 297, "300 ramps, bowls, pins and springs"),
    (Edited::MARBLES, "/pins", 297, "300 ramps, bowls, pins and springs"),
    (Edited::MARBLES, "/springs", 297, "300 ramps, bowls, pins and springs"),
    (Edited::UNICORNS, "/tiles", 24, "24 rows"),
    (Edited::UNICORNS, "/clouds", 50, "50 clouds"),
    (Edited::UNICORNS, "/decorations", 200, "200 decorations"),
    (Edited::BANANAS, "/goals", 100, "100 goals"),
    (Edited::BANANAS, "/road", 200, "200 points of road"),
    (Edited::BANANAS, "/waves", 500, "500 waves"),
    (Edited::CHOMP, "/tiles", 33, "33 rows"),
    (Edited::CHOMP, "/districts", 16, "16 districts"),
    (Edited::CHOMP, "/landmarks", 32, "32 landmarks"),
    (Edited::PROFILE, "/modes", 100, "100 modes"),
    (Edited::PROFILE, "/records", 20_000, "20000 records"),
    (Edited::PROFILE, "/records/3/scores", 5, "5 scores"),
    (Edited::PROFILE, "/records/3/stars", 3, "3 stars"),
    (Edited::PROFILE, "/statistics", 1_000, "1000 statistics"),
];

/// The same for texts, each with a character that it takes.
const TEXTS: &[(Edited, &str, &str, usize, &str)] = &[
    (Edited::PEGS, "/name", "光", 100, "100 for a name"),
    (Edited::MARBLES, "/name", "光", 100, "100 for a name"),
    (Edited::UNICORNS, "/name", "🦄", 100, "100 for a name"),
    (Edited::UNICORNS, "/tiles/1", ".", 40, "40 columns"),
    (Edited::BANANAS, "/name", "光", 100, "100 for a name"),
    (Edited::CHOMP, "/name", "光", 100, "100 for a name"),
    (Edited::CHOMP, "/tiles/1", ".", 33, "33 columns"),
    (Edited::PROFILE, "/name", "光", 100, "100 for a name"),
    (Edited::PROFILE, "/last_game", "x", 100, "100 for a name"),
    (Edited::PROFILE, "/modes/0/mode", "x", 100, "100 for a name"),
    (Edited::PROFILE, "/records/0/game", "x", 100, "100 for a name"),
    (Edited::PROFILE, "/records/0/level", "x", 100, "100 for a name"),
    (Edited::PROFILE, "/records/0/name", "光", 100, "100 for a name"),
    (Edited::PROFILE, "/records/0/scores/0/remark", "光", 100, "100 for a remark"),
    (Edited::PROFILE, "/records/3/scores/0/date", "0", 100, "100 for a date"),
    (Edited::PROFILE, "/records/3/scores/0/replay", "光", 255, "255 for a file's name"),
    (Edited::PROFILE, "/statistics/0/name", "光", 100, "100 for a name"),
    (Edited::SETTINGS, "/profile", "光", 255, "255 for a file's name"),
];

#[test]
fn each_list_has_its_limit() {
    for &(kind, pointer, most, words) in LISTS {
        let first = kind.value().pointer(pointer).unwrap()[0].clone();
        // A profile lists nothing twice.
        let item = |index: usize| {
            let mut item = first.clone();
            item.get_mut("game").into_iter().for_each(|game| *game = index.to_string().into());
            item
        };
        let with = |count| kind.with(pointer, Value::from_iter((0..count).map(item)));
        with(most).unwrap();
        refused(with(most + 1), Limit, &["my.json", &format!("over the limit of {words}")]);
    }
}

#[test]
fn each_text_has_its_limit_in_characters() {
    for &(kind, pointer, character, most, words) in TEXTS {
        kind.with(pointer, character.repeat(most)).unwrap();
        let phrases = ["my.json", &format!("over the limit of {words}")];
        refused(kind.with(pointer, character.repeat(most + 1)), Limit, &phrases);
    }
}

#[test]
fn a_pegs_level_is_up_to_a_million_units_tall() {
    Edited::PEGS.with("/height", 1_000_000).unwrap();
    refused(Edited::PEGS.with("/height", 1_000_000.5), Limit, &["height", "limit of 1000000"]);
}

#[test]
fn any_file_is_up_to_32_mebibytes() {
    for Edited { json, read, .. } in Edited::all() {
        let mut file = json.as_bytes().to_vec();
        file.resize(32 << 20, b' ');
        assert_eq!(read(&file), read(json.as_bytes()));
        file.push(b' ');
        refused(read(&file), Limit, &["my.json", "32 MiB"]);
    }
}

#[test]
fn nesting_stops_at_sixty_four() {
    let nested = |depth| (1..depth).fold(json!(1), |inner, _| json!([inner]));
    for kind in Edited::all() {
        refused(kind.with("/format", nested(64)), Invalid, &["found a list"]);
        refused(kind.with("/format", nested(65)), Limit, &["my.json", "64 deep"]);
    }
}

#[test]
fn an_object_has_up_to_256_keys() {
    for kind in Edited::all() {
        let room = 256 - kind.value().as_object().unwrap().len();
        let with = |more| {
            let file = kind.json.replacen('{', &format!("{{{}", "\"a\": 0,".repeat(more)), 1);
            (kind.read)(file.as_bytes())
        };
        refused(with(room), Invalid, &["unknown key \"a\""]);
        refused(with(room + 1), Limit, &["my.json", "256 keys"]);
    }
}
