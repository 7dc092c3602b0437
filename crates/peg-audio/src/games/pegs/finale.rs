//! The sounds around the last orange peg.

use crate::Pan;
use crate::games::shared::{CHIME, CRACKLE};
use crate::instruments as band;
use crate::score::{Line, Part, Score, Section};
use crate::synth::Pass::{Band, Low};
use crate::synth::Wave::{Saw, Sine};
use crate::synth::{Layer, Patch};
use crate::units::{Decibels, Hertz, Millis};

/// A snare and a kettledrum roll on the dominant, louder in each bar. It outlasts any approach, and
/// its notes are short, so it stops dead when the outcome ends it.
pub(crate) const DRUM_ROLL: Score = Score::plain(
    Millis(600),
    &[
        Section::of(&roll(-17.0)),
        Section::of(&roll(-13.5)),
        Section::of(&roll(-10.5)),
        Section::of(&roll(-9.0)),
        Section::of(&roll(-9.0)),
    ],
);

/// One bar of the roll. The two sticks are a little apart, and never quite even.
const fn roll(decibels: f32) -> [Line; 3] {
    let snare = Part::new(band::SNARE, Decibels(decibels)).reverb(0.3);
    [
        (snare.pan(Pan(-0.15)), "x . x . x . x . x . x . x . x ."),
        (snare.pan(Pan(0.15)), ". x? . x . x? . x . x . x? . x . x"),
        (
            Part::new(KETTLEDRUM, Decibels(decibels - 4.0)).reverb(0.3),
            "G2 G2? G2 G2? G2 G2? G2 G2?",
        ),
    ]
}

/// The air in the bowl pulls a skin's modes to 1, 1.5 and 2 times its note.
const KETTLEDRUM: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(0.0))
        .swell(Millis(3))
        .ring(Millis(420))
        .glide(1.08, Millis(50)),
    Layer::tone(Sine, 1.5, Decibels(-5.0)).swell(Millis(3)).ring(Millis(320)),
    Layer::tone(Sine, 1.99, Decibels(-8.0)).ring(Millis(240)),
    Layer::noise(Decibels(-2.0)).ring(Millis(50)).filter(Low, Hertz(700.0)),
];

/// "Aww": a small crowd sinks on to A minor.
pub(crate) const GROAN: Score = Score::plain(
    Millis(620),
    &[Section::of(&[
        (crowd(Pan(-0.45)), "A2+E3+C4"),
        (crowd(Pan(0.45)), "C3+A3+E4"),
        (Part::new(BREATH, Decibels(-13.0)).reverb(0.5), "x"),
    ])],
);

const fn crowd(pan: Pan) -> Part {
    Part::new(VOICE, Decibels(-15.0)).pan(pan).reverb(0.5).strum(Millis(35))
}

/// The mouth's first two resonances close from "ah" to "aw" as the pitch falls.
const VOICE: Patch = &[
    formant(1.0, Decibels(0.0), [Hertz(820.0), Hertz(480.0)], Hertz(5.3)),
    formant(1.011, Decibels(-3.0), [Hertz(1_300.0), Hertz(820.0)], Hertz(6.4)),
    formant(0.992, Decibels(-12.0), [Hertz(2_700.0), Hertz(2_450.0)], Hertz(4.6)),
];

const fn formant(ratio: f32, level: Decibels, [from, to]: [Hertz; 2], waver: Hertz) -> Layer {
    Layer::tone(Saw, ratio, level)
        .swell(Millis(110))
        .ring(Millis(2_000))
        .hold(0.6, Millis(480))
        .glide(1.45, Millis(1_100))
        .vibrato(waver, 0.25)
        .sweep(Band, from, to, Millis(1_100))
        .resonance(3.5)
}

const BREATH: Patch = &[Layer::noise(Decibels(0.0))
    .swell(Millis(120))
    .ring(Millis(950))
    .sweep(Band, Hertz(1_100.0), Hertz(550.0), Millis(900))
    .resonance(2.0)];

/// The whole band lands on C where the roll left off, and marches round F and G and home again.
pub(crate) const FANFARE: Score = Score::plain(
    Millis(1_000),
    &[Section::of(&[
        (
            Part::new(band::BRASS, Decibels(-15.0)).reverb(0.4),
            "C5+G5! - - - . G4 C5 D5 E5 G5 - - | A5! - - G5 - F5 E5 - F5 G5 - - |
             A5 - C6 B5 - G5 D6! - - B5 - - | C6! - - .",
        ),
        (
            Part::new(band::BRASS, Decibels(-23.5)).reverb(0.35),
            "C3+G3+C4+E4! - . G3+C4+E4 | A3+C4+F4 - G3+C4+E4 - |
             A3+C4+F4 B3+D4+G4 B3+D4+G4 B3+F4+G4 | C4+E4+G4+E5 - - .",
        ),
        (
            Part::new(band::MUSIC_BOX, Decibels(-20.0)).pan(Pan(0.3)).reverb(0.6),
            "C6 E6 G6 C7 G6? E6? . . | A6 . F6 . E6 . G6 . | A6 G6 D7 B6 | C7 G6? E6? C6?",
        ),
        (
            Part::new(band::BASS, Decibels(-17.0)),
            "C2! - G2 C3 | F2 F2 C2 E2 | F2 G2 G2 G2 | C2! - - .",
        ),
        (
            Part::new(KETTLEDRUM, Decibels(-15.5)).reverb(0.3),
            "C3! . . G2 | F2 . C3 . | F2 . G2 . G2 . G2 G2 | C3!",
        ),
        (
            Part::new(band::SNARE, Decibels(-17.0)).reverb(0.25),
            "x! . . . . . x? x? x? x . . | x . . x? . x? x . x? x . . |
             x . x? x . x? x x? x? x x x | x!",
        ),
        (Part::new(band::CYMBAL, Decibels(-15.0)).reverb(0.3), "x! | . | . | x"),
    ])],
);

/// A thud in the sky, and its crackle. It is over before the next rocket bursts.
pub(crate) const FIREWORK: Score = Score::plain(
    Millis(230),
    &[Section::of(&[
        (Part::new(MORTAR, Decibels(-7.0)).reverb(0.8), "x"),
        (crackle(Pan(-0.3)), ". . . . x . . x? . x . . x? . . x?"),
        (crackle(Pan(0.3)), ". . . . . x? x . . . x? x . . x? ."),
    ])],
);

const fn crackle(pan: Pan) -> Part {
    Part::new(CRACKLE, Decibels(-9.0)).pan(pan).reverb(0.8)
}

const MORTAR: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(-2.0)).ring(Millis(220)).glide(2.4, Millis(45)),
    Layer::noise(Decibels(3.0)).ring(Millis(200)).sweep(
        Low,
        Hertz(4_500.0),
        Hertz(500.0),
        Millis(120),
    ),
];

/// The thump of a till's drawer, and coins pouring out to either side.
pub(crate) const POCKET: Score = Score::plain(
    Millis(640),
    &[Section::of(&[
        (Part::new(band::KICK, Decibels(-11.0)), "x!"),
        (Part::new(band::HI_HAT, Decibels(-14.0)).reverb(0.4), "x! x . x? x . x? x . x? . x?"),
        (coins(Pan(-0.4)), "C5! . C6 . G5 . C6 . G5? . C6? ."),
        (coins(Pan(0.4)), ". G5! . G5 . C6 . G6? . C6? . G6?"),
    ])],
);

const fn coins(pan: Pan) -> Part {
    Part::new(CHIME, Decibels(-13.0)).pan(pan).reverb(0.5)
}
