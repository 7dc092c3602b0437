//! One layer of one note, while it sounds.

use super::patch::Source;
use super::wavetable::Oscillator;
use super::{Filter, Layer, Patch, Wavetables};
use crate::Pan;
use crate::bus::{BLOCK, Bus, Ramp, Samples};
use crate::units::{Hertz, Millis, Pitch};

/// Everything that the synthesiser needs to know to play a note.
#[derive(Clone, Copy)]
pub(crate) struct Note {
    pub(crate) patch: Patch,
    pub(crate) pitch: Pitch,
    pub(crate) start: Millis,
    pub(crate) held: Millis,
    pub(crate) gain: f32,
    /// How hard it is struck, from 0 to 1. See [`Layer::edge`].
    pub(crate) force: f32,
    pub(crate) pan: Pan,
    /// The share of it that also goes to the reverb.
    pub(crate) reverb: f32,
}

impl Note {
    /// A voice for each audible layer.
    pub(crate) fn voices(self) -> impl Iterator<Item = Voice> {
        // Noise differs between notes and between layers, but is the same on every pass of a loop.
        let seeds = self.start.0 * self.patch.len() as u32..;
        self.patch.iter().zip(seeds).filter_map(move |(layer, seed)| Voice::new(layer, &self, seed))
    }
}

pub(crate) struct Voice {
    layer: &'static Layer,
    generator: Generator,
    filter: Filter,
    frequency: Hertz,
    /// For left, right and the reverb.
    factors: [f32; 3],
    held: Millis,
    age: Millis,
    /// The envelope at `age`.
    level: f32,
}

enum Generator {
    Tone(Oscillator),
    Noise(Noise),
}

impl Voice {
    fn new(layer: &'static Layer, note: &Note, seed: u32) -> Option<Self> {
        let frequency = note.pitch.frequency();
        let highest = Hertz(frequency.0 * layer.highest_ratio());
        let generator = match layer.source {
            Source::Tone(wave) => Generator::Tone(Oscillator::new(wave, highest)?),
            Source::Noise => Generator::Noise(Noise::new(seed)),
        };
        let gain = note.gain * layer.level.factor() * if layer.is_edge { note.force } else { 1.0 };
        let [left, right] = Pan(note.pan.0 + layer.pan.0).factors();
        Some(Self {
            layer,
            generator,
            filter: Filter::default(),
            frequency,
            factors: [left, right, note.reverb].map(|factor| factor * gain),
            held: note.held,
            age: Millis::ZERO,
            level: 0.0,
        })
    }

    pub(crate) fn is_sounding(&self) -> bool {
        self.age < self.layer.length(self.held)
    }

    /// Adds the next block to `bus`.
    pub(crate) fn render(&mut self, bus: &mut Bus, tables: &Wavetables) {
        let mut samples = [0.0; BLOCK];
        match &mut self.generator {
            Generator::Tone(oscillator) => {
                let frequency = Hertz(self.frequency.0 * self.layer.ratio(self.age));
                oscillator.fill(&mut samples, frequency, tables);
            }
            Generator::Noise(noise) => noise.fill(&mut samples),
        }
        if let Some(sweep) = &self.layer.filter {
            let cutoff = Hertz(sweep.cutoff.at(self.age));
            self.filter.process(&mut samples, sweep.pass, cutoff, sweep.q);
        }

        self.age = self.age + Millis(1);
        let from = self.level;
        self.level = self.layer.envelope.level(self.age, self.held);
        Ramp { from, to: self.level }.apply(&mut samples);
        bus.add_mono(&samples, self.factors);
    }
}

/// White noise from a 32-bit xorshift generator.
struct Noise(u32);

impl Noise {
    fn new(seed: u32) -> Self {
        // 2^32 over the golden ratio scatters neighbouring seeds; the state must not be zero.
        const SCATTER: u32 = 0x9E37_79B9;
        Self(seed.wrapping_add(1).wrapping_mul(SCATTER) | 1)
    }

    fn fill(&mut self, samples: &mut Samples) {
        for sample in samples {
            self.0 ^= self.0 << 13;
            self.0 ^= self.0 >> 17;
            self.0 ^= self.0 << 5;
            *sample = self.0.cast_signed() as f32 / i32::MAX as f32;
        }
    }
}
