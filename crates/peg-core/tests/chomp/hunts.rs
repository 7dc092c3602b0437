//! Where each kind of enemy makes for.

use peg_core::chomp::{Chomp, Enemy, Event, Hunt, Input, Stride, Tile};
use peg_core::{Game, Outcome};

use crate::roster::orchard;
use crate::scene::{FORWARD, SECOND, Scene, clockwise, look, ring, warren};

/// Where an enemy of this kind on this tile would make for.
fn quarry(game: &Chomp, hunt: Hunt, x: u8, y: u8) -> Option<Tile> {
    let mut enemy: Enemy = game.enemies()[0];
    (enemy.number, enemy.bound_for) = (4 + hunt as u32, Tile::new(x, y));
    peg_core::internal::chomp::quarry(game, &enemy)
}

#[test]
fn a_chaser_takes_the_shortest_way() {
    for seed in 0..10 {
        let mut scene = Scene::seeded(&warren(), seed);
        let game = &scene.game;
        let steps = game.routes().steps(game.enemies()[0].tile(), game.eater().tile()).unwrap();
        scene.until(|game| game.outcome() == Outcome::Lost);
        let seconds = (3.0 * f64::from(steps) - 1.35) / 4.2;
        assert_eq!(scene.game.tick().0, (seconds * 120.0).ceil() as u32);
    }
}

#[test]
fn one_that_cuts_off_makes_for_five_tiles_ahead_until_it_is_close() {
    let mut scene = Scene::new(&warren());
    assert_eq!(quarry(&scene.game, Hunt::CutOff, 1, 1), Some(Tile::new(13, 7)));
    assert_eq!(quarry(&scene.game, Hunt::CutOff, 5, 7), Some(Tile::new(8, 7)));
    scene.step(&[Input::Walk(Stride::new(-1, 0))]);
    assert_eq!(quarry(&scene.game, Hunt::CutOff, 1, 1), Some(Tile::new(3, 7)));
}

#[test]
fn one_that_flanks_takes_the_side_away_from_the_other() {
    for seed in 0..10 {
        let game = Scene::seeded(&ring("_______________S", '.'), seed).game;
        let is_other_west = game.enemies()[0].tile().x < 16;
        let side = Tile::new(if is_other_west { 19 } else { 13 }, 1);
        assert_eq!(quarry(&game, Hunt::Flank, 1, 20), Some(side));
    }
}

#[test]
fn one_that_lurks_guards_the_nearest_cherry_and_springs_from_five_steps() {
    let game = Scene::new(&ring("c_______S___c", '.')).game;
    assert_eq!(quarry(&game, Hunt::Lurk, 15, 1), Some(Tile::new(13, 1)));
    assert_eq!(quarry(&game, Hunt::Lurk, 14, 1), Some(Tile::new(9, 1)));
}

#[test]
fn enemies_hunt_for_twenty_seconds_and_then_make_for_their_corners_for_six() {
    let mut scene = Scene::new(&orchard());
    scene.play_until(clockwise, |game| game.tick().0 == 60 * SECOND);
    assert_eq!(scene.ticks_of(|event| *event == Event::Lull), [20 * SECOND, 46 * SECOND]);
    assert_eq!(scene.ticks_of(|event| *event == Event::Hunting), [26 * SECOND, 52 * SECOND]);

    let mut scene = Scene::new(&ring("S", '.'));
    scene.until(Chomp::is_lull);
    let corners = [(1, 1), (31, 31), (31, 1), (1, 31)].map(|(x, y)| Some(Tile::new(x, y)));
    let found: Vec<_> = Hunt::ALL.iter().map(|&hunt| quarry(&scene.game, hunt, 1, 20)).collect();
    assert_eq!(found, corners);
}

#[test]
fn a_cherry_turns_an_enemy_round() {
    let mut scene = Scene::new(&ring("Sc", '.'));
    let steps =
        |game: &Chomp| game.routes().steps(game.enemies()[0].tile(), Tile::new(2, 1)).unwrap();
    scene.hold(&[], 5 * SECOND);
    scene.hold(&[look(90.0), FORWARD], 40);
    scene.hold(&[Input::Walk(Stride::STILL)], 2 * SECOND);
    let before = steps(&scene.game);
    scene.hold(&[], 4 * SECOND);
    assert_eq!(quarry(&scene.game, Hunt::Chase, 1, 20), None);
    assert!(steps(&scene.game) >= before + 3);
}
