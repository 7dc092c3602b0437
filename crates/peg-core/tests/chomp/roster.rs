//! When enemies come and come back, how fast they go, and what meeting one does.

use peg_core::chomp::{Chomp, District, Event, Flavor, Ground, Level, Tile};
use peg_core::{Game, Outcome, Score, Tick};

use crate::scene::{FORWARD, SECOND, Scene, assert_near, clockwise, ring, warren};

/// A ring with a cherry on every other tile, and a district on each side. A player who keeps going
/// round it is never caught.
pub(crate) fn orchard() -> Level {
    let mut level = ring("S", '.');
    let balls: Vec<_> = level.maze.find(Ground::Ball).filter(|it| (it.x + it.y) % 2 == 1).collect();
    balls.into_iter().for_each(|tile| level.maze.set(tile, Ground::Cherry));
    level.districts.insert(0, District::new(Tile::new(0, 0), 33, 16, Flavor::Lemon));
    level
}

fn round_the_orchard(seconds: u32) -> Scene {
    let mut scene = Scene::new(&orchard());
    scene.play_until(clockwise, |game| game.tick().0 == seconds * SECOND);
    scene
}

#[test]
fn the_size_of_the_maze_sets_how_many_come() {
    assert_eq!([ring("S", '.').enemies(), warren().enemies()], [3, 4]);
}

#[test]
fn one_is_there_at_the_start_and_another_comes_every_twenty_seconds_until_all_have() {
    assert_eq!(Scene::new(&orchard()).game.enemies().len(), 1);
    let scene = round_the_orchard(130);
    let arrivals = scene.ticks_of(|event| matches!(event, Event::Appeared { is_back: false, .. }));
    assert_eq!(arrivals, [20 * SECOND, 40 * SECOND]);
}

#[test]
fn speeds_hold_until_all_have_come_and_then_keep_rising() {
    assert_eq!([0, 20, 40].map(|seconds| round_the_orchard(seconds).game.haste()), [1.0; 3]);
    let scene = round_the_orchard(100);
    assert_eq!(scene.ticks_of(|event| *event == Event::Quickening), [40 * SECOND]);
    assert_near(scene.game.haste(), 1.1, 1e-12);
    assert_near(round_the_orchard(160).game.haste(), 1.2, 1e-12);
}

#[test]
fn each_enemy_goes_at_the_speed_of_its_kind_and_slower_when_it_flees() {
    let mut scene = Scene::new(&ring("Sc", '.'));
    let mut enemy = scene.game.enemies()[0];
    for (speed, number) in [0.70, 0.78, 0.86, 0.94, 0.70].into_iter().zip(0..) {
        enemy.number = number;
        assert_eq!(enemy.hunt().speed(), speed);
    }
    for (inputs, speed) in [(&[][..], 4.2), (&[FORWARD], 4.2 * 0.7)] {
        scene.hold(inputs, SECOND);
        let feet = scene.game.enemies()[0].feet;
        assert_near(feet.between_ticks(0.0).distance(feet.place()).0 * 120.0, speed, 1e-9);
    }
}

#[test]
fn an_eaten_enemy_comes_back_when_the_clock_next_reaches_a_multiple_of_thirty_seconds() {
    let scene = round_the_orchard(300);
    let mut meals = 0;
    for (index, &(tick, event)) in scene.events.iter().enumerate() {
        let Event::AteEnemy { enemy: eaten, back_at, .. } = event else { continue };
        let due = (1..).map(|count| count * 30 * SECOND).find(|&due| due > tick).unwrap();
        let is_it = |it: &&(u32, Event)| matches!(it.1, Event::Appeared { enemy, is_back: true, .. } if enemy.number == eaten.number);
        assert_eq!(
            (scene.events[index..].iter().find(is_it).unwrap().0, back_at),
            (due, Tick(due))
        );
        meals += 1;
    }
    assert!(meals >= 5, "{meals}");
}

#[test]
fn enemies_pay_double_each_time_until_the_next_cherry() {
    let (mut wanted, mut best) = (200, 0);
    // With so few cherries, one lasts for several enemies.
    let mut level = orchard();
    let spare: Vec<_> =
        level.maze.find(Ground::Cherry).filter(|it| (it.x + it.y) % 12 != 3).collect();
    spare.into_iter().for_each(|tile| level.maze.set(tile, Ground::Ball));
    let mut scene = Scene::new(&level);
    scene.play_until(clockwise, |game| game.tick().0 == 400 * SECOND);
    for (_, event) in scene.events {
        match event {
            Event::AteCherry { .. } => wanted = 200,
            Event::AteEnemy { points, .. } => {
                assert_eq!(points, Score(wanted));
                (best, wanted) = (best.max(wanted), wanted * 2);
            }
            _ => {}
        }
    }
    assert!(best >= 400, "{best}");
}

#[test]
fn a_player_who_stands_still_is_caught_as_the_two_touch() {
    let mut scene = Scene::new(&warren());
    scene.until(|game| game.outcome() == Outcome::Lost);
    let gap = scene.game.captor().unwrap().feet.place().distance(scene.game.eater().feet.place());
    assert_near(gap.0, 1.35 - 0.0175, 0.0176);
    assert_eq!(scene.game.score(), Score(0));
}

#[test]
fn a_cherry_that_is_eaten_on_the_tick_of_the_touch_wins() {
    // Finds a run that is caught just as it steps onto a tile, and puts a cherry on that tile.
    let run = |level: &Level, wait: u32| {
        let mut scene = Scene::seeded(level, 1);
        scene.hold(&[], wait);
        let is_over = |game: &Chomp| {
            game.enemies().is_empty() || game.captor().is_some() || game.tick().0 > 60 * SECOND
        };
        scene.play_until(clockwise, is_over);
        scene
    };
    let mut level = ring("S", '.');
    let is_dead_heat = |scene: &Scene| {
        let last_ball = scene.ticks_of(|event| matches!(event, Event::AteBall { .. })).pop();
        scene.game.captor().is_some() && last_ball == Some(scene.game.tick().0)
    };
    let (wait, caught) =
        (1..400).map(|wait| (wait, run(&level, wait))).find(|it| is_dead_heat(&it.1)).unwrap();
    level.maze.set(caught.game.eater().tile(), Ground::Cherry);
    let mut saved = Scene::seeded(&level, 1);
    saved.hold(&[], wait);
    saved.play_until(clockwise, |game| game.tick() == caught.game.tick());
    assert!(matches!(
        saved.events[..],
        [.., (_, Event::AteCherry { .. }), (_, Event::AteEnemy { .. })]
    ));
    assert_eq!(saved.game.outcome(), Outcome::Playing);
}
