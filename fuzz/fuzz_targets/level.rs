//! Any bytes as a level: refused cleanly, or read, written, read again and judged by the rules.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use peg_core::{Seed, with_game};
use peg_format::{Document, Stored};
use peg_fuzz::{invariants, mutate};

fuzz_target!(|bytes: &[u8]| {
    if let Some(document) = invariants::read(bytes, Document::from_bytes) {
        with_game!(document.game(), G => examine::<G>(&document, bytes));
    }
});

fn examine<G: Stored>(document: &Document, bytes: &[u8]) {
    let Ok(level) = document.level::<G>() else { return };
    invariants::level_survives::<G>(&level);
    if invariants::is_sampled(bytes) {
        let has_started = G::new(&level, &G::Options::default(), Seed(0)).is_ok();
        invariants::check_agrees::<G>(&level, has_started);
    }
}

fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate::apply((buffer, size, most, seed), |file, dice| match dice.below(1000) {
        0 => mutate::generated_level(dice),
        1..10 => Some(mutate::utf16(file, dice)),
        10..500 => mutate::json(file, false, dice),
        _ => None,
    })
});
