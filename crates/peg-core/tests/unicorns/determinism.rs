//! The same run gives the same bits, and its ticks allocate nothing.

use peg_core::unicorns::{Backdrop, Event, Facing, Input, Level, Options, Speed, Unicorns};
use peg_core::{Game, Seconds, StateHash, Tick};

use crate::scene::{Scene, arrow, herd};
use crate::seeking::assert_seeks_as_it_plays;

/// One of everything.
fn busy_level() -> Level {
    herd("S.f.c.. .#.#.#. ..<...r .#.#.#. c..G.^.", 12, 10)
}

fn inputs(Tick(tick): Tick) -> Option<Input> {
    let turn = (tick / 50) as usize;
    let input = match turn % 3 {
        0 => Input::Speed(Speed::ALL[turn % 4]),
        _ => arrow((turn * 5 % 7) as u8, (turn * 3 % 5) as u8, Facing::ALL[turn / 2 % 4]),
    };
    tick.is_multiple_of(50).then_some(input)
}

#[test]
fn a_tick_allocates_nothing_in_a_new_game_or_in_a_clone() {
    for mut game in [Scene::new(&busy_level()).game, Scene::new(&busy_level()).game.clone()] {
        let mut events = Vec::with_capacity(100_000);
        let allocations = allocation_counter::measure(|| {
            (0..4000).for_each(|_| game.step(inputs(game.tick()).as_slice(), &mut events));
        });
        assert_eq!(allocations.count_total, 0);
        assert!(events.iter().any(|event| matches!(event, Event::Used { .. })));
    }
}

#[test]
fn a_run_verifies_and_seeking_in_it_equals_playing_it() {
    let hash =
        assert_seeks_as_it_plays(&busy_level(), Options::default(), 1000, |game: &Unicorns| {
            inputs(game.tick())
        });
    // A change to this is a change to the rules, and takes a new rules version.
    assert_eq!(hash, StateHash(0xead0_33cc_6361_9e01));
}

#[test]
fn the_hash_tells_levels_apart_by_all_that_affects_play_and_nothing_else() {
    let hash = |change: fn(&mut Level)| {
        let mut level = busy_level();
        change(&mut level);
        Scene::new(&level).game.state_hash().0
    };
    let plain = hash(|_| {});
    assert_eq!(hash(|it| (it.name, it.backdrop) = (String::new(), Backdrop::Space)), plain);
    let changes: [fn(&mut Level); 7] = [
        |it| it.herd += 1,
        |it| it.quota_percent = 90,
        |it| it.time_limit = Seconds(30.0),
        |it| it.arrows = 3,
        |it| it.facing = Facing::Down,
        |it| it.clouds[0].facing = Facing::Up,
        |it| it.map = herd("S.f.c.. .#.#.#. ......r .#.#.#. ...G...", 1, 1).map,
    ];
    changes.into_iter().for_each(|change| assert_ne!(hash(change), plain));
}
