//! The band that every piece draws on.
//!
//! Struck instruments are built from their modes: a sine for each way that the bar or tine
//! vibrates, the higher ones dying sooner. Plucked and blown ones are a rich wave through a filter.

use crate::Pan;
use crate::synth::Pass::{Band, High, Low};
use crate::synth::Wave::{Saw, Sine, Square, Triangle};
use crate::synth::{Layer, Patch};
use crate::units::{Decibels, Hertz, Millis};

/// Rosewood bars, carved so that their overtones are at 4 and 10 times the note, and a mallet.
pub(crate) const MARIMBA: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(0.0)).swell(Millis(2)).ring(Millis(760)),
    Layer::tone(Sine, 2.0, Decibels(-18.0)).ring(Millis(260)),
    Layer::tone(Sine, 4.0, Decibels(-9.0)).ring(Millis(150)),
    Layer::tone(Sine, 10.0, Decibels(-22.0)).ring(Millis(45)),
    Layer::noise(Decibels(-9.0)).ring(Millis(16)).filter(Band, Hertz(1_600.0)),
];

/// Metal bars with a damper. The slightly sharp copy beats against the note as the motor would.
pub(crate) const VIBRAPHONE: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(0.0)).swell(Millis(3)).ring(Millis(3_200)).damp(Millis(320)),
    Layer::tone(Sine, 1.006, Decibels(-14.0)).ring(Millis(3_200)).damp(Millis(320)).pan(Pan(0.5)),
    Layer::tone(Sine, 4.0, Decibels(-12.0)).swell(Millis(2)).ring(Millis(700)).damp(Millis(200)),
    Layer::tone(Sine, 10.0, Decibels(-27.0)).ring(Millis(110)),
];

/// Small bright tines. The out-of-tune mode at 6.27 is that of a rod clamped at one end.
pub(crate) const MUSIC_BOX: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(0.0)).ring(Millis(1_200)),
    Layer::tone(Sine, 2.0, Decibels(-11.0)).ring(Millis(600)).pan(Pan(-0.3)),
    Layer::tone(Sine, 3.0, Decibels(-19.0)).ring(Millis(280)).pan(Pan(0.3)),
    Layer::tone(Sine, 6.27, Decibels(-22.0)).ring(Millis(70)),
];

/// A round tone, a bark that mellows quickly, and the ping of the hammer.
pub(crate) const ELECTRIC_PIANO: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(-3.0))
        .swell(Millis(4))
        .ring(Millis(4_000))
        .damp(Millis(180))
        .pan(Pan(-0.3)),
    Layer::tone(Saw, 1.002, Decibels(-5.0))
        .swell(Millis(3))
        .ring(Millis(2_600))
        .damp(Millis(160))
        .sweep(Low, Hertz(2_200.0), Hertz(600.0), Millis(900))
        .pan(Pan(0.5)),
    Layer::tone(Sine, 7.0, Decibels(-27.0)).ring(Millis(160)),
];

/// A nylon string, bright as it leaves the finger and dull soon after.
pub(crate) const GUITAR: Patch = &[
    Layer::tone(Saw, 1.0, Decibels(-2.0))
        .swell(Millis(2))
        .ring(Millis(800))
        .damp(Millis(70))
        .sweep(Low, Hertz(4_800.0), Hertz(900.0), Millis(260)),
    Layer::tone(Triangle, 1.003, Decibels(-8.0))
        .swell(Millis(2))
        .ring(Millis(1_000))
        .damp(Millis(70))
        .pan(Pan(0.3)),
];

/// A string that is plucked with the flesh of a finger, and soon dead.
pub(crate) const PIZZICATO: Patch = &[
    Layer::tone(Triangle, 1.0, Decibels(0.0)).swell(Millis(3)).ring(Millis(420)),
    Layer::tone(Saw, 1.002, Decibels(-5.0)).swell(Millis(2)).ring(Millis(260)).sweep(
        Low,
        Hertz(2_600.0),
        Hertz(700.0),
        Millis(120),
    ),
];

/// A long silk string, which starts a little sharp under the pick and is left to ring.
pub(crate) const ZITHER: Patch = &[
    Layer::tone(Triangle, 1.0, Decibels(-2.0))
        .swell(Millis(2))
        .ring(Millis(1_700))
        .glide(1.012, Millis(70))
        .vibrato(Hertz(5.0), 0.1),
    Layer::tone(Saw, 1.001, Decibels(-7.0))
        .ring(Millis(700))
        .sweep(Low, Hertz(6_000.0), Hertz(1_200.0), Millis(220))
        .resonance(1.6)
        .pan(Pan(0.25)),
];

/// A gut string, plucked in the middle, which leaves it round and nearly pure.
pub(crate) const HARP: Patch = &[
    Layer::tone(Triangle, 1.0, Decibels(0.0)).swell(Millis(3)).ring(Millis(900)),
    Layer::tone(Sine, 2.002, Decibels(-9.0)).swell(Millis(2)).ring(Millis(420)).pan(Pan(0.25)),
    Layer::tone(Sine, 4.0, Decibels(-18.0)).ring(Millis(110)).pan(Pan(-0.25)),
];

/// A dent in an oil drum, tuned with its octave and twelfth. They bloom just after the stroke.
pub(crate) const STEEL_PAN: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(0.0)).swell(Millis(4)).ring(Millis(800)),
    Layer::tone(Sine, 2.005, Decibels(-3.0)).swell(Millis(24)).ring(Millis(620)).pan(Pan(0.2)),
    Layer::tone(Sine, 3.01, Decibels(-11.0)).swell(Millis(36)).ring(Millis(340)).pan(Pan(-0.2)),
    Layer::tone(Sine, 4.03, Decibels(-17.0)).swell(Millis(8)).ring(Millis(160)),
    Layer::noise(Decibels(-14.0)).ring(Millis(14)).filter(Band, Hertz(1_200.0)),
];

/// A wet finger round a rim. The two halves of the note beat slowly.
pub(crate) const WINE_GLASS: Patch = &[
    rubbed(1.0, Decibels(0.0)).pan(Pan(-0.2)),
    rubbed(1.004, Decibels(-9.0)).pan(Pan(0.4)),
    rubbed(2.0, Decibels(-15.0)),
    rubbed(3.0, Decibels(-24.0)),
];

const fn rubbed(ratio: f32, level: Decibels) -> Layer {
    Layer::tone(Sine, ratio, level).swell(Millis(140)).ring(Millis(2_000)).hold(0.6, Millis(420))
}

/// Two reeds to a note, tuned apart so that they shimmer.
pub(crate) const ACCORDION: Patch = &[reed(0.997, Pan(-0.2)), reed(1.003, Pan(0.2))];

const fn reed(ratio: f32, pan: Pan) -> Layer {
    let pressed = Layer::tone(Saw, ratio, Decibels(-3.0)).swell(Millis(30)).ring(Millis(600));
    pressed.hold(0.75, Millis(70)).filter(Low, Hertz(2_400.0)).pan(pan)
}

/// A soft pipe with breath at the start of each note.
pub(crate) const FLUTE: Patch = &[
    blown(Layer::tone(Triangle, 1.0, Decibels(0.0))),
    blown(Layer::tone(Sine, 2.0, Decibels(-13.0))),
    Layer::noise(Decibels(-17.0))
        .swell(Millis(15))
        .ring(Millis(160))
        .hold(0.2, Millis(90))
        .filter(Band, Hertz(2_200.0))
        .resonance(1.8),
];

const fn blown(layer: Layer) -> Layer {
    let phrased = layer.swell(Millis(45)).ring(Millis(900)).hold(0.7, Millis(130));
    phrased.glide(0.99, Millis(60)).vibrato(Hertz(5.1), 0.13)
}

/// A hollow reed, for answering the tune from below.
pub(crate) const CLARINET: Patch = &[Layer::tone(Square, 1.0, Decibels(0.0))
    .swell(Millis(22))
    .ring(Millis(400))
    .hold(0.6, Millis(80))
    .vibrato(Hertz(4.7), 0.07)
    .sweep(Low, Hertz(900.0), Hertz(1_900.0), Millis(70))];

/// Two horns that scoop up to the note and brighten as they arrive.
pub(crate) const BRASS: Patch = &[horn(0.998, Pan(-0.35)), horn(1.002, Pan(0.35))];

const fn horn(ratio: f32, pan: Pan) -> Layer {
    Layer::tone(Saw, ratio, Decibels(-4.0))
        .swell(Millis(18))
        .ring(Millis(700))
        .hold(0.6, Millis(220))
        .glide(0.975, Millis(55))
        .vibrato(Hertz(5.5), 0.08)
        .sweep(Low, Hertz(600.0), Hertz(3_000.0), Millis(90))
        .pan(pan)
}

/// Slow, dark strings, a little out of tune from ear to ear so that they fill the width.
pub(crate) const STRINGS: Patch = &[bowed(0.997, Pan(-0.7)), bowed(1.003, Pan(0.7))];

const fn bowed(ratio: f32, pan: Pan) -> Layer {
    let swelling = Layer::tone(Saw, ratio, Decibels(-3.0)).swell(Millis(450));
    swelling.hold(1.0, Millis(500)).filter(Low, Hertz(1_300.0)).pan(pan)
}

/// A plucked bass. The saw's overtones carry the line on speakers too small for the note itself.
pub(crate) const BASS: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(-7.0)).swell(Millis(6)).ring(Millis(2_400)).damp(Millis(70)),
    Layer::tone(Saw, 1.0, Decibels(-2.0))
        .swell(Millis(4))
        .ring(Millis(1_800))
        .damp(Millis(60))
        .sweep(Low, Hertz(1_300.0), Hertz(380.0), Millis(220))
        .resonance(1.1),
];

/// A bass through an amplifier that has been turned up too far.
pub(crate) const FUZZ_BASS: Patch = &[
    Layer::tone(Square, 1.0, Decibels(-5.0))
        .swell(Millis(4))
        .ring(Millis(500))
        .hold(0.5, Millis(50))
        .filter(Low, Hertz(700.0)),
    Layer::tone(Saw, 2.008, Decibels(-6.0))
        .swell(Millis(3))
        .ring(Millis(600))
        .damp(Millis(50))
        .sweep(Low, Hertz(3_000.0), Hertz(900.0), Millis(140))
        .resonance(1.8),
];

/// An upright with tacks in its hammers, and strings that have drifted apart.
pub(crate) const SALOON_PIANO: Patch = &[
    wire(0.996, Pan(-0.2)),
    wire(1.004, Pan(0.2)),
    Layer::tone(Sine, 1.0, Decibels(-5.0)).swell(Millis(2)).ring(Millis(1_400)).damp(Millis(110)),
    Layer::noise(Decibels(-14.0)).ring(Millis(12)).filter(Band, Hertz(3_000.0)),
];

const fn wire(ratio: f32, pan: Pan) -> Layer {
    let struck = Layer::tone(Saw, ratio, Decibels(-6.0)).swell(Millis(2)).ring(Millis(1_100));
    struck.damp(Millis(110)).sweep(Low, Hertz(5_000.0), Hertz(1_500.0), Millis(300)).pan(pan)
}

/// A steel string over a drum skin: all twang, and soon gone.
pub(crate) const BANJO: Patch = &[
    Layer::tone(Saw, 1.0, Decibels(0.0))
        .ring(Millis(380))
        .glide(1.015, Millis(30))
        .sweep(Low, Hertz(6_500.0), Hertz(1_800.0), Millis(130))
        .resonance(2.0),
    Layer::tone(Triangle, 1.0, Decibels(-7.0)).ring(Millis(260)),
];

/// One quick bow that slides into its notes, and the nasal ring of the body.
pub(crate) const FIDDLE: Patch = &[
    sawn(Decibels(-2.0)).filter(Low, Hertz(3_400.0)),
    sawn(Decibels(-4.0)).filter(Band, Hertz(2_500.0)).resonance(3.0),
];

const fn sawn(level: Decibels) -> Layer {
    let drawn = Layer::tone(Saw, 1.0, level).swell(Millis(24)).ring(Millis(300));
    drawn.hold(0.7, Millis(70)).glide(0.97, Millis(50)).vibrato(Hertz(6.2), 0.2)
}

/// Pipes at the note, the octave under, and the octave and twelfth over, with a tremulant.
pub(crate) const ORGAN: Patch = &[
    pipe(Layer::tone(Square, 1.0, Decibels(-5.0))).filter(Low, Hertz(3_200.0)),
    pipe(Layer::tone(Triangle, 0.5, Decibels(-7.0))),
    pipe(Layer::tone(Sine, 2.003, Decibels(-8.0))).pan(Pan(0.3)),
    pipe(Layer::tone(Sine, 2.997, Decibels(-12.0))).pan(Pan(-0.3)),
];

const fn pipe(layer: Layer) -> Layer {
    layer.swell(Millis(8)).ring(Millis(150)).hold(0.75, Millis(60)).vibrato(Hertz(6.6), 0.12)
}

/// A skin whose pitch drops as it slackens, and the beater.
pub(crate) const KICK: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(0.0)).ring(Millis(220)).glide(2.8, Millis(55)),
    Layer::noise(Decibels(-13.0)).ring(Millis(14)).filter(Band, Hertz(1_800.0)),
];

/// A small tight drum tuned to G, and its wires.
pub(crate) const SNARE: Patch = &[
    Layer::tone(Triangle, 3.0, Decibels(-6.0)).ring(Millis(100)).glide(1.4, Millis(25)),
    Layer::noise(Decibels(2.0)).ring(Millis(170)).filter(Band, Hertz(2_800.0)),
];

/// A stick across the rim: two wooden modes and a tick.
pub(crate) const RIM: Patch = &[
    Layer::tone(Sine, 6.0, Decibels(-4.0)).ring(Millis(45)),
    Layer::tone(Sine, 24.0, Decibels(-9.0)).ring(Millis(30)),
    Layer::noise(Decibels(-2.0)).ring(Millis(22)).filter(Band, Hertz(2_400.0)),
];

/// A hand drum that takes its pitch from the note.
pub(crate) const BONGO: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(0.0)).ring(Millis(170)).glide(1.25, Millis(30)),
    Layer::tone(Sine, 1.59, Decibels(-12.0)).ring(Millis(60)),
    Layer::noise(Decibels(-8.0)).ring(Millis(18)).filter(Band, Hertz(1_900.0)),
];

/// A hollow block, which is how a band plays hooves.
pub(crate) const WOOD_BLOCK: Patch = &[
    Layer::tone(Sine, 1.0, Decibels(0.0)).ring(Millis(70)).glide(1.12, Millis(12)),
    Layer::tone(Sine, 2.57, Decibels(-9.0)).ring(Millis(30)),
    Layer::noise(Decibels(-5.0)).ring(Millis(9)).filter(Band, Hertz(2_300.0)).edge(),
];

/// Closed cymbals.
pub(crate) const HI_HAT: Patch =
    &[Layer::noise(Decibels(0.0)).ring(Millis(75)).filter(Band, Hertz(8_500.0)).resonance(2.0)];

/// Seeds in a shell, which take a moment to land.
pub(crate) const SHAKER: Patch = &[Layer::noise(Decibels(0.0))
    .swell(Millis(14))
    .ring(Millis(110))
    .filter(Band, Hertz(6_000.0))
    .resonance(1.8)];

/// A wide, soft crash that darkens as it dies.
pub(crate) const CYMBAL: Patch = &[
    shimmer(Pan(-0.6)),
    shimmer(Pan(0.6)),
    Layer::noise(Decibels(-10.0)).ring(Millis(160)).filter(High, Hertz(4_000.0)),
];

const fn shimmer(pan: Pan) -> Layer {
    let ringing = Layer::noise(Decibels(0.0)).swell(Millis(4)).ring(Millis(1_900));
    ringing.sweep(Band, Hertz(8_000.0), Hertz(5_500.0), Millis(1_500)).resonance(1.6).pan(pan)
}
