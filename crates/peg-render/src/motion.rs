//! Numbers that move by themselves, so that nothing that is shown has to jump.

use std::f32::consts::TAU;

use crate::theme::approach;

/// Seconds in which a [`Glide`] covers half of the way.
const GLIDE_HALF_LIFE: f32 = 0.08;

/// Something that jumps to 1 and falls back to 0.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pulse(pub f32);

impl Pulse {
    pub(crate) const FULL: Self = Self(1.0);

    /// Returns whether any of it is left.
    pub(crate) fn fade(&mut self, elapsed: f32, seconds: f32) -> bool {
        self.0 = (self.0 - elapsed / seconds).max(0.0);
        self.0 > 0.0
    }

    /// From 1 to 0, quickly at first.
    pub(crate) fn sharp(self) -> f32 {
        self.0 * self.0
    }

    /// Starts at 1 and swings through 0 so many times each way, dying down.
    pub(crate) fn wobble(self, swings: f32) -> f32 {
        self.sharp() * (TAU * swings * (1.0 - self.0)).cos()
    }
}

/// A number that follows another, quickly at first.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Glide(pub f64);

impl Glide {
    /// Returns whether it has further to go. It jumps the last of the way once it is `near`.
    pub(crate) fn follow(&mut self, goal: f64, near: f64, elapsed: f32) -> bool {
        let share = f64::from(approach(elapsed, GLIDE_HALF_LIFE));
        self.0 = if (goal - self.0).abs() < near { goal } else { self.0 + (goal - self.0) * share };
        self.0 != goal
    }
}

/// A share that goes steadily to 1 while something is on, and back to 0 while it is off.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Slide(pub f32);

impl Slide {
    /// Moves by `step`, and returns whether it has further to go.
    pub(crate) fn follow(&mut self, is_on: bool, step: f32) -> bool {
        self.0 = (self.0 + if is_on { step } else { -step }).clamp(0.0, 1.0);
        self.0 != f32::from(is_on)
    }
}
