//! "Over the Stile", for the morning: a jig with two beats a second, one for each tile at 1x.
//!
//! The tune skips up its chord and steps back down. The flute leads, the harp answers, and wood
//! blocks trot under both.

use crate::Pan;
use crate::instruments as band;
use crate::score::{Part, STRAIGHT, Score, Section, TRIADS};
use crate::units::{Decibels, Millis};

pub(crate) const OVER_THE_STILE: Score = Score {
    bar: Millis(1_000),
    swing: STRAIGHT,
    voicings: TRIADS,
    form: &[STABLE_DOOR, TROT, CANTER, GRAZING, HOMEWARD],
};

const FLUTE: Part = Part::new(band::FLUTE, Decibels(-21.5)).pan(Pan(0.1)).reverb(0.3);
const HARP: Part = Part::new(band::HARP, Decibels(-18.5)).pan(Pan(-0.15)).reverb(0.35);
const RIPPLE: Part = Part::new(band::HARP, Decibels(-27.0)).pan(Pan(0.45)).reverb(0.35);
const CLARINET: Part = Part::new(band::CLARINET, Decibels(-28.0)).pan(Pan(-0.3)).reverb(0.3);
const GUITAR: Part =
    Part::new(band::GUITAR, Decibels(-28.0)).pan(Pan(-0.45)).reverb(0.15).strum(Millis(9));
const STRINGS: Part = Part::new(band::STRINGS, Decibels(-38.0)).reverb(0.4);
const BASS: Part = Part::new(band::BASS, Decibels(-21.5));
const KICK: Part = Part::new(band::KICK, Decibels(-19.0));
const HOOVES: Part = Part::new(band::WOOD_BLOCK, Decibels(-25.0)).pan(Pan(0.4)).reverb(0.2);
const JINGLES: Part = Part::new(band::SHAKER, Decibels(-22.0)).pan(Pan(-0.25)).reverb(0.15);
const SNARE: Part = Part::new(band::SNARE, Decibels(-23.0)).reverb(0.2);
const CYMBAL: Part = Part::new(band::CYMBAL, Decibels(-29.0)).reverb(0.3);

const LILT: &str = "* - *? * - *?";
const CLIP_CLOP: &str = "D5 . G4? A4 . G4?";
const HARNESS: &str = "x . x? x x? x?";
const SPLASH: &str = "x | . | . | . | . | . | . | .";

const STABLE_DOOR: Section = Section {
    chords: "C | C | F | G",
    lines: &[
        (RIPPLE, "1 2? 3? 1' 3? 2?"),
        (GUITAR, LILT),
        (BASS, "C2 G2? | C2 G2? | F2 C2? | G2 D2?"),
        (HOOVES, CLIP_CLOP),
        (KICK, "x x?"),
    ],
};

const CHORDS: &str = "C | C | F | C | Am | Am | Dm | G | C | C | F | Am | Dm | G | C | C";
const TUNE: &str = "
    G4 - C5? E5 - G5? | E5 D5? C5? G4 - . | A4 - C5? F5 - A5? | G5 - E5? C5 - . |
    A4 - C5? E5 - A5? | G5 E5? D5? C5 - E5? | D5 E5? F5? A5 - F5? | D5 - - - - . |
    G4 - C5? E5 - G5? | E5 D5? C5? G5 - . | A5 - G5? F5 G5? A5? | E5 - C5? A4 - . |
    F5 E5? D5? A5 - F5? | D5 - G4? B4 - D5? | C5 - E5? G5 - E5? | C5 - - . . .";
const BASS_LINE: &str = "
    C2 G2? | C2 E2? | F2 A2? | C2 G2? | A2 E2? | A2 C2? | D2 F2? | G2 D2? |
    C2 G2? | C2 E2? | F2 C2? | A2 E2? | D2 F2? | G2 D2? | C2 G2? | C2 G2?";

const TROT: Section = Section {
    chords: CHORDS,
    lines: &[(FLUTE, TUNE), (GUITAR, LILT), (BASS, BASS_LINE), (HOOVES, CLIP_CLOP), (KICK, "x x?")],
};

/// The harp runs away with it.
const CANTER: Section = Section {
    chords: "Am | Em | F | C | Dm | Am | F | G | Am | Em | F | C | Dm | F | G | G",
    lines: &[
        (
            HARP,
            "A5 E5? C5? A4 C5? E5? | G5 E5? B4? G4 - . | F5 C5? A4? F4 A4? C5? | E5 - D5? C5 - . |
             D5 F5? A5? F5 E5? D5? | C5 E5? A5? E5 - . | F5 G5? A5? C6 - A5?   | G5 - D5? B4 - . |
             A5 E5? C5? A4 C5? E5? | G5 E5? B4? G4 - . | F5 C5? A4? F4 A4? C5? | E5 - G5? C6 - . |
             A5 F5? D5? A4 D5? F5? | A5 G5? F5? C5 - . | B4 D5? G5? B5 - A5?   | G5 - - . . .",
        ),
        (GUITAR, LILT),
        (
            BASS,
            "A2 E2? | E2 G2? | F2 C2? | C2 E2? | D2 F2? | A2 E2? | F2 A2? | G2 D2? |
             A2 E2? | E2 G2? | F2 C2? | C2 E2? | D2 A2? | F2 A2? | G2 D2? | G2 .",
        ),
        (CYMBAL, SPLASH),
        (JINGLES, HARNESS),
        (SNARE, ". x"),
        (KICK, "x x?"),
    ],
};

const GRAZING: Section = Section {
    chords: "F | F | C | C | Dm | Dm | G | G",
    lines: &[
        (CLARINET, "A4! | C5! A4! | G4! | E4! . | F4! | A4! D5! | B4! | G4! ."),
        (RIPPLE, "1 2? 3? 1' 2'? 3'? | 1'' 3'? 2'? 1' . ."),
        (STRINGS, "* | -"),
        (BASS, "F2 | - | C2 | - | D2 | - | G2 | G2 D2?"),
        (HOOVES, "D5 . . A4? . ."),
        (SNARE, ". | . | . | . | . | . | . | x? x? x? x x? x"),
    ],
};

const HOMEWARD: Section = Section {
    chords: CHORDS,
    lines: &[
        (FLUTE, TUNE),
        (
            CLARINET,
            "E4 | G4 E4 | F4 | E4 G4 | E4 | A4 G4 | F4 | G4 B4 |
             C5 | G4 E4 | F4 A4 | C5 A4 | A4 F4 | G4 D4 | E4 | - .",
        ),
        (RIPPLE, "1' 2'? 3'? 1'' 3'? 2'?"),
        (GUITAR, LILT),
        (BASS, BASS_LINE),
        (CYMBAL, SPLASH),
        (HOOVES, CLIP_CLOP),
        (JINGLES, HARNESS),
        (SNARE, ". x"),
        (KICK, "x x?"),
    ],
};
