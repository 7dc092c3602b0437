//! The paths that are shown to a player who is planning.

use peg_core::unicorns::Facing::{self, Down, Left, Right, Up};
use peg_core::unicorns::{Leg, Tile};

use crate::scene::{Scene, TILE, arrow, herd};

fn legs(legs: &[Leg]) -> Vec<(u8, u8, Facing, u32)> {
    legs.iter().map(|leg| (leg.from.x, leg.from.y, leg.facing, leg.after)).collect()
}

#[test]
fn a_loop_is_given_once_with_the_coins_that_it_misses() {
    let forecast = Scene::new(&herd("S.G #c#", 3, 100)).game.forecast();
    let there_and_back = [(0, 0, Right, 0), (1, 0, Right, 1), (2, 0, Left, 2), (1, 0, Left, 3)];
    assert_eq!(legs(&forecast.herd), there_and_back);
    assert_eq!((forecast.missed, forecast.home), (vec![Tile::new(1, 1)], 0));
}

#[test]
fn a_path_ends_at_the_goal_once_its_own_coins_have_opened_it() {
    let mut scene = Scene::new(&herd("S.. #cG", 4, 100));
    let forecast = scene.give(&[arrow(1, 0, Down)]).game.forecast();
    assert_eq!(legs(&forecast.herd), [(0, 0, Right, 0), (1, 0, Down, 1), (1, 1, Right, 2)]);
    assert_eq!((forecast.missed, forecast.home), (vec![], 4));
}

#[test]
fn clouds_are_followed_though_they_are_dry_and_catch_nobody() {
    let mut scene = Scene::of("Sf..G ##### v#### .#### .####");
    let forecast = scene.until(TILE + 10).game.forecast();
    let expected = [(0, 3, Down, 0), (0, 4, Up, 1), (0, 3, Up, 2), (0, 2, Down, 3)];
    assert_eq!(legs(&forecast.clouds), expected);
    assert_eq!(Scene::of("S..<G").game.forecast().home, 1);
}
