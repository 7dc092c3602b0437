//! "Ricochet", for playing Pegs: a shuffle at 125 beats a minute.
//!
//! The motif hops up and tumbles down in three off-beat bounces, like a ball. It has no sharps or
//! flats and stays mostly under C6, so the pegs' rising scale fits every chord and rings out above.
//! The lead changes hands in each section and rests in two of them, to keep five minutes fresh.

use crate::Pan;
use crate::instruments as band;
use crate::score::{Part, Score, Section};
use crate::units::{Decibels, Millis};

pub(crate) const RICOCHET: Score = Score {
    bar: Millis(1_920),
    swing: 0.6,
    voicings: &[
        ("C", "G3+C4+E4+G4"),
        ("Dm7", "A3+C4+D4+F4"),
        ("Em7", "G3+B3+D4+E4"),
        ("F", "A3+C4+F4+A4"),
        ("G", "G3+B3+D4+G4"),
        ("G7", "G3+B3+D4+F4"),
        ("Gsus", "G3+C4+D4+F4"),
        ("Am7", "A3+C4+E4+G4"),
    ],
    form: &[RUN_UP, BOUNCE, REBOUND, GLIDE, HOLLOW, CHASE, COAST, HOME_RUN],
};

const MARIMBA: Part = Part::new(band::MARIMBA, Decibels(-16.5)).pan(Pan(0.15)).reverb(0.2);
const RIPPLE: Part = Part::new(band::MARIMBA, Decibels(-23.0)).pan(Pan(0.45)).reverb(0.3);
const FLUTE: Part = Part::new(band::FLUTE, Decibels(-22.5)).pan(Pan(-0.1)).reverb(0.3);
const CLARINET: Part = Part::new(band::CLARINET, Decibels(-23.0)).pan(Pan(-0.25)).reverb(0.2);
const GUITAR: Part =
    Part::new(band::GUITAR, Decibels(-26.5)).pan(Pan(-0.45)).reverb(0.15).strum(Millis(6));
const PIANO: Part =
    Part::new(band::ELECTRIC_PIANO, Decibels(-28.5)).pan(Pan(0.2)).reverb(0.25).strum(Millis(8));
const STRINGS: Part = Part::new(band::STRINGS, Decibels(-40.0)).reverb(0.4);
const BASS: Part = Part::new(band::BASS, Decibels(-22.0));
const KICK: Part = Part::new(band::KICK, Decibels(-16.5));
const SNARE: Part = Part::new(band::SNARE, Decibels(-17.5)).reverb(0.15);
const RIM: Part = Part::new(band::RIM, Decibels(-17.5)).pan(Pan(-0.15)).reverb(0.25);
const BONGO: Part = Part::new(band::BONGO, Decibels(-20.5)).pan(Pan(0.5)).reverb(0.15);
const HI_HAT: Part = Part::new(band::HI_HAT, Decibels(-17.0)).pan(Pan(0.3));
const SHAKER: Part = Part::new(band::SHAKER, Decibels(-19.0)).pan(Pan(-0.35)).reverb(0.1);
const CYMBAL: Part = Part::new(band::CYMBAL, Decibels(-26.0)).reverb(0.2);

const SKANK: &str = ". . * . . *? * .";
const OFF_BEATS: &str = ". * . *? . * . . | . * . *? . * . *?";
const TWO_STEP: &str = "x . . . x . . . | x . . x? x . . .";
const BACKBEAT: &str = ". x . x | . x . x | . x . x | . . x . . x? x x?";
const TICKING: &str = "x x? x x? x x? x x?";
const PATTER: &str = ". . . C4? . G3 . . | . C4? . C4 . . G3 G3?";
const SPLASH: &str = "x | . | . | . | . | . | . | .";

const RUN_UP: Section = Section {
    chords: "C | Am7 | F | G",
    lines: &[
        (MARIMBA, ". | . | . | . . . . . G4? B4? D5"),
        (GUITAR, SKANK),
        (BASS, "C2 . . C3? G2 . C3 . | A2 . . A2? E2 . G2 . | F2 . . F2? C3 . A2 . | G2 F2 E2 D2"),
        (BONGO, PATTER),
        (KICK, TWO_STEP),
        (RIM, ". x . x"),
        (HI_HAT, TICKING),
    ],
};

/// The tune.
const BOUNCE: Section = Section {
    chords: "C | Am7 | F | G | C | Am7 | Dm7 G7 | C",
    lines: &[
        (
            MARIMBA,
            "E5 . G5 E5? . C5 . G4? | A4 C5? . E5 - - . .    |
             F5 . A5 F5? . C5 . A4? | B4 D5? . G5 - - . .    |
             E5 . G5 E5? . C5 . G4? | A4 C5? . E5 . G5 E5 C5? |
             F5 . E5 D5? . B4 . D5? | C5 - . . . . . .",
        ),
        (GUITAR, SKANK),
        (
            BASS,
            "C2 . . C3? G2 . C3 . | A2 . . A2? E2 . G2 . |
             F2 . . F2? C3 . A2 . | G2 . . G2? D2 . B1 . |
             C2 . . C3? G2 . C3 . | A2 . . A2? E2 . C2 . |
             D2 . . D2? G2 . B2 . | C3 . G2 . E2 . D2 .",
        ),
        (KICK, TWO_STEP),
        (SNARE, BACKBEAT),
        (HI_HAT, TICKING),
    ],
};

/// The tune again, with the motif climbing one step further.
const REBOUND_CHORDS: &str = "C | Am7 | F | G | Em7 | Am7 | Dm7 G7 | C";
const REBOUND_TUNE: &str = "
    E5 . G5 E5? . C5 . G4? | A4 C5? . E5 - - . .     |
    F5 . A5 F5? . C5 . A4? | B4 D5? . G5 - - . .     |
    G5 . B5 G5? . E5 . B4? | C5 E5? . A5 . G5 E5 C5? |
    D5 . F5 A5? . G5 . B4? | C5 - . G4? C5 . . .";
const REBOUND_BASS: &str = "
    C2 . . C3? G2 . C3 . | A2 . . A2? E2 . G2 . | F2 . . F2? C3 . A2 . | G2 . . G2? D2 . F2 . |
    E2 . . E2? B2 . G2 . | A2 . . A2? E2 . C2 . | D2 . . D2? G2 . B2 . | C3 . G2 . C2 . E2 .";

const REBOUND: Section = Section {
    chords: REBOUND_CHORDS,
    lines: &[
        (MARIMBA, REBOUND_TUNE),
        (
            CLARINET,
            ". | . . . . . A4 G4 E4 | F4 - . . | . . . . . B4 A4 G4 | E4 - - G4 | A4 - - . |
                    F4 - D4 - | E4 - . .",
        ),
        (GUITAR, SKANK),
        (BASS, REBOUND_BASS),
        (BONGO, PATTER),
        (KICK, TWO_STEP),
        (SNARE, BACKBEAT),
        (HI_HAT, TICKING),
    ],
};

const GLIDE_CHORDS: &str = "F | G | Em7 | Am7 | Dm7 | Em7 | F | Gsus G7";
const GLIDE_BASS: &str = "
    F2 - . F2? C3 . F2 . | G2 - . G2? D2 . G2 . | E2 - . E2? B2 . E2 . | A2 - . A2? E2 . C2 . |
    D2 - . D2? A2 . D2 . | E2 - . E2? B2 . E2 . | F2 - . F2? C3 . A2 . | G2 . G2 . D2 . G2 .";

/// Long notes for a change, rising in sequence.
const GLIDE: Section = Section {
    chords: GLIDE_CHORDS,
    lines: &[
        (
            FLUTE,
            "A4 - - C5 - - F5 - | D5 - - - - . B4 C5 | D5 - - B4 - - G4 - | C5 - - - - . A4 G4 |
             F4 - - A4 - - D5 - | G4 - - B4 - - E5 - | A4 - - C5 - - F5 - | G5 - - - - - . .",
        ),
        (RIPPLE, "1 3? 2 4? 1 3? 2 4?"),
        (GUITAR, ". *? . *?"),
        (STRINGS, "* | * | * | * | * | * | * | * *"),
        (BASS, GLIDE_BASS),
        (CYMBAL, SPLASH),
        (KICK, TWO_STEP),
        (SNARE, BACKBEAT),
        (SHAKER, TICKING),
    ],
};

/// The band thins out, and the motif echoes about in the minor.
const HOLLOW: Section = Section {
    chords: "Am7 | Am7 | F | F | Dm7 | Dm7 | Gsus | G7",
    lines: &[
        (
            MARIMBA,
            "C5 . E5 C5? . A4 . E4? | . | C5 . F5 C5? . A4 . F4? | . |
             D5 . F5 D5? . A4 . F4? | . | D5 . G5 D5? . C5 . G4? | B4? D5? F5 G5",
        ),
        (RIPPLE, ". | 2' . 3' 2'? . 1' . 3?"),
        (PIANO, "* - - - - *? - - | - - - *? - - . ."),
        (
            BASS,
            "A2 - - . | . . . E2? A2 . G2 . | F2 - - . | . . . C2? F2 . E2 . |
                D2 - - . | . . . A2? D2 . F2 . | G2 - - . | G2 G2? A2 G2",
        ),
        (BONGO, PATTER),
        (KICK, "x . . ."),
        (RIM, ". . x . | . . . . x . . x?"),
        (SHAKER, ". x? . x?"),
    ],
};

/// The motif upside down.
const CHASE: Section = Section {
    chords: "F | C | G | Am7 | F | C | Dm7 | G",
    lines: &[
        (
            CLARINET,
            "C5 . A4 C5 . F5 . E5 | - . C5 . G4 . . .  | B4 . G4 B4 . D5 . C5 | - . A4 . E4 . . . |
             C5 . A4 C5 . F5 . G5 | - . E5 . C5 . E5 . | F5 . D5 . A4 . C5 .  | B4 . D5 . G4 . . .",
        ),
        (RIPPLE, ". | . . . . . 2' 3' 4'"),
        (GUITAR, OFF_BEATS),
        (
            BASS,
            "F2 . A2 . C3 . D3 . | C3 . G2 . E2 . C2 . | G2 . B2 . D3 . B2 . | A2 . E2 . A2 . G2 . |
             F2 . A2 . C3 . D3 . | C3 . G2 . E2 . C2 . | D2 . F2 . A2 . F2 . | G2 . D2 . G2 . E2 .",
        ),
        (CYMBAL, SPLASH),
        (KICK, "x x? x x?"),
        (SNARE, BACKBEAT),
        (HI_HAT, "x? x x? x x? x x? x"),
    ],
};

/// No tune at all: the pegs have the floor.
const COAST: Section = Section {
    chords: GLIDE_CHORDS,
    lines: &[
        (PIANO, "* - . *? - . . . | * - . . . *? - ."),
        (RIPPLE, ". 2? 3 . 4 . 3? . | . 2? 3 . 1' . 4? 3?"),
        (GUITAR, ". *? . *?"),
        (BASS, GLIDE_BASS),
        (BONGO, PATTER),
        (KICK, TWO_STEP),
        (RIM, ". x . x"),
        (SNARE, ". | . | . | . | . | . | . | . . . x? x? x? x x"),
        (SHAKER, TICKING),
    ],
};

/// Everyone, with the flute holding a quiet line under the tune.
const HOME_RUN: Section = Section {
    chords: REBOUND_CHORDS,
    lines: &[
        (MARIMBA, REBOUND_TUNE),
        (
            FLUTE,
            "G4? - - . | A4? - C5? - | A4? - - . | G4? - B4? - | B4? - - . | C5? - A4? - |
                 A4? - G4? - | G4? - - .",
        ),
        (GUITAR, OFF_BEATS),
        (STRINGS, "* | * | * | * | * | * | * * | *"),
        (BASS, REBOUND_BASS),
        (BONGO, PATTER),
        (CYMBAL, SPLASH),
        (KICK, "x x? x x?"),
        (SNARE, BACKBEAT),
        (HI_HAT, TICKING),
    ],
};
