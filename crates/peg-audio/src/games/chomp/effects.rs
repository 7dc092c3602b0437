//! The sounds of eating, and of what comes down the corridor.
//!
//! A footstep is one note, so it stays in key on any step. It has a low body that is heard from any
//! side and a bright edge that is lost from behind, and it is nearly dry, to keep its direction.

use crate::Pan;
use crate::games::shared::{CHIME, CRACKLE, SWISH, vowel};
use crate::instruments as band;
use crate::score::{Part, Score, Section, solo};
use crate::synth::Pass::{Band, Low};
use crate::synth::Wave::{Saw, Sine, Square, Triangle};
use crate::synth::{Layer, Patch};
use crate::units::{Decibels, Hertz, Millis};

/// The chaser's heavy boot.
pub(crate) const STOMP: Score = solo!(Millis(40), BOOT, Decibels(-3.0), 0.08, "A2");

const BOOT: Patch = &[
    Layer::tone(Triangle, 1.0, Decibels(-1.0)).ring(Millis(108)).glide(2.2, Millis(35)),
    Layer::tone(Square, 2.0, Decibels(-10.0)).ring(Millis(80)).filter(Low, Hertz(2_600.0)),
    Layer::noise(Decibels(0.0)).ring(Millis(60)).filter(Band, Hertz(2_200.0)),
];

/// The claws of the one that cuts off.
pub(crate) const SKITTER: Score = solo!(Millis(102), CLAW, Decibels(-4.0), 0.08, "E4 E4? E4");

const CLAW: Patch = &[
    Layer::tone(Triangle, 1.0, Decibels(0.0)).ring(Millis(40)),
    Layer::tone(Sine, 6.0, Decibels(-7.0)).ring(Millis(25)),
    Layer::noise(Decibels(0.0)).ring(Millis(18)).filter(Band, Hertz(4_200.0)).resonance(1.5),
];

/// The flanker's rubbery quack.
pub(crate) const WADDLE: Score = solo!(Millis(65), QUACK, Decibels(-5.0), 0.08, "C4");

const QUACK: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(-3.0))
        .swell(Millis(6))
        .ring(Millis(100))
        .glide(0.6, Millis(60)),
    vowel(Hertz(900.0), Hertz(3_200.0), Decibels(3.0)).glide(0.6, Millis(60)),
];

/// The lurker's purr and hiss.
pub(crate) const SLITHER: Score = solo!(Millis(75), HISS, Decibels(-10.0), 0.08, "D3");

const HISS: Patch = &[
    Layer::tone(Saw, 1.0, Decibels(0.0))
        .swell(Millis(30))
        .hold(1.0, Millis(35))
        .vibrato(Hertz(40.0), 6.0)
        .filter(Low, Hertz(900.0)),
    Layer::noise(Decibels(2.0))
        .swell(Millis(45))
        .hold(1.0, Millis(35))
        .sweep(Band, Hertz(2_600.0), Hertz(6_000.0), Millis(110))
        .resonance(2.0),
];

/// Lub-dub.
pub(crate) const HEARTBEAT: Score = solo!(Millis(300), HEART, Decibels(-6.0), 0.0, "A1 A1?");

const HEART: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(0.0)).swell(Millis(8)).ring(Millis(200)).glide(1.6, Millis(60)),
    Layer::tone(Triangle, 2.0, Decibels(-8.0)).swell(Millis(6)).ring(Millis(110)),
];

/// Teeth go through a sugar shell.
pub(crate) const BITE: Score = Score::plain(
    Millis(80),
    &[Section::of(&[
        (Part::new(MUNCH, Decibels(-6.0)).reverb(0.3), "C5"),
        (Part::new(CRACKLE, Decibels(-8.0)), "x x? . x?"),
    ])],
);

const MUNCH: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(-1.0)).ring(Millis(130)).glide(0.7, Millis(25)),
    Layer::tone(Triangle, 0.5, Decibels(-5.0)).ring(Millis(70)).glide(1.7, Millis(30)),
];

/// A gulp, and a rush of strength.
pub(crate) const CHERRY: Score = Score::plain(
    Millis(600),
    &[Section::of(&[
        (Part::new(GULP, Decibels(-7.0)).reverb(0.2), "C3"),
        (Part::new(SWISH, Decibels(-13.0)).reverb(0.5), ". x . ."),
        (Part::new(band::BRASS, Decibels(-16.0)).reverb(0.4), ". G3 C4 E4 G4+C5+E5! - - -"),
        (Part::new(CHIME, Decibels(-15.0)).reverb(0.6), ". . . . C6 E6 G6 ."),
    ])],
);

const GULP: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(0.0)).ring(Millis(130)).glide(3.0, Millis(70)),
    Layer::tone(Sine, 3.0, Decibels(-3.0))
        .swell(Millis(70))
        .ring(Millis(90))
        .glide(0.3, Millis(170)),
];

/// "Bleugh", and a stomach that bubbles.
pub(crate) const RETCH: Score = Score::plain(
    Millis(720),
    &[Section::of(&[
        (Part::new(QUEASY, Decibels(-6.0)).reverb(0.3), "F3 B2 - ."),
        (Part::new(GULP, Decibels(-15.0)).reverb(0.4), ". . . F3 . D3 B2 F3?"),
    ])],
);

const QUEASY: Patch = &[
    vowel(Hertz(1_500.0), Hertz(420.0), Decibels(2.0)).glide(1.4, Millis(300)).vibrato(SWAY, 1.5),
    vowel(Hertz(2_200.0), Hertz(1_000.0), Decibels(0.0))
        .glide(1.45, Millis(300))
        .vibrato(SWAY, 1.5),
];

const SWAY: Hertz = Hertz(9.0);

/// The poison has passed.
pub(crate) const RELIEF: Score =
    solo!(Millis(280), band::HARP, Decibels(-11.0), 0.4, "G4? A4? C5 E5");

/// A spoon on a glass, for a district that is eaten clean.
pub(crate) const CLEAN_PLATE: Score = Score::plain(
    Millis(720),
    &[Section::of(&[
        (Part::new(band::MUSIC_BOX, Decibels(-13.5)).reverb(0.5), "C5 E5 G5 C6 . G5 C6+E6! ."),
        (Part::new(band::PIZZICATO, Decibels(-13.0)).reverb(0.3), "C3+G3 . E3+C4 G3+C4+E4"),
    ])],
);

/// Sweets are poured out.
pub(crate) const REFILL: Score =
    solo!(Millis(560), CHIME, Decibels(-13.0), 0.5, "E6? C6 D6? A5 C6? G5 A5? E5 G5? D5 E5? C5");

/// The dinner gong: there is another guest.
pub(crate) const GONG: Score = solo!(Millis(400), BRONZE, Decibels(-7.0), 0.3, "A2");

const BRONZE: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(-2.0)).swell(Millis(4)).ring(Millis(1_700)),
    Layer::tone(Sine, 2.02, Decibels(-3.0)).swell(Millis(20)).ring(Millis(1_500)),
    Layer::tone(Sine, 4.76, Decibels(-6.0)).swell(Millis(60)).ring(Millis(1_300)),
    Layer::tone(Sine, 8.4, Decibels(-10.0)).swell(Millis(90)).ring(Millis(1_000)),
    Layer::tone(Sine, 15.1, Decibels(-15.0)).swell(Millis(120)).ring(Millis(800)),
    Layer::noise(Decibels(-7.0)).ring(Millis(700)).filter(Band, Hertz(3_000.0)).resonance(2.0),
];

/// They get faster: a clock that runs away, and a blare.
pub(crate) const QUICKEN: Score = Score::plain(
    Millis(560),
    &[Section::of(&[
        (
            Part::new(band::WOOD_BLOCK, Decibels(-8.0)).reverb(0.3),
            "A4 E4 | A4 E4 B4 F4 | C5 G4 D5 A4 E5 B4 F5 C5 | .",
        ),
        (Part::new(band::BRASS, Decibels(-17.0)).reverb(0.4), "A2 | B2 | C3 D3 | E3+B3+E4! -"),
    ])],
);

/// They lose interest.
pub(crate) const YAWN: Score =
    solo!(Millis(640), band::CLARINET, Decibels(-14.5), 0.4, "E4 C4 A3 -");

/// They take up the hunt again.
pub(crate) const STING: Score =
    solo!(Millis(400), band::BRASS, Decibels(-16.0), 0.4, "A2+E3 . A2+E3 . B2+F3! - - -");

/// An enemy goes down in two crunches and a gulp. It is all octaves and fifths.
pub(crate) const GOBBLE: Score = Score::plain(
    Millis(240),
    &[Section::of(&[
        (Part::new(CRUNCH, Decibels(-8.0)).reverb(0.25), "x x? . ."),
        (Part::new(GULP, Decibels(-8.0)).reverb(0.3), ". C3"),
        (Part::new(MUNCH, Decibels(-11.0)).pan(Pan(0.2)).reverb(0.7), "C4 G4 C5 G5"),
    ])],
);

const CRUNCH: Patch = &[
    Layer::tone(Sine, 1.5, Decibels(-3.0)).ring(Millis(110)).glide(2.5, Millis(40)),
    Layer::noise(Decibels(4.0)).ring(Millis(120)).sweep(
        Band,
        Hertz(3_800.0),
        Hertz(900.0),
        Millis(90),
    ),
];

/// The player is caught.
pub(crate) const POUNCE: Score = Score::plain(
    Millis(240),
    &[Section::of(&[
        (Part::new(CRUNCH, Decibels(-6.0)).reverb(0.5), "x"),
        (Part::new(band::BRASS, Decibels(-16.0)).reverb(0.5), "F2+B2+F3+E4!"),
    ])],
);
