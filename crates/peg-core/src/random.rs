//! Gameplay randomness: ChaCha20's raw stream, sampled here because libraries change their samplers.

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::Seed;
use crate::hash::Digest;

#[derive(Clone, Debug)]
pub(crate) struct Random {
    stream: ChaCha20Rng,
    seed: Seed,
    draws: u64,
}

impl Random {
    /// The key is the seed's little-endian bytes, then zeros.
    pub(crate) fn new(seed: Seed) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.0.to_le_bytes());
        Self { stream: ChaCha20Rng::from_seed(key), seed, draws: 0 }
    }

    fn draw(&mut self) -> u64 {
        self.draws += 1;
        self.stream.next_u64()
    }

    /// True with the given probability: never at 0 and always at 1.
    pub(crate) fn chance(&mut self, probability: f64) -> bool {
        let unit = (self.draw() >> 11) as f64 / (1u64 << 53) as f64;
        unit < probability
    }

    /// One of `0..count`. Scaling a 64-bit draw leaves a bias of under 2^-32.
    pub(crate) fn below(&mut self, count: u32) -> u32 {
        ((u128::from(self.draw()) * u128::from(count)) >> 64) as u32
    }

    pub(crate) fn hash(&self, digest: &mut Digest) {
        digest.word(self.seed.0).word(self.draws);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The published ChaCha20 key stream for an all-zero key and nonce, read as little-endian words.
    const ZERO_KEY_STREAM: [u64; 2] = [0x903d_f1a0_ade0_b876, 0x28bd_8653_e56a_5d40];

    #[test]
    fn seed_zero_gives_the_published_stream() {
        let mut random = Random::new(Seed(0));
        assert_eq!([random.draw(), random.draw()], ZERO_KEY_STREAM);
    }

    // As fractions of 2^64 those two words are 0.5634 and 0.1591.
    #[test]
    fn a_range_is_a_scaled_draw() {
        let mut random = Random::new(Seed(0));
        assert_eq!([random.below(1000), random.below(1000)], [563, 159]);
    }

    #[test]
    fn a_chance_is_a_draw_below_the_probability() {
        assert!(Random::new(Seed(0)).chance(0.564));
        assert!(!Random::new(Seed(0)).chance(0.563));
    }
}
