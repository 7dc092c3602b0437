//! "Stop, Thief!", for the town: a rag on a saloon piano, with a street band that joins the chase.

use crate::Pan;
use crate::instruments as band;
use crate::score::{OPEN_CHORDS, Part, Score, Section};
use crate::units::{Decibels, Millis};

pub(crate) const STOP_THIEF: Score = Score {
    bar: super::BAR,
    swing: 0.56,
    voicings: OPEN_CHORDS,
    form: &[HIGH_STREET, BACK_ALLEY, BANDSTAND, HUE_AND_CRY],
};

const PIANO: Part = Part::new(band::SALOON_PIANO, Decibels(-19.0)).pan(Pan(0.1)).reverb(0.25);
const LEFT_HAND: Part =
    Part::new(band::SALOON_PIANO, Decibels(-27.0)).pan(Pan(-0.35)).reverb(0.2).strum(Millis(5));
const CLARINET: Part = Part::new(band::CLARINET, Decibels(-24.5)).pan(Pan(0.3)).reverb(0.3);
const HORNS: Part = Part::new(band::BRASS, Decibels(-23.5)).reverb(0.3);
const BANJO: Part = Part::new(band::BANJO, Decibels(-29.0)).pan(Pan(0.5)).strum(Millis(8));
const BASS: Part = Part::new(band::BASS, Decibels(-20.5));
const KICK: Part = Part::new(band::KICK, Decibels(-18.5));
const SNARE: Part = Part::new(band::SNARE, Decibels(-23.0)).reverb(0.2);
const BRUSH: Part = Part::new(band::SHAKER, Decibels(-22.0)).pan(Pan(-0.25)).reverb(0.15);
const CYMBAL: Part = Part::new(band::CYMBAL, Decibels(-29.0)).reverb(0.3);

const OOM: &str = "1 . 2 . | 1 . 2 1?";
const PAH: &str = ". . 3+4+5 . . . 3+4+5 3+4+5?";
const SHUFFLE: &str = "x . x x? x . x x?";
const BACKBEAT: &str = ". x . x | . x . x | . x . x | . . x . . x? x x";
const SPLASH: &str = "x | . | . | . | . | . | . | .";

pub(super) const CHORDS: &str = "C | C | F | F | C | Am | Dm G | C";
/// The tune of the whole ride.
pub(super) const TUNE: &str = "
    E5 G5 - E5? G5 - A5 G5? | E5 C5 - D5? E5 - . G4? | A4 C5 - A4? C5 - D5 C5? | F5 - A5 F5 - D5? C5 . |
    E5 G5 - E5? G5 - A5 G5? | C6! - A5 E5 - C5? D5 E5? | F5 A5 - F5? D5 B4 - D5? | C5 - G4? A4? C5! - E5? D5?";

const HIGH_STREET: Section = Section {
    chords: CHORDS,
    lines: &[(PIANO, TUNE), (LEFT_HAND, PAH), (BASS, OOM), (BRUSH, SHUFFLE), (KICK, "x x?")],
};

/// The clarinet runs off, and the piano calls after it.
const BACK_ALLEY: Section = Section {
    chords: "Am | Am | Em | Em | F | C | Dm | G",
    lines: &[
        (
            CLARINET,
            "A4 C5 E5 A5 - G5? E5 C5? | E5 - . . | G4 B4 E5 G5 - E5? D5 B4? | E5 - . . |
             A4 C5 F5 A5 - G5? F5 A5? | G5 E5 - C5? E5 - G5 . | F5 D5 - A4? D5 E5? F5 A5? | G5 - . .",
        ),
        (
            PIANO,
            ". | . . . E6? C6 A5? C6 . | . | . . . B5? G5 E5? G5 . | . | . | . | . . . G4 A4 B4 D5 F5",
        ),
        (LEFT_HAND, PAH),
        (BASS, OOM),
        (BRUSH, SHUFFLE),
        (SNARE, BACKBEAT),
        (KICK, "x x?"),
    ],
};

const BANDSTAND: Section = Section {
    chords: "F | F | C | C | Dm | Am | G | G",
    lines: &[
        (
            HORNS,
            "F4+A4 - - F4+A4? A4+C5 - . . | A4+D5 - A4+C5 F4+A4 - - . . | E4+G4 - - E4+G4? G4+C5 - . . |
             C5+E5 - G4+D5 G4+C5 - - . . | F4+D5 - - E5? A4+F5 - . . | C5+E5 - A4+C5 E4+A4 - - . . |
             G4+B4 . G4+B4 . A4+C5 . B4+D5 . | D5+G5! - . .",
        ),
        (PIANO, ". | . . . . . 3''? 4''? 5''?"),
        (BANJO, "3+4+5 . 3+4+5 3+4+5? 3+4+5 . 3+4+5 3+4+5?"),
        (BASS, "1 2? 1' 2?"),
        (CYMBAL, SPLASH),
        (SNARE, BACKBEAT),
        (KICK, "x x?"),
    ],
};

const HUE_AND_CRY: Section = Section {
    chords: CHORDS,
    lines: &[
        (PIANO, TUNE),
        (CLARINET, "C5 G4 | E4 G4 | F4 A4 | C5 A4 | G4 C5 | E5 C5 | A4 G4 | E4 G4"),
        (HORNS, ". | . . . . . . 3'+4'? ."),
        (LEFT_HAND, PAH),
        (BANJO, ". 3'+4'+5' . 3'+4'+5'? . 3'+4'+5' . 3'+4'+5'?"),
        (BASS, "1 2? 1' 2"),
        (CYMBAL, SPLASH),
        (BRUSH, SHUFFLE),
        (SNARE, BACKBEAT),
        (KICK, "x x?"),
    ],
};
