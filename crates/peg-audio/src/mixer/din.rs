//! Thins out clatter. A tumbling pile knocks on every tick, and that many clicks are a buzz.

use crate::Gain;
use crate::units::Millis;

/// Clicks that are closer than this are heard as one rough one.
const LEAST_GAP: Millis = Millis(35);
/// The share of a click's loudness that it adds to the din. Three alike can come in a quick run.
const SHARE: f32 = 0.5;
/// The din falls by a factor of e in this time. A click that is let through raises it by a factor
/// of 1 + `SHARE` or more, so in the long run there is one in `FADE` ln 1.5, which is ten a second.
const FADE: Millis = Millis(250);

/// How loud the latest clicks were. Only one that would stand out from them is worth playing.
pub(super) struct Din {
    level: f32,
    /// The time until another click may start.
    wait: Millis,
}

impl Din {
    pub(super) const QUIET: Self = Self { level: 0.0, wait: Millis::ZERO };

    /// Whether a click is to be played. If so, it joins the din.
    pub(super) fn admits(&mut self, loudness: Gain) -> bool {
        let stands_out = self.wait == Millis::ZERO && loudness.factor() > self.level;
        if stands_out {
            *self = Self { level: self.level + SHARE * loudness.factor(), wait: LEAST_GAP };
        }
        stands_out
    }

    /// Moves on by one block.
    pub(super) fn advance(&mut self) {
        self.level *= 1.0 - 1.0 / FADE.0 as f32;
        self.wait = Millis(self.wait.0.saturating_sub(1));
    }
}
