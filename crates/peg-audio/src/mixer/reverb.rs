//! The room that music and effects share: a feedback delay network.
//!
//! Eight delay lines feed one another through a Hadamard matrix. The matrix is orthogonal, so it
//! neither adds nor loses energy, and the decay is set by each line's own gain alone: a line of
//! `n` frames that keeps `10^(-3n / T)` of its signal falls by 60 dB in `T` frames.

use std::f32::consts::TAU;

use crate::bus::{BLOCK, Bus};
use crate::synth::{Filter, Pass, flush};
use crate::units::{Decibels, Hertz, Millis};

const LINES: usize = 8;
/// In frames, from 23 to 75 ms. They are prime, so that echoes do not pile up.
const LINE_LENGTHS: [usize; LINES] = [1_109, 1_381, 1_669, 1_993, 2_341, 2_729, 3_163, 3_607];
/// In frames. These all-pass filters smear a click into a wash before it enters the lines.
const DIFFUSER_LENGTHS: [usize; 4] = [113, 193, 337, 521];
/// More than this makes the diffusers ring like metal.
const DIFFUSION: f32 = 0.62;
/// The time to fall by 60 dB: enough to carry a peg's ring without blurring the beat.
const DECAY: Millis = Millis(1_700);
/// Higher sound dies sooner, as it does in air.
const DAMPING: Hertz = Hertz(6_500.0);
/// Lower sound is kept out, because it would turn to mud.
const LOW_CUT: Hertz = Hertz(220.0);
/// Makes the reverb of a full send about as loud as the dry sound.
const WET: f32 = 0.2;

pub(super) struct Reverb {
    low_cut: Filter,
    diffusers: [Delay; DIFFUSER_LENGTHS.len()],
    lines: [Line; LINES],
}

struct Line {
    delay: Delay,
    gain: f32,
    /// The state of a one-pole low-pass filter.
    damped: f32,
}

impl Reverb {
    pub(super) fn new() -> Self {
        let decay_frames = (DECAY.0 as usize * BLOCK) as f32;
        let line = |length| Line {
            delay: Delay::new(length),
            gain: Decibels(-60.0 * length as f32 / decay_frames).factor(),
            damped: 0.0,
        };
        Self {
            low_cut: Filter::default(),
            diffusers: DIFFUSER_LENGTHS.map(Delay::new),
            lines: LINE_LENGTHS.map(line),
        }
    }

    /// Adds the reverberation of the bus's send to its left and right.
    pub(super) fn process(&mut self, bus: &mut Bus) {
        self.low_cut.process(&mut bus.send, Pass::High, LOW_CUT, Filter::FLAT);
        let damping = 1.0 - (-TAU * DAMPING.per_frame()).exp();
        let normalise = (LINES as f32).sqrt().recip();
        for frame in 0..BLOCK {
            let input = self.diffusers.iter_mut().fold(bus.send[frame], |x, d| d.all_pass(x));
            let mut echoes = [0.0; LINES];
            for (line, echo) in self.lines.iter_mut().zip(&mut echoes) {
                line.damped = flush(line.damped + damping * (line.delay.read() - line.damped));
                *echo = line.damped * line.gain;
            }
            hadamard(&mut echoes);
            // Two rows of the matrix are two uncorrelated mixes of all the lines.
            bus.left[frame] += WET * echoes[1];
            bus.right[frame] += WET * echoes[2];
            for (line, echo) in self.lines.iter_mut().zip(echoes) {
                line.delay.write(input + echo * normalise);
            }
        }
    }
}

/// Multiplies by the Hadamard matrix, in three rounds of sums and differences.
fn hadamard(values: &mut [f32; LINES]) {
    for stride in [1, 2, 4] {
        for i in (0..LINES).filter(|i| i & stride == 0) {
            let (a, b) = (values[i], values[i + stride]);
            (values[i], values[i + stride]) = (a + b, a - b);
        }
    }
}

/// A ring buffer that gives back what was written its length ago.
struct Delay {
    samples: Box<[f32]>,
    oldest: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length].into(), oldest: 0 }
    }

    fn read(&self) -> f32 {
        self.samples[self.oldest]
    }

    fn write(&mut self, sample: f32) {
        self.samples[self.oldest] = sample;
        self.oldest = if self.oldest + 1 == self.samples.len() { 0 } else { self.oldest + 1 };
    }

    /// Schroeder's all-pass filter: it spreads a sound out in time without colouring it.
    fn all_pass(&mut self, input: f32) -> f32 {
        let delayed = self.read();
        let stored = flush(input + DIFFUSION * delayed);
        self.write(stored);
        delayed - DIFFUSION * stored
    }
}
