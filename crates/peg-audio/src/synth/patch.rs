//! Instruments as constant data.

use std::f32::consts::TAU;

use super::envelope::Envelope;
use super::{Filter, Pass, Wave};
use crate::Pan;
use crate::units::{Decibels, Hertz, Millis, interval};

/// Vibrato fades in over this time, as a player's does, so short notes stay steady.
const VIBRATO_ONSET: Millis = Millis(300);

/// An instrument: the layers that sound together for each note.
pub(crate) type Patch = &'static [Layer];

/// One strand of a sound. Start from [`Layer::tone`] or [`Layer::noise`] and chain the rest.
#[derive(Clone, Copy)]
pub(crate) struct Layer {
    pub(super) source: Source,
    pub(super) level: Decibels,
    pub(super) envelope: Envelope,
    pub(super) filter: Option<FilterSweep>,
    pub(super) pan: Pan,
    pub(super) is_edge: bool,
    /// The frequency as a multiple of the note's.
    ratio: Sweep,
    vibrato_rate: Hertz,
    vibrato_semitones: f32,
}

#[derive(Clone, Copy)]
pub(super) enum Source {
    Tone(Wave),
    Noise,
}

#[derive(Clone, Copy)]
pub(super) struct FilterSweep {
    pub(super) pass: Pass,
    pub(super) cutoff: Sweep,
    pub(super) q: f32,
}

/// A frequency, or a ratio of them, that moves quickly at first and eases into its last value.
#[derive(Clone, Copy)]
pub(super) struct Sweep {
    from: f32,
    to: f32,
    time: Millis,
}

impl Sweep {
    const fn steady(value: f32) -> Self {
        Self { from: value, to: value, time: Millis::ZERO }
    }

    /// Interpolates geometrically, because the ear hears ratios as distances.
    pub(super) fn at(&self, age: Millis) -> f32 {
        if age >= self.time {
            return self.to;
        }
        let left = 1.0 - age.progress(Millis::ZERO, self.time);
        self.to * (self.from / self.to).powf(left * left)
    }
}

impl Layer {
    /// A wave at `ratio` times the note's frequency.
    pub(crate) const fn tone(wave: Wave, ratio: f32, level: Decibels) -> Self {
        Self { source: Source::Tone(wave), ratio: Sweep::steady(ratio), ..Self::noise(level) }
    }

    /// White noise, whatever the note.
    pub(crate) const fn noise(level: Decibels) -> Self {
        Self {
            source: Source::Noise,
            level,
            envelope: Envelope { attack: Millis(1), decay: Millis(1), sustain: 0.0, release: None },
            filter: None,
            pan: Pan::CENTRE,
            is_edge: false,
            ratio: Sweep::steady(1.0),
            vibrato_rate: Hertz(0.0),
            vibrato_semitones: 0.0,
        }
    }

    /// Dies away over `decay`.
    pub(crate) const fn ring(mut self, decay: Millis) -> Self {
        self.envelope.decay = decay;
        self
    }

    /// Rises over `attack` instead of at once.
    pub(crate) const fn swell(mut self, attack: Millis) -> Self {
        self.envelope.attack = attack;
        self
    }

    /// Fades over `release` when the note is let go, instead of ringing on.
    pub(crate) const fn damp(mut self, release: Millis) -> Self {
        self.envelope.release = Some(release);
        self
    }

    /// Dies away no further than `sustain` while the note is held, then fades over `release`.
    pub(crate) const fn hold(mut self, sustain: f32, release: Millis) -> Self {
        self.envelope.sustain = sustain;
        self.damp(release)
    }

    /// Starts at `ratio` times its pitch and arrives at it after `time`.
    pub(crate) const fn glide(mut self, ratio: f32, time: Millis) -> Self {
        self.ratio = Sweep { from: self.ratio.to * ratio, to: self.ratio.to, time };
        self
    }

    /// Wavers by `semitones` either way.
    pub(crate) const fn vibrato(self, rate: Hertz, semitones: f32) -> Self {
        Self { vibrato_rate: rate, vibrato_semitones: semitones, ..self }
    }

    /// Goes through a filter.
    pub(crate) const fn filter(self, pass: Pass, cutoff: Hertz) -> Self {
        self.sweep(pass, cutoff, cutoff, Millis::ZERO)
    }

    /// Goes through a filter whose cutoff moves.
    pub(crate) const fn sweep(self, pass: Pass, from: Hertz, to: Hertz, time: Millis) -> Self {
        let cutoff = Sweep { from: from.0, to: to.0, time };
        Self { filter: Some(FilterSweep { pass, cutoff, q: Filter::FLAT }), ..self }
    }

    /// Makes the filter resonate.
    pub(crate) const fn resonance(mut self, q: f32) -> Self {
        self.filter.as_mut().expect("resonance follows a filter").q = q;
        self
    }

    /// Sits to one side of the note.
    pub(crate) const fn pan(self, pan: Pan) -> Self {
        Self { pan, ..self }
    }

    /// Belongs to a hard blow: as the note gets softer, this fades twice as fast as the rest.
    pub(crate) const fn edge(self) -> Self {
        Self { is_edge: true, ..self }
    }

    /// How long it sounds for a note that is let go after `held`.
    pub(crate) fn length(&self, held: Millis) -> Millis {
        self.envelope.length(held)
    }

    /// The multiple of the note's frequency at `age`.
    pub(super) fn ratio(&self, age: Millis) -> f32 {
        if self.vibrato_semitones == 0.0 {
            return self.ratio.at(age);
        }
        let depth = self.vibrato_semitones * age.progress(Millis::ZERO, VIBRATO_ONSET);
        self.ratio.at(age) * interval(depth * (TAU * self.vibrato_rate.0 * age.seconds()).sin())
    }

    /// A bound on [`Self::ratio`] over the layer's whole life.
    pub(super) fn highest_ratio(&self) -> f32 {
        self.ratio.from.max(self.ratio.to) * interval(self.vibrato_semitones)
    }
}
