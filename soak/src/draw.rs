//! Seeded draws, of numbers and of whatever a strategy makes.

use std::ops::RangeInclusive;

use peg_core::Seed;
use proptest::prelude::{Just, ProptestConfig, Strategy, prop_oneof};
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A stream of draws that a seed decides.
#[derive(Clone, Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// The stream for `seed`.
    pub fn new(seed: Seed) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed.0))
    }

    /// Any 32 bits.
    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// One of `0..count`, or 0 if there is none.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.bits()) * count as u64) >> 32) as usize
    }

    /// True once in `count` times.
    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    /// One of `items`, unless it is empty.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// A value from `strategy`.
    ///
    /// # Panics
    ///
    /// If the strategy rejects nearly all that it makes.
    pub fn sample<S: Strategy>(&mut self, strategy: S) -> S::Value {
        let mut key = [0; 32];
        self.0.fill_bytes(&mut key);
        let random = TestRng::from_seed(RngAlgorithm::ChaCha, &key);
        let mut runner = TestRunner::new_with_rng(ProptestConfig::default(), random);
        strategy.new_tree(&mut runner).expect("the strategy gives values").current()
    }
}

/// Half of these are an end of the range.
pub(crate) fn often_an_end(range: RangeInclusive<f64>) -> impl Strategy<Value = f64> {
    prop_oneof![1 => Just(*range.start()), 1 => Just(*range.end()), 2 => range]
}
