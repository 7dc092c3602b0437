//! "Long Shadows", for the sunset: a loping trail song at 90 beats a minute.
//!
//! A guitar picks, the hooves drag a little behind the beat, and the tune is whistled, and then
//! handed to the vibraphone as the light goes.

use crate::Pan;
use crate::instruments as band;
use crate::score::{Part, Score, Section};
use crate::units::{Decibels, Millis};

pub(crate) const LONG_SHADOWS: Score = Score {
    bar: Millis(2_664),
    swing: 0.64,
    voicings: &[
        ("Am7", "A3+C4+E4+G4"),
        ("C6", "G3+C4+E4+A4"),
        ("Dm7", "A3+C4+D4+F4"),
        ("Em7", "G3+B3+D4+E4"),
        ("F6", "F3+A3+C4+D4"),
        ("G", "G3+B3+D4+G4"),
    ],
    form: &[SADDLING, TRAIL, AFTERGLOW, LAMPS_LIT],
};

const WHISTLE: Part = Part::new(band::FLUTE, Decibels(-22.5)).pan(Pan(0.1)).reverb(0.45);
const VIBES: Part = Part::new(band::VIBRAPHONE, Decibels(-21.5)).pan(Pan(-0.1)).reverb(0.4);
const MOUTH_ORGAN: Part = Part::new(band::ACCORDION, Decibels(-30.0)).pan(Pan(0.35)).reverb(0.35);
const PICKING: Part = Part::new(band::GUITAR, Decibels(-22.0)).pan(Pan(-0.4)).reverb(0.25);
const PIANO: Part = Part::new(band::ELECTRIC_PIANO, Decibels(-30.0)).reverb(0.3).strum(Millis(20));
const STRINGS: Part = Part::new(band::STRINGS, Decibels(-39.0)).reverb(0.4);
const BASS: Part = Part::new(band::BASS, Decibels(-22.0));
const KICK: Part = Part::new(band::KICK, Decibels(-19.0));
const HOOVES: Part = Part::new(band::WOOD_BLOCK, Decibels(-25.0)).pan(Pan(0.45)).reverb(0.3);
const BRUSH: Part = Part::new(band::SHAKER, Decibels(-20.0)).pan(Pan(-0.2)).reverb(0.2);
const RIM: Part = Part::new(band::RIM, Decibels(-23.0)).reverb(0.3);

const PICK: &str = "1 3? 2 4? 1 3? 2 4?";
const AMBLE: &str = "D5 G4? A4 . D5 G4? A4 G4?";
const BACKBEAT: &str = ". x . x";

const SADDLING: Section = Section {
    chords: "C6 | F6 G",
    lines: &[(PICKING, PICK), (BASS, "C2 - G2 A2? | F2 - G2 -"), (HOOVES, AMBLE), (KICK, "x x?")],
};

const CHORDS: &str = "C6 | Am7 | F6 | C6 | Em7 | Am7 | Dm7 G | C6";
const TUNE: &str = "
    G4 - C5 D5? E5 - - G5? | E5 - - D5? C5 - A4 . | A4 - C5 D5? F5 - A5 - | G5 - - . |
    G5 - E5 D5? B4 - D5 E5? | C5 - - A4? E5 - - . | F5 - D5 A4? B4 - D5 - | C5 - - .";
const BASS_LINE: &str = "
    C2 - G2 E2? | A2 - E2 G2? | F2 - C2 D2? | C2 - G2 C2? |
    E2 - B1 E2? | A2 - E2 C2? | D2 - G2 -   | C2 G2? C2 G2?";

const TRAIL: Section = Section {
    chords: CHORDS,
    lines: &[
        (WHISTLE, TUNE),
        (PICKING, PICK),
        (BASS, BASS_LINE),
        (HOOVES, AMBLE),
        (BRUSH, BACKBEAT),
        (KICK, "x x?"),
    ],
};

const AFTERGLOW: Section = Section {
    chords: "F6 | Em7 | Dm7 | Am7 | F6 | G",
    lines: &[
        (
            VIBES,
            "A5 - - G5? F5 C5? D5 - | G5 - - E5? D5 B4? E5 - | F5 - - E5? D5 A4? C5 D5? | E5 - - . |
             A4 C5? D5 F5? A5 - C6 A5? | G5 - D5 .",
        ),
        (PIANO, "* - - *? - - - ."),
        (STRINGS, "*"),
        (BASS, "F2 - - C2? | E2 - - G2? | D2 - - F2? | A2 - - G2? | F2 - - A2? | G2 - D2 G2?"),
        (BRUSH, "x? . x x? x? . x x?"),
        (KICK, "x"),
    ],
};

const LAMPS_LIT: Section = Section {
    chords: CHORDS,
    lines: &[
        (VIBES, TUNE),
        (MOUTH_ORGAN, "E4 G4 | A4 E4 | F4 A4 | . E5 D5 C5 | B4 G4 | A4 G4 | A4 G4 | . G4 E4 ."),
        (PICKING, PICK),
        (PIANO, ". *? . *?"),
        (BASS, BASS_LINE),
        (HOOVES, AMBLE),
        (RIM, BACKBEAT),
        (BRUSH, "x? . x x? x? . x x?"),
        (KICK, "x x?"),
    ],
};
