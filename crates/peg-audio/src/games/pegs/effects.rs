//! The sounds of a turn. Those that come in quick runs are short and leave their tail to the
//! reverb, because an effect cannot start again while it plays.

use crate::Pan;
use crate::games::shared::{CHIME, CRACKLE};
use crate::instruments as band;
use crate::score::{Part, Score, Section, solo};
use crate::synth::Pass::{Band, Low};
use crate::synth::Wave::{Saw, Sine, Square, Triangle};
use crate::synth::{Layer, Patch};
use crate::units::{Decibels, Hertz, Millis};

/// A toy cannon's "thoomp".
pub(crate) const CANNON: Score = solo!(Millis(100), BARREL, Decibels(-6.0), 0.2, "C3");

/// A thump, the pop of a tube, a puff of air and the click of the latch.
const BARREL: Patch = &[
    Layer::tone(Sine, 0.5, Decibels(-2.0)).ring(Millis(260)).glide(3.0, Millis(90)),
    Layer::tone(Triangle, 2.0, Decibels(-4.0)).ring(Millis(140)).glide(2.2, Millis(50)),
    Layer::noise(Decibels(5.0))
        .ring(Millis(240))
        .sweep(Band, Hertz(2_400.0), Hertz(420.0), Millis(180))
        .resonance(1.4),
    Layer::noise(Decibels(-7.0)).ring(Millis(12)).filter(Band, Hertz(4_000.0)),
];

/// A glass chime on the keynote, cut off after 50 ms.
pub(crate) const PEG: Score = solo!(Millis(22), GLASS, Decibels(-6.0), 0.7, "C5");

const GLASS: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(0.0)).ring(Millis(320)).damp(Millis(28)),
    Layer::tone(Sine, 2.0, Decibels(-7.0)).ring(Millis(140)).damp(Millis(28)),
    Layer::tone(Sine, 3.0, Decibels(-15.0)).ring(Millis(48)),
    Layer::tone(Sine, 5.4, Decibels(-19.0)).ring(Millis(20)),
    Layer::noise(Decibels(-15.0)).ring(Millis(6)).filter(Band, Hertz(4_500.0)),
];

/// A knock on hollow wood.
pub(crate) const BLOCK: Score = solo!(Millis(60), WOOD, Decibels(-4.5), 0.2, "G4");

/// The modes of a plain bar are at 1, 2.76 and 5.4 times its note.
const WOOD: Patch = &[
    Layer::tone(Sine, 0.5, Decibels(-6.0)).ring(Millis(66)),
    Layer::tone(Sine, 1.0, Decibels(0.0)).ring(Millis(68)).glide(1.2, Millis(12)),
    Layer::tone(Sine, 2.76, Decibels(-5.0)).ring(Millis(40)),
    Layer::tone(Sine, 5.4, Decibels(-13.0)).ring(Millis(20)),
    Layer::noise(Decibels(-3.0)).ring(Millis(12)).filter(Band, Hertz(1_700.0)),
];

/// A clang on a brass pail.
pub(crate) const RIM: Score = solo!(Millis(60), PAIL, Decibels(-8.0), 0.45, "E5");

/// The modes of a thin ring are at 1, 2.83 and 5.42 times its note. A dent splits the first in two.
const PAIL: Patch = &[
    Layer::tone(Sine, 0.5, Decibels(-6.0)).ring(Millis(70)),
    Layer::tone(Sine, 1.0, Decibels(-2.0)).ring(Millis(140)),
    Layer::tone(Sine, 1.017, Decibels(-8.0)).ring(Millis(140)),
    Layer::tone(Sine, 2.83, Decibels(-5.0)).ring(Millis(110)),
    Layer::tone(Sine, 5.42, Decibels(-11.0)).ring(Millis(70)),
    Layer::noise(Decibels(-4.0)).ring(Millis(10)).filter(Band, Hertz(3_600.0)),
];

/// A plop into the bucket, and a run of chimes up the chord.
pub(crate) const FREE_BALL: Score = Score::plain(
    Millis(520),
    &[Section::of(&[
        (Part::new(PLOP, Decibels(-9.0)).reverb(0.15), "C4"),
        (Part::new(band::MARIMBA, Decibels(-17.0)).reverb(0.3), ". G4 C5 E5 G5 . . ."),
        (Part::new(CHIME, Decibels(-14.0)).reverb(0.5), ". G5 C6 E6 G6+C6 . . ."),
    ])],
);

const PLOP: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(0.0)).swell(Millis(3)).ring(Millis(160)).glide(0.5, Millis(60)),
    Layer::noise(Decibels(0.0)).ring(Millis(30)).filter(Band, Hertz(700.0)),
];

/// "Oo-oo": two wavering voices slide up and sink back, on a breath of wind.
pub(crate) const GHOST: Score = Score::plain(
    Millis(720),
    &[Section::of(&[
        (Part::new(RISING_WAIL, Decibels(-15.5)).reverb(0.7), "A5 ."),
        (Part::new(SINKING_WAIL, Decibels(-15.5)).reverb(0.7), ". E5"),
        (Part::new(WIND, Decibels(-11.0)).reverb(0.6), "x"),
    ])],
);

/// Both slide by a fourth, so the second starts where the first arrives.
const RISING_WAIL: Patch = &[wail(1.0, 0.75, Pan(-0.25)), wail(0.501, 0.75, Pan(0.25))];
const SINKING_WAIL: Patch = &[wail(1.0, 1.335, Pan(0.25)), wail(0.501, 1.335, Pan(-0.25))];

const fn wail(ratio: f32, from: f32, pan: Pan) -> Layer {
    let voice = Layer::tone(Triangle, ratio, Decibels(-2.0)).swell(Millis(90));
    voice.hold(1.0, Millis(200)).glide(from, Millis(300)).vibrato(Hertz(6.8), 0.55).pan(pan)
}

const WIND: Patch = &[Layer::noise(Decibels(0.0))
    .swell(Millis(260))
    .ring(Millis(640))
    .sweep(Band, Hertz(500.0), Hertz(1_800.0), Millis(700))
    .resonance(4.0)];

/// Rubber stretched three times, each a little further.
pub(crate) const SHAPE_SHIFT: Score = solo!(Millis(210), RUBBER, Decibels(-11.0), 0.3, "G4 E4 C5!");

const RUBBER: Patch = &[
    Layer::tone(Square, 1.0, Decibels(-4.0))
        .swell(Millis(8))
        .ring(Millis(500))
        .damp(Millis(150))
        .glide(0.55, Millis(70))
        .vibrato(Hertz(19.0), 2.5)
        .sweep(Low, Hertz(350.0), Hertz(2_200.0), Millis(110))
        .resonance(3.0),
    Layer::tone(Sine, 0.5, Decibels(-4.0))
        .swell(Millis(5))
        .ring(Millis(200))
        .glide(0.6, Millis(70)),
];

/// A zip upwards that ends in a spark.
pub(crate) const FLASH: Score = Score::plain(
    Millis(200),
    &[Section::of(&[
        (Part::new(ZIP, Decibels(-11.0)).reverb(0.35), "G5"),
        (Part::new(CHIME, Decibels(-17.0)).reverb(0.6), ". G6 C7 ."),
    ])],
);

const ZIP: Patch = &[
    streak(1.0, Pan(-0.25)),
    streak(2.01, Pan(0.25)),
    Layer::noise(Decibels(2.0))
        .swell(Millis(45))
        .ring(Millis(280))
        .sweep(Band, Hertz(700.0), Hertz(6_500.0), Millis(200))
        .resonance(2.0),
];

const fn streak(ratio: f32, pan: Pan) -> Layer {
    let saw = Layer::tone(Saw, ratio, Decibels(-3.0)).swell(Millis(12)).ring(Millis(360));
    saw.glide(0.2, Millis(130)).filter(Low, Hertz(4_200.0)).pan(pan)
}

/// A whoosh of flame, and a falling whistle for each helper from left to right.
pub(crate) const RAIN_FIRE: Score = Score::plain(
    Millis(680),
    &[Section::of(&[
        (Part::new(FLAME, Decibels(-7.0)).reverb(0.35), "x"),
        (Part::new(CRACKLE, Decibels(-13.0)).reverb(0.4), ". x . x? x . . x x? . x? ."),
        (comet(Pan(-0.7)), "C6 . . . . . . ."),
        (comet(Pan(-0.25)), ". A5 . . . . . ."),
        (comet(Pan(0.25)), ". . G5 . . . . ."),
        (comet(Pan(0.7)), ". . . E5 . . . ."),
    ])],
);

const fn comet(pan: Pan) -> Part {
    Part::new(WHISTLE, Decibels(-13.0)).pan(pan).reverb(0.45)
}

const WHISTLE: Patch = &[
    Layer::tone(Triangle, 1.0, Decibels(0.0))
        .swell(Millis(25))
        .ring(Millis(520))
        .glide(2.0, Millis(170)),
    Layer::noise(Decibels(-3.0))
        .swell(Millis(10))
        .ring(Millis(240))
        .sweep(Band, Hertz(5_000.0), Hertz(1_400.0), Millis(220))
        .resonance(3.0),
];

const FLAME: Patch = &[blaze(Pan(-0.6)), blaze(Pan(0.6))];

const fn blaze(pan: Pan) -> Layer {
    let gust = Layer::noise(Decibels(0.0)).swell(Millis(70)).ring(Millis(720));
    gust.sweep(Low, Hertz(2_000.0), Hertz(350.0), Millis(700)).pan(pan)
}

/// "Your go", on the marimba.
pub(crate) const TURN: Score = Score::plain(
    Millis(300),
    &[Section::of(&[
        (Part::new(band::MARIMBA, Decibels(-11.0)).reverb(0.35), "G4 C5+C4!"),
        (Part::new(band::BONGO, Decibels(-16.0)).reverb(0.2), "G3 C4"),
    ])],
);
