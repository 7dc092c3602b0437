//! The mazes, inputs and replays of Chomp.

use peg_core::chomp::{
    Chomp, District, Facing, Flavor, Ground, Input, Landmark, Level, Maze, Options, Sight, Stride,
    Tile,
};
use peg_core::space::Look;
use peg_core::{Degrees, Outcome, Score, StateHash, Summary, Tick};

use crate::sample::{Run, Sample};

pub(crate) const LEVEL: Sample<Chomp> = Sample::new(include_str!("fixtures/format-1/chomp.json"));

/// One corridor round a block of wall.
fn level() -> Level {
    let mut maze = Maze::new(11, 9);
    let across = (1..=9).flat_map(|x| [(x, 1), (x, 7)]);
    let down = (1..=7).flat_map(|y| [(1, y), (9, y)]);
    across.chain(down).for_each(|(x, y)| maze.set(Tile::new(x, y), Ground::Ball));
    for (x, ground) in
        [(1, Ground::Start), (2, Ground::Floor), (3, Ground::Poison), (9, Ground::Cherry)]
    {
        maze.set(Tile::new(x, 1), ground);
    }
    let mut level = Level::new("Doughnut", maze);
    level.facing = Facing::Down;
    level.districts = vec![District::new(Tile::new(0, 0), 11, 9, Flavor::Grape)];
    level.landmarks = vec![Landmark::new(Tile::new(5, 4), Sight::Teapot)];
    level
}

fn every_input() -> [(u32, Input); 10] {
    let walk = |forward, right| Input::Walk(Stride::new(forward, right));
    [
        (0, Input::Look(Look::nearest(Degrees(90.5), Degrees(3.0)))),
        (0, walk(1, 0)),
        (90, walk(1, 1)),
        (100, walk(0, 1)),
        (110, walk(-1, 1)),
        (120, walk(-1, 0)),
        (130, walk(-1, -1)),
        (140, walk(0, -1)),
        (150, walk(1, -1)),
        (280, walk(0, 0)),
    ]
}

#[test]
fn the_released_level_opens_whole_and_is_written_back_the_same() {
    LEVEL.assert_is(&level());
}

#[test]
fn keys_that_are_left_out_keep_their_released_defaults() {
    LEVEL.assert_defaults(
        r#""tiles": ["S.."], "facing": "up""#,
        r#""tiles": ["S.."], "facing": "up", "landmarks": [],
           "districts": [{"x": 0, "y": 0, "width": 3, "height": 1, "flavor": "mint"}]"#,
    );
}

#[test]
fn every_released_word_keeps_its_meaning() {
    let flavors = [
        ("mint", Flavor::Mint),
        ("strawberry", Flavor::Strawberry),
        ("lemon", Flavor::Lemon),
        ("blueberry", Flavor::Blueberry),
        ("chocolate", Flavor::Chocolate),
        ("grape", Flavor::Grape),
    ];
    LEVEL.assert_words("grape", &flavors, |level| level.districts[0].flavor);
    let sights = [
        ("teapot", Sight::Teapot),
        ("cake", Sight::Cake),
        ("candle", Sight::Candle),
        ("lollipop", Sight::Lollipop),
        ("sundae", Sight::Sundae),
        ("bottle", Sight::Bottle),
    ];
    LEVEL.assert_words("teapot", &sights, |level| level.landmarks[0].sight);
}

#[test]
fn the_released_replay_opens_whole_and_verifies() {
    let run = Run {
        options: Options::with_jaws(false),
        inputs: &every_input(),
        checkpoints: &[0x18ff_e5a2_56cb_3747, 0x3f61_92e8_8885_6f3f],
        result: Summary::new(
            Tick(300),
            Outcome::Playing,
            Score(10),
            StateHash(0x3d18_007d_7ecf_7342),
        ),
    };
    LEVEL.assert_replay(include_bytes!("fixtures/format-1/chomp.pegr"), &level(), &run);
}

#[test]
fn a_replay_stores_no_jaws_as_0_and_jaws_as_1() {
    assert_eq!([false, true].map(|jaws| LEVEL.code_of(Options::with_jaws(jaws))), [0, 1]);
}

#[test]
fn ragged_rows_are_padded_with_wall_and_letters_are_in_either_case() {
    assert_eq!(LEVEL.edited("#S_p.....c#", "#s_P.....C  "), Ok(level()));
}

#[test]
fn a_mistake_is_placed_and_explained() {
    LEVEL.assert_mistakes(&[
        (
            "S_p",
            "S_x",
            ["\"x\" at row 2, column 4", "# wall, _ floor, S start, . ball, c cherry, p poison"],
        ),
        ("grape", "grap", ["districts[0].flavor", "did you mean \"grape\"?"]),
        ("flavor", "flavour", ["districts[0]", "did you mean \"flavor\"?"]),
        ("teapot", "castle", ["landmarks[0].kind", "teapot, cake, candle"]),
    ]);
}

#[test]
fn each_kind_of_input_has_its_spelling() {
    let json = r#"[
  {"tick": 0, "yaw": 90.5, "pitch": 3},
  {"tick": 0, "walk": "forward"},
  {"tick": 90, "walk": "forward-right"},
  {"tick": 100, "walk": "right"},
  {"tick": 110, "walk": "back-right"},
  {"tick": 120, "walk": "back"},
  {"tick": 130, "walk": "back-left"},
  {"tick": 140, "walk": "left"},
  {"tick": 150, "walk": "forward-left"},
  {"tick": 280, "walk": "stop"}
]
"#;
    LEVEL.assert_spelling(&every_input(), json);
}

#[test]
fn a_bad_input_is_placed_and_explained() {
    LEVEL.assert_bad_inputs(&[
        (r#"[{"tick": 0, "walk": "forwards"}]"#, ["[0].walk", "did you mean \"forward\"?"]),
        (r#"[{"tick": 0, "walk": "left", "yaw": 1}]"#, ["[0].yaw", "does not go with"]),
    ]);
}
