//! A stretch of a run as an animated GIF that is small enough to share.
//!
//! The run is played twice: once to choose a [`palette`] for all of it, and once to draw each frame
//! of the [`reel`]. The [`encoder`] writes only what changes from one frame to the next.

mod encoder;
mod palette;
mod reel;

use std::ops::{ControlFlow, RangeInclusive};

use peg_core::{Playback, Seconds, Tick};

use self::encoder::Encoder;
use self::palette::Census;
use self::reel::Reel;
use crate::{Cache, Drawn, Image, Size};

/// A film is made in memory, and nowhere takes a GIF of more megabytes than this.
const MOST_MEGABYTES: usize = 100;

/// About how many frames the palette is chosen from.
const SAMPLES: u32 = 40;

/// The share of the work that choosing the palette counts as.
const PALETTE_SHARE: f32 = 0.08;

/// An animated GIF.
#[derive(Debug)]
pub struct Film {
    /// The file's contents.
    pub bytes: Vec<u8>,
    /// How many frames it has.
    pub frames: u32,
    /// How long it plays before it starts again.
    pub length: Seconds,
}

/// Why there is no film.
#[derive(Debug, thiserror::Error)]
pub enum FilmError {
    /// Whoever watched its progress stopped it.
    #[error("it was cancelled")]
    Cancelled,
    /// It grew past the limit.
    #[error("the GIF would be larger than the limit of {MOST_MEGABYTES} MB")]
    TooLarge,
    /// It cannot be put in a GIF.
    #[error("the GIF cannot be encoded: {0}")]
    Encoding(#[from] gif::EncodingError),
}

impl Film {
    /// The size of a film when none is asked for. Every number can still be read in it.
    pub const DEFAULT_SIZE: Size = Size::new(640, 360);

    /// Films `ticks` of a playback that has not passed the first of them. `progress` is told the
    /// share that is done, often, and can stop the work.
    pub fn shoot<G: Drawn>(
        playback: &Playback<G>,
        ticks: RangeInclusive<Tick>,
        size: Size,
        mut progress: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Result<Self, FilmError> {
        let (mut image, mut cache) = (Image::new(size), Cache::default());
        let mut draw =
            |reel: &Reel<G>, image: &mut Image| reel.draw(&mut image.painter(&mut cache));
        let mut report = |share| progress(share).continue_value().ok_or(FilmError::Cancelled);

        let span = ticks.end().since(*ticks.start());
        let spacing = Tick(span.0 / SAMPLES + 1);
        let (mut census, mut frames, mut next_sample) = (Census::default(), 0, Tick(0));
        let mut reel = Reel::new(playback.clone(), ticks.clone());
        while reel.advance() {
            let played = reel.tick().since(*ticks.start());
            report(PALETTE_SHARE * (played.0 as f32 / span.0.max(1) as f32))?;
            frames += 1;
            if reel.tick() >= next_sample {
                draw(&reel, &mut image);
                census.count(&image);
                next_sample = reel.tick() + spacing;
            }
        }

        let mut encoder = Encoder::new(size, census.palette())?;
        let (mut reel, mut done) = (Reel::new(playback.clone(), ticks), 0);
        while reel.advance() {
            draw(&reel, &mut image);
            encoder.add(&image)?;
            if encoder.bytes_written() > MOST_MEGABYTES * 1_000_000 {
                return Err(FilmError::TooLarge);
            }
            done += 1;
            report(emath::lerp(PALETTE_SHARE..=1.0, done as f32 / frames as f32))?;
        }
        Ok(encoder.finish(&image)?)
    }
}
