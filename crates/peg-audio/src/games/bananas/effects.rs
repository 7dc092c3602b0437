//! The sounds of soft fruit, of those it lands on, of fire and of the cart.
//!
//! Bananas fly four to the second, so what each one sets off is over in less than that. A yelp is
//! one note, which stays in key on any step.

use crate::Pan;
use crate::games::shared::{CHIME, CRACKLE, SWISH, vowel};
use crate::instruments as band;
use crate::score::{Part, Score, Section, solo};
use crate::synth::Pass::{Band, High, Low};
use crate::synth::Wave::{Saw, Sine, Square, Triangle};
use crate::synth::{Layer, Patch};
use crate::units::{Decibels, Hertz, Millis};

/// An arm whips through the air.
pub(crate) const TOSS: Score = solo!(Millis(100), WHIP, Decibels(-1.0), 0.1, "G4");

const WHIP: Patch = &[
    Layer::noise(Decibels(3.0))
        .swell(Millis(45))
        .ring(Millis(130))
        .sweep(Band, Hertz(600.0), Hertz(2_800.0), Millis(140))
        .resonance(1.8),
    Layer::tone(Sine, 1.0, Decibels(-8.0))
        .swell(Millis(30))
        .ring(Millis(120))
        .glide(0.5, Millis(90)),
];

/// A wet slap, and two drips.
pub(crate) const SPLAT: Score = Score::plain(
    Millis(120),
    &[Section::of(&[
        (Part::new(PULP, Decibels(-4.5)).reverb(0.25), "C3"),
        (Part::new(DRIP, Decibels(-16.0)).reverb(0.3), ". . G5 D5?"),
    ])],
);

const PULP: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(-2.0)).ring(Millis(90)).glide(2.6, Millis(35)),
    Layer::noise(Decibels(7.0))
        .ring(Millis(140))
        .sweep(Band, Hertz(3_400.0), Hertz(500.0), Millis(120))
        .resonance(2.6),
];

const DRIP: Patch =
    &[Layer::tone(Sine, 1.0, Decibels(0.0)).ring(Millis(45)).glide(0.55, Millis(30))];

/// The preacher: a quavering "oh!", from high in the pulpit.
pub(crate) const WAIL: Score = solo!(Millis(150), OH, Decibels(-7.0), 0.5, "E4");

const OH: Patch = &[
    vowel(Hertz(800.0), Hertz(480.0), Decibels(0.0)).glide(0.7, Millis(70)).vibrato(QUAVER, 2.0),
    vowel(Hertz(1_400.0), Hertz(900.0), Decibels(-1.0)).glide(0.7, Millis(70)).vibrato(QUAVER, 2.0),
];

const QUAVER: Hertz = Hertz(14.0);

/// The robber: the wind is knocked out of him, and his loot jingles.
pub(crate) const OOF: Score = Score::plain(
    Millis(160),
    &[Section::of(&[
        (Part::new(GRUNT, Decibels(-4.0)).reverb(0.25), "C3 - - ."),
        (Part::new(LOOT, Decibels(-19.0)).reverb(0.5), ". C6 C7? C6?"),
    ])],
);

const GRUNT: Patch = &[
    vowel(Hertz(700.0), Hertz(320.0), Decibels(0.0)).glide(1.6, Millis(110)),
    vowel(Hertz(1_300.0), Hertz(750.0), Decibels(0.0)).glide(1.6, Millis(110)),
];

const LOOT: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(0.0)).ring(Millis(80)),
    Layer::tone(Sine, 2.76, Decibels(-5.0)).ring(Millis(50)),
];

/// The crow: two hoarse squawks.
pub(crate) const CAW: Score = solo!(Millis(200), SQUAWK, Decibels(-5.0), 0.35, "A4 - . A4 - - . .");

const SQUAWK: Patch = &[
    vowel(Hertz(1_900.0), Hertz(1_200.0), Decibels(0.0)).glide(1.25, Millis(60)),
    vowel(Hertz(2_800.0), Hertz(1_700.0), Decibels(0.0)).glide(1.4, Millis(90)),
    Layer::noise(Decibels(-2.0)).ring(Millis(90)).filter(Band, Hertz(1_600.0)).resonance(3.0),
];

/// The imp: "eek!", like a trodden toy.
pub(crate) const SQUEAL: Score = solo!(Millis(120), EEK, Decibels(-12.0), 0.35, "G5");

const EEK: Patch = &[
    Layer::tone(Triangle, 1.0, Decibels(0.0))
        .swell(Millis(8))
        .hold(0.8, Millis(50))
        .glide(0.45, Millis(90))
        .vibrato(Hertz(26.0), 2.5),
    vowel(Hertz(2_000.0), Hertz(3_000.0), Decibels(-4.0)).glide(0.45, Millis(90)),
];

/// The demon: a roar from two throats that do not agree.
pub(crate) const BELLOW: Score = solo!(Millis(170), THROATS, Decibels(-7.0), 0.5, "A2");

const THROATS: Patch = &[
    vowel(Hertz(1_100.0), Hertz(450.0), Decibels(3.0)).glide(1.5, Millis(160)),
    Layer::tone(Square, 0.5, Decibels(-6.0))
        .swell(Millis(10))
        .hold(0.9, Millis(50))
        .glide(1.65, Millis(160))
        .vibrato(Hertz(31.0), 3.0)
        .filter(Low, Hertz(1_500.0)),
    Layer::noise(Decibels(0.0)).swell(Millis(15)).ring(Millis(200)).filter(Band, Hertz(700.0)),
];

/// A villain pops up.
pub(crate) const PEEK: Score = solo!(Millis(140), band::PIZZICATO, Decibels(-8.0), 0.3, "E4? A4");

/// One gets away, and laughs up its sleeve.
pub(crate) const SNICKER: Score =
    solo!(Millis(400), HEH, Decibels(-2.0), 0.3, "G4 . E4 . D4 . C4 .");

const HEH: Patch = &[vowel(Hertz(1_900.0), Hertz(700.0), Decibels(0.0)).glide(1.15, Millis(40))];

/// A token comes out.
pub(crate) const GLINT: Score = solo!(Millis(210), CHIME, Decibels(-9.5), 0.7, "G5? C6 G6?");

/// It is hit. The triple is played a fifth higher.
pub(crate) const TOKEN: Score = Score::plain(
    Millis(400),
    &[Section::of(&[
        (Part::new(CHIME, Decibels(-11.0)).reverb(0.6), "C5 E5 G5 C6 G5 C6 E6! ."),
        (Part::new(band::BRASS, Decibels(-19.0)).reverb(0.4), ". C4+E4+G4"),
    ])],
);

/// A run of hits ends on a drooping horn.
pub(crate) const SLUMP: Score = solo!(Millis(330), DROOP, Decibels(-14.0), 0.3, "E3 C3 -");

const DROOP: Patch = &[Layer::tone(Saw, 1.0, Decibels(0.0))
    .swell(Millis(20))
    .hold(0.9, Millis(60))
    .glide(1.12, Millis(160))
    .sweep(Low, Hertz(1_800.0), Hertz(500.0), Millis(220))
    .resonance(2.2)];

/// A demon draws breath for all of its warning, under an alarm that climbs.
pub(crate) const WIND_UP: Score = Score::plain(
    Millis(880),
    &[Section::of(&[
        (Part::new(BREATH, Decibels(-11.0)).reverb(0.3), "A3"),
        (Part::new(band::CLARINET, Decibels(-14.0)).reverb(0.3), "B4 F5 . D5 A5 . F5 B5!"),
    ])],
);

const BREATH: Patch = &[
    Layer::tone(Saw, 1.0, Decibels(-3.0))
        .swell(Millis(500))
        .hold(1.0, Millis(70))
        .glide(0.35, Millis(1_100))
        .vibrato(Hertz(17.0), 0.8)
        .filter(Low, Hertz(2_000.0)),
    Layer::noise(Decibels(2.0))
        .swell(Millis(700))
        .hold(1.0, Millis(70))
        .sweep(Band, Hertz(300.0), Hertz(3_000.0), Millis(1_200))
        .resonance(2.0),
];

/// It lets fly.
pub(crate) const LOB: Score = solo!(Millis(200), WHOOMPH, Decibels(-6.0), 0.4, "A2");

const WHOOMPH: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(-2.0)).ring(Millis(240)).glide(2.4, Millis(110)),
    Layer::noise(Decibels(5.0))
        .swell(Millis(30))
        .ring(Millis(380))
        .sweep(Low, Hertz(3_200.0), Hertz(500.0), Millis(340))
        .resonance(1.6),
];

/// The fireball flutters on its way.
pub(crate) const FLARE: Score = solo!(Millis(80), FLUTTER, Decibels(-11.0), 0.3, "A3");

const FLUTTER: Patch = &[
    Layer::noise(Decibels(3.0))
        .swell(Millis(30))
        .hold(0.9, Millis(45))
        .filter(Band, Hertz(1_100.0)),
    vowel(Hertz(500.0), Hertz(1_300.0), Decibels(2.0)).glide(0.9, Millis(80)),
];

/// A banana puts it out in a hiss of steam.
pub(crate) const DOUSE: Score = Score::plain(
    Millis(160),
    &[Section::of(&[
        (Part::new(STEAM, Decibels(-10.0)).reverb(0.5), "x"),
        (Part::new(band::MARIMBA, Decibels(-9.0)).reverb(0.4), "G4 C5"),
    ])],
);

const STEAM: Patch = &[Layer::noise(Decibels(0.0)).swell(Millis(8)).ring(Millis(520)).sweep(
    High,
    Hertz(2_000.0),
    Hertz(6_000.0),
    Millis(400),
)];

/// It arrives, and the chimp shrieks.
pub(crate) const SCORCH: Score = Score::plain(
    Millis(560),
    &[Section::of(&[
        (Part::new(WHOOMPH, Decibels(-3.0)).reverb(0.5), "x"),
        (Part::new(EEK, Decibels(-12.0)).reverb(0.3), ". E5 . A5 . A5! - ."),
        (Part::new(CRACKLE, Decibels(-10.0)).reverb(0.5), ". x . x x? . x . x? . . x . x? . x?"),
    ])],
);

/// The goal is met: a bell clangs, and the horns agree.
pub(crate) const BELL: Score = Score::plain(
    Millis(800),
    &[Section::of(&[
        (Part::new(band::MUSIC_BOX, Decibels(-14.0)).reverb(0.5), "G5+C6 G5+C6 G5+C6+E6! ."),
        (Part::new(band::BRASS, Decibels(-17.5)).reverb(0.4), "E4+G4 . F4+A4 . G4+C5+E5! - - -"),
        (Part::new(SWISH, Decibels(-16.0)).pan(Pan(0.3)).reverb(0.5), ". x"),
    ])],
);

/// Toot-toot, into a new zone. It covers the change of music.
pub(crate) const WHISTLE: Score =
    solo!(Millis(720), band::FLUTE, Decibels(-19.5), 0.6, "E5+G5+A5 . E5+G5+A5 - - -");

/// Iron wheels knock on a joint in the rails.
pub(crate) const JOINT: Score = solo!(Millis(40), IRON, Decibels(-5.0), 0.15, "G3");

const IRON: Patch = &[
    Layer::tone(Triangle, 1.0, Decibels(-2.0)).ring(Millis(55)).glide(1.3, Millis(12)),
    Layer::tone(Sine, 5.4, Decibels(-11.0)).ring(Millis(40)).pan(Pan(-0.4)),
    Layer::tone(Sine, 8.93, Decibels(-14.0)).ring(Millis(30)).pan(Pan(0.4)),
    Layer::noise(Decibels(0.0)).ring(Millis(25)).filter(Band, Hertz(1_500.0)),
];

/// They roll on to the next.
pub(crate) const RUMBLE: Score = solo!(Millis(220), ROLLING, Decibels(-5.0), 0.1, "x");

const ROLLING: Patch = &[wheel(Pan(-0.6)), wheel(Pan(0.6))];

const fn wheel(pan: Pan) -> Layer {
    let roll = Layer::noise(Decibels(5.0)).swell(Millis(40)).hold(1.0, Millis(180));
    roll.filter(Low, Hertz(300.0)).resonance(1.5).pan(pan)
}
