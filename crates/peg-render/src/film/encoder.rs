//! Pictures to the frames of a GIF, each holding only what differs from the one before.

use std::ops::Range;

use gif::{DisposalMethod, EncodingError, Frame, Repeat};
use peg_core::Seconds;

use super::Film;
use super::palette::{Palette, UNCHANGED};
use crate::{Image, Size};

/// How long a frame shows, in the hundredths of a second that a GIF counts in.
const DELAY: u16 = 4;
pub(super) const FRAME: Seconds = Seconds(DELAY as f64 / 100.0);

/// How much longer the last frame shows, so that the loop has an end.
const LAST_DELAY: u16 = 150;

/// A pixel that is changing is left as it is while no part of it is further out than this. In
/// motion that cannot be seen, and it saves redrawing every glow in every frame as it fades.
const LAG: u8 = 24;

/// The bits of a pixel that are not its alpha.
const COLOR: u32 = 0x00ff_ffff;

pub(super) struct Encoder {
    gif: gif::Encoder<Vec<u8>>,
    palette: Palette,
    /// The last picture. A pixel that was left to [`LAG`] has no alpha, so that it differs from the
    /// next picture's and is put right as soon as it stands still.
    source: Image,
    /// The index that each pixel shows.
    shown: Vec<u8>,
    /// Those of the indexes that the last picture changed, among [`UNCHANGED`].
    changes: Vec<u8>,
    /// The last frame, which is written once it is known how long it stays.
    pending: Option<Frame<'static>>,
    frames: u32,
    hundredths: u32,
}

impl Encoder {
    pub(super) fn new(size: Size, palette: Palette) -> Result<Self, EncodingError> {
        let side = |side| u16::try_from(side).map_err(std::io::Error::other);
        let mut gif =
            gif::Encoder::new(Vec::new(), side(size.width)?, side(size.height)?, palette.table())?;
        gif.set_repeat(Repeat::Infinite)?;
        Ok(Self {
            gif,
            palette,
            source: Image::new(size),
            shown: vec![UNCHANGED; size.area()],
            changes: vec![UNCHANGED; size.area()],
            pending: None,
            frames: 0,
            hundredths: 0,
        })
    }

    pub(super) fn bytes_written(&self) -> usize {
        self.gif.get_ref().len()
    }

    /// Adds an opaque picture. One that looks like the last only makes that stay longer.
    pub(super) fn add(&mut self, image: &Image) -> Result<(), EncodingError> {
        let Some((columns, rows)) = self.compare(image) else {
            self.prolong(DELAY);
            return Ok(());
        };
        let lines =
            self.changes.chunks(image.size().width as usize).take(rows.end).skip(rows.start);
        let frame = Frame {
            delay: DELAY,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            buffer: lines.map(|line| &line[columns.clone()]).collect::<Vec<_>>().concat().into(),
            ..Frame::default()
        };
        self.write_pending()?;
        self.pending = Some(frame);
        Ok(())
    }

    /// Ends on a picture that was the last to be added, and which now stands still.
    pub(super) fn finish(mut self, last: &Image) -> Result<Film, EncodingError> {
        self.add(last)?;
        self.prolong(LAST_DELAY);
        self.write_pending()?;
        let length = Seconds(f64::from(self.hundredths) / 100.0);
        Ok(Film { bytes: self.gif.into_inner()?, frames: self.frames, length })
    }

    /// Takes in a picture, and returns the columns and rows that hold all of its changes.
    fn compare(&mut self, image: &Image) -> Option<(Range<usize>, Range<usize>)> {
        let width = image.size().width as usize;
        let mut changed: Option<(Range<usize>, Range<usize>)> = None;
        self.changes.fill(UNCHANGED);
        let lines = image.pixels().chunks(width).zip(self.source.pixels_mut().chunks_mut(width));
        for (y, (new, old)) in lines.enumerate().filter(|(_, (new, old))| new != old) {
            for (x, (&pixel, old)) in new.iter().zip(old).enumerate() {
                if pixel == *old {
                    continue;
                }
                let at = y * width + x;
                let is_changing = pixel & COLOR != *old & COLOR;
                let lags = is_changing && self.palette.is_within(LAG, self.shown[at], pixel);
                *old = if lags { pixel & COLOR } else { pixel };
                let index = if lags { self.shown[at] } else { self.palette.index_of(pixel, x, y) };
                if std::mem::replace(&mut self.shown[at], index) != index {
                    self.changes[at] = index;
                    let (columns, rows) = changed.get_or_insert((x..x, y..y));
                    *columns = columns.start.min(x)..columns.end.max(x + 1);
                    rows.end = y + 1;
                }
            }
        }
        changed
    }

    fn prolong(&mut self, delay: u16) {
        if let Some(frame) = &mut self.pending {
            frame.delay = frame.delay.saturating_add(delay);
        }
    }

    fn write_pending(&mut self) -> Result<(), EncodingError> {
        let Some(frame) = self.pending.take() else { return Ok(()) };
        self.frames += 1;
        self.hundredths += u32::from(frame.delay);
        self.gif.write_frame(&frame)
    }
}
