//! "Brimstone Galop", for hell: the tune from town, turned to A minor on an organ over a snarling
//! bass. In the middle the bones dance.

use crate::Pan;
use crate::instruments as band;
use crate::score::{OPEN_CHORDS, Part, STRAIGHT, Score, Section};
use crate::units::Decibels;

pub(crate) const BRIMSTONE_GALOP: Score = Score {
    bar: super::BAR,
    swing: STRAIGHT,
    voicings: OPEN_CHORDS,
    form: &[DESCENT, BONES, FURNACE, STAMPEDE],
};

const ORGAN: Part = Part::new(band::ORGAN, Decibels(-22.0)).pan(Pan(0.1)).reverb(0.45);
const STABS: Part = Part::new(band::ORGAN, Decibels(-31.0)).pan(Pan(-0.4)).reverb(0.4);
const XYLOPHONE: Part = Part::new(band::MARIMBA, Decibels(-18.5)).pan(Pan(0.3)).reverb(0.35);
const HORNS: Part = Part::new(band::BRASS, Decibels(-22.5)).reverb(0.45);
const BASS: Part = Part::new(band::FUZZ_BASS, Decibels(-22.0));
const KICK: Part = Part::new(band::KICK, Decibels(-18.0));
const TOMS: Part = Part::new(band::BONGO, Decibels(-19.0)).pan(Pan(-0.2)).reverb(0.4);
const SNARE: Part = Part::new(band::SNARE, Decibels(-21.5)).reverb(0.35);
const HI_HAT: Part = Part::new(band::HI_HAT, Decibels(-22.0)).pan(Pan(0.35));
const CYMBAL: Part = Part::new(band::CYMBAL, Decibels(-27.0)).reverb(0.5);

const GALOP: &str = "1 . 1? 1? 1 . 1? 1? 1 . 1? 1? 1' . 2 2?";
const OFFBEATS: &str = ". 3+4+5 . 3+4+5? . 3+4+5 . 3+4+5?";
const SPARKS: &str = "x? x x? x x? x x? x";
const BACKBEAT: &str = ". x . x";
const POUND: &str = "x x? x x?";
const ERUPTION: &str = "x | . | . | .";
const TUMBLE: &str = ". | . | . | . . . . . . . . E3 E3? D3 D3? A2 A2? E2 E2";

const CHORDS: &str = "Am | Am | Dm | Dm | Am | F | Dm Em | Am";
const TUNE: &str = "
    C5 E5 - C5? E5 - F5 E5? | C5 A4 - B4? C5 - . E4? | F4 A4 - F4? A4 - B4 A4? | D5 - F5 D5 - B4? A4 . |
    C5 E5 - C5? E5 - F5 E5? | A5! - F5 C5 - A4? B4 C5? | D5 F5 - D5? B4 G4 - B4? | A4 - E4? G4? A4! - C5? B4?";

const DESCENT: Section = Section {
    chords: CHORDS,
    lines: &[
        (ORGAN, TUNE),
        (BASS, GALOP),
        (CYMBAL, ERUPTION),
        (HI_HAT, SPARKS),
        (SNARE, BACKBEAT),
        (KICK, POUND),
    ],
};

const BONES: Section = Section {
    chords: "Am | F | Am | Em | Am | F | Dm | Em",
    lines: &[
        (
            XYLOPHONE,
            "A5 A5? E5 A5? C6 B5? A5 E5? | F5 F5? C5 F5? A5 . F5 . | A5 A5? E5 A5? C6 B5? A5 C6? | B5 G5? E5 B4? E5 . . . |
             A5 A5? E5 A5? C6 D6? E6 C6? | A5 C6? A5 F5? C5 . F5 . | D5 F5? A5 D6? A5 F5? D5 F5? | E5 F5? E5 F5? E5 . B4 .",
        ),
        (STABS, OFFBEATS),
        (BASS, "1 . 2 . 1' . 2 ."),
        (TOMS, TUMBLE),
        (HI_HAT, SPARKS),
        (KICK, POUND),
    ],
};

/// Half the pace, and twice the weight.
const FURNACE: Section = Section {
    chords: "Dm | Am | F | Em | Dm | Am | F | G",
    lines: &[
        (
            HORNS,
            "D3+D4 - - F3+F4 | E3+E4 - A2+A3 . | F3+F4 - A3+A4 F3+F4 | E3+E4 - - . |
             D3+D4 - F3+F4 A3+A4 | C4+C5 - A3+A4 . | A3+A4 - C4+C5 - | B3+B4 - D4+D5 .",
        ),
        (STABS, "3' 4'? 5' 3''? 5' 4'? 3' 4'? 3' 4'? 5' 3''? 5' 4'? 3' 4'?"),
        (BASS, "1 - . 1 1 - . 1?"),
        (TOMS, TUMBLE),
        (CYMBAL, ERUPTION),
        (SNARE, ". . x! ."),
        (KICK, "x . . x . . x? ."),
    ],
};

const STAMPEDE: Section = Section {
    chords: CHORDS,
    lines: &[
        (ORGAN, TUNE),
        (XYLOPHONE, ". | . . . . 3''? 4''? 5''? 4''?"),
        (STABS, OFFBEATS),
        (BASS, GALOP),
        (TOMS, TUMBLE),
        (CYMBAL, ERUPTION),
        (HI_HAT, SPARKS),
        (SNARE, BACKBEAT),
        (KICK, POUND),
    ],
};
