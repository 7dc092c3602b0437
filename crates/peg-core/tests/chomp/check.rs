//! The rules that a maze must keep.

use peg_core::chomp::{
    Chomp, District, Flavor, Ground, Landmark, Level, Maze, Options, Sight, Tile,
};
use peg_core::{Game, Seed, Severity};

use crate::scene::{level, warren};

#[track_caller]
fn refused(level: &Level, place: &str, phrase: &str) {
    let problems = Chomp::check(level);
    assert!(
        problems.iter().any(|it| it.place == place && it.message.contains(phrase)),
        "{problems:#?}"
    );
    assert!(Chomp::new(level, &Options::default(), Seed(0)).is_err());
}

fn warren_with(x: u8, y: u8, ground: Ground) -> Level {
    let mut level = warren();
    level.maze.set(Tile::new(x, y), ground);
    level
}

#[test]
fn a_maze_has_one_start_and_corridors_that_loop_inside_its_walls() {
    assert_eq!(Chomp::check(&warren()), []);
    refused(&warren_with(8, 7, Ground::Floor), "tiles", "no start (S)");
    refused(&warren_with(1, 13, Ground::Start), "tiles[13]", "second start");
    refused(&warren_with(3, 1, Ground::Wall), "tiles[1]", "dead end at row 2, column 3");
    refused(&warren_with(2, 2, Ground::Ball), "tiles[1]", "two tiles wide");
    refused(&warren_with(3, 0, Ground::Ball), "tiles[0]", "outer wall has a gap");
    refused(&warren_with(1, 1, Ground::Poison), "tiles[1]", "straight corridor");
    refused(&warren_with(5, 1, Ground::Poison), "tiles[1]", "straight corridor");
}

#[test]
fn a_maze_is_in_one_piece_and_has_somewhere_for_an_enemy_to_appear() {
    refused(
        &level(&["#########", "#S..#...#", "#.#.#.#.#", "#...#...#", "#########"]),
        "tiles[1]",
        "no corridor leads",
    );
    refused(&level(&["#####", "#S..#", "#.#.#", "#...#", "#####"]), "tiles[1]", "too small");
    refused(&Level::new("Vast", Maze::new(255, 255)), "tiles", "over the limit of 33");
    refused(&Level::new("Void", Maze::new(0, 0)), "tiles", "no start");
}

#[test]
fn every_corridor_is_in_a_district_and_every_district_has_a_ball() {
    let mut level = warren();
    level.districts.push(District::new(Tile::new(1, 1), 5, 5, Flavor::Grape));
    refused(&level, "districts[1]", "no white ball");
    level.districts.remove(0);
    refused(&level, "districts", "none covers the corridor at row 2, column 7");
}

#[test]
fn a_landmark_off_the_walls_is_worth_a_warning() {
    let mut level = warren();
    level.landmarks = [(2, 2), (1, 1), (50, 1)]
        .map(|(x, y)| Landmark::new(Tile::new(x, y), Sight::Cake))
        .to_vec();
    let found: Vec<_> =
        Chomp::check(&level).into_iter().map(|it| (it.severity, it.place)).collect();
    assert_eq!(
        found,
        ["landmarks[1]", "landmarks[2]"].map(|place| (Severity::Warning, place.to_owned()))
    );
}
