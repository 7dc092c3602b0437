//! "Umbrella Tango", for the storm: in A minor, with a beat for each tile at 1x.
//!
//! The bass stalks, plucked strings drip, and the clarinet tiptoes between the puddles. In the
//! middle the rain stops for a few bars, and the accordion comes out.

use crate::Pan;
use crate::instruments as band;
use crate::score::{Part, STRAIGHT, Score, Section, TRIADS};
use crate::units::{Decibels, Millis};

pub(crate) const UMBRELLA_TANGO: Score = Score {
    bar: Millis(2_000),
    swing: STRAIGHT,
    voicings: TRIADS,
    form: &[FIRST_DROPS, PUDDLES, BRIGHT_SPELL, DOWNPOUR],
};

const CLARINET: Part = Part::new(band::CLARINET, Decibels(-23.5)).pan(Pan(0.1)).reverb(0.3);
const ACCORDION: Part = Part::new(band::ACCORDION, Decibels(-23.0)).pan(Pan(-0.1)).reverb(0.3);
const BELLOWS: Part = Part::new(band::ACCORDION, Decibels(-32.0)).pan(Pan(0.35)).reverb(0.2);
const PLUCKS: Part =
    Part::new(band::PIZZICATO, Decibels(-24.5)).pan(Pan(-0.4)).reverb(0.3).strum(Millis(7));
const DRIPS: Part = Part::new(band::MARIMBA, Decibels(-26.0)).pan(Pan(0.5)).reverb(0.5);
const STRINGS: Part = Part::new(band::STRINGS, Decibels(-38.0)).reverb(0.4);
const BASS: Part = Part::new(band::BASS, Decibels(-20.5));
const KICK: Part = Part::new(band::KICK, Decibels(-18.0)).reverb(0.15);
const SNARE: Part = Part::new(band::SNARE, Decibels(-22.0)).reverb(0.3);
const RAIN: Part = Part::new(band::SHAKER, Decibels(-23.0)).pan(Pan(-0.25)).reverb(0.3);
const THUNDER: Part = Part::new(band::CYMBAL, Decibels(-27.0)).reverb(0.6);

const STALK: &str = "* . . *? * . * .";
const DRIPPING: &str = ". 3'? . . 1'' . 2'? . | . . 1''? . . 3' . 1'?";
const PATTER: &str = "x x? . x? x? . x . x? x? . x? x . x? .";
const HEEL: &str = ". . . . . . x . | . . . . . . . . . . . . x? x? x .";
const CLAP: &str = "x | . | . | .";

const FIRST_DROPS: Section = Section {
    chords: "Am | Am | Dm | Esus",
    lines: &[
        (DRIPS, DRIPPING),
        (PLUCKS, STALK),
        (
            BASS,
            "A2 - . E2? A2 . E2 . | A2 - . E2? A2 . C3 . | D2 - . A2? D2 . F2 . | E2 - . B1? E2 . E2 .",
        ),
        (RAIN, PATTER),
        (KICK, "x x?"),
    ],
};

const CHORDS: &str = "Am | Am | Dm | Am | F | Dm | Esus Em | Am";
const TUNE: &str = "
    E4 . A4 . C5 - . D5? | E5 . C5? . A4 - - . | F4 . A4 . D5 - . E5? | C5 . A4? . E4 - - . |
    A4 . C5 . F5 - - G5? | F5 . D5? . A4 - D5 F5? | E5 - . B4? G4 . B4 . | A4 - - . A4! . . .";
const BASS_LINE: &str = "
    A2 - . E2? A2 . E2 . | A2 - . E2? A2 . C3 . | D2 - . A2? D2 . F2 . | A2 - . E2? A2 . G2 . |
    F2 - . C2? F2 . A2 . | D2 - . A2? D2 . F2 . | E2 - . B1? E2 . G2 . | A2 - . E2? A1 - C2 E2";

const PUDDLES: Section = Section {
    chords: CHORDS,
    lines: &[
        (CLARINET, TUNE),
        (PLUCKS, STALK),
        (BASS, BASS_LINE),
        (RAIN, PATTER),
        (SNARE, HEEL),
        (KICK, "x x?"),
    ],
};

const BRIGHT_SPELL: Section = Section {
    chords: "F | G | C | Am | Dm | G | F | Esus",
    lines: &[
        (
            ACCORDION,
            "A5 - - G5? F5 - C5 - | D5 - - E5? G5 - - . | G5 - - E5? D5 - C5 - | E5 - - . |
             F5 - - E5? D5 - A4 - | B4 - - D5? G5 - - . | A5 - - G5? F5 - C5 D5? | E5 - - .",
        ),
        (DRIPS, "1 2? 3 1'? 2' 1'? 3 2?"),
        (STRINGS, "*"),
        (
            BASS,
            "F2 - - C2? F2 - . . | G2 - - D2? G2 - . . | C2 - - G2? C3 - . . | A2 - - E2? A2 - . . |
             D2 - - A2? D2 - . . | G2 - - D2? G2 - . . | F2 - - C2? F2 - . . | E2 . E2 . E2 . E2! .",
        ),
        (SNARE, ". | . | . | . | . | . | . | x? . x? . x? x? x x"),
        (KICK, "x"),
    ],
};

const DOWNPOUR: Section = Section {
    chords: CHORDS,
    lines: &[
        (CLARINET, TUNE),
        (DRIPS, DRIPPING),
        (BELLOWS, "* . * . * . *! ."),
        (PLUCKS, STALK),
        (BASS, BASS_LINE),
        (THUNDER, CLAP),
        (RAIN, PATTER),
        (SNARE, HEEL),
        (KICK, "x . . x? x . x? ."),
    ],
};
