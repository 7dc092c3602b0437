//! The same run gives the same bits, and its ticks allocate nothing.

use peg_core::bananas::{Bananas, Input, Kind, Level, Motion, Options, Zone};
use peg_core::{Discard, Game, Score, Seconds, StateHash, Tick};

use crate::scene::{Scene, look, ring, wave};
use crate::seeking::assert_seeks_as_it_plays;

/// Every kind and every motion, on a hill.
fn busy_level() -> Level {
    let mut level = ring(45.0, Zone::Hell);
    level.road.iter_mut().for_each(|waypoint| waypoint.place.y = waypoint.place.z / 6.0);
    for (index, &kind) in Kind::ALL.iter().enumerate() {
        let mut wave = wave(30.0 * index as f64, kind, 25.0, -4.0);
        (wave.to.ahead, wave.to.side, wave.time, wave.count) = (85.0, 4.0, Seconds(6.0), 4);
        wave.motion = Motion::ALL[index % Motion::ALL.len()];
        level.waves.push(wave);
    }
    level
}

fn inputs(Tick(tick): Tick) -> [Input; 2] {
    let look =
        Input::Look(look(f64::from(tick * 7 % 400) / 10.0 - 15.0, f64::from(tick % 13) - 5.0));
    [look, if tick.is_multiple_of(43) { Input::Throw } else { look }]
}

#[test]
fn a_tick_allocates_nothing_in_a_new_game_or_in_a_clone() {
    for mut game in [Scene::new(&busy_level()).game, Scene::new(&busy_level()).game.clone()] {
        let allocations = allocation_counter::measure(|| {
            (0..8000).for_each(|_| game.step(&inputs(game.tick()), &mut Discard));
        });
        assert_eq!(allocations.count_total, 0);
        assert!(game.lap().number > 2 && game.tally().hits > 10, "{:?}", game.tally());
    }
}

#[test]
fn a_run_verifies_and_seeking_in_it_equals_playing_it() {
    let hash =
        assert_seeks_as_it_plays(&busy_level(), Options::default(), 6000, |game: &Bananas| {
            inputs(game.tick())
        });
    // A change to this is a change to the rules, and takes a new rules version.
    assert_eq!(hash, StateHash(0x25f1_a6ac_1fe4_6246));
}

#[test]
fn the_hash_tells_levels_apart_by_all_that_affects_play_and_nothing_else() {
    let hash = |change: fn(&mut Level)| {
        let mut level = busy_level();
        change(&mut level);
        Scene::new(&level).game.state_hash()
    };
    assert_eq!(hash(|it| it.name.clear()), hash(|_| {}));
    let changes: [fn(&mut Level); 5] = [
        |it| it.goals.push(Score(9)),
        |it| it.road[20].zone = Zone::Town,
        |it| it.road[20].speed = 11.0,
        |it| it.waves[4].to.up = 1.0,
        |it| it.waves[4].lap = 3,
    ];
    changes.into_iter().for_each(|change| assert_ne!(hash(change), hash(|_| {})));
}
