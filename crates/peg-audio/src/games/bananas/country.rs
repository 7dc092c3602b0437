//! "Hayseed Express", for the country: a hoedown over a rolling banjo and a train on the snare.
//!
//! The fiddle has a reel of its own, and then catches the tune from town.

use super::town;
use crate::Pan;
use crate::instruments as band;
use crate::score::{OPEN_CHORDS, Part, STRAIGHT, Score, Section};
use crate::units::{Decibels, Millis};

pub(crate) const HAYSEED_EXPRESS: Score = Score {
    bar: super::BAR,
    swing: STRAIGHT,
    voicings: OPEN_CHORDS,
    form: &[REEL, NEWS_FROM_TOWN, OPEN_SKY, BREAKDOWN],
};

const FIDDLE: Part = Part::new(band::FIDDLE, Decibels(-21.5)).pan(Pan(0.15)).reverb(0.3);
const BANJO: Part = Part::new(band::BANJO, Decibels(-25.0)).pan(Pan(-0.45)).reverb(0.15);
const BANJO_SOLO: Part = Part::new(band::BANJO, Decibels(-17.5)).pan(Pan(-0.15)).reverb(0.25);
const MOUTH_ORGAN: Part = Part::new(band::ACCORDION, Decibels(-24.0)).pan(Pan(0.25)).reverb(0.4);
const GUITAR: Part =
    Part::new(band::GUITAR, Decibels(-27.0)).pan(Pan(0.45)).reverb(0.15).strum(Millis(8));
const BASS: Part = Part::new(band::BASS, Decibels(-20.5));
const KICK: Part = Part::new(band::KICK, Decibels(-18.5));
const SNARE: Part = Part::new(band::SNARE, Decibels(-26.5)).reverb(0.15);
const CYMBAL: Part = Part::new(band::CYMBAL, Decibels(-29.0)).reverb(0.3);

/// Three fingers against four beats.
const ROLL: &str = "3' 4'? 5'? 3' 4'? 5'? 3' 5'? 5 4'? 5'? 5 4'? 5'? 3' 4'?";
const CHOP: &str = ". . 3+4+5 . . . 3+4+5 .";
const SLAP: &str = "1 . 2 . | 1 . 2 1'?";
const TRAIN: &str = "x? x? x! x? x? x? x! x?";
const SPLASH: &str = "x | . | . | . | . | . | . | .";

const CHORDS: &str = "C | C | F | C | C | Am | G | C";
const TUNE: &str = "
    G4 A4? C5 - C5 D5? E5 G5? | A5 G5? E5 C5? E5 - G5 - | A5 - F5 A5? C6 - A5 F5? | G5 - E5 D5? C5 - . . |
    G4 A4? C5 - C5 D5? E5 G5? | A5 - C6 A5? E5 - C5 E5? | D5 E5? D5 B4? G4 A4? B4 D5? | C5 - E5+G5 - E5+C6 - - -";

const REEL: Section = Section {
    chords: CHORDS,
    lines: &[(FIDDLE, TUNE), (BANJO, ROLL), (BASS, SLAP), (SNARE, TRAIN), (KICK, "x x?")],
};

const NEWS_FROM_TOWN: Section = Section {
    chords: town::CHORDS,
    lines: &[
        (FIDDLE, town::TUNE),
        (BANJO, ROLL),
        (GUITAR, CHOP),
        (BASS, SLAP),
        (CYMBAL, SPLASH),
        (SNARE, TRAIN),
        (KICK, "x x?"),
    ],
};

const OPEN_SKY: Section = Section {
    chords: "F | C | G | Am | F | C | Dm | G",
    lines: &[
        (
            MOUTH_ORGAN,
            "A4+C5 - - C5+F5 | C5+E5 - G4+C5 . | B4+D5 - - D5+G5 | C5+E5 - - . |
             C5+F5 - F5+A5 - | E5+G5 - C5+E5 . | A4+D5 - D5+F5 - | B4+D5 - D5+G5 .",
        ),
        (GUITAR, "3 4? 5 3'? 4' 3'? 5 4?"),
        (BASS, "1 - - 2?"),
        (SNARE, ". . x . | . . x . | . . x . | . . . . x? x? x x"),
        (KICK, "x"),
    ],
};

/// The banjo takes the reel, and the fiddle saws away under it.
const BREAKDOWN: Section = Section {
    chords: CHORDS,
    lines: &[
        (BANJO_SOLO, TUNE),
        (FIDDLE, "3+5? . 3+5? 3+5? 4+3'? . 3+5? 3+5?"),
        (BANJO, ROLL),
        (GUITAR, CHOP),
        (BASS, "1 2? 1' 2"),
        (CYMBAL, SPLASH),
        (SNARE, TRAIN),
        (KICK, "x x? x x?"),
    ],
};
