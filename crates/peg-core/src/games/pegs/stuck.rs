//! Noticing that a ball is getting nowhere, which is why every shot ends.
//!
//! Progress is lighting a peg or getting lower. Both can happen only so often, and a ball that makes
//! none is soon stuck, when nothing can keep it from falling.

use glam::DVec2;

use crate::hash::Digest;
use crate::{Seconds, Tick};

/// A ball that stays within this distance is still, and one that gets this much lower has progressed.
const STRIDE: f64 = 30.0;

/// How long a ball may be still.
const STILL_FOR: Tick = Seconds(1.5).ticks();

/// How long a ball may go without progress.
const IDLE_FOR: Tick = Seconds(6.0).ticks();

/// A stuck ball falls at least this fast, in units a second squared, so that a shot ends even in a
/// level with no gravity.
const LEAST_GRAVITY: f64 = 50.0;

/// One ball's record of getting somewhere.
#[derive(Clone, Copy, Debug)]
pub(super) struct Progress {
    /// The ball has stayed within a stride of `anchor` since `anchored_at`.
    anchor: DVec2,
    anchored_at: Tick,
    /// The lowest that it has been.
    lowest: f64,
    /// The lowest that it had been when it last made progress or became stuck.
    lowest_then: f64,
    progressed_at: Tick,
    is_stuck: bool,
}

impl Progress {
    pub(super) fn new(center: DVec2, now: Tick) -> Self {
        Self {
            anchor: center,
            anchored_at: now,
            lowest: center.y,
            lowest_then: center.y,
            progressed_at: now,
            is_stuck: false,
        }
    }

    #[inline(always)]
    pub(super) fn is_stuck(&self) -> bool {
        self.is_stuck
    }

    /// The gravity that the ball feels in a level with this much.
    #[inline(always)]
    pub(super) fn gravity(&self, gravity: f64) -> f64 {
        if self.is_stuck { gravity.max(LEAST_GRAVITY) } else { gravity }
    }

    /// Notes that the ball made progress at `center`.
    #[inline(always)]
    pub(super) fn made(&mut self, center: DVec2, now: Tick) {
        (self.lowest_then, self.progressed_at) = (self.lowest, now);
        if self.is_stuck {
            (self.anchor, self.anchored_at, self.is_stuck) = (center, now, false);
        }
    }

    /// The first tick in which the ball could become stuck. It only ever gets later.
    #[inline(always)]
    pub(super) fn deadline(&self) -> Tick {
        (self.anchored_at + STILL_FOR).min(self.progressed_at + IDLE_FOR)
    }

    /// Notes where the ball ended a tick.
    #[inline(always)]
    pub(super) fn follow(&mut self, center: DVec2, now: Tick) {
        // Unlike `max`, this compiles to one instruction.
        self.lowest = if center.y > self.lowest { center.y } else { self.lowest };
        if center.y >= self.lowest_then + STRIDE {
            self.made(center, now);
        }
        if center.distance_squared(self.anchor) > STRIDE * STRIDE {
            (self.anchor, self.anchored_at) = (center, now);
        }
    }

    /// Notes where the ball ended a tick, and returns whether that made it stuck.
    #[inline(always)]
    pub(super) fn watch(&mut self, center: DVec2, now: Tick) -> bool {
        self.follow(center, now);
        let has_stuck = now >= self.deadline() && !self.is_stuck;
        if has_stuck {
            // Only a whole stride below everywhere that it has been will free it.
            (self.is_stuck, self.lowest_then) = (true, self.lowest);
        }
        has_stuck
    }

    pub(super) fn hash(&self, digest: &mut Digest) {
        digest.vector(self.anchor).word(self.anchored_at.0);
        digest.real(self.lowest).real(self.lowest_then).word(self.progressed_at.0);
        digest.word(self.is_stuck);
    }
}
