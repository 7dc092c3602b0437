//! The levels, inputs and replays of Unicorns.

use peg_core::unicorns::{
    Arrow, Backdrop, Decoration, Facing, Ground, Input, Item, Level, Map, Motif, Options,
    Placement, Speed, Tile, Unicorns,
};
use peg_core::{Script, Seconds, Tick};
use peg_format::ErrorKind::{Invalid, Limit};
use peg_format::{inputs_to_json, level_to_json};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::samples::{Sample, any_number, refused, seeded, utf16};

/// [`level`], exactly as it is written.
const LEVEL: Sample<Unicorns> = Sample::new(
    r####"{
  "format": 1, "game": "unicorns", "name": "Hop", "backdrop": "dusk",
  "tiles": [
    "S.cfG",
    "#.###",
    "#r###"
  ],
  "facing": "right", "unicorns": 4, "quota_percent": 75, "time_limit": 45, "arrows": 3,
  "clouds": [
    {"x": 1, "y": 1, "facing": "down"}
  ],
  "decorations": [
    {"x": 4, "y": 2, "kind": "moon"}
  ]
}
"####,
);

fn level() -> Level {
    let mut map = Map::new(5, 3);
    for (x, y, ground) in [
        (0, 0, Ground::Start),
        (1, 0, Ground::Path),
        (2, 0, Ground::Coin),
        (3, 0, Ground::Item(Item::Fire)),
        (4, 0, Ground::Goal),
        (1, 1, Ground::Path),
        (1, 2, Ground::Item(Item::Rainbow)),
    ] {
        map.set(Tile::new(x, y), ground);
    }
    let mut level = Level::new("Hop", map);
    (level.backdrop, level.time_limit) = (Backdrop::Dusk, Seconds(45.0));
    (level.herd, level.quota_percent, level.arrows) = (4, 75, 3);
    level.clouds = vec![Placement::new(Tile::new(1, 1), Facing::Down)];
    level.decorations = vec![Decoration::new(Tile::new(4, 2), Motif::Moon)];
    level
}

fn every_input() -> [Input; 4] {
    let tile = Tile::new(1, 0);
    let arrow = Input::Place(Arrow { tile, facing: Facing::Up });
    [arrow, Input::Speed(Speed::Half), Input::Remove(tile), Input::Finish]
}

#[test]
fn a_map_is_written_one_row_a_line() {
    assert_eq!(level_to_json::<Unicorns>(&level()).as_deref(), Ok(LEVEL.json));
    assert_eq!(LEVEL.read(LEVEL.json), Ok(level()));
}

#[test]
fn a_level_with_no_word_of_clouds_or_arrows_has_none_and_twenty() {
    let json = r#"{"format": 1, "game": "unicorns", "name": "Bare", "tiles": ["SG"],
                   "facing": "up", "unicorns": 1, "quota_percent": 1, "time_limit": 5}"#;
    let level = LEVEL.read(json).unwrap();
    assert_eq!((level.clouds.len(), level.arrows, level.facing), (0, 20, Facing::Up));
}

#[test]
fn ragged_rows_are_padded_and_a_level_as_people_save_it_reads_the_same() {
    for (from, to) in [
        ("#.###", "#."),
        ("#r###", "#r      "),
        ("S.cfG", "s.CFg"),
        ("\"down\"}", "\" Down\",}, // it drifts"),
        ("\"x\": 1", "\"x\": 1.0"),
    ] {
        assert_eq!(LEVEL.edited(from, to), Ok(level()));
    }
    let saved = utf16(&format!("\u{feff}{}", LEVEL.json.replace('\n', "\r\n")), u16::to_be_bytes);
    assert_eq!(LEVEL.read(saved), Ok(level()));
}

#[test]
fn an_unknown_tile_is_named_with_its_row_and_column() {
    assert_eq!(
        LEVEL.edited("#.###", "#.#x#").unwrap_err().to_string(),
        "my.json: tiles[1] (line 5, column 5): unknown tile \"x\" at row 2, column 4 (x 3, y 1); \
         it must be one of # sky, . path, S start, G goal, c coin, f fire, r rainbow"
    );
    refused(LEVEL.edited("#r###", " r"), Invalid, &["\" \" at row 3, column 1"]);
    refused(LEVEL.edited("#r###", "#r🦄"), Invalid, &["\"🦄\" at row 3, column 3"]);
    refused(LEVEL.edited("#r###", "#\\nr"), Invalid, &["\"\\n\" at row 3, column 2"]);
}

#[test]
fn any_other_mistake_is_placed_and_explained() {
    for (from, to, phrases) in [
        ("right", "rihgt", ["facing", "did you mean \"right\"?"]),
        ("moon", "comet", ["decorations[0].kind", "rain, star, sun, moon"]),
        ("quota_percent", "quota", ["line 8", "did you mean \"quota_percent\"?"]),
        ("\"x\": 1", "\"x\": -1", ["clouds[0].x", "from 0 to 255, found -1"]),
        (": 4,", ": 4.5,", ["unicorns", "whole number"]),
        ("\"#.###\"", "7", ["tiles[1]", "text in double quotes"]),
        (" \"time_limit\": 45,", "", ["my.json", "\"time_limit\" is missing"]),
    ] {
        refused(LEVEL.edited(from, to), Invalid, &phrases);
    }
}

#[test]
fn a_map_is_up_to_forty_by_twenty_four_with_up_to_fifty_clouds() {
    let wide = |columns| LEVEL.edited("#.###", &".".repeat(columns));
    assert_eq!(wide(40).unwrap().map.columns(), 40);
    refused(wide(41), Limit, &["tiles[1]", "40 columns"]);
    refused(wide(100_000), Limit, &["tiles[1]", "40 columns"]);

    assert_eq!(LEVEL.repeated("\"#.###\"", 22).unwrap().map.rows(), 24);
    refused(LEVEL.repeated("\"#.###\"", 23), Limit, &["tiles[24]", "24 rows"]);
    refused(LEVEL.repeated(r#"{"x": 1, "y": 1, "facing": "down"}"#, 51), Limit, &["50 clouds"]);
}

#[test]
fn each_kind_of_input_has_its_spelling() {
    let json = r#"[
  {"tick": 0, "x": 1, "y": 0, "arrow": "up"},
  {"tick": 1, "speed": 0.5},
  {"tick": 2, "x": 1, "y": 0, "arrow": "none"},
  {"tick": 3, "finish": true}
]
"#;
    let script = Script::from_iter((0..).map(Tick).zip(every_input()));
    assert_eq!(inputs_to_json::<Unicorns>(&script), json);
    assert_eq!(LEVEL.inputs(json), Ok(script));
}

#[test]
fn a_bad_input_is_placed_and_explained() {
    for (json, phrases) in [
        (r#"[{"tick": 0, "speed": 4}]"#, ["[0].speed", "0.5, 1, 2 or 3, found 4"]),
        (r#"[{"tick": 0, "speed": 2, "x": 1}]"#, ["[0].x", "does not go with \"speed\""]),
        (r#"[{"tick": 0, "finish": false}]"#, ["[0].finish", "expected true"]),
        (r#"[{"tick": 0, "x": 1, "y": 1}]"#, ["[0]", "\"arrow\" is missing"]),
        (r#"[{"tick": 0, "x": 1, "arrow": "up"}]"#, ["[0]", "\"y\" is missing"]),
        (r#"[{"tick": 0, "arrow": "north"}]"#, ["[0].arrow", "right, down, left, up, none"]),
    ] {
        refused(LEVEL.inputs(json), Invalid, &phrases);
    }
}

#[test]
fn a_replay_keeps_every_kind_of_input_and_verifies() {
    LEVEL.assert_replay_is_kept(Options::default(), &every_input());
}

fn any_tile() -> impl Strategy<Value = Tile> {
    any::<(u8, u8)>().prop_map(|(x, y)| Tile::new(x, y))
}

prop_compose! {
    /// Any level within the file limits, whether or not it keeps the rules.
    fn any_level()(
        (columns, rows) in (1..=40_u8, 1..=24_u8),
        grounds in vec(select(Ground::ALL), 1..30),
        backdrop in select(Backdrop::ALL),
        facing in select(&Facing::ALL[..]),
        [herd, quota_percent, arrows] in prop::array::uniform(prop_oneof![0..30_u32, any::<u32>()]),
        time_limit in any_number(),
        clouds in vec((any_tile(), select(&Facing::ALL[..])), 0..3),
        decorations in vec((any_tile(), select(Motif::ALL)), 0..3),
    ) -> Level {
        let mut level = Level::new("Any", Map::new(columns, rows));
        for ((tile, _), ground) in Map::new(columns, rows).tiles().zip(grounds.iter().cycle()) {
            level.map.set(tile, *ground);
        }
        (level.backdrop, level.facing, level.time_limit) = (backdrop, facing, Seconds(time_limit));
        (level.herd, level.quota_percent, level.arrows) = (herd, quota_percent, arrows);
        level.clouds = clouds.into_iter().map(|(tile, way)| Placement::new(tile, way)).collect();
        level.decorations = decorations.into_iter().map(|it| Decoration::new(it.0, it.1)).collect();
        level
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn writing_and_reading_changes_no_level(level in any_level()) {
        prop_assert_eq!(LEVEL.read(level_to_json::<Unicorns>(&level).unwrap()), Ok(level));
    }
}
