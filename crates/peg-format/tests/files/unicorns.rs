//! The levels, inputs and replays of Unicorns.

use peg_core::unicorns::{
    Arrow, Backdrop, Decoration, Facing, Ground, Input, Item, Level, Map, Motif, Options,
    Placement, Speed, Tile, Unicorns,
};
use peg_core::{Outcome, Score, Seconds, StateHash, Summary, Tick};
use peg_format::ErrorKind::Invalid;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::sample::{Run, Sample};
use crate::support::{any_number, refused, seeded};

pub(crate) const LEVEL: Sample<Unicorns> =
    Sample::new(include_str!("fixtures/format-1/unicorns.json"));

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
    (level.facing, level.herd, level.quota_percent, level.arrows) = (Facing::Right, 4, 75, 3);
    level.clouds = vec![Placement::new(Tile::new(1, 1), Facing::Down)];
    level.decorations = vec![Decoration::new(Tile::new(4, 2), Motif::Moon)];
    level
}

fn arrow(facing: Facing) -> Input {
    Input::Place(Arrow { tile: Tile::new(1, 0), facing })
}

#[test]
fn the_released_level_opens_whole_and_is_written_back_the_same() {
    LEVEL.assert_is(&level());
}

#[test]
fn keys_that_are_left_out_keep_their_released_defaults() {
    LEVEL.assert_defaults(
        r#""tiles": ["SG"], "facing": "up", "unicorns": 1, "quota_percent": 1, "time_limit": 5"#,
        r#""tiles": ["SG"], "facing": "up", "unicorns": 1, "quota_percent": 1, "time_limit": 5,
           "backdrop": "day", "arrows": 20, "clouds": [], "decorations": []"#,
    );
}

#[test]
fn every_released_word_keeps_its_meaning() {
    let backdrops = [
        ("day", Backdrop::Day),
        ("storm", Backdrop::Storm),
        ("dusk", Backdrop::Dusk),
        ("space", Backdrop::Space),
    ];
    LEVEL.assert_words("dusk", &backdrops, |level| level.backdrop);
    let ways = [
        ("right", Facing::Right),
        ("down", Facing::Down),
        ("left", Facing::Left),
        ("up", Facing::Up),
    ];
    LEVEL.assert_words("right", &ways, |level| level.facing);
    let motifs = [
        ("rain", Motif::Rain),
        ("star", Motif::Star),
        ("stars", Motif::Star),
        ("sun", Motif::Sun),
        ("moon", Motif::Moon),
    ];
    LEVEL.assert_words("moon", &motifs, |level| level.decorations[0].motif);
}

#[test]
fn the_released_replay_opens_whole_and_verifies() {
    let run = Run {
        options: Options::default(),
        inputs: &[
            (0, arrow(Facing::Down)),
            (0, arrow(Facing::Left)),
            (1, arrow(Facing::Up)),
            (2, arrow(Facing::Right)),
            (10, Input::Speed(Speed::Triple)),
            (20, Input::Speed(Speed::Double)),
            (30, Input::Speed(Speed::Normal)),
            (40, Input::Speed(Speed::Half)),
            (50, Input::Remove(Tile::new(1, 0))),
            (280, Input::Finish),
        ],
        checkpoints: &[0x8ba3_28ea_1d41_0646, 0x66d9_4271_f064_c1e3],
        result: Summary::new(
            Tick(300),
            Outcome::Playing,
            Score(0),
            StateHash(0x2235_77aa_8013_1fc0),
        ),
    };
    LEVEL.assert_replay(include_bytes!("fixtures/format-1/unicorns.pegr"), &level(), &run);
}

#[test]
fn ragged_rows_are_padded_with_sky_and_letters_are_in_either_case() {
    for (from, to) in [("#.###", "#."), ("#r###", "#r      "), ("S.cfG", "s.CFg")] {
        assert_eq!(LEVEL.edited(from, to), Ok(level()));
    }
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
    LEVEL.assert_mistakes(&[
        ("right", "rihgt", ["facing", "did you mean \"right\"?"]),
        ("moon", "comet", ["decorations[0].kind", "rain, star, sun, moon"]),
        ("quota_percent", "quota", ["line 8", "did you mean \"quota_percent\"?"]),
        ("\"x\": 1", "\"x\": -1", ["clouds[0].x", "from 0 to 255, found -1"]),
        (": 4,", ": 4.5,", ["unicorns", "whole number"]),
        ("\"#.###\"", "7", ["tiles[1]", "text in double quotes"]),
        (" \"time_limit\": 45,", "", ["my.json", "\"time_limit\" is missing"]),
    ]);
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
    let inputs = [
        (0, arrow(Facing::Up)),
        (1, Input::Speed(Speed::Half)),
        (2, Input::Remove(Tile::new(1, 0))),
        (3, Input::Finish),
    ];
    LEVEL.assert_spelling(&inputs, json);
}

#[test]
fn a_bad_input_is_placed_and_explained() {
    LEVEL.assert_bad_inputs(&[
        (r#"[{"tick": 0, "speed": 4}]"#, ["[0].speed", "0.5, 1, 2 or 3, found 4"]),
        (r#"[{"tick": 0, "speed": 2, "x": 1}]"#, ["[0].x", "does not go with \"speed\""]),
        (r#"[{"tick": 0, "finish": false}]"#, ["[0].finish", "expected true"]),
        (r#"[{"tick": 0, "x": 1, "y": 1}]"#, ["[0]", "\"arrow\" is missing"]),
        (r#"[{"tick": 0, "x": 1, "arrow": "up"}]"#, ["[0]", "\"y\" is missing"]),
        (r#"[{"tick": 0, "arrow": "north"}]"#, ["[0].arrow", "right, down, left, up, none"]),
    ]);
}

#[test]
fn a_level_that_would_be_read_back_as_another_is_not_written() {
    let columns_but_no_rows = Level::new("", Map::new(5, 0));
    refused(LEVEL.saved_and_read(&columns_but_no_rows), Invalid, &["cannot save", "no way to say"]);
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
        prop_assert_eq!(LEVEL.saved_and_read(&level), Ok(level));
    }
}
