//! The same run gives the same bits, and its ticks allocate nothing.

use std::collections::BTreeSet;

use peg_core::chomp::{Chomp, Options};
use peg_core::{Discard, Game, Outcome, Seed, StateHash};

use crate::roster::orchard;
use crate::scene::{Scene, clockwise, warren};
use crate::seeking::assert_seeks_as_it_plays;

#[test]
fn a_tick_allocates_nothing_in_a_new_game_or_in_a_clone() {
    for mut game in [Scene::new(&orchard()).game, Scene::new(&orchard()).game.clone()] {
        let allocations = allocation_counter::measure(|| {
            (0..12_000).for_each(|_| game.step(&clockwise(&game), &mut Discard));
        });
        assert_eq!((allocations.count_total, game.outcome()), (0, Outcome::Playing));
    }
}

#[test]
fn a_run_verifies_and_seeking_in_it_equals_playing_it() {
    let hash = assert_seeks_as_it_plays(&orchard(), Options::default(), 9000, clockwise);
    // A change to this is a change to the rules, and takes a new rules version.
    assert_eq!(hash, StateHash(0xfd4c_caeb_83ca_34e2));
}

#[test]
fn the_seed_decides_where_enemies_appear_and_the_jaws_decide_nothing() {
    let start = |jaws, seed| Chomp::new(&warren(), &Options::with_jaws(jaws), Seed(seed)).unwrap();
    let tiles: BTreeSet<_> = (0..20).map(|seed| start(true, seed).enemies()[0].tile()).collect();
    assert!(tiles.len() > 10);
    assert_eq!(start(true, 3).state_hash(), start(false, 3).state_hash());
}
