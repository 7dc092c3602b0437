//! "Crumbs in the Dark", for the maze: on tiptoe in A minor, at 104 beats a minute.
//!
//! It is full of rests, and keeps to the middle with no heavy drums, so that what is heard to one
//! side is an enemy. It tightens as it goes, from a creep to a ticking clock.

use crate::instruments as band;
use crate::score::{OPEN_CHORDS, Part, Score, Section};
use crate::units::{Decibels, Millis};

pub(crate) const CRUMBS_IN_THE_DARK: Score = Score {
    bar: Millis(2_304),
    swing: 0.6,
    voicings: OPEN_CHORDS,
    form: &[LIGHTS_OUT, TIPTOE, HELD_BREATH, CLOSING_IN],
};

const CLARINET: Part = Part::new(band::CLARINET, Decibels(-26.0)).reverb(0.35);
const VIBES: Part = Part::new(band::VIBRAPHONE, Decibels(-25.0)).reverb(0.5);
const MUSIC_BOX: Part = Part::new(band::MUSIC_BOX, Decibels(-25.0)).reverb(0.6);
const PLUCKS: Part = Part::new(band::PIZZICATO, Decibels(-27.0)).reverb(0.35).strum(Millis(8));
const STRINGS: Part = Part::new(band::STRINGS, Decibels(-37.0)).reverb(0.5);
const BASS: Part = Part::new(band::BASS, Decibels(-22.0)).reverb(0.1);
const KICK: Part = Part::new(band::KICK, Decibels(-24.0));
const SNAP: Part = Part::new(band::RIM, Decibels(-29.0)).reverb(0.5);
const BRUSH: Part = Part::new(band::HI_HAT, Decibels(-27.0)).reverb(0.2);

const SWEEP: &str = "x . x x? x . x x?";
const BACKBEAT: &str = ". x . x";
const GLANCE: &str = ". . 3+4+5 . . . . . | . . 3+4+5 . . 3+4+5? . .";
const DRONE: &str = "1'+2'";

const LIGHTS_OUT: Section = Section {
    chords: "Am | Am | Am | Em",
    lines: &[
        (
            BASS,
            "A2 . C3 . B2 . E2 G#2? | A2 . C3 . E3 D3? B2 . | A2 . C3 . B2 . F2 . | E2 . . E2? G2 . B2 .",
        ),
        (MUSIC_BOX, ". | . . . . . . F5? E5 | . | . . . . . . C6? B5"),
        (STRINGS, DRONE),
        (BRUSH, SWEEP),
        (SNAP, BACKBEAT),
    ],
};

const CHORDS: &str = "Am | Am | Dm | Am | F | Dm | Em | Am";
const TUNE: &str = "
    . E4? A4 . B4 . C5 . | . B4? C5 . A4 . . . | . A4? D5 . E5 . F5 . | E5 - - D5? C5 . A4 . |
    . A4? C5 . F5 . E5 F5? | D5 . . A4? F4 . . . | . E4? G4 . B4 C5? B4 G4? | A4 . E4 . A3 . . .";
const CREEP: &str = "
    A2 . E2 . A2 . E2 G#2? | A2 . C3 . A2 . E2 . | D2 . A2 . D2 . F2 G2? | A2 . E2 . A2 . G2 . |
    F2 . C2 . F2 . A2 F2?  | D2 . F2 . A2 . F2 . | E2 . B1 . E2 . G2 .   | A2 . E2 . A2 - E2 G2";

const TIPTOE: Section = Section {
    chords: CHORDS,
    lines: &[(CLARINET, TUNE), (PLUCKS, GLANCE), (BASS, CREEP), (BRUSH, SWEEP), (SNAP, BACKBEAT)],
};

const HELD_BREATH: Section = Section {
    chords: "F | Dm | Am | Am | F | Dm | Em | Em",
    lines: &[
        (
            MUSIC_BOX,
            "A5 . B5? . | A5 F5 . . | E5 . B5? C6 . . B5? . | A5 . . . |
             A5 . B5? C6 | D6 A5 . F5? | E5 F5? E5 F5? E5 . . . | B4 . . .",
        ),
        (STRINGS, DRONE),
        (PLUCKS, "5 . 5? . 5 . 5? ."),
        (BASS, "1 . . 1? . . . ."),
        (KICK, "x . . x? . . . ."),
    ],
};

const CLOSING_IN: Section = Section {
    chords: CHORDS,
    lines: &[
        (VIBES, TUNE),
        (CLARINET, ". | . . . . . 5? 4? 3?"),
        (PLUCKS, "3 5? 4 5? 3 5? 4 5?"),
        (STRINGS, "1' | 1'"),
        (BASS, CREEP),
        (BRUSH, SWEEP),
        (SNAP, BACKBEAT),
        (KICK, "x x?"),
    ],
};
