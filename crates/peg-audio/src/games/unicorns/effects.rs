//! The sounds of a pencil, of hooves and of weather.
//!
//! Each that is played up the scale is all octaves and fifths. At 3x the herd comes to a tile every
//! 167 ms, so what each unicorn sets off in turn is shorter than that, and rings on in the reverb.

use crate::Pan;
use crate::games::shared::{CHIME, CRACKLE, SWISH};
use crate::instruments as band;
use crate::score::{Part, Score, Section, solo};
use crate::synth::Pass::{Band, Low};
use crate::synth::Wave::{Sine, Triangle};
use crate::synth::{Layer, Patch};
use crate::units::{Decibels, Hertz, Millis};

/// An arrow is stamped on the paper.
pub(crate) const STAMP: Score = solo!(Millis(20), RUBBER, Decibels(-7.0), 0.3, "C4");

const RUBBER: Patch = &[
    Layer::tone(Sine, 0.5, Decibels(-5.0)).ring(Millis(60)).glide(1.8, Millis(20)),
    Layer::tone(Sine, 2.0, Decibels(-1.0)).ring(Millis(105)),
    Layer::tone(Sine, 8.0, Decibels(-15.0)).ring(Millis(30)),
    Layer::noise(Decibels(-5.0)).ring(Millis(14)).filter(Band, Hertz(1_700.0)),
];

/// It clicks round a notch.
pub(crate) const SWIVEL: Score =
    solo!(Millis(60), band::WOOD_BLOCK, Decibels(-7.0), 0.25, "G4? C5");

/// It is rubbed out, there and back.
pub(crate) const ERASE: Score = solo!(Millis(110), RUB, Decibels(-3.0), 0.15, "G4 C4");

const RUB: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(-4.0)).swell(Millis(6)).ring(Millis(60)).glide(1.5, Millis(40)),
    Layer::noise(Decibels(0.0))
        .swell(Millis(14))
        .ring(Millis(55))
        .sweep(Band, Hertz(3_200.0), Hertz(1_100.0), Millis(60))
        .resonance(1.8),
];

/// A flick of the reins, which is higher for a faster pace.
pub(crate) const GAIT: Score =
    solo!(Millis(120), band::WOOD_BLOCK, Decibels(-7.0), 0.3, "C4 G4 C5!");

/// Clip-clop.
pub(crate) const HOOF: Score = solo!(Millis(130), band::WOOD_BLOCK, Decibels(-7.0), 0.15, "C5 G4?");

/// A coin is flicked up. It is written two octaves under where it is played.
pub(crate) const COIN: Score = solo!(Millis(80), GOLD, Decibels(-4.0), 0.8, "G3? C4");

const GOLD: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(0.0)).ring(Millis(105)),
    Layer::tone(Sine, 2.003, Decibels(-7.0)).ring(Millis(90)).pan(Pan(0.2)),
    Layer::tone(Sine, 5.4, Decibels(-19.0)).ring(Millis(35)).pan(Pan(-0.2)),
    Layer::noise(Decibels(-12.0)).ring(Millis(6)).filter(Band, Hertz(6_000.0)),
];

/// A latch lifts, and the gate swings open on a sweep of the harp.
pub(crate) const UNLOCK: Score = Score::plain(
    Millis(960),
    &[Section::of(&[
        (Part::new(band::RIM, Decibels(-14.0)).reverb(0.3), ". x? x . . . . . . . . ."),
        (
            Part::new(band::HARP, Decibels(-14.5)).reverb(0.5),
            ". . . C4 E4 G4 A4 C5 D5 E5 G5 C6! . . . .",
        ),
        (Part::new(band::WINE_GLASS, Decibels(-20.0)).reverb(0.6), ". C5+G5+E6"),
    ])],
);

/// A fire catches with a thud and a roar, and crackles.
pub(crate) const BLAZE: Score = Score::plain(
    Millis(640),
    &[Section::of(&[
        (Part::new(FLAME, Decibels(-9.0)).reverb(0.4), "x"),
        (Part::new(band::BRASS, Decibels(-19.5)).reverb(0.4), "A2+E3 A3+E4+A4! - ."),
        (Part::new(CRACKLE, Decibels(-13.0)).reverb(0.5), ". . . x . x? x . . x? . x . . x? ."),
    ])],
);

const FLAME: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(-4.0)).ring(Millis(260)).glide(2.0, Millis(90)),
    Layer::noise(Decibels(4.0))
        .swell(Millis(110))
        .ring(Millis(700))
        .sweep(Low, Hertz(300.0), Hertz(2_600.0), Millis(260))
        .resonance(1.4),
];

/// Seven notes for seven colours, which arch from left to right.
pub(crate) const RAINBOW: Score = Score::plain(
    Millis(720),
    &[Section::of(&[
        (Part::new(SWISH, Decibels(-17.0)).reverb(0.5), "x"),
        (
            Part::new(CHIME, Decibels(-12.0)).pan(Pan(-0.4)).reverb(0.6),
            "C5 E5 G5 . . . . . . . . .",
        ),
        (Part::new(CHIME, Decibels(-13.0)).reverb(0.6), ". . . A5 C6 . . . . . . ."),
        (Part::new(CHIME, Decibels(-14.0)).pan(Pan(0.4)).reverb(0.6), ". . . . . E6 G6 . . . . ."),
        (Part::new(band::WINE_GLASS, Decibels(-21.0)).reverb(0.6), "C4+G4+E5"),
    ])],
);

/// A soaking, and a whinny that droops.
pub(crate) const FAINT: Score = solo!(Millis(100), WHINNY, Decibels(-8.0), 0.5, "A4");

const WHINNY: Patch = &[
    Layer::tone(Triangle, 1.0, Decibels(0.0))
        .swell(Millis(8))
        .ring(Millis(420))
        .glide(2.2, Millis(300))
        .vibrato(Hertz(15.0), 1.2),
    Layer::tone(Sine, 0.25, Decibels(-5.0)).ring(Millis(140)).glide(1.8, Millis(50)),
    Layer::noise(Decibels(-2.0)).ring(Millis(220)).sweep(
        Band,
        Hertz(3_600.0),
        Hertz(900.0),
        Millis(180),
    ),
];

/// A cloud goes off like a paper bag, and leaves a few drops.
pub(crate) const PUFF: Score = Score::plain(
    Millis(80),
    &[Section::of(&[
        (Part::new(BAG, Decibels(-6.0)).reverb(0.5), "C3"),
        (Part::new(GOLD, Decibels(-18.0)).reverb(0.8), ". G6 C7 ."),
    ])],
);

const BAG: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(0.0)).ring(Millis(110)).glide(3.0, Millis(40)),
    Layer::noise(Decibels(1.0)).swell(Millis(3)).ring(Millis(130)).sweep(
        Low,
        Hertz(5_000.0),
        Hertz(700.0),
        Millis(110),
    ),
];

/// A unicorn skips in at the gate.
pub(crate) const HOME: Score = solo!(Millis(75), SKIP, Decibels(-8.0), 0.8, "C4 G4 C5!");

const SKIP: Patch = &[
    Layer::tone(Triangle, 1.0, Decibels(0.0)).ring(Millis(95)).glide(0.85, Millis(20)),
    Layer::tone(Sine, 2.0, Decibels(-6.0)).ring(Millis(90)).pan(Pan(0.25)),
    Layer::tone(Sine, 3.0, Decibels(-15.0)).ring(Millis(60)).pan(Pan(-0.25)),
];

/// A post horn: enough are home.
pub(crate) const QUOTA: Score = Score::plain(
    Millis(640),
    &[Section::of(&[
        (Part::new(band::BRASS, Decibels(-16.0)).reverb(0.45), "G4 C5 E5 C5+G5! - - . ."),
        (Part::new(band::SHAKER, Decibels(-16.0)).reverb(0.5), "x? x? x? x . . . ."),
    ])],
);

/// Tick-tock, a step higher for each second.
pub(crate) const HURRY: Score = Score::plain(
    Millis(280),
    &[Section::of(&[
        (Part::new(band::WOOD_BLOCK, Decibels(-8.0)).reverb(0.3), "C5! C4"),
        (Part::new(band::PIZZICATO, Decibels(-10.0)).reverb(0.3), "C4 C3"),
    ])],
);
