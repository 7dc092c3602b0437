//! Any bytes as a profile and as settings: refused cleanly, or read, written and read again.

#![no_main]

use std::fmt::Debug;

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use peg_format::{Error, Profile, Settings};
use peg_fuzz::{invariants, mutate};

fuzz_target!(|bytes: &[u8]| {
    examine(bytes, Profile::from_bytes, Profile::to_json);
    examine(bytes, Settings::from_bytes, Settings::to_json);
});

fn examine<T: Debug + PartialEq>(
    bytes: &[u8],
    reader: fn(&str, &[u8]) -> Result<T, Error>,
    writer: fn(&T) -> Result<String, Error>,
) {
    let Some(value) = invariants::read(bytes, reader) else { return };
    let json = writer(&value).expect("what was read can be written");
    invariants::assert_strict(&json);
    assert_eq!(invariants::read(json.as_bytes(), reader), Some(value));
}

fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate::apply((buffer, size, most, seed), |file, dice| match dice.below(100) {
        0 => Some(mutate::utf16(file, dice)),
        1..50 => mutate::json(file, false, dice),
        _ => None,
    })
});
