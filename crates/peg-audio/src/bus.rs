//! The buffer that voices add themselves to, and the faders between buffers.

use crate::SAMPLE_RATE;
use crate::units::Millis;

/// Frames in a block: one millisecond. Notes start, and envelopes and faders are evaluated, between
/// blocks, which is finer than the ear can time and 48 times cheaper than doing it every frame.
pub(crate) const BLOCK: usize = SAMPLE_RATE as usize / 1000;

/// One channel of one block.
pub(crate) type Samples = [f32; BLOCK];

/// One block of stereo sound, and what it sends to the reverb.
#[derive(Clone)]
pub(crate) struct Bus {
    pub(crate) left: Samples,
    pub(crate) right: Samples,
    pub(crate) send: Samples,
}

impl Bus {
    pub(crate) const SILENT: Self =
        Self { left: [0.0; BLOCK], right: [0.0; BLOCK], send: [0.0; BLOCK] };

    /// Adds a mono signal, with a factor for each of left, right and send.
    pub(crate) fn add_mono(&mut self, samples: &Samples, factors: [f32; 3]) {
        for (channel, factor) in self.channels().into_iter().zip(factors) {
            for (sum, sample) in channel.iter_mut().zip(samples) {
                *sum += sample * factor;
            }
        }
    }

    /// Adds another bus through a gain.
    pub(crate) fn add(&mut self, mut other: Self, gain: Ramp) {
        for (channel, samples) in self.channels().into_iter().zip(other.channels()) {
            gain.apply(samples);
            for (sum, sample) in channel.iter_mut().zip(samples) {
                *sum += *sample;
            }
        }
    }

    pub(crate) fn channels(&mut self) -> [&mut Samples; 3] {
        [&mut self.left, &mut self.right, &mut self.send]
    }
}

/// A gain that moves in a straight line across one block, so that changing it cannot click.
#[derive(Clone, Copy)]
pub(crate) struct Ramp {
    pub(crate) from: f32,
    pub(crate) to: f32,
}

impl Ramp {
    pub(crate) fn apply(self, samples: &mut Samples) {
        let slope = (self.to - self.from) / BLOCK as f32;
        for (frame, sample) in (0_u16..).zip(samples) {
            *sample *= self.from + slope * f32::from(frame);
        }
    }

    /// The same movement through a curve.
    pub(crate) fn map(self, curve: impl Fn(f32) -> f32) -> Self {
        Self { from: curve(self.from), to: curve(self.to) }
    }
}

/// A position that slides towards its target at a steady speed.
pub(crate) struct Fader {
    position: f32,
    target: f32,
    speed: f32,
}

impl Fader {
    pub(crate) const fn at(position: f32) -> Self {
        Self { position, target: position, speed: 0.0 }
    }

    pub(crate) fn position(&self) -> f32 {
        self.position
    }

    /// Heads for `target`, at the speed that goes all the way from 0 to 1 in `travel`.
    pub(crate) fn slide(&mut self, target: f32, travel: Millis) {
        self.target = target;
        self.speed = 1.0 / travel.0 as f32;
    }

    /// Moves on by one block.
    pub(crate) fn advance(&mut self) -> Ramp {
        let from = self.position;
        self.position = self.target.clamp(from - self.speed, from + self.speed);
        Ramp { from, to: self.position }
    }
}
