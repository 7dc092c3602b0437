//! Peg Arcade's synthesiser, effects and music. This crate is internal.

mod cue;
mod mixer;
mod units;

pub use cue::{Cue, Effect, Music, Sound};
pub use mixer::Mixer;
pub use units::{Gain, Pan, Step};

/// Frames a second.
pub const SAMPLE_RATE: u32 = 48_000;
