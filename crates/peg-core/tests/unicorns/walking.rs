//! How the herd moves with no help.

use peg_core::unicorns::{CreatureId, Event, Facing, Input, Speed};
use peg_core::{Game, Point, Tick};

use crate::scene::{Scene, TILE, herd, level, ticks};

#[test]
fn the_herd_leaves_in_single_file_a_tile_apart() {
    let mut scene = Scene::new(&herd("S.......G", 3, 100));
    assert_eq!((scene.game.unicorns().len(), scene.game.waiting()), (1, 2));
    scene.until(4 * TILE + 15);
    let places: Vec<_> = scene.game.unicorns().iter().map(|it| (it.id, it.center())).collect();
    let expected = [(0, 4.75), (1, 3.75), (2, 2.75)];
    assert_eq!(places, expected.map(|(n, x)| (CreatureId::Unicorn(n), Point::new(x, 0.5))));
    assert_eq!(ticks!(scene, Event::Emerged { .. }), [TILE, 2 * TILE]);
}

#[test]
fn a_speed_changes_how_fast_creatures_move_and_never_the_clock() {
    for (speed, tiles_a_second) in Speed::ALL.iter().copied().zip([1.0, 2.0, 4.0, 6.0]) {
        let mut scene = Scene::of("S.......G ######### >........");
        scene.give(&[Input::Speed(speed)]).until(120);
        assert_eq!(scene.game.unicorns()[0].center().x, 0.5 + tiles_a_second);
        assert_eq!(scene.game.clouds()[0].center().x, 0.5 + tiles_a_second);
        assert_eq!(scene.game.time_left(), Tick(599 * 120));
        assert_eq!(speed.factor(), tiles_a_second / 2.0);
    }
}

#[test]
fn a_change_of_speed_takes_effect_at_once_and_is_announced_once() {
    let mut scene = Scene::of("S.......G");
    scene.until(30).give(&[Input::Speed(Speed::Triple)]).give(&[Input::Speed(Speed::Triple)]);
    let unicorn = scene.game.unicorns()[0];
    assert_eq!(unicorn.along, 30 * 2 + 2 * 6);
    assert!((unicorn.center().x - unicorn.previous_center().x - 0.05).abs() < 1e-12);
    assert_eq!(ticks!(scene, Event::SpeedChanged { .. }), [31]);
}

#[test]
fn a_creature_goes_straight_on_past_side_paths() {
    assert_eq!(Scene::of("#.## S..G #c##").trail(2), [(1, 1), (2, 1)]);
}

#[test]
fn at_a_wall_it_turns_left_else_right_else_back() {
    assert_eq!(Scene::of("#. S. #c #G").trail(2), [(1, 1), (1, 0)]);
    assert_eq!(Scene::of("## S. #c #G").trail(2), [(1, 1), (1, 2)]);
    assert_eq!(Scene::of("GcS.").trail(2), [(3, 0), (2, 0)]);
}

#[test]
fn left_is_the_creatures_own_whichever_way_it_faces() {
    for (rows, facing, left) in [
        ("#S# c.. G##", Facing::Down, (2, 1)),
        ("Gc# #.S #.#", Facing::Left, (1, 2)),
        ("##G ..c #S#", Facing::Up, (0, 1)),
    ] {
        let mut level = level(rows);
        level.facing = facing;
        assert_eq!(Scene::new(&level).trail(2), [(1, 1), left]);
    }
}

#[test]
fn a_start_that_faces_the_sky_is_a_wall_like_any_other() {
    assert_eq!(Scene::of("S . G").trail(1), [(0, 1)]);
}

#[test]
fn a_turn_is_reported_and_going_straight_is_not() {
    let mut scene = Scene::of("S.. ##. ##G");
    scene.end();
    let turns = ticks!(scene, Event::Steered { from: Facing::Right, by_arrow: false, .. });
    assert_eq!(turns, [2 * TILE + 1]);
    assert_eq!(ticks!(scene, Event::Steered { .. }), turns);
    assert_eq!(scene.game.tick(), Tick(4 * TILE));
}
