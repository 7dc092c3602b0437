//! Numbers that move by themselves, so that nothing that is shown has to jump.

use std::f32::consts::TAU;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use emath::{Vec2, vec2};

use crate::scatter::noise;
use crate::theme::approach;

/// Seconds in which a [`Glide`] covers half of the way.
const GLIDE_HALF_LIFE: f32 = 0.08;

/// The furthest that a board is jolted either way.
const SHAKE: f32 = 6.0;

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

    /// How far it jolts a board from its place, when a view's `clock` reads so many seconds.
    pub(crate) fn shake(self, clock: f32) -> Vec2 {
        let wander = |row: f32| 2.0 * noise(clock * 45.0, row) - 1.0;
        vec2(wander(0.0), wander(5.0)) * SHAKE * self.sharp()
    }
}

/// A game's list of the things that show for a while after they happen. [`beats`] makes one.
pub(crate) trait Beat: Copy {
    /// How long each lasts, by its index.
    const SECONDS: &[f32];

    fn index(self) -> usize;
}

/// Defines a game's `Beat` from its variants and the seconds that each lasts.
macro_rules! beats {
    ($($(#[$doc:meta])* $name:ident = $seconds:expr,)+) => {
        /// Something that has just happened, and shows for a while.
        #[derive(Clone, Copy, Debug)]
        pub(super) enum Beat {
            $($(#[$doc])* $name,)+
        }

        impl $crate::motion::Beat for Beat {
            const SECONDS: &[f32] = &[$($seconds),+];

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}
pub(crate) use beats;

/// A pulse for each of a game's beats.
#[derive(Clone, Debug)]
pub(crate) struct Pulses<B>(Vec<Pulse>, PhantomData<B>);

impl<B: Beat> Pulses<B> {
    /// Returns whether any had some way to fall.
    pub(crate) fn fade(&mut self, elapsed: f32) -> bool {
        let was_moving = self.0.iter().any(|pulse| pulse.0 > 0.0);
        for (pulse, &seconds) in self.0.iter_mut().zip(B::SECONDS) {
            pulse.fade(elapsed, seconds);
        }
        was_moving
    }
}

impl<B: Beat> Default for Pulses<B> {
    fn default() -> Self {
        Self(vec![Pulse(0.0); B::SECONDS.len()], PhantomData)
    }
}

impl<B: Beat> Index<B> for Pulses<B> {
    type Output = Pulse;

    fn index(&self, beat: B) -> &Pulse {
        &self.0[beat.index()]
    }
}

impl<B: Beat> IndexMut<B> for Pulses<B> {
    fn index_mut(&mut self, beat: B) -> &mut Pulse {
        &mut self.0[beat.index()]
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
