//! "Paper Moons", for the lanterns: a slow night beat at 86 beats a minute.
//!
//! The tune has only the five notes that the pins ring on, so a marble that falls through them
//! seems to join in. A zither plays it, and the flute and the glasses drift above the roofs.

use crate::Pan;
use crate::instruments as band;
use crate::score::{Part, STRAIGHT, Score, Section};
use crate::units::{Decibels, Millis};

pub(crate) const PAPER_MOONS: Score = Score {
    bar: Millis(2_800),
    swing: STRAIGHT,
    voicings: &[
        ("Am7", "A3+C4+E4+G4"),
        ("C6", "G3+A3+C4+E4"),
        ("Dm7", "A3+C4+D4+F4"),
        ("Esus", "A3+D4+E4+G4"),
        ("Fmaj7", "F3+A3+C4+E4"),
        ("Gsus", "G3+A3+D4+G4"),
    ],
    form: &[KINDLING, PROCESSION, ALOFT, EMBERS, FESTIVAL],
};

const ZITHER: Part = Part::new(band::ZITHER, Decibels(-17.0)).pan(Pan(0.15)).reverb(0.35);
const RIPPLE: Part = Part::new(band::ZITHER, Decibels(-25.0)).pan(Pan(-0.45)).reverb(0.4);
const FLUTE: Part = Part::new(band::FLUTE, Decibels(-23.0)).pan(Pan(-0.1)).reverb(0.5);
const GLASSES: Part = Part::new(band::WINE_GLASS, Decibels(-27.0)).pan(Pan(0.3)).reverb(0.6);
const PIANO: Part = Part::new(band::ELECTRIC_PIANO, Decibels(-28.5)).reverb(0.3).strum(Millis(24));
const STRINGS: Part = Part::new(band::STRINGS, Decibels(-39.0)).reverb(0.4);
const BASS: Part = Part::new(band::BASS, Decibels(-22.5));
const KICK: Part = Part::new(band::KICK, Decibels(-17.5)).reverb(0.1);
const DRUM: Part = Part::new(band::BONGO, Decibels(-21.0)).pan(Pan(-0.3)).reverb(0.35);
const SNARE: Part = Part::new(band::SNARE, Decibels(-20.0)).reverb(0.35);
const HI_HAT: Part = Part::new(band::HI_HAT, Decibels(-20.0)).pan(Pan(0.3));
const GONG: Part = Part::new(band::CYMBAL, Decibels(-28.0)).reverb(0.6);

const RISING: &str = "1 2? 3 4? 1' 4? 3 2?";
const HEARTBEAT: &str = "x . . x? . x . . | x . . . . x . x?";
const BACKBEAT: &str = ". x . x";
const TICKING: &str = "x . x? . x . x? x? x . x? . x . x? .";
const MARCH: &str = ". | . . . . . . . . . . A2? . D3 D3? A2 .";
const STRIKE: &str = "x | . | . | . | . | . | . | .";

const KINDLING: Section = Section {
    chords: "Am7 | Gsus",
    lines: &[
        (RIPPLE, RISING),
        (PIANO, "*"),
        (BASS, "A2 - - A2? - E2 - . | G2 - - G2? - D2 - ."),
        (DRUM, MARCH),
        (HI_HAT, TICKING),
        (KICK, HEARTBEAT),
    ],
};

const CHORDS: &str = "Am7 | Fmaj7 | C6 | Gsus | Am7 | Fmaj7 | Dm7 Esus | Am7";
const TUNE: &str = "
    A4 - C5? D5 E5 - - G5? | E5 - D5? C5 A4 - - . | G4 - A4? C5 E5 - D5? C5? | D5 - - . |
    A4 - C5? D5 E5 - G5? A5 | - - G5? E5 C5 - - . | D5 - C5? A4 G4 - E4? G4? | A4 - - .";
const BASS_LINE: &str = "
    A2 - - A2? - E2 - . | F2 - - F2? - C2 - . | C2 - - C2? - G2 - . | G2 - - G2? - D2 - . |
    A2 - - A2? - E2 - . | F2 - - F2? - C2 - . | D2 - - D2? E2 - - . | A1 - - A2? - G2 - .";

const PROCESSION: Section = Section {
    chords: CHORDS,
    lines: &[
        (ZITHER, TUNE),
        (PIANO, "* | * | * | * | * | * | * * | *"),
        (BASS, BASS_LINE),
        (DRUM, MARCH),
        (SNARE, BACKBEAT),
        (HI_HAT, TICKING),
        (KICK, HEARTBEAT),
    ],
};

/// The lanterns are let go, and the flute climbs after them.
const ALOFT: Section = Section {
    chords: "Fmaj7 | Gsus | Esus | Am7 | Dm7 | C6 | Fmaj7 | Esus",
    lines: &[
        (
            FLUTE,
            "C5 - - - A4 - C5 - | D5 - - . | E5 - - - D5 - E5 G5 | E5 - - . |
             A5 - - G5 A5 - D5 - | E5 - - G5 E5 - C5 - | A4 - C5 - E5 - G5 - | E5 - - .",
        ),
        (RIPPLE, RISING),
        (STRINGS, "*"),
        (
            BASS,
            "F2 - - F2? - C2 - . | G2 - - G2? - D2 - . | E2 - - E2? - G2 - . | A2 - - A2? - E2 - . |
             D2 - - D2? - A2 - . | C2 - - C2? - G2 - . | F2 - - F2? - C2 - . | E2 - - E2? - G2 - .",
        ),
        (GONG, STRIKE),
        (SNARE, BACKBEAT),
        (HI_HAT, TICKING),
        (KICK, HEARTBEAT),
    ],
};

const EMBERS: Section = Section {
    chords: "Am7 | Fmaj7 | Dm7 | Esus",
    lines: &[
        (GLASSES, "E5 A5 | G5 E5 | D5 A4 | E5"),
        (RIPPLE, "1 . 3? . 1' . . 4?"),
        (PIANO, "*"),
        (BASS, "A2 | F2 | D2 | E2"),
        (DRUM, "A2 . . D3? | A2 . . D3? | A2 . . D3? | A2 . D3? D3? A2 D3? D3 D3"),
    ],
};

const FESTIVAL: Section = Section {
    chords: CHORDS,
    lines: &[
        (ZITHER, TUNE),
        (GLASSES, "E5? | A5? | G5? | A5? G5? | E5? | A5? | A5? G5? | E5?"),
        (RIPPLE, RISING),
        (STRINGS, "* | * | * | * | * | * | * * | *"),
        (BASS, BASS_LINE),
        (GONG, STRIKE),
        (DRUM, MARCH),
        (SNARE, BACKBEAT),
        (HI_HAT, TICKING),
        (KICK, HEARTBEAT),
    ],
};
