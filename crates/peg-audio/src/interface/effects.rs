//! The two clicks, the jingles that end a game, and the sounds of its results.

use crate::Pan;
use crate::instruments as band;
use crate::score::{Part, Score, Section, solo};
use crate::synth::Pass::{Band, Low};
use crate::synth::Wave::{Saw, Sine};
use crate::synth::{Layer, Patch};
use crate::units::{Decibels, Hertz, Millis};

/// Two droplets, going up.
pub(crate) const CLICK: Score = Score::plain(Millis(44), &[Section::of(&[(TAP, "G5? C6")])]);

/// Two droplets, going down.
pub(crate) const BACK: Score = Score::plain(Millis(52), &[Section::of(&[(TAP, "G5? C5")])]);

const TAP: Part = Part::new(DROPLET, Decibels(-6.0)).reverb(0.14);
const DROPLET: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(0.0)).ring(Millis(54)).glide(0.8, Millis(10)),
    Layer::tone(Sine, 3.0, Decibels(-16.0)).ring(Millis(22)),
    Layer::noise(Decibels(-10.0)).ring(Millis(7)).filter(Band, Hertz(3_200.0)),
];

/// A coin dropped on a pile.
pub(crate) const COUNT: Score = solo!(Millis(20), COIN, Decibels(-8.0), 0.3, "G5");

const COIN: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(-2.0)).ring(Millis(52)),
    Layer::tone(Sine, 2.0, Decibels(-4.0)).ring(Millis(44)).pan(Pan(0.2)),
    Layer::tone(Sine, 5.4, Decibels(-16.0)).ring(Millis(24)).pan(Pan(-0.2)),
    Layer::noise(Decibels(-8.0)).ring(Millis(8)).filter(Band, Hertz(5_200.0)),
];

/// A stamp, and a bell with a glint on top. It is all octaves, so it is in key at every step, and
/// it is over in a third of a second, so that stars can follow one another.
pub(crate) const STAR: Score = Score::plain(
    Millis(160),
    &[Section::of(&[
        (KICK, "x"),
        (Part::new(BELL, Decibels(-12.0)).reverb(0.7), "C5! C6 C7? ."),
        (Part::new(band::SHAKER, Decibels(-14.0)).reverb(0.6), "x x?"),
    ])],
);

const BELL: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(0.0)).ring(Millis(700)).damp(Millis(200)),
    Layer::tone(Sine, 2.004, Decibels(-8.0)).ring(Millis(220)).pan(Pan(0.3)),
    Layer::tone(Sine, 3.0, Decibels(-14.0)).ring(Millis(120)).pan(Pan(-0.3)),
];

/// A fanfare that climbs through C, F and G and lands on C under a shower of chimes.
pub(crate) const WIN: Score = Score::plain(
    Millis(1_320),
    &[Section::of(&[
        (TRUMPET, "G4 C5 E5 G5 - E5 A5 - F5 B5 - G5 | C6 - - ."),
        (HORNS, ". G3+C4+E4 A3+C4+F4 B3+D4+G4 | C4+E4+G4+E5 - - ."),
        (CHIMES, ". | C6 E6 G6 C7 G6? C7? E7? . . . . ."),
        (BASS, ". C3 F2 G2 | C2! - - ."),
        (SNARE, "x? x? x? x . . x . x? x x? x | x"),
        (KICK, ". x x x | x!"),
        (CYMBAL, ". | x"),
    ])],
);

/// A muted horn sighs down to A minor: sorry, but not for long.
pub(crate) const LOSS: Score = Score::plain(
    Millis(1_320),
    &[Section::of(&[
        (SIGH, "E5 D5 C5 B4 | A4 - - ."),
        (PIANO, "A3+C4+F4 G3+B3+E4 | A3+C4+E4"),
        (BASS, "F2 E2 | A1 - - ."),
        (CHIMES, ". | . E5? C5? A4? . . . ."),
    ])],
);

const TRUMPET: Part = Part::new(band::BRASS, Decibels(-14.0)).reverb(0.35);
const HORNS: Part = Part::new(band::BRASS, Decibels(-22.5)).reverb(0.35);
const SIGH: Part = Part::new(MUTED_HORN, Decibels(-16.0)).reverb(0.3);
const PIANO: Part = Part::new(band::ELECTRIC_PIANO, Decibels(-20.0)).reverb(0.3).strum(Millis(22));
const CHIMES: Part = Part::new(band::MUSIC_BOX, Decibels(-19.0)).pan(Pan(0.25)).reverb(0.6);
const BASS: Part = Part::new(band::BASS, Decibels(-18.0));
const SNARE: Part = Part::new(band::SNARE, Decibels(-16.0)).reverb(0.25);
const KICK: Part = Part::new(band::KICK, Decibels(-16.0));
const CYMBAL: Part = Part::new(band::CYMBAL, Decibels(-18.0)).reverb(0.3);

/// A resonant filter that opens on each note says "wah".
const MUTED_HORN: Patch = &[Layer::tone(Saw, 1.0, Decibels(0.0))
    .swell(Millis(35))
    .ring(Millis(1_200))
    .hold(0.3, Millis(140))
    .glide(1.04, Millis(140))
    .vibrato(Hertz(5.8), 0.3)
    .sweep(Low, Hertz(420.0), Hertz(1_500.0), Millis(260))
    .resonance(2.2)];
