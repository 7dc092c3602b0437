//! The same run gives the same bits, and its ticks allocate nothing.

use std::collections::BTreeSet;

use peg_core::chomp::{Chomp, Options};
use peg_core::{Discard, Game, Outcome, Recorder, Seed, StateHash, Tick, Timeline};

use crate::roster::orchard;
use crate::scene::{Scene, clockwise, warren};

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
    let mut run = Recorder::<Chomp>::new(&orchard(), Options::default(), Seed(9)).unwrap();
    let mut hashes = vec![run.game().state_hash()];
    for _ in 0..9000 {
        run.step(&clockwise(run.game()), &mut Discard);
        hashes.push(run.game().state_hash());
    }
    run.replay().verify().unwrap();
    let mut timeline = Timeline::new(&run.replay()).unwrap();
    for tick in [8999, 121, 3777] {
        assert_eq!(timeline.seek(Tick(tick)).game().state_hash(), hashes[tick as usize]);
    }
    // A change to this is a change to the rules, and takes a new rules version.
    assert_eq!(run.game().state_hash(), StateHash(0xfd4c_caeb_83ca_34e2));
}

#[test]
fn the_seed_decides_where_enemies_appear_and_the_jaws_decide_nothing() {
    let start = |jaws, seed| Chomp::new(&warren(), &Options::with_jaws(jaws), Seed(seed)).unwrap();
    let tiles: BTreeSet<_> = (0..20).map(|seed| start(true, seed).enemies()[0].tile()).collect();
    assert!(tiles.len() > 10);
    assert_eq!(start(true, 3).state_hash(), start(false, 3).state_hash());
}
