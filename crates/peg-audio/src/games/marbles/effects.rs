//! The sounds of glass in a wooden box. Each that is played up the scale is all octaves and fifths.

use crate::Pan;
use crate::games::shared::CHIME;
use crate::instruments as band;
use crate::score::{Part, Score, Section, solo};
use crate::synth::Pass::{Band, Low};
use crate::synth::Wave::{Sine, Square, Triangle};
use crate::synth::{Layer, Patch};
use crate::units::{Decibels, Hertz, Millis};

/// Glass on glass.
pub(crate) const CLINK: Score = solo!(Millis(20), BEAD, Decibels(-8.5), 0.25, "C7");

/// A solid ball hardly rings. The harder the blow, the shorter the contact and the more top it has.
const BEAD: Patch = &[
    Layer::tone(Sine, 0.5, Decibels(-7.0)).ring(Millis(16)),
    Layer::tone(Sine, 1.0, Decibels(-2.0)).ring(Millis(30)),
    Layer::tone(Sine, 1.49, Decibels(-6.0)).ring(Millis(22)).edge(),
    Layer::tone(Sine, 2.32, Decibels(-6.0)).ring(Millis(16)).edge(),
    Layer::noise(Decibels(-2.0)).ring(Millis(6)).filter(Band, Hertz(6_500.0)).edge(),
];

/// Glass on a plank.
pub(crate) const CLACK: Score = solo!(Millis(20), PLANK, Decibels(-6.5), 0.18, "C4");

const PLANK: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(-1.0)).ring(Millis(46)).glide(1.15, Millis(10)),
    Layer::tone(Sine, 2.76, Decibels(-5.0)).ring(Millis(28)),
    Layer::tone(Sine, 8.0, Decibels(-8.0)).ring(Millis(14)).edge(),
    Layer::noise(Decibels(0.0)).ring(Millis(9)).filter(Band, Hertz(2_600.0)).edge(),
];

/// Glass on a brass pin.
pub(crate) const PING: Score = solo!(Millis(20), NAIL, Decibels(-9.0), 0.7, "C5");

/// The second mode of a rod that is clamped at one end is at 6.27 times its note.
const NAIL: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(0.0)).ring(Millis(96)),
    Layer::tone(Sine, 2.0, Decibels(-7.0)).ring(Millis(80)),
    Layer::tone(Sine, 6.27, Decibels(-8.0)).ring(Millis(40)).edge(),
    Layer::noise(Decibels(-6.0)).ring(Millis(5)).filter(Band, Hertz(5_500.0)).edge(),
];

/// A coil that is struck, and wobbles.
pub(crate) const BOING: Score = solo!(Millis(100), COIL, Decibels(-7.0), 0.25, "G3");

const COIL: Patch = &[
    wobbling(Layer::tone(Triangle, 1.0, Decibels(0.0))),
    wobbling(Layer::tone(Square, 2.0, Decibels(-10.0)))
        .sweep(Low, Hertz(600.0), Hertz(2_800.0), Millis(90))
        .resonance(3.0)
        .edge(),
    Layer::noise(Decibels(-6.0)).ring(Millis(8)).filter(Band, Hertz(2_000.0)).edge(),
];

const fn wobbling(layer: Layer) -> Layer {
    let twang = layer.swell(Millis(3)).ring(Millis(420)).damp(Millis(110));
    twang.glide(0.6, Millis(60)).vibrato(Hertz(24.0), 4.0)
}

/// The catch opens, and the next marble rolls up and is seated. It is over with the reload.
pub(crate) const RELEASE: Score = Score::plain(
    Millis(176),
    &[Section::of(&[
        (Part::new(CATCH, Decibels(-7.5)).reverb(0.15), "G4"),
        (Part::new(ROLL, Decibels(-17.0)), ". x . ."),
        (Part::new(BEAD, Decibels(-19.0)).reverb(0.15), ". . . . . G6? C7 ."),
    ])],
);

const CATCH: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(0.0)).swell(Millis(2)).ring(Millis(130)).glide(1.6, Millis(35)),
    Layer::tone(Triangle, 0.5, Decibels(-7.0)).ring(Millis(90)),
    Layer::noise(Decibels(-8.0)).ring(Millis(8)).filter(Band, Hertz(3_000.0)),
];

const ROLL: Patch = &[Layer::noise(Decibels(0.0))
    .swell(Millis(50))
    .ring(Millis(70))
    .sweep(Band, Hertz(700.0), Hertz(1_600.0), Millis(110))
    .resonance(3.0)];

/// A shimmer as a marble changes colour.
pub(crate) const RECOLOR: Score = solo!(Millis(200), CHIME, Decibels(-13.0), 0.6, "G6? D6? A5 D6");

/// Three bubbles of glass burst in turn. It is short, so that each link of a chain is heard.
pub(crate) const CLUSTER: Score = solo!(Millis(78), BUBBLE, Decibels(-8.0), 0.6, "C4 G4 C5!");

const BUBBLE: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(0.0)).ring(Millis(70)).glide(0.6, Millis(14)),
    Layer::tone(Sine, 2.0, Decibels(-5.0)).ring(Millis(70)).pan(Pan(0.2)),
    Layer::tone(Sine, 4.0, Decibels(-13.0)).ring(Millis(50)).pan(Pan(-0.2)),
    Layer::noise(Decibels(-8.0)).ring(Millis(8)).filter(Band, Hertz(3_400.0)),
];

/// A thump, and a handful of beads flung to either side.
pub(crate) const MULTI: Score = Score::plain(
    Millis(240),
    &[Section::of(&[
        (Part::new(band::KICK, Decibels(-12.0)), "x"),
        (Part::new(CHIME, Decibels(-15.0)).pan(Pan(-0.35)).reverb(0.6), ". C5 . C6 . G6? . ."),
        (Part::new(CHIME, Decibels(-15.0)).pan(Pan(0.35)).reverb(0.6), ". . G5 . G5 . C7? ."),
    ])],
);

/// Bells run up to a held chord.
pub(crate) const PROMOTION: Score = Score::plain(
    Millis(720),
    &[Section::of(&[
        (Part::new(band::STEEL_PAN, Decibels(-16.0)).reverb(0.5), "C4 . G4 C5 G5 . C5+C6! -"),
        (Part::new(band::BRASS, Decibels(-23.0)).reverb(0.4), ". . . . . . C4+G4+C5 -"),
        (Part::new(band::SHAKER, Decibels(-16.0)).reverb(0.6), ". . . . x? x? x x?"),
        (Part::new(band::WINE_GLASS, Decibels(-22.0)).reverb(0.6), ". C5+G5 - -"),
    ])],
);

/// Three steps down, as a clock runs out.
pub(crate) const DEMOTION: Score = Score::plain(
    Millis(640),
    &[Section::of(&[
        (Part::new(band::CLARINET, Decibels(-16.0)).reverb(0.3), "E4 D4 A3 -"),
        (Part::new(band::PIZZICATO, Decibels(-14.0)).reverb(0.3), "E5 D5 A4 ."),
    ])],
);

/// Two urgent pips, over before the next warning is due.
pub(crate) const WARNING: Score = solo!(Millis(240), HOOTER, Decibels(-14.0), 0.25, "C5 . C5 .");

const HOOTER: Patch = &[
    pip(Layer::tone(Square, 1.0, Decibels(0.0))).filter(Low, Hertz(2_400.0)).pan(Pan(-0.2)),
    pip(Layer::tone(Triangle, 0.503, Decibels(-2.0))).pan(Pan(0.2)),
];

const fn pip(layer: Layer) -> Layer {
    layer.swell(Millis(5)).ring(Millis(160)).hold(0.5, Millis(40)).glide(0.94, Millis(25))
}
