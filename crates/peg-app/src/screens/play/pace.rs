//! Turning real time into ticks.

use peg_core::{Seconds, TICKS_PER_SECOND, Tick};

/// How many times faster than life fast-forward is.
const FAST: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pace {
    Stopped,
    Normal,
    Fast,
}

impl Pace {
    /// The time that animations move by. They go on while the game is stopped.
    pub(super) fn for_animation(self, elapsed: Seconds) -> Seconds {
        if self == Self::Fast { Seconds(elapsed.0 * FAST) } else { elapsed }
    }
}

/// Carries the part of a tick that is left over from one frame to the next.
#[derive(Debug, Default)]
pub(super) struct Metronome {
    leftover: f64,
}

impl Metronome {
    pub(super) fn ticks_due(&mut self, elapsed: Seconds, pace: Pace) -> Tick {
        if pace != Pace::Stopped {
            self.leftover += pace.for_animation(elapsed).0 * f64::from(TICKS_PER_SECOND);
        }
        let due = self.leftover.floor();
        self.leftover -= due;
        Tick(due as u32)
    }

    /// How far the present lies between the last two ticks, from 0 to 1.
    pub(super) fn between_ticks(&self) -> f32 {
        self.leftover as f32
    }
}
