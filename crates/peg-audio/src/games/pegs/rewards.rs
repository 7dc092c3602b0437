//! The sounds of good news. Each is all octaves and fifths, so that it stays in key when it is
//! played further up the scale.

use crate::Pan;
use crate::games::shared::CHIME;
use crate::instruments as band;
use crate::score::{Part, Score, Section};
use crate::units::{Decibels, Millis};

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
