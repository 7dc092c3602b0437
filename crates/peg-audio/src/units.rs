//! The quantities that cues and scores are measured in.

use std::f32::consts::FRAC_PI_4;
use std::ops::Add;
use std::time::Duration;

/// A factor on amplitude, from 0 (silent) to 1 (full).
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Gain(pub f32);

impl Gain {
    /// Nothing is heard.
    pub const SILENT: Self = Self(0.0);
    /// The level that the mix is balanced at.
    pub const FULL: Self = Self(1.0);

    /// The loudness of a knock at `speed`, which is full at `hard`. The square root keeps a gentle tap
    /// audible over the music.
    pub(crate) fn of_knock(speed: f64, hard: f64) -> Self {
        Self((speed / hard).min(1.0).sqrt() as f32)
    }

    /// The nearest factor in range. NaN is silence, because it would never leave the reverb.
    pub(crate) fn factor(self) -> f32 {
        if self.0.is_nan() { 0.0 } else { self.0.clamp(0.0, 1.0) }
    }
}

/// A direction, from -1 (left) to 1 (right).
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Pan(pub f32);

impl Pan {
    /// The pan at either side of the picture. Sound in one ear alone is unpleasant on headphones.
    const WIDEST: f32 = 0.7;

    /// The pan of something that is this share of the way across the picture.
    pub fn across(share: f32) -> Self {
        Self(Self::WIDEST * (2.0 * share - 1.0))
    }

    /// Equally loud in both ears.
    pub const CENTRE: Self = Self(0.0);

    /// The left and right factors. Their squares sum to 1, so loudness ignores direction.
    pub(crate) fn factors(self) -> [f32; 2] {
        let direction = if self.0.is_nan() { 0.0 } else { self.0.clamp(-1.0, 1.0) };
        let (right, left) = ((direction + 1.0) * FRAC_PI_4).sin_cos();
        [left, right]
    }
}

/// How much treble a sound has lost, from 0 (none) to 1 (as from straight behind).
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Dullness(pub f32);

impl Dullness {
    /// Nothing is lost.
    pub const CLEAR: Self = Self(0.0);

    /// The cutoffs of the slightest dullness and of the most, which still passes the note itself.
    const CUTOFFS: (Hertz, Hertz) = (Hertz(12_000.0), Hertz(700.0));

    /// The frequency above which the sound is cut, if it is.
    pub(crate) fn cutoff(self) -> Option<Hertz> {
        let (open, shut) = Self::CUTOFFS;
        (self.0 > 0.0).then(|| Hertz(open.0 * (shut.0 / open.0).powf(self.0.min(1.0))))
    }
}

/// A number of steps up the major scale.
///
/// Any number is usable: after two octaves the note seems to go on rising but gets no shriller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step(pub u32);

impl Step {
    pub(crate) const FIFTH: Self = Self(4);
    pub(crate) const OCTAVE: Self = Self(7);

    /// How many steps of each octave are [open](Self::open).
    pub(crate) const OPEN_IN_AN_OCTAVE: u32 = 6;

    /// The `nth` step that has a perfect fifth above it in the scale, which is any but a seventh. A
    /// tune of octaves and fifths stays in key on these.
    pub(crate) fn open(nth: u32) -> Self {
        Self(nth + nth / Self::OPEN_IN_AN_OCTAVE)
    }
}

/// A level relative to full scale.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Decibels(pub(crate) f32);

impl Decibels {
    pub(crate) fn factor(self) -> f32 {
        10.0_f32.powf(self.0 / 20.0)
    }
}

/// A frequency.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hertz(pub(crate) f32);

impl Hertz {
    /// The share of a cycle that passes in one frame.
    pub(crate) fn per_frame(self) -> f32 {
        self.0 / crate::SAMPLE_RATE as f32
    }
}

/// A time in milliseconds, which is also a count of [blocks](crate::bus::BLOCK).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Millis(pub(crate) u32);

impl Millis {
    pub(crate) const ZERO: Self = Self(0);

    pub(crate) fn seconds(self) -> f32 {
        self.0 as f32 / 1000.0
    }

    /// How far this time is through a `span` that begins at `start`: 0 before it, 1 after it.
    pub(crate) fn progress(self, start: Self, span: Self) -> f32 {
        (self.0.saturating_sub(start.0) as f32 / span.0.max(1) as f32).min(1.0)
    }
}

impl Add for Millis {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl From<Millis> for Duration {
    fn from(time: Millis) -> Self {
        Self::from_millis(time.0.into())
    }
}

/// An equal-tempered note, numbered as in MIDI: middle C is 60.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pitch(pub(crate) i32);

impl Pitch {
    /// Semitones in an octave.
    pub(crate) const OCTAVE: i32 = 12;
    /// C2, the keynote that drums are tuned from.
    pub(crate) const DRUM: Self = Self(36);
    const CONCERT_A: (Self, Hertz) = (Self(69), Hertz(440.0));

    pub(crate) fn up(self, semitones: i32) -> Self {
        Self(self.0 + semitones)
    }

    pub(crate) fn frequency(self) -> Hertz {
        let (pitch, frequency) = Self::CONCERT_A;
        Hertz(frequency.0 * interval((self.0 - pitch.0) as f32))
    }
}

/// The ratio between two frequencies that are `semitones` apart.
pub(crate) fn interval(semitones: f32) -> f32 {
    (semitones / Pitch::OCTAVE as f32).exp2()
}
