//! "Cat's Eye", for the workshop and the glasshouse: a clockwork waltz in A minor.
//!
//! The motif rolls down one side of its chord and up the other, like a marble in a bowl, and each
//! time starts a step lower. The drums are a clock and a brush, which leave room for the clicks.

use crate::Pan;
use crate::instruments as band;
use crate::score::{Part, STRAIGHT, Score, Section, TRIADS};
use crate::units::{Decibels, Millis};

pub(crate) const CATS_EYE: Score = Score {
    bar: Millis(1_200),
    swing: STRAIGHT,
    voicings: TRIADS,
    form: &[WINDING, ROLLING, SPINNING, UNDER_GLASS, ROLLING_HOME],
};

const MUSIC_BOX: Part = Part::new(band::MUSIC_BOX, Decibels(-19.0)).pan(Pan(0.15)).reverb(0.35);
const COGS: Part = Part::new(band::MUSIC_BOX, Decibels(-27.0)).pan(Pan(0.45)).reverb(0.4);
const ACCORDION: Part = Part::new(band::ACCORDION, Decibels(-23.0)).pan(Pan(-0.1)).reverb(0.25);
const BELLOWS: Part = Part::new(band::ACCORDION, Decibels(-33.0)).pan(Pan(0.3)).reverb(0.2);
const GLASSES: Part = Part::new(band::WINE_GLASS, Decibels(-24.0)).reverb(0.55);
const CLARINET: Part = Part::new(band::CLARINET, Decibels(-28.0)).pan(Pan(-0.3)).reverb(0.25);
const PLUCKS: Part =
    Part::new(band::PIZZICATO, Decibels(-23.0)).pan(Pan(-0.4)).reverb(0.3).strum(Millis(7));
const STRINGS: Part = Part::new(band::STRINGS, Decibels(-38.0)).reverb(0.4);
const BASS: Part = Part::new(band::BASS, Decibels(-20.5));
const KICK: Part = Part::new(band::KICK, Decibels(-19.0));
const CLOCK: Part = Part::new(band::BONGO, Decibels(-27.0)).pan(Pan(0.5)).reverb(0.2);
const BRUSH: Part = Part::new(band::SHAKER, Decibels(-20.0)).pan(Pan(-0.25)).reverb(0.15);
const CYMBAL: Part = Part::new(band::CYMBAL, Decibels(-29.0)).reverb(0.3);

const PAH_PAH: &str = ". * *?";
const TICK_TOCK: &str = ". A4 D4?";
const SWISH: &str = ". . x . x? . | . . x x? x .";
const SPLASH: &str = "x | . | . | . | . | . | . | .";

const WINDING: Section = Section {
    chords: "Am | Am | F | Esus",
    lines: &[
        (COGS, "1' 2'? 3' 2'? 3' 2'?"),
        (PLUCKS, PAH_PAH),
        (BASS, "A2 - . | E2 - . | F2 - . | E2 - E2?"),
        (CLOCK, TICK_TOCK),
        (KICK, "x"),
    ],
};

const CHORDS: &str = "Am | Am | Dm | Dm | G | G | C | C | F | F | Dm | Dm | Em | Em | Am | Am";
const TUNE: &str = "
    E5 - - C5? A4 C5? | E5 A5 G5 | F5 - - D5? A4 D5? | F5 - . |
    D5 - - B4? G4 B4? | D5 G5 F5 | E5 - - C5? G4 C5? | E5 - . |
    C5 - - A4? F4 A4? | C5 F5 E5 | D5 - - E5? F5 A5? | G5 F5 D5 |
    E5 - - D5? B4 G4? | B4 E5 G4 | A4 - -            | . . . A4? C5? D5?";
const BASS_LINE: &str = "
    A2 - . | E2 - . | D2 - . | A2 - F2? | G2 - . | D2 - . | C2 - . | G2 - E2? |
    F2 - . | C2 - . | D2 - . | F2 - D2? | E2 - . | B1 - . | A1 - . | A2 G2? E2?";

const ROLLING: Section = Section {
    chords: CHORDS,
    lines: &[
        (MUSIC_BOX, TUNE),
        (PLUCKS, PAH_PAH),
        (BASS, BASS_LINE),
        (CLOCK, TICK_TOCK),
        (KICK, "x | x?"),
    ],
};

/// The accordion swings out into the major.
const SPINNING: Section = Section {
    chords: "F | G | C | Am | F | G | C | C | Dm | G | Em | Am | F | Dm | Esus | Em",
    lines: &[
        (
            ACCORDION,
            "A4 C5 F5 | G5 - D5 | E5 - - D5 E5 G5 | C5 - . |
             A4 C5 F5 | G5 - A5 | G5 - - E5 D5 C5 | E5 - . |
             F5 E5 D5 | B4 - D5 | G5 E5 B4        | C5 - E5 |
             A5 - - G5 F5 E5 | F5 - D5 | B4 - -   | - . .",
        ),
        (COGS, ". | . | . | . . 1' 2' 3' 1''"),
        (PLUCKS, PAH_PAH),
        (
            BASS,
            "F2 - . | G2 - . | C3 - G2? | A2 - G2? | F2 - . | G2 - . | C2 - . | G2 - E2? |
             D2 - . | G2 - . | E2 - .   | A2 - G2? | F2 - . | D2 - . | E2 - . | E2 G2? B2?",
        ),
        (CYMBAL, SPLASH),
        (BRUSH, SWISH),
        (KICK, "x"),
    ],
};

/// The clock all but stops, and the motif is drawn out to four times its length.
const UNDER_GLASS: Section = Section {
    chords: "Am | Am | F | F | C | C | G | G | Dm | Dm | Am | Am | F | F | Esus | Em",
    lines: &[
        (
            GLASSES,
            "E5 | - - C5 | A4 | - - C5 | E5 | G5 | D5 | - - . |
             F5 | - - D5 | A4 | - - C5 | F5 | A5 | E5 | - - .",
        ),
        (COGS, "1 3? 1' 2'? 1' 3? | . . 2'? . 1'? ."),
        (STRINGS, "* | - | * | - | * | - | * | - | * | - | * | - | * | - | * | *"),
        (BASS, "A2 | - | F2 | - | C2 | - | G2 | - | D2 | - | A2 | - | F2 | - | E2 | E2 E2? G2?"),
        (CLOCK, ". A4? . | . D4? ."),
        (BRUSH, ". | . | . | . | . | . | . | . . x? x? x x"),
    ],
};

/// Everyone, with the clarinet walking down under the tune.
const ROLLING_HOME: Section = Section {
    chords: CHORDS,
    lines: &[
        (MUSIC_BOX, TUNE),
        (
            CLARINET,
            "A4 | C5 - B4 | A4 | . D4 F4 | G4 | B4 - A4 | G4 | . C4 E4 |
             F4 | A4 - G4 | F4 | A4 - F4 | G4 | E4 - D4 | C4 | - . .",
        ),
        (BELLOWS, ". . * . *? ."),
        (PLUCKS, PAH_PAH),
        (BASS, BASS_LINE),
        (CYMBAL, SPLASH),
        (CLOCK, TICK_TOCK),
        (BRUSH, SWISH),
        (KICK, "x"),
    ],
};
