//! The quantities that cues and scores are measured in.

/// A factor on amplitude, from 0 (silent) to 1 (full).
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Gain(pub f32);

impl Gain {
    /// Nothing is heard.
    pub const SILENT: Self = Self(0.0);
    /// The level that the mix is balanced at.
    pub const FULL: Self = Self(1.0);
}

/// A direction, from -1 (left) to 1 (right).
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Pan(pub f32);

impl Pan {
    /// Equally loud in both ears.
    pub const CENTRE: Self = Self(0.0);
}

/// A number of steps up the scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step(pub u32);
