//! Fire and Rainbow.

use peg_core::unicorns::{CreatureId, Event, Facing, Ground, Input, Item, Speed, Tile};
use peg_core::{Game, Outcome, Tick};

use crate::scene::{Scene, TILE, arrow, herd, ticks};

const LASTS: u32 = 15 * 120;

/// A unicorn that walks on the items in `row`, and is then kept going to and fro beyond them.
fn penned(row: &str, speed: Speed) -> Scene {
    let mut scene = Scene::of(&format!("S{row}...G ######### >........"));
    let end = row.len() as u8 + 1;
    scene.give(&[
        Input::Speed(speed),
        arrow(end, 0, Facing::Right),
        arrow(end + 1, 0, Facing::Left),
    ]);
    scene
}

#[test]
fn an_effect_lasts_fifteen_seconds_of_the_clock_at_every_speed_and_warns_for_the_last_three() {
    for (speed, taken) in Speed::ALL.iter().copied().zip([120, 60, 30, 20]) {
        for (row, item) in [("f", Item::Fire), ("r", Item::Rainbow)] {
            let mut scene = penned(row, speed);
            assert_eq!(scene.until(taken - 1).game.effect_left(item), None);
            assert_eq!(scene.until(taken).game.effect_left(item), Some(Tick(LASTS)));
            assert_eq!(scene.game.map().get(Tile::new(1, 0)), Ground::Path);
            let end = taken + LASTS;
            assert_eq!(scene.until(end - 1).game.effect_left(item), Some(Tick(1)));
            assert_eq!(scene.until(end).game.effect_left(item), None);
            assert_eq!(ticks!(scene, Event::Fading { .. }), [end - 360, end - 240, end - 120]);
            assert_eq!(ticks!(scene, Event::WoreOff { .. }), [end]);
        }
    }
}

#[test]
fn a_second_one_restarts_the_time_and_the_other_kind_has_its_own() {
    let mut scene = penned("f.rf", Speed::Normal);
    scene.until(3000);
    assert_eq!(ticks!(scene, Event::WoreOff { item: Item::Fire, .. }), [4 * TILE + LASTS]);
    assert_eq!(ticks!(scene, Event::WoreOff { item: Item::Rainbow, .. }), [3 * TILE + LASTS]);
}

#[test]
fn fire_stops_every_cloud_until_it_ends() {
    let mut scene = penned("f", Speed::Normal);
    assert_eq!(scene.until(TILE + LASTS).game.clouds()[0].center().x, 1.5);
    assert_eq!(scene.until(2 * TILE + LASTS).game.clouds()[0].center().x, 2.5);
}

#[test]
fn a_dry_cloud_is_harmless_and_stays() {
    let mut scene = Scene::new(&herd("Sf...<.G", 3, 100));
    assert_eq!(scene.end().0, Outcome::Won);
    assert_eq!(scene.game.clouds().len(), 1);
}

#[test]
fn a_cloud_that_wakes_on_top_of_a_unicorn_catches_it() {
    // The unicorn goes to and fro between 3 and 4, and is on the cloud's tile when the fire ends.
    let mut scene = Scene::of("Sf..<.G");
    scene.give(&[arrow(3, 0, Facing::Right), arrow(4, 0, Facing::Up)]);
    scene.until(2).give(&[arrow(4, 0, Facing::Left)]);
    assert_eq!(scene.end(), (Outcome::Lost, TILE + LASTS + 1));
}

#[test]
fn the_rainbow_lets_every_unicorn_destroy_clouds_and_not_only_its_finder() {
    // The cloud comes down on the tile that the third unicorn is making for.
    let mut scene = Scene::new(&herd("###v### ###.### ###.### ###.### ###.### Sr....G", 3, 100));
    assert_eq!(scene.end().0, Outcome::Won);
    let bursts = scene.events.iter().filter_map(|(_, event)| match event {
        Event::Burst { unicorn, .. } => Some(unicorn.id),
        _ => None,
    });
    assert_eq!(bursts.collect::<Vec<_>>(), [CreatureId::Unicorn(2)]);
    assert!(scene.game.clouds().is_empty());
}

#[test]
fn the_rainbow_destroys_dry_clouds_too() {
    let mut scene = Scene::of("Sfr...<G");
    assert_eq!(scene.end().0, Outcome::Won);
    assert!(scene.game.clouds().is_empty() && scene.game.score().0 == 1);
}
