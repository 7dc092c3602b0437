//! The mazes, inputs and replays of Chomp.

use peg_core::chomp::{
    Chomp, District, Facing, Flavor, Ground, Input, Landmark, Options, Sight, Stride, Tile,
};
use peg_core::space::Look;
use peg_core::{Degrees, Script, Tick};
use peg_format::ErrorKind::{Invalid, Limit};
use peg_format::{inputs_to_json, level_to_json};

use crate::samples::{Sample, refused};

const LEVEL: Sample<Chomp> = Sample::new(
    r############"{
  "format": 1, "game": "chomp", "name": "Doughnut",
  "tiles": [
    "###########",
    "#S_p.....c#",
    "#.#######.#",
    "#.#######.#",
    "#.#######.#",
    "#.#######.#",
    "#.#######.#",
    "#.........#",
    "###########"
  ],
  "facing": "down",
  "districts": [
    {"x": 0, "y": 0, "width": 11, "height": 9, "flavor": "grape"}
  ],
  "landmarks": [
    {"x": 5, "y": 4, "kind": "teapot"}
  ]
}
"############,
);

#[test]
fn a_maze_is_read_tile_by_tile_and_written_as_it_was() {
    use Ground::{Ball, Cherry, Floor, Poison, Start, Wall};
    let level = LEVEL.read(LEVEL.json).unwrap();
    assert_eq!(
        [0, 1, 2, 3, 4, 9].map(|x| level.maze.get(Tile::new(x, 1))),
        [Wall, Start, Floor, Poison, Ball, Cherry]
    );
    assert_eq!((level.maze.columns(), level.maze.rows(), level.facing), (11, 9, Facing::Down));
    assert_eq!(level.districts, [District::new(Tile::new(0, 0), 11, 9, Flavor::Grape)]);
    assert_eq!(level.landmarks, [Landmark::new(Tile::new(5, 4), Sight::Teapot)]);
    assert_eq!(level_to_json::<Chomp>(&level).as_deref(), Ok(LEVEL.json));
}

#[test]
fn ragged_rows_are_padded_with_wall_and_letters_are_in_either_case() {
    assert_eq!(LEVEL.edited("#S_p.....c#", "#s_P.....C  "), LEVEL.read(LEVEL.json));
}

#[test]
fn a_maze_with_no_word_of_districts_is_all_one() {
    let level = LEVEL
        .read(r#"{"format": 1, "game": "chomp", "name": "", "tiles": ["S.."], "facing": "up"}"#);
    assert_eq!(level.unwrap().districts, [District::new(Tile::new(0, 0), 3, 1, Flavor::Mint)]);
}

#[test]
fn a_mistake_is_placed_and_explained() {
    for (from, to, phrases) in [
        (
            "S_p",
            "S_x",
            ["\"x\" at row 2, column 4", "# wall, _ floor, S start, . ball, c cherry, p poison"],
        ),
        ("grape", "grap", ["districts[0].flavor", "did you mean \"grape\"?"]),
        ("flavor", "flavour", ["districts[0]", "did you mean \"flavor\"?"]),
        ("teapot", "castle", ["landmarks[0].kind", "teapot, cake, candle"]),
    ] {
        refused(LEVEL.edited(from, to), Invalid, &phrases);
    }
}

#[test]
fn a_maze_is_up_to_thirty_three_tiles_each_way() {
    assert_eq!(LEVEL.edited("#.........#", &".".repeat(33)).unwrap().maze.columns(), 33);
    refused(LEVEL.edited("#.........#", &".".repeat(34)), Limit, &["tiles[7]", "33 columns"]);
    refused(LEVEL.repeated("\"#.........#\"", 26), Limit, &["tiles[33]", "33 rows"]);
    refused(LEVEL.repeated(r#"{"x": 5, "y": 4, "kind": "teapot"}"#, 33), Limit, &["32 landmarks"]);
}

#[test]
fn each_kind_of_input_has_its_spelling() {
    let json = r#"[
  {"tick": 0, "yaw": 90.5, "pitch": 3},
  {"tick": 1, "walk": "back-left"},
  {"tick": 2, "walk": "stop"}
]
"#;
    let look = Input::Look(Look::nearest(Degrees(90.5), Degrees(3.0)));
    let inputs = [look, Input::Walk(Stride::new(-1, -1)), Input::Walk(Stride::STILL)];
    let script = Script::from_iter((0..).map(Tick).zip(inputs));
    assert_eq!(inputs_to_json::<Chomp>(&script), json);
    assert_eq!(LEVEL.inputs(json), Ok(script));
    refused(
        LEVEL.inputs(r#"[{"tick": 0, "walk": "forwards"}]"#),
        Invalid,
        &["did you mean \"forward\"?"],
    );
    refused(
        LEVEL.inputs(r#"[{"tick": 0, "walk": "left", "yaw": 1}]"#),
        Invalid,
        &["does not go with"],
    );
}

#[test]
fn a_replay_keeps_the_jaws_and_every_stride_and_verifies() {
    let strides = (-1..=1)
        .flat_map(|forward| (-1..=1).map(move |right| Input::Walk(Stride::new(forward, right))));
    let inputs: Vec<_> =
        strides.chain([Input::Look(Look::nearest(Degrees(-0.01), Degrees(80.0)))]).collect();
    for jaws in [true, false] {
        LEVEL.assert_replay_is_kept(Options::with_jaws(jaws), &inputs);
    }
}
