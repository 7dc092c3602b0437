//! The sounds of good news. Each is all octaves and fifths, so that it stays in key when it is
//! played further up the scale.

use super::effects::CHIME;
use crate::Pan;
use crate::instruments as band;
use crate::score::{Part, Score, Section};
use crate::synth::Pass::Band;
use crate::synth::{Layer, Patch};
use crate::units::{Decibels, Hertz, Millis};

/// A swish, and "ta-da" on the horns with a glint after it.
pub(crate) const STYLE: Score = Score::plain(
    Millis(400),
    &[Section::of(&[
        (Part::new(SWISH, Decibels(-13.0)).reverb(0.4), "x"),
        (Part::new(band::BRASS, Decibels(-19.5)).reverb(0.4), "G3+C4 . C4+G4+C5! - - - . ."),
        (Part::new(CHIME, Decibels(-18.0)).reverb(0.6), ". . C5 G5 C6 . . ."),
    ])],
);

const SWISH: Patch = &[Layer::noise(Decibels(0.0))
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

/// "Your go", on the marimba.
pub(crate) const TURN: Score = Score::plain(
    Millis(300),
    &[Section::of(&[
        (Part::new(band::MARIMBA, Decibels(-11.0)).reverb(0.35), "G4 C5+C4!"),
        (Part::new(band::BONGO, Decibels(-16.0)).reverb(0.2), "G3 C4"),
    ])],
);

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
