//! Turning time into ticks.

use peg_core::{Seconds, TICKS_PER_SECOND, Tick};

/// Carries the part of a tick that is left over from one frame to the next.
#[derive(Debug, Default)]
pub(super) struct Metronome {
    leftover: f64,
}

impl Metronome {
    /// The ticks to play as so much of the game's time passes.
    pub(super) fn ticks_due(&mut self, played: Seconds) -> Tick {
        self.leftover += played.0 * f64::from(TICKS_PER_SECOND);
        let due = self.leftover.floor();
        self.leftover -= due;
        Tick(due as u32)
    }

    /// How far the present lies between the last two ticks, from 0 to 1.
    pub(super) fn between_ticks(&self) -> f32 {
        self.leftover as f32
    }
}
