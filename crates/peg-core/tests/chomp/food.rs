//! Balls, cherries, poison and refills.

use peg_core::chomp::{District, Event, Flavor, Ground, Input, Level, Maze, Stride, Tile};
use peg_core::{Game, Score};

use crate::scene::{FORWARD, SECOND, Scene, assert_near, look, ring};

#[test]
fn a_white_ball_pays_ten_once() {
    let mut scene = Scene::new(&ring("S", '.'));
    scene.hold(&[FORWARD], SECOND);
    scene.hold(&[look(-90.0)], SECOND);
    assert_eq!(
        (scene.game.score(), scene.game.maze().get(Tile::new(2, 1))),
        (Score(20), Ground::Floor)
    );
}

#[test]
fn a_cherry_is_fifteen_percent_faster_for_eight_seconds_with_a_warning() {
    let mut scene = Scene::new(&ring("Sc", '.'));
    scene.hold(&[FORWARD], SECOND);
    assert_near(scene.pace(), 6.9, 1e-9);
    scene.hold(&[], 8 * SECOND);
    assert_near(scene.pace(), 6.0, 1e-9);
    let eaten = scene.ticks_of(|event| matches!(event, Event::AteCherry { .. }))[0];
    let warnings = scene.ticks_of(|event| matches!(event, Event::CherryFading { .. }));
    assert_eq!(warnings, [eaten + 6 * SECOND, eaten + 7 * SECOND]);
    assert_eq!(scene.ticks_of(|event| *event == Event::CherryEnded), [eaten + 8 * SECOND]);
}

#[test]
fn poison_is_forty_percent_slower_for_four_seconds() {
    let mut scene = Scene::new(&ring("Sp", '.'));
    scene.hold(&[FORWARD], SECOND);
    assert_near(scene.pace(), 3.6, 1e-9);
    scene.hold(&[], 4 * SECOND);
    assert_near(scene.pace(), 6.0, 1e-9);
    let eaten = scene.ticks_of(|event| matches!(event, Event::AtePoison { .. }))[0];
    assert_eq!(scene.ticks_of(|event| *event == Event::PoisonEnded), [eaten + 4 * SECOND]);
}

#[test]
fn any_poison_can_be_passed_on_its_other_side() {
    for (top, x) in [("S__p", 4), ("S___p", 5)] {
        let (level, tile) = (ring(top, '.'), Tile::new(x, 1));
        let is_south = level.maze.poison_place(tile).z > Maze::middle(tile).z;
        for (right, is_eaten) in [(1, is_south), (-1, !is_south)] {
            let mut scene = Scene::new(&level);
            scene.hold(&[FORWARD], SECOND / 2);
            scene.hold(&[Input::Walk(Stride::new(1, right))], 3 * SECOND);
            assert!(scene.game.eater().tile().x > x);
            assert_eq!(scene.game.maze().get(tile) == Ground::Floor, is_eaten);
        }
    }
}

/// The top side's first tiles are a district of their own.
fn with_small_district(top: &str) -> Level {
    let mut level = ring(top, '.');
    level.districts.insert(0, District::new(Tile::new(1, 1), top.len() as u8, 1, Flavor::Lemon));
    level
}

#[test]
fn an_emptied_district_pays_and_is_refilled_two_seconds_later() {
    let level = with_small_district("Spc..");
    let mut scene = Scene::new(&level);
    scene.hold(&[FORWARD], 6 * SECOND);
    let emptied = scene
        .ticks_of(|event| matches!(event, Event::Emptied { district: 0, points: Score(500), .. }));
    assert_eq!(emptied, [scene.ticks_of(|event| matches!(event, Event::AteBall { .. }))[1]]);
    assert_eq!(
        scene.ticks_of(|event| matches!(event, Event::Refilled { .. })),
        [emptied[0] + 2 * SECOND]
    );
    let row = |maze: &Maze| (1..=6).map(|x| maze.get(Tile::new(x, 1)).symbol()).collect::<String>();
    assert_eq!(row(scene.game.maze()), "Spc.._");
}

#[test]
fn poison_does_not_come_back_beside_the_player() {
    let mut scene = Scene::new(&with_small_district("Sp."));
    scene.step(&[FORWARD]);
    scene.until(|game| game.eater().tile().x == 3);
    scene.hold(&[Input::Walk(Stride::STILL)], 3 * SECOND);
    assert_eq!(scene.ticks_of(|event| matches!(event, Event::Refilled { .. })).len(), 1);
    assert_eq!(scene.game.maze().get(Tile::new(2, 1)), Ground::Floor);
}
