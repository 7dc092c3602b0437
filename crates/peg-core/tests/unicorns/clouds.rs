//! How clouds move, and whom they catch.

use peg_core::unicorns::{Event, Facing, Input, Loss, Speed, Tile};
use peg_core::{Game, Outcome};

use crate::scene::{Scene, TILE, arrow, herd, ticks};

#[test]
fn a_cloud_turns_at_walls_and_obeys_arrows() {
    let place = |inputs: &[Input]| {
        Scene::of("S.......G ######### ##.###### >..###### ##.######")
            .give(inputs)
            .until(3 * TILE)
            .game
            .clouds()[0]
            .tile
    };
    assert_eq!(place(&[]), Tile::new(2, 2));
    assert_eq!(place(&[arrow(2, 3, Facing::Down)]), Tile::new(2, 4));
}

#[test]
fn a_cloud_collects_nothing_and_never_goes_home() {
    let mut scene = Scene::of("S.......cfrG>");
    scene.until(5 * TILE);
    assert_eq!(scene.game.clouds()[0].tile, Tile::new(7, 0));
    assert_eq!(scene.game.map(), &scene.game.level().map);

    let mut scene = Scene::of("S.........G<");
    assert_eq!(scene.until(2 * TILE).game.clouds()[0].tile, Tile::new(9, 0));
}

#[test]
fn two_that_cross_head_on_always_touch_at_every_speed_and_distance() {
    for (speed, gap) in Speed::ALL.iter().copied().flat_map(|speed| (0..6).map(move |n| (speed, n)))
    {
        let mut scene = Scene::of(&format!("S{}<.G", ".".repeat(gap)));
        assert_eq!(scene.give(&[Input::Speed(speed)]).end().0, Outcome::Lost, "{speed:?} {gap}");
        assert_eq!(scene.game.loss(), Some(Loss::TooFew));
        assert!(scene.game.unicorns().is_empty());
    }
}

#[test]
fn two_that_make_for_one_tile_touch_and_two_a_tile_apart_do_not() {
    let is_caught = |rows: String| {
        let mut scene = Scene::of(&rows);
        !ticks!(scene.until(4 * TILE), Event::Fainted { .. }).is_empty()
    };
    let below = "##.## ##.## ##.##";
    assert!(is_caught(format!("##.## ##v## ##.## S...G {below}")));
    assert!(!is_caught(format!("##v## ##.## ##.## S...G {below}")));
    assert!(!is_caught(format!("##.## ##.## ##v## S...G {below}")));
    assert!(!is_caught("S>.......G".to_owned()));
    assert!(!is_caught("S....G .....<".to_owned()));
}

#[test]
fn a_cloud_goes_on_to_catch_the_next_but_not_those_still_inside_the_start() {
    let mut scene = Scene::new(&herd("S....<..G", 9, 10));
    scene.until(5 * TILE - 1);
    assert_eq!(ticks!(scene, Event::Fainted { .. }).len(), 5);
    assert_eq!((scene.game.alive(), scene.game.waiting(), scene.game.clouds().len()), (4, 4, 1));
}
