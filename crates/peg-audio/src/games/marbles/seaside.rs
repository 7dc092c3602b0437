//! "Sea Glass", for the seaside: a calypso at 115 beats a minute.
//!
//! Tune and bass both split the bar as three, three and two. The steel pan calls and the flute
//! answers, and in the middle the tide goes out and leaves the drums.

use crate::Pan;
use crate::instruments as band;
use crate::score::{Part, STRAIGHT, Score, Section, TRIADS};
use crate::units::{Decibels, Millis};

pub(crate) const SEA_GLASS: Score = Score {
    bar: Millis(2_080),
    swing: STRAIGHT,
    voicings: TRIADS,
    form: &[BOARDWALK, PROMENADE, BREAKERS, LOW_TIDE, HIGH_TIDE],
};

const PAN: Part = Part::new(band::STEEL_PAN, Decibels(-18.5)).pan(Pan(0.1)).reverb(0.3);
const LOW_PANS: Part = Part::new(band::STEEL_PAN, Decibels(-27.0)).pan(Pan(0.45)).reverb(0.3);
const FLUTE: Part = Part::new(band::FLUTE, Decibels(-23.5)).pan(Pan(-0.2)).reverb(0.35);
const GUITAR: Part =
    Part::new(band::GUITAR, Decibels(-26.0)).pan(Pan(-0.45)).reverb(0.15).strum(Millis(9));
const PIANO: Part = Part::new(band::ELECTRIC_PIANO, Decibels(-27.0)).reverb(0.35).strum(Millis(20));
const BASS: Part = Part::new(band::BASS, Decibels(-22.0));
const KICK: Part = Part::new(band::KICK, Decibels(-18.0));
const CONGAS: Part = Part::new(band::BONGO, Decibels(-22.0)).pan(Pan(0.35)).reverb(0.15);
const SNARE: Part = Part::new(band::SNARE, Decibels(-22.0)).reverb(0.2);
const SHAKER: Part = Part::new(band::SHAKER, Decibels(-21.0)).pan(Pan(-0.3)).reverb(0.1);
const SURF: Part = Part::new(band::CYMBAL, Decibels(-27.0)).reverb(0.5);

const STRUM: &str = ". . * *? . . * . . . * *? . . * .";
const TUMBAO: &str = ". . G3? . . . C4 C4? . . G3? . . . E3 E3?";
const SOCA: &str = ". . . x . . x? . . . . x . . x? .";
const SIFT: &str = "x . x? x? x . x? x? x . x? x? x . x? x?";
const WAVE: &str = "x | . | . | .";

const BOARDWALK: Section = Section {
    chords: "C | F | C | G",
    lines: &[
        (LOW_PANS, "1' . . 2' . . 3' ."),
        (GUITAR, STRUM),
        (BASS, "C2 - . E2 - . G2 . | F2 - . A2 - . C3 . | C2 - . E2 - . G2 . | G2 - . D2 - . G2 ."),
        (CONGAS, TUMBAO),
        (SHAKER, SIFT),
        (KICK, "x x?"),
    ],
};

const CHORDS: &str = "C | F | G | C | Am | Dm | G | C";
const TUNE: &str = "
    G4 . . C5 . . E5 G5? | A5 . . F5 . . C5 . | B4 . . D5 . . G5 F5? | E5 C5? . G4 . . . . |
    A4 . . C5 . . E5 A5? | F5 . . D5 . . A4 . | G4 B4? . D5 . F5 . D5? | C5 . . C5? C5 . . .";
const BASS_LINE: &str = "
    C2 - . E2 - . G2 . | F2 - . A2 - . F2 . | G2 - . D2 - . G2 . | C3 - . G2 - . E2 . |
    A2 - . E2 - . C2 . | D2 - . F2 - . A2 . | G2 - . D2 - . G2 . | C2 - . G2 C3 . . .";

const PROMENADE: Section = Section {
    chords: CHORDS,
    lines: &[
        (PAN, TUNE),
        (GUITAR, STRUM),
        (BASS, BASS_LINE),
        (CONGAS, TUMBAO),
        (SHAKER, SIFT),
        (KICK, "x x?"),
    ],
};

/// The flute takes long breaths, and the pan fills the gaps with rolls.
const BREAKERS: Section = Section {
    chords: "F | G | Em | Am | Dm | Em | F | G",
    lines: &[
        (
            FLUTE,
            "C5 - - F5 - - E5 F5 | D5 - - . | B4 - - E5 - - D5 E5 | C5 - - . |
             A4 - - D5 - - F5 - | G5 - - E5 - - B4 - | C5 - - F5 - - A5 - | G5 - - .",
        ),
        (LOW_PANS, "1' . . 2' . . 3' . | . . . . . . . . 3' 3'? 3' 3'? 2' . 1' ."),
        (GUITAR, STRUM),
        (
            BASS,
            "F2 - . A2 - . F2 . | G2 - . D2 - . G2 . | E2 - . G2 - . E2 . | A2 - . E2 - . C2 . |
             D2 - . F2 - . D2 . | E2 - . G2 - . E2 . | F2 - . A2 - . F2 . | G2 - . D2 - . G2 .",
        ),
        (SURF, WAVE),
        (SNARE, SOCA),
        (SHAKER, SIFT),
        (KICK, "x x? x x?"),
    ],
};

const LOW_TIDE: Section = Section {
    chords: "Am | Am | F | F | Dm | Dm | G | G",
    lines: &[
        (PIANO, "* - - *? - - - - | - - - . . . *? -"),
        (LOW_PANS, ". | 3' . . 2' . . 1' . | . | 1' . . 2' . 3' . 1''?"),
        (
            BASS,
            "A2 - - . | . . . E2 - . G2 . | F2 - - . | . . . C2 - . F2 . |
             D2 - - . | . . . A2 - . F2 . | G2 - - . | G2 . . G2 . . D2 .",
        ),
        (SURF, WAVE),
        (CONGAS, "C4 . . G3? . . E3 . . . G3 G3? . C4? E3 ."),
        (SNARE, ". | . | . | . | . | . | . | . . x? . x? x? x x"),
        (SHAKER, ". x? . x?"),
        (KICK, "x"),
    ],
};

const HIGH_TIDE: Section = Section {
    chords: CHORDS,
    lines: &[
        (PAN, TUNE),
        (LOW_PANS, ". *? . *? . *? . *?"),
        (FLUTE, "G4? | A4? | G4? | . . . . . C5 D5 E5 | C5? | A4? | G4? - D5? - | E5? - - ."),
        (GUITAR, STRUM),
        (BASS, BASS_LINE),
        (SURF, WAVE),
        (CONGAS, TUMBAO),
        (SNARE, SOCA),
        (SHAKER, SIFT),
        (KICK, "x x? x x?"),
    ],
};
