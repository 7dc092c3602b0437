//! Scores: how music and effects are written down.
//!
//! A [`Score`] is a list of [`Section`]s, and a section is a row of chords with a line of notes for
//! each [`Part`] that plays in it. A line is bars separated by `|`. The words of a bar share it
//! equally, so four are quarter notes and eight are eighths.
//!
//! | Word | Meaning |
//! |---|---|
//! | `C4`, `F#5`, `Bb3` | a note; `C4` is middle C |
//! | `C4+E4+G4` | notes together |
//! | `*` | the whole chord of the moment |
//! | `1` to `9` | one note of that chord, counted from the bottom |
//! | `x` | a drum stroke |
//! | `-` | the notes before go on, across a bar line too |
//! | `.` | a rest |
//! | `'` after a note | an octave higher |
//! | `!` or `?` ending a word | accented, or soft |
//!
//! A line that is shorter than its section repeats, so an accompaniment is usually one bar, such as
//! `. * . *`. Everything is in C major or A minor, so that any effect suits any piece.
//!
//! To add a piece, write its score in a file of its own and give it a [`Music`](crate::Music).

mod notation;
mod timeline;
mod voicings;

pub(crate) use timeline::Timeline;
use voicings::Voicings;
pub(crate) use voicings::{OPEN_CHORDS, TRIADS};

use crate::Pan;
use crate::synth::Patch;
use crate::units::{Decibels, Millis};

/// A piece of music or an effect.
pub(crate) struct Score {
    /// The length of a bar. Swing takes it to have four beats.
    pub(crate) bar: Millis,
    /// The share of a beat that its first half takes: [`STRAIGHT`], up to 2/3 for triplets.
    pub(crate) swing: f32,
    pub(crate) voicings: Voicings,
    pub(crate) form: &'static [Section],
}

/// No swing.
pub(crate) const STRAIGHT: f32 = 0.5;

impl Score {
    /// A score with neither chords nor swing, as most effects are.
    pub(crate) const fn plain(bar: Millis, form: &'static [Section]) -> Self {
        Self { bar, swing: STRAIGHT, voicings: &[], form }
    }
}

/// An effect for one instrument, from its bar, its patch, its level, its share of reverb and its line.
/// A function could not return the borrowed constants.
macro_rules! solo {
    ($bar:expr, $patch:expr, $level:expr, $reverb:literal, $line:literal) => {
        Score::plain($bar, &[Section::of(&[(Part::new($patch, $level).reverb($reverb), $line)])])
    };
}
pub(crate) use solo;

/// A part and what it plays.
pub(crate) type Line = (Part, &'static str);

/// A passage, as long as its longest line.
pub(crate) struct Section {
    /// Bars of chord names, which share a bar as notes do.
    pub(crate) chords: &'static str,
    pub(crate) lines: &'static [Line],
}

impl Section {
    /// A section whose lines spell out every note.
    pub(crate) const fn of(lines: &'static [Line]) -> Self {
        Self { chords: "", lines }
    }
}

/// An instrument and its place in the mix.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    patch: Patch,
    level: Decibels,
    pan: Pan,
    reverb: f32,
    strum: Millis,
}

impl Part {
    /// In the centre and dry.
    pub(crate) const fn new(patch: Patch, level: Decibels) -> Self {
        Self { patch, level, pan: Pan::CENTRE, reverb: 0.0, strum: Millis::ZERO }
    }

    pub(crate) const fn pan(self, pan: Pan) -> Self {
        Self { pan, ..self }
    }

    /// Sends this share of the part to the reverb.
    pub(crate) const fn reverb(self, reverb: f32) -> Self {
        Self { reverb, ..self }
    }

    /// Rolls chords from the bottom up, with this time between their notes.
    pub(crate) const fn strum(self, strum: Millis) -> Self {
        Self { strum, ..self }
    }
}
