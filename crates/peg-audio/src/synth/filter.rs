//! A two-pole state-variable filter.
//!
//! Both integrators are trapezoidal and the loop through them is solved without a delay, so the
//! filter is stable at every cutoff below Nyquist, however fast the cutoff moves.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

use crate::bus::Samples;
use crate::units::Hertz;

/// Which frequencies get through.
#[derive(Clone, Copy)]
pub(crate) enum Pass {
    Low,
    /// Those near the cutoff, which itself passes unchanged.
    Band,
    High,
}

/// What the filter remembers between blocks.
#[derive(Default)]
pub(crate) struct Filter {
    band: f32,
    low: f32,
}

impl Filter {
    /// The highest Q that has no peak at the cutoff.
    pub(crate) const FLAT: f32 = FRAC_1_SQRT_2;

    pub(crate) fn process(&mut self, samples: &mut Samples, pass: Pass, cutoff: Hertz, q: f32) {
        // With high = input - damping * band - low, and each integrator giving g * in + state,
        // band = (g * (input - low state) + band state) / (1 + g * (g + damping)).
        let g = (PI * cutoff.per_frame()).tan();
        let damping = 1.0 / q;
        let feedback = 1.0 / (1.0 + g * (g + damping));
        for sample in samples {
            let band = (g * (*sample - self.low) + self.band) * feedback;
            let low = g * band + self.low;
            self.band = 2.0 * band - self.band;
            self.low = 2.0 * low - self.low;
            *sample = match pass {
                Pass::Low => low,
                Pass::Band => damping * band,
                Pass::High => *sample - damping * band - low,
            };
        }
        self.band = super::flush(self.band);
        self.low = super::flush(self.low);
    }
}
