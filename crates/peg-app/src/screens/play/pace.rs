//! How fast a live game runs.

use peg_core::Seconds;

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

    /// The time that the game moves by.
    pub(super) fn for_game(self, elapsed: Seconds) -> Seconds {
        if self == Self::Stopped { Seconds(0.0) } else { self.for_animation(elapsed) }
    }
}
