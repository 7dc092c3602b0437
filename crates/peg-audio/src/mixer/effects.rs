//! The effects' side of the mixer. Each effect has one slot, so it cannot start over itself.

use std::f32::consts::FRAC_PI_2;

use super::din::Din;
use super::performer::Performer;
use crate::bus::{Bus, Ramp};
use crate::synth::{Filter, Note, Pass, Wavetables};
use crate::units::{Decibels, Pitch};
use crate::{Effect, Pan, Sound, Step};

/// Semitones above the keynote.
const MAJOR_SCALE: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
/// How far a note really rises. From C5 that ends at 2 kHz, above which chimes turn piercing.
const OCTAVES_CLIMBED: u32 = 2;
/// The ear grows keener up to 4 kHz, so a climbing note is softened by this much each octave.
const TILT: Decibels = Decibels(-3.0);
/// A climbing note is played in at most two octaves at once.
const DOUBLINGS: usize = 2;

pub(super) struct Slots {
    slots: [Slot; Effect::ALL.len()],
    din: Din,
}

struct Slot {
    performer: Performer,
    /// How the effect was last asked for.
    sound: Sound,
    /// What dulls each channel.
    filters: [Filter; 3],
}

impl Slot {
    /// Adds the next block to `bus`.
    fn render(&mut self, bus: &mut Bus, tables: &Wavetables) {
        let sound = self.sound;
        let mut play =
            |bus: &mut Bus| self.performer.render(bus, tables, |it| interpret(it, sound));
        let Some(cutoff) = sound.dullness.cutoff() else { return play(bus) };
        let mut alone = Bus::SILENT;
        play(&mut alone);
        for (samples, filter) in alone.channels().into_iter().zip(&mut self.filters) {
            filter.process(samples, Pass::Low, cutoff, Filter::FLAT);
        }
        bus.add(alone, Ramp { from: 1.0, to: 1.0 });
    }
}

impl Slots {
    pub(super) fn new() -> Self {
        let slot = |effect: Effect| Slot {
            performer: Performer::new(effect.score(), DOUBLINGS),
            sound: Sound::new(effect),
            filters: Default::default(),
        };
        Self { slots: Effect::ALL.map(slot), din: Din::QUIET }
    }

    pub(super) fn playing(&self) -> impl Iterator<Item = Effect> {
        self.slots.iter().filter(|slot| slot.performer.is_playing()).map(|slot| slot.sound.effect)
    }

    /// Starts the sound, unless its effect is playing or it would be lost in the din.
    pub(super) fn start(&mut self, sound: Sound) {
        let slot = &mut self.slots[sound.effect as usize];
        if !slot.performer.is_playing()
            && (!sound.effect.is_clatter() || self.din.admits(sound.loudness))
        {
            (slot.sound, slot.filters) = (sound, Default::default());
            slot.performer.restart();
            for &ended in sound.effect.ends() {
                self.slots[ended as usize].performer.skip_the_rest();
            }
        }
    }

    pub(super) fn render(&mut self, tables: &Wavetables) -> Bus {
        self.din.advance();
        let mut bus = Bus::SILENT;
        for slot in self.slots.iter_mut().filter(|slot| slot.performer.is_playing()) {
            slot.render(&mut bus, tables);
        }
        bus
    }
}

/// A written note at the pitch, direction and loudness that was asked for.
fn interpret(note: Note, sound: Sound) -> impl Iterator<Item = Note> {
    climb(sound.step).into_iter().filter(|&(_, gain)| gain > 0.0).map(move |(semitones, gain)| {
        Note {
            pitch: note.pitch.up(semitones),
            gain: note.gain * gain * sound.loudness.factor(),
            force: sound.loudness.factor(),
            pan: Pan(note.pan.0 + sound.pan.0),
            ..note
        }
    })
}

/// The transpositions that make up a step of the scale, each with its gain.
///
/// At first there is one, which simply rises. Past the top it is a Shepard scale: the note goes on
/// rising but fades, while its double an octave below fades in. Seven steps later only the double
/// is left, standing where the note began, so every step is heard as higher than the last for ever.
fn climb(step: Step) -> [(i32, f32); DOUBLINGS] {
    let degrees = MAJOR_SCALE.len() as u32;
    let (octave, degree) = (step.0 / degrees, step.0 % degrees);
    let semitones =
        octave.min(OCTAVES_CLIMBED) as i32 * Pitch::OCTAVE + MAJOR_SCALE[degree as usize];
    let handed_over = if octave < OCTAVES_CLIMBED { 0.0 } else { degree as f32 / degrees as f32 };
    let (lower, upper) = (handed_over * FRAC_PI_2).sin_cos();
    [(semitones, upper), (semitones - Pitch::OCTAVE, lower)].map(|(semitones, gain)| {
        (semitones, gain * Decibels(TILT.0 * semitones as f32 / Pitch::OCTAVE as f32).factor())
    })
}
