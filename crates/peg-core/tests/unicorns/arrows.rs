//! Placing arrows, and what they do.

use peg_core::unicorns::Facing::{Down, Left, Right, Up};
use peg_core::unicorns::{Event, Input, Refusal, Speed, Tile};
use peg_core::{Game, Tick};

use crate::scene::{Scene, TILE, arrow, level, ticks};

const CROSS: &str = "##.## S...G ##c##";

#[test]
fn an_arrow_sets_the_direction_in_the_middle_of_its_tile() {
    for (facing, next) in [(Right, (3, 1)), (Down, (2, 2)), (Left, (1, 1)), (Up, (2, 0))] {
        let trail = Scene::of(CROSS).give(&[arrow(2, 1, facing)]).trail(3);
        assert_eq!(trail, [(1, 1), (2, 1), next]);
    }
}

#[test]
fn an_arrow_that_points_at_the_sky_turns_left_of_where_it_points() {
    assert_eq!(Scene::of(CROSS).give(&[arrow(1, 1, Up)]).trail(2), [(1, 1), (0, 1)]);
    assert_eq!(Scene::of(CROSS).give(&[arrow(1, 1, Down)]).trail(2), [(1, 1), (2, 1)]);
}

#[test]
fn an_arrow_is_in_time_until_the_creature_has_left_the_middle() {
    let after = |tick| Scene::of(CROSS).until(tick).give(&[arrow(2, 1, Down)]).trail(1);
    assert_eq!(after(2 * TILE), [(2, 2)]);
    assert_eq!(after(2 * TILE + 1), [(3, 1)]);
}

#[test]
fn an_arrow_stays_for_the_next_visit_until_it_is_removed() {
    let mut scene = Scene::of("GcS..");
    assert_eq!(scene.give(&[arrow(3, 0, Right)]).trail(4), [(3, 0), (4, 0), (3, 0), (4, 0)]);
    assert_eq!(scene.give(&[Input::Remove(Tile::new(3, 0))]).trail(2), [(3, 0), (2, 0)]);
    assert_eq!(ticks!(scene, Event::Removed { .. }), [4 * TILE + 1]);
}

#[test]
fn only_an_empty_path_takes_an_arrow() {
    let mut scene = Scene::of("S.cfrG#");
    let refusals: Vec<_> = (0..8).map(|x| scene.game.refusal(Tile::new(x, 0))).collect();
    let (full, sky) = (Some(Refusal::NotEmpty), Some(Refusal::NoPath));
    assert_eq!(refusals, [full, None, full, full, full, full, sky, sky]);
    scene.give(&(0..8).map(|x| arrow(x, 0, Right)).collect::<Vec<_>>());
    assert_eq!(scene.game.arrows().len(), 1);
    assert_eq!(ticks!(scene, Event::Refused { .. }).len(), 7);
}

#[test]
fn a_coin_or_an_item_that_is_taken_leaves_room_for_one() {
    let mut scene = Scene::of("Scf..G");
    scene.until(2 * TILE).give(&[arrow(1, 0, Up), arrow(2, 0, Down)]);
    assert_eq!(scene.game.arrows().len(), 2);
}

#[test]
fn at_most_twenty_stand_at_once_or_fewer_if_the_level_says() {
    let mut level = level(&format!("S{}G", ".".repeat(25)));
    for (limit, last) in [(level.arrows, 20), (3, 3), (0, 0)] {
        level.arrows = limit;
        let mut scene = Scene::new(&level);
        scene.give(&(1..=25).map(|x| arrow(x, 0, Right)).collect::<Vec<_>>());
        assert_eq!((scene.game.arrows().len(), scene.game.arrows_left()), (last, 0));
        let refused = ticks!(scene, Event::Refused { why: Refusal::NoneLeft, .. });
        assert_eq!(refused.len(), 25 - last);
    }
}

#[test]
fn turning_costs_no_arrow_and_removing_gives_one_back() {
    let mut level = level("S....G");
    level.arrows = 1;
    let mut scene = Scene::new(&level);
    scene.give(&[arrow(3, 0, Up), arrow(3, 0, Up.clockwise()), arrow(3, 0, Right)]);
    assert_eq!(scene.game.arrow_at(Tile::new(3, 0)), Some(Right));
    assert_eq!(ticks!(scene, Event::Turned { .. }), [1]);
    scene.give(&[
        Input::Remove(Tile::new(2, 0)),
        Input::Remove(Tile::new(3, 0)),
        arrow(4, 0, Left),
    ]);
    assert_eq!(scene.game.arrow_at(Tile::new(4, 0)), Some(Left));
    assert_eq!(ticks!(scene, Event::Refused { .. }), []);
}

#[test]
fn a_plan_made_in_a_pause_shows_at_once_and_takes_no_time() {
    let mut scene = Scene::of(CROSS);
    let (inputs, mut events) = ([arrow(2, 1, Down), Input::Speed(Speed::Half)], Vec::new());
    let planned = scene.until(10).game.planned(&inputs, &mut events);
    assert_eq!((planned.tick(), planned.unicorns()), (Tick(10), scene.game.unicorns()));
    assert_eq!((planned.arrows().len(), planned.speed(), events.len()), (1, Speed::Half, 2));

    let mut resumed = Scene { game: planned, events: Vec::new() };
    assert_eq!(resumed.give(&[]).game.state_hash(), scene.give(&inputs).game.state_hash());
}
