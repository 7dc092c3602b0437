//! "Porch Light", for the menus and the designer: a lazy stroll at 91 beats a minute.
//!
//! The motif is a long note, a skip up, a drop below and a step home. A music box hints at it, the
//! vibraphone takes it through the chords twice, the flute wanders off, then brings the tune home.

use crate::Pan;
use crate::instruments as band;
use crate::score::{Part, Score, Section};
use crate::units::{Decibels, Millis};

pub(crate) const PORCH_LIGHT: Score = Score {
    bar: Millis(2_640),
    swing: 0.57,
    // Rootless and close together, so that each chord melts into the next above the bass.
    voicings: &[
        ("Cmaj9", "G3+B3+D4+E4"),
        ("C6", "G3+A3+C4+E4"),
        ("C9", "G3+Bb3+D4+E4"),
        ("Dm7", "F3+A3+C4+D4"),
        ("D9", "F#3+A3+C4+E4"),
        ("Em7", "G3+B3+D4+E4"),
        ("Fmaj9", "A3+C4+E4+G4"),
        ("Fm6", "Ab3+C4+D4+F4"),
        ("Gsus", "F3+A3+C4+D4"),
        ("G7", "F3+G3+B3+D4"),
        ("G13", "F3+A3+B3+E4"),
        ("Am7", "G3+A3+C4+E4"),
        ("A7", "G3+A3+C#4+E4"),
    ],
    form: &[DUSK, QUESTION, ANSWER, WANDER, HOMECOMING],
};

const VIBES: Part = Part::new(band::VIBRAPHONE, Decibels(-18.5)).pan(Pan(0.1)).reverb(0.3);
const FLUTE: Part = Part::new(band::FLUTE, Decibels(-21.5)).pan(Pan(-0.15)).reverb(0.35);
const CLARINET: Part = Part::new(band::CLARINET, Decibels(-28.0)).pan(Pan(-0.4)).reverb(0.3);
const CHIMES: Part = Part::new(band::MUSIC_BOX, Decibels(-19.5)).pan(Pan(0.3)).reverb(0.55);
const PIANO: Part =
    Part::new(band::ELECTRIC_PIANO, Decibels(-26.0)).pan(Pan(-0.2)).reverb(0.25).strum(Millis(11));
const GUITAR: Part = Part::new(band::GUITAR, Decibels(-24.0)).pan(Pan(0.4)).reverb(0.3);
const STRINGS: Part = Part::new(band::STRINGS, Decibels(-38.0)).reverb(0.5);
const BASS: Part = Part::new(band::BASS, Decibels(-20.5));
const KICK: Part = Part::new(band::KICK, Decibels(-19.0));
const RIM: Part = Part::new(band::RIM, Decibels(-19.0)).pan(Pan(-0.2)).reverb(0.3);
const SHAKER: Part = Part::new(band::SHAKER, Decibels(-21.0)).pan(Pan(0.4)).reverb(0.15);

const COMPING: &str = "* - - *? - - . . | * - . *? - . *? .";
const HEARTBEAT: &str = "x . . x? x . . .";
const CLAVE: &str = ". . x . . x? . . | x? . . x . . x .";
const SHUFFLE: &str = "x? x? x x? x? x? x x?";

const DUSK: Section = Section {
    chords: "Cmaj9 | Fmaj9 | Cmaj9 | Gsus G7",
    lines: &[
        (CHIMES, "E5 - - G5 D5 - E5 - | . . . . . A5? C6? E6? | G5 - - B5 E5 - G5 - | D5 . . ."),
        (PIANO, "* | * | * | * *"),
        (GUITAR, ". 1? 2? 4 . 3? 2? ."),
        (STRINGS, "* | * | * | * *"),
        (BASS, "C2 - - G2? | F2 - - G2? | C2 - - E2? | G2 - G2? B1"),
        (SHAKER, ". x? . x?"),
    ],
};

/// The tune, ending on an open chord.
const QUESTION: Section = Section {
    chords: "Cmaj9 | Am7 | Dm7 | G13 | Em7 | A7 | Dm7 | Gsus G7",
    lines: &[
        (
            VIBES,
            "E5 - - G5? D5 - E5 - | C5 - - - . E4? A4? C5 |
             D5 - - F5? C5 - D5 - | B4 - - - . G4? B4? D5 |
             G5 - - B5? E5 - G5 - | E5 - - C#5? A4 - G5 - |
             F5 - - E5? D5 - A4 - | C5 - - - B4 - . .",
        ),
        (PIANO, "* - - *? - - . . | * - . *? - . *? . | * - - *? - - . . | * - - . *? - - ."),
        (
            BASS,
            "C2 - - G2? G2 - - . | A2 - - E2? E2 - - . |
             D2 - - A2? A2 - - . | G2 - - D2? G2 - F2 - |
             E2 - - B2? B2 - - . | A2 - - E2? E2 - C#2 - |
             D2 - - A2? A2 - - . | G2 - - D2? G2 - B1 -",
        ),
        (KICK, HEARTBEAT),
        (RIM, ". . . x?"),
        (SHAKER, SHUFFLE),
    ],
};

/// The tune again, now leaning on a borrowed minor chord on its way home.
const ANSWER_CHORDS: &str = "Cmaj9 | Am7 | Dm7 | G13 | C9 | Fmaj9 Fm6 | Gsus G7 | C6";
const ANSWER_TUNE: &str = "
    E5 - - G5? D5 - E5 -  | C5 - - - . E4? A4? C5 |
    D5 - - F5? C5 - D5 -  | B4 - - - . G4? B4? D5 |
    G5 - - Bb5? E5 - G5 - | A5 - - G5? Ab5 - F5 - |
    G5 - - C5? D5 - B4 -  | C5 - - - - - . .";
const ANSWER_COMPING: &str = "
    * - - *? - - . . | * - . *? - . *? . | * - - *? - - . . | * - . *? - . *? . |
    * - - *? - - . . | * - - . * - - .   | * - - . *? - - . | *";
const ANSWER_BASS: &str = "
    C2 - - G2? G2 - - .  | A2 - - E2? E2 - - . | D2 - - A2? A2 - - .  | G2 - - D2? G2 - B1 - |
    C2 - - G2? C3 - E2 - | F2 - - C3? F2 - - . | G2 - - D2? G2 - - .  | C2 - - G2? C3 - G2 -";
const ANSWER_STRINGS: &str = "* | * | * | * | * | * * | * * | *";

const ANSWER: Section = Section {
    chords: ANSWER_CHORDS,
    lines: &[
        (VIBES, ANSWER_TUNE),
        (CLARINET, "G4 | A4 G4 | F4 | E4 D4 | E4 G4 | A4 Ab4 | G4 F4 | E4 - - ."),
        (CHIMES, ". | . | . | . | . | . | . | . . G5? A5? C6? E6? . ."),
        (PIANO, ANSWER_COMPING),
        (BASS, ANSWER_BASS),
        (KICK, HEARTBEAT),
        (RIM, CLAVE),
        (SHAKER, SHUFFLE),
    ],
};

/// The bridge grows out of the three notes that led up to each phrase of the tune.
const WANDER: Section = Section {
    chords: "Fmaj9 | Fm6 | Em7 | Am7 | D9 | D9 | Gsus | G7",
    lines: &[
        (
            FLUTE,
            ". A4 C5 E5 G5 - - -  | F5 - - D5 C5 - - .   |
             . G4 B4 D5 G5 - - -  | E5 - - C5 A4 - - .   |
             . F#4 A4 C5 E5 - - - | F#5 - - E5 D5 - A4 - |
             C5 - - D5 F5 - A5 -  | G5 - - - - - . .",
        ),
        (GUITAR, "1 2? 3? 4 2? 3? 4 3?"),
        (PIANO, COMPING),
        (STRINGS, "*"),
        (
            BASS,
            "F2 - C3 - | F2 - Ab2 F2 | E2 - B2 - | A2 - E2 - | D2 - A2 - | D3 A2 F#2 D2 |
                G2 - D2 - | G2 F2 D2 B1",
        ),
        (KICK, "x . x? ."),
        (SHAKER, SHUFFLE),
    ],
};

const HOMECOMING: Section = Section {
    chords: ANSWER_CHORDS,
    lines: &[
        (FLUTE, ANSWER_TUNE),
        (
            CHIMES,
            ". | . . 2''? 3''? 4''? . . . | . | . . 2''? 3''? 4''? . . . | . | . | . |
                  . . 4''? 3''? 2''? 1''? . .",
        ),
        (GUITAR, ". 1? 2? 4 . 3? 2? ."),
        (PIANO, ANSWER_COMPING),
        (STRINGS, ANSWER_STRINGS),
        (BASS, ANSWER_BASS),
        (KICK, HEARTBEAT),
        (RIM, CLAVE),
        (SHAKER, SHUFFLE),
    ],
};
