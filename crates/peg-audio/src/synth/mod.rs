//! The synthesiser. An instrument is a [`Patch`]: a few [`Layer`]s, each an oscillator or noise
//! through a filter and an envelope. A [`Voice`] is one layer of one note while it sounds.

mod envelope;
mod filter;
mod patch;
mod voice;
mod wavetable;

pub(crate) use filter::{Filter, Pass};
pub(crate) use patch::{Layer, Patch};
pub(crate) use voice::{Note, Voice};
pub(crate) use wavetable::{Wave, Wavetables};

/// Rounds what is far too quiet to hear (-180 dB) to zero. Feedback would otherwise decay into
/// subnormal numbers, which are many times slower, and never reach true silence.
pub(crate) fn flush(sample: f32) -> f32 {
    const NEGLIGIBLE: f32 = 1e-9;
    if sample.abs() < NEGLIGIBLE { 0.0 } else { sample }
}
