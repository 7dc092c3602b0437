//! "Second Helpings", for a cherry: the tiptoeing tune charges out in C major, at 180 beats a minute.
//!
//! A cherry lasts six bars, and the next takes the piece up where that left it, so it has no quiet
//! passage.

use crate::Pan;
use crate::instruments as band;
use crate::score::{OPEN_CHORDS, Part, STRAIGHT, Score, Section};
use crate::units::{Decibels, Millis};

pub(crate) const SECOND_HELPINGS: Score = Score {
    bar: Millis(1_328),
    swing: STRAIGHT,
    voicings: OPEN_CHORDS,
    form: &[CHARGE, CUTLERY, TABLES_TURNED, CUTLERY, CHARGE],
};

const HORNS: Part = Part::new(band::BRASS, Decibels(-22.0)).reverb(0.3);
const MARIMBA: Part = Part::new(band::MARIMBA, Decibels(-19.0)).pan(Pan(0.1)).reverb(0.3);
const LEAD_ORGAN: Part = Part::new(band::ORGAN, Decibels(-23.0)).reverb(0.3);
const ORGAN: Part = Part::new(band::ORGAN, Decibels(-32.0)).pan(Pan(-0.15)).reverb(0.2);
const BASS: Part = Part::new(band::BASS, Decibels(-22.0));
const KICK: Part = Part::new(band::KICK, Decibels(-19.5));
const SNARE: Part = Part::new(band::SNARE, Decibels(-22.5)).reverb(0.25);
const HI_HAT: Part = Part::new(band::HI_HAT, Decibels(-23.0));
const CYMBAL: Part = Part::new(band::CYMBAL, Decibels(-29.0)).reverb(0.3);

const SKANK: &str = ". 3'+4'+5' . 3'+4'+5' . 3'+4'+5' . 3'+4'+5'";
const BOUNCE: &str = "1 1'? 1 1'? 1 1'? 2 1'?";
const EIGHTHS: &str = "x? x x? x x? x x? x";
const BACKBEAT: &str = ". x . x | . x . x | . x . x | . . x . x? x x? x";
const FLOOR: &str = "x x? x x?";
const CRASH: &str = "x | . | . | .";

const CHARGE: Section = Section {
    chords: "C | C | F | C | F | Dm | G | C",
    lines: &[
        (
            HORNS,
            "C4 G4 C5 . D5 . E5 - | . D5 E5 . C5 - G4 . | . C5 F5 . G5 . A5 - | G5 - - F5? E5 . C5 . |
             . C5 F5 . A5 . G5 A5 | F5 - . D5 A4 - . . | . G4 B4 . D5 E5 D5 B4 | C5 . G4 . C5! - - -",
        ),
        (ORGAN, SKANK),
        (BASS, BOUNCE),
        (CYMBAL, CRASH),
        (HI_HAT, EIGHTHS),
        (SNARE, BACKBEAT),
        (KICK, FLOOR),
    ],
};

const CUTLERY: Section = Section {
    chords: "F | G | C | Am | F | G | C | G",
    lines: &[
        (
            MARIMBA,
            "A5 F5? C5 F5? A5 C6? A5 F5? | B5 G5? D5 G5? B5 . D6 . | C6 G5? E5 G5? C6 E6? C6 G5? | A5 . E5 . A5 . . . |
             F5 A5? C6 A5? F5 A5? C6 A5? | G5 B5? D6 B5? G5 A5? B5 D6? | E6 . C6 . G5 E5? C5 . | D5 G5? B5 . G5 . . .",
        ),
        (HORNS, "3+4+5? . . 3+4+5? . . . ."),
        (BASS, BOUNCE),
        (HI_HAT, EIGHTHS),
        (SNARE, BACKBEAT),
        (KICK, FLOOR),
    ],
};

const TABLES_TURNED: Section = Section {
    chords: "Am | F | C | G | Am | F | Dm | G",
    lines: &[
        (
            LEAD_ORGAN,
            "E5 - A5 . A5 G5 E5 . | F5 - A5 . C6 - A5 . | G5 - E5 . C5 D5 E5 G5 | D5 - - . |
             E5 - A5 . A5 B5 C6 . | C6 - A5 . F5 - A5 . | D6 - A5 . F5 G5 A5 . | B5 . G5 . D5 . B4 .",
        ),
        (MARIMBA, ". 3'? . 4'? . 5'? . 4'?"),
        (BASS, BOUNCE),
        (CYMBAL, CRASH),
        (HI_HAT, EIGHTHS),
        (SNARE, BACKBEAT),
        (KICK, FLOOR),
    ],
};
