//! Keeps the output under full scale by turning it down just before a peak.
//!
//! The sound is held back by one block. The gain at each boundary between blocks is low enough for
//! the blocks on both sides, and within a block it is a straight line between two such gains, so no
//! sample can pass the ceiling and none has to be clipped.

use crate::bus::{BLOCK, Bus, Ramp};
use crate::units::Millis;

/// -1 dB, which leaves room for the overshoot of a sound device's resampler.
const CEILING: f32 = 0.89;
/// The gain stays down for a cycle of the lowest bass, or it would follow the wave and distort it.
const HOLD: Millis = Millis(25);
/// The share of the way back to unity that the gain goes each block: a time constant of 125 ms.
const RECOVERY: f32 = 0.008;

pub(super) struct Limiter {
    waiting: Bus,
    /// The gain at the start of the waiting block.
    gain: f32,
    hold: Millis,
}

impl Limiter {
    pub(super) fn new() -> Self {
        Self { waiting: Bus::SILENT, gain: 1.0, hold: Millis::ZERO }
    }

    /// Takes a block and gives back the one before it.
    pub(super) fn process(&mut self, next: Bus) -> [[f32; 2]; BLOCK] {
        let peak = next.left.iter().chain(&next.right).fold(CEILING, |peak, x| x.abs().max(peak));
        let safe = CEILING / peak;
        let from = self.gain;
        // A hold follows every block that needs limiting, which keeps that block safe to its end.
        let relaxed = if self.hold > Millis::ZERO { from } else { from + (1.0 - from) * RECOVERY };
        self.gain = relaxed.min(safe);
        self.hold = if safe < 1.0 { HOLD } else { Millis(self.hold.0.saturating_sub(1)) };

        let mut due = std::mem::replace(&mut self.waiting, next);
        let ramp = Ramp { from, to: self.gain };
        ramp.apply(&mut due.left);
        ramp.apply(&mut due.right);
        std::array::from_fn(|frame| [due.left[frame], due.right[frame]])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The peak of each block that comes out, for blocks that go in at these steady levels.
    fn peaks(levels: &[f32]) -> Vec<f32> {
        let mut limiter = Limiter::new();
        let peak = |&level| {
            let frames = limiter.process(Bus { right: [level; BLOCK], ..Bus::SILENT });
            frames.iter().fold(0.0, |peak, [_, right]| right.abs().max(peak))
        };
        levels.iter().map(peak).collect()
    }

    #[test]
    fn quiet_sound_passes_unchanged_one_block_late() {
        assert_eq!(peaks(&[0.5, 0.25, 0.0]), [0.0, 0.5, 0.25]);
    }

    #[test]
    fn no_sudden_peak_passes_the_ceiling() {
        let peaks = peaks(&[0.1, -8.0, 0.1, 3.0, 50.0, 0.1, 0.1]);
        assert!(peaks.iter().all(|&peak| peak < CEILING + 1e-4), "{peaks:?}");
    }

    #[test]
    fn the_level_comes_back_within_a_second_of_a_peak() {
        let mut levels = [0.5; 1000];
        levels[0] = 8.0;
        assert!(peaks(&levels)[999] > 0.49);
    }
}
