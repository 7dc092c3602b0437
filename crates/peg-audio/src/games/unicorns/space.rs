//! "Escape Velocity", for the stars: a gallop at 130 beats a minute, for levels run at speed.
//!
//! The harp circles without rest over a bass in the rhythm of a gallop. Glasses hold the tune in
//! long notes, as if far off, and the horns bring it near.

use crate::Pan;
use crate::instruments as band;
use crate::score::{Part, STRAIGHT, Score, Section};
use crate::units::{Decibels, Millis};

pub(crate) const ESCAPE_VELOCITY: Score = Score {
    bar: Millis(1_840),
    swing: STRAIGHT,
    voicings: &[
        ("Am", "A2+E3+A3+C4+E4"),
        ("C", "C3+G3+C4+E4+G4"),
        ("Dm", "D2+D3+A3+D4+F4"),
        ("Em", "E2+E3+G3+B3+E4"),
        ("F", "F2+F3+A3+C4+F4"),
        ("G", "G2+D3+G3+B3+D4"),
    ],
    form: &[COUNTDOWN, FAR_OFF, SLINGSHOT, WEIGHTLESS, NEAR],
};

const GLASSES: Part = Part::new(band::WINE_GLASS, Decibels(-23.0)).reverb(0.55);
const HORNS: Part = Part::new(band::BRASS, Decibels(-22.5)).reverb(0.4);
const STARS: Part = Part::new(band::MUSIC_BOX, Decibels(-20.5)).pan(Pan(0.25)).reverb(0.5);
const HARP: Part = Part::new(band::HARP, Decibels(-27.0)).pan(Pan(-0.4)).reverb(0.4);
const STRINGS: Part = Part::new(band::STRINGS, Decibels(-37.5)).reverb(0.5);
const BASS: Part = Part::new(band::BASS, Decibels(-23.0));
const KICK: Part = Part::new(band::KICK, Decibels(-18.5));
const SNARE: Part = Part::new(band::SNARE, Decibels(-21.0)).reverb(0.4);
const HI_HAT: Part = Part::new(band::HI_HAT, Decibels(-21.0)).pan(Pan(0.35));
const CYMBAL: Part = Part::new(band::CYMBAL, Decibels(-28.0)).reverb(0.5);

const CIRCLING: &str = "3 4? 5? 3' 4? 5? 4' 5? 3' 5? 4? 5' 4'? 3'? 5 4?";
const GALLOP: &str = "1 . 1? 1? 1 . 1? 1? 1 . 1? 1? 1 . 2? 1?";
const PAD: &str = "3+4+5";
const OFFBEATS: &str = ". x . x? . x . x?";
const BACKBEAT: &str = ". x . x";
const PULSE: &str = "x x? x x?";
const FLARE: &str = "x | . | . | .";

const COUNTDOWN: Section = Section {
    chords: "Am | Am | F | G",
    lines: &[(HARP, CIRCLING), (STRINGS, PAD), (BASS, GALLOP), (HI_HAT, OFFBEATS), (KICK, "x x?")],
};

const CHORDS: &str = "Am | F | C | G | Am | F | Dm G | Am";
const TUNE: &str = "
    A4 - - E5 - - D5 E5 | F5 - - C5 - - - . | G4 - - E5 - - D5 C5 | D5 - - . |
    A4 - - E5 - - G5 A5 | A5 - - F5 - - C5 . | D5 - F5 - G5 - D5 - | E5 - - .";

const FAR_OFF: Section = Section {
    chords: CHORDS,
    lines: &[
        (GLASSES, TUNE),
        (HARP, CIRCLING),
        (BASS, GALLOP),
        (HI_HAT, OFFBEATS),
        (SNARE, ". . x ."),
        (KICK, PULSE),
    ],
};

const SLINGSHOT: Section = Section {
    chords: "F | G | Em | Am | F | G | C | Em",
    lines: &[
        (
            STARS,
            "A5 . F5? C5 . F5? A5 C6 | B5 . G5? D5 . . . . | G5 . E5? B4 . E5? G5 B5 | A5 . E5? C5 . . . . |
             A5 . F5? C5 . F5? A5 C6 | D6 . B5? G5 . B5? D6 . | E6 . C6? G5 . E5? G5 . | B5 . G5? E5 . . . .",
        ),
        (HARP, CIRCLING),
        (STRINGS, PAD),
        (BASS, GALLOP),
        (CYMBAL, FLARE),
        (HI_HAT, OFFBEATS),
        (SNARE, BACKBEAT),
        (KICK, PULSE),
    ],
};

/// The engines stop.
const WEIGHTLESS: Section = Section {
    chords: "Dm | Am | F | G",
    lines: &[
        (GLASSES, "F5 A5 | E5 | C5 F5 | D5"),
        (HARP, "3 5? 3' 4'? 5' 4'? 3' 5?"),
        (STRINGS, PAD),
        (BASS, "1"),
        (SNARE, ". | . | . | x? . x? . x? . x? x? x? x? x? x? x x x x"),
    ],
};

const NEAR: Section = Section {
    chords: CHORDS,
    lines: &[
        (HORNS, TUNE),
        (STARS, ". | . . . . 3''? 4''? 5''? ."),
        (HARP, CIRCLING),
        (STRINGS, "3+4+5 | 3+4+5 | 3+4+5 | 3+4+5 | 3+4+5 | 3+4+5 | 3+4+5 3+4+5 | 3+4+5"),
        (BASS, GALLOP),
        (CYMBAL, FLARE),
        (HI_HAT, OFFBEATS),
        (SNARE, BACKBEAT),
        (KICK, PULSE),
    ],
};
