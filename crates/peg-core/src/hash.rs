//! Fingerprints of state: XXH64, seed 0, over little-endian 64-bit words.

use std::fmt;

use glam::{DVec2, DVec3};
use xxhash_rust::xxh64::{Xxh64, xxh64};

/// A fingerprint of a game's state. It prints as sixteen hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StateHash(pub u64);

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// Builds a fingerprint. It takes no `usize`, whose width differs by platform.
pub(crate) struct Digest(Xxh64);

impl Digest {
    pub(crate) fn new() -> Self {
        Self(Xxh64::new(0))
    }

    pub(crate) fn word(&mut self, word: impl Into<u64>) -> &mut Self {
        self.0.update(&word.into().to_le_bytes());
        self
    }

    /// Adding zero turns -0 into 0: `min`, `max` and `clamp` may return either.
    pub(crate) fn real(&mut self, real: f64) -> &mut Self {
        self.word((real + 0.0).to_bits())
    }

    pub(crate) fn vector(&mut self, vector: DVec2) -> &mut Self {
        self.real(vector.x).real(vector.y)
    }

    pub(crate) fn place(&mut self, place: DVec3) -> &mut Self {
        self.real(place.x).real(place.y).real(place.z)
    }

    /// Adds a list's length, and then each item.
    pub(crate) fn each<T>(&mut self, items: &[T], hash: impl Fn(&T, &mut Self)) -> &mut Self {
        self.word(items.len() as u64);
        items.iter().for_each(|item| hash(item, self));
        self
    }

    /// What adding just these words and finishing would give, with no stream to set up.
    pub(crate) fn of<const N: usize>(words: [u64; N]) -> u64 {
        xxh64(words.map(u64::to_le_bytes).as_flattened(), 0)
    }

    pub(crate) fn finish(&self) -> u64 {
        self.0.digest()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_algorithm_is_xxh64_with_seed_zero() {
        assert_eq!(Digest::new().finish(), 0xef46_db37_51d8_e999);
    }

    #[test]
    fn words_hash_alike_at_once_or_one_by_one() {
        let words = [u64::MAX - 1, 0x0102_0304, 2];
        let one_by_one = Digest::new().word(words[0]).word(words[1]).word(words[2]).finish();
        assert_eq!(Digest::of(words), one_by_one);
    }

    #[test]
    fn both_zeros_hash_alike() {
        assert_eq!(Digest::new().real(0.0).finish(), Digest::new().real(-0.0).finish());
    }
}
