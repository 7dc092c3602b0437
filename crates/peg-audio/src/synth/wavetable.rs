//! Band-limited waveforms. Each is stored several times, with 1, 2, 4, ... harmonics, and a voice
//! reads the richest copy whose top harmonic it can play without aliasing.

use std::f32::consts::TAU;

use crate::bus::Samples;
use crate::units::Hertz;

/// 2,048 points keep the error of linear interpolation below -80 dB for the richest copy.
const INDEX_BITS: u32 = 11;
const POINTS: usize = 1 << INDEX_BITS;
const FRACTION_BITS: u32 = u32::BITS - INDEX_BITS;
/// The richest copy has 64 harmonics, which is more than any patch's filter lets through.
const COPIES: usize = 7;
/// No harmonic goes above this: the top of hearing, and safely under Nyquist.
const CEILING: Hertz = Hertz(20_000.0);

/// The shape of one cycle.
#[derive(Clone, Copy)]
pub(crate) enum Wave {
    Sine,
    /// Round, like a sine with a little wood in it.
    Triangle,
    /// Hollow, like a reed.
    Square,
    /// Bright, like a string or brass.
    Saw,
}

impl Wave {
    const ALL: [Self; 4] = [Self::Sine, Self::Triangle, Self::Square, Self::Saw];

    /// The Fourier coefficient of a harmonic, with the fundamental at 1.
    fn amplitude(self, harmonic: usize) -> f32 {
        let n = harmonic as f32;
        match (self, harmonic % 4) {
            (Self::Sine, _) if harmonic == 1 => 1.0,
            (Self::Triangle, 1) => 1.0 / (n * n),
            (Self::Triangle, 3) => -1.0 / (n * n),
            (Self::Square, 1 | 3) | (Self::Saw, _) => 1.0 / n,
            _ => 0.0,
        }
    }
}

/// Every copy of every wave.
pub(crate) struct Wavetables(Vec<[f32; POINTS]>);

impl Wavetables {
    pub(crate) fn new() -> Self {
        let sine: [f32; POINTS] = std::array::from_fn(|i| (TAU * i as f32 / POINTS as f32).sin());
        let mut tables = Vec::new();
        for wave in Wave::ALL {
            let mut table = [0.0; POINTS];
            for harmonic in 1..=1_usize << (COPIES - 1) {
                let amplitude = wave.amplitude(harmonic);
                for (i, point) in table.iter_mut().enumerate() {
                    *point += amplitude * sine[i * harmonic % POINTS];
                }
                if harmonic.is_power_of_two() {
                    tables.push(table);
                }
            }
        }
        Self(tables)
    }
}

/// A position in one of the tables.
pub(super) struct Oscillator {
    table: usize,
    /// A whole cycle is 2^32, so the phase wraps by itself and never loses precision.
    phase: u32,
}

impl Oscillator {
    /// An oscillator that is clean up to `highest`, or none if that is too high to hear.
    pub(super) fn new(wave: Wave, highest: Hertz) -> Option<Self> {
        let harmonics = (CEILING.0 / highest.0) as usize;
        let copy = (harmonics.checked_ilog2()? as usize).min(COPIES - 1);
        Some(Self { table: wave as usize * COPIES + copy, phase: 0 })
    }

    pub(super) fn fill(&mut self, samples: &mut Samples, frequency: Hertz, tables: &Wavetables) {
        const POINT: u32 = 1 << FRACTION_BITS;
        let table = &tables.0[self.table];
        let stride = (frequency.per_frame() * u32::MAX as f32) as u32;
        for sample in samples {
            let index = (self.phase / POINT) as usize;
            let fraction = (self.phase % POINT) as f32 / POINT as f32;
            *sample = table[index] + (table[(index + 1) % POINTS] - table[index]) * fraction;
            self.phase = self.phase.wrapping_add(stride);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bus::BLOCK;

    /// The amplitude at `probe` of a tenth of a second of a saw.
    fn saw_amplitude(frequency: Hertz, probe: Hertz) -> f32 {
        let tables = Wavetables::new();
        let mut oscillator = Oscillator::new(Wave::Saw, frequency).unwrap();
        let mut blocks = [[0.0; BLOCK]; 100];
        for block in &mut blocks {
            oscillator.fill(block, frequency, &tables);
        }
        let samples = blocks.as_flattened();
        let (mut real, mut imaginary) = (0.0, 0.0_f32);
        for (frame, sample) in samples.iter().enumerate() {
            let (sin, cos) = (TAU * probe.per_frame() * frame as f32).sin_cos();
            real += sample * cos;
            imaginary += sample * sin;
        }
        2.0 * imaginary.hypot(real) / samples.len() as f32
    }

    #[test]
    fn a_high_saw_has_its_harmonics_and_no_aliases() {
        let frequency = Hertz(3_500.0);
        assert!((saw_amplitude(frequency, Hertz(7_000.0)) - 0.5).abs() < 0.01);
        // The seventh harmonic is the first past Nyquist: 24,500 Hz would fold to 23,500 Hz.
        assert!(saw_amplitude(frequency, Hertz(23_500.0)) < 0.001);
    }

    #[test]
    fn a_partial_above_hearing_is_left_out() {
        assert!(Oscillator::new(Wave::Sine, Hertz(25_000.0)).is_none());
    }
}
