//! The sounds that more than one game makes, and the patches that they share.

use crate::Pan;
use crate::instruments as band;
use crate::score::{Part, Score, Section, solo};
use crate::synth::Pass::{Band, Low};
use crate::synth::Wave::{Saw, Sine, Triangle};
use crate::synth::{Layer, Patch};
use crate::units::{Decibels, Hertz, Millis};

/// A voice through one resonance of a mouth that is changing its shape. Two make a vowel.
pub(super) const fn vowel(from: Hertz, to: Hertz, level: Decibels) -> Layer {
    let voice = Layer::tone(Saw, 1.0, level).swell(Millis(10)).hold(1.0, Millis(45));
    voice.sweep(Band, from, to, Millis(170)).resonance(2.5)
}

/// Two dull knocks, like a shake of the head.
pub(crate) const REFUSAL: Score = solo!(Millis(150), band::BONGO, Decibels(-8.0), 0.1, "D3 A2");

/// A cork leaving a small bottle. It is short enough to come in runs.
pub(crate) const POP: Score = solo!(Millis(20), CORK, Decibels(-7.0), 0.3, "C4");

const CORK: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(0.0)).ring(Millis(44)).glide(0.5, Millis(16)),
    Layer::tone(Triangle, 2.0, Decibels(-6.0)).ring(Millis(32)).glide(0.6, Millis(12)),
    Layer::noise(Decibels(-3.0)).ring(Millis(9)).filter(Band, Hertz(2_200.0)).resonance(1.6),
];

pub(super) const CHIME: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(0.0)).ring(Millis(420)),
    Layer::tone(Sine, 2.003, Decibels(-10.0)).ring(Millis(260)).pan(Pan(0.3)),
    Layer::tone(Sine, 4.0, Decibels(-19.0)).ring(Millis(90)).pan(Pan(-0.3)),
];

/// A crack, a boom and flying grit, over in a quarter of a second.
pub(crate) const EXPLOSION: Score = Score::plain(
    Millis(160),
    &[Section::of(&[
        (Part::new(BLAST, Decibels(-7.0)).reverb(0.55), "x"),
        (Part::new(CRACKLE, Decibels(-12.0)).reverb(0.6), ". . x . x x? . x?"),
    ])],
);

const BLAST: Patch = &[
    Layer::tone(Sine, 0.75, Decibels(-1.0))
        .ring(Millis(700))
        .damp(Millis(100))
        .glide(3.4, Millis(130)),
    roar(Pan(-0.4)),
    roar(Pan(0.4)),
    Layer::noise(Decibels(-3.0)).ring(Millis(35)).filter(Band, Hertz(2_600.0)),
];

const fn roar(pan: Pan) -> Layer {
    let burst = Layer::noise(Decibels(4.0)).swell(Millis(3)).ring(Millis(800)).damp(Millis(100));
    burst.sweep(Low, Hertz(3_400.0), Hertz(380.0), Millis(240)).resonance(1.1).pan(pan)
}

pub(super) const CRACKLE: Patch =
    &[Layer::noise(Decibels(0.0)).ring(Millis(16)).filter(Band, Hertz(3_000.0)).resonance(1.5)];

/// A swish, and "ta-da" on the horns with a glint after it.
pub(crate) const STYLE: Score = Score::plain(
    Millis(400),
    &[Section::of(&[
        (Part::new(SWISH, Decibels(-13.0)).reverb(0.4), "x"),
        (Part::new(band::BRASS, Decibels(-19.5)).reverb(0.4), "G3+C4 . C4+G4+C5! - - - . ."),
        (Part::new(CHIME, Decibels(-18.0)).reverb(0.6), ". . C5 G5 C6 . . ."),
    ])],
);

pub(super) const SWISH: Patch = &[Layer::noise(Decibels(0.0))
    .swell(Millis(80))
    .ring(Millis(260))
    .sweep(Band, Hertz(900.0), Hertz(7_000.0), Millis(240))
    .resonance(2.0)];

/// A quick strum up two octaves.
pub(crate) const MULTIPLIER: Score = Score::plain(
    Millis(280),
    &[Section::of(&[
        (Part::new(band::GUITAR, Decibels(-14.0)).reverb(0.4), "C4 G4 C5 G5 C6! - - -"),
        (Part::new(CHIME, Decibels(-17.0)).pan(Pan(0.4)).reverb(0.6), ". C6"),
    ])],
);

/// A bell and its echo, a step lower for each second that an effect has lost.
pub(crate) const FADING: Score = solo!(Millis(260), CHIME, Decibels(-10.0), 0.5, "C5+G5 C5?");

/// The magic runs out, down the harp.
pub(crate) const WEAR_OFF: Score =
    solo!(Millis(420), band::HARP, Decibels(-11.5), 0.4, "C5 A4 G4 E4 D4 A3");
