//! Making a GIF while the replay goes on playing.

use std::ops::{ControlFlow, RangeInclusive};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use peg_core::{Playback, Tick};
use peg_render::{Drawn, Film, FilmError};

use crate::background::Background;
use crate::data::Replays;

/// A GIF in the making. Dropping it stops the work, and leaves no file.
pub(super) struct Export {
    job: Background<Result<PathBuf, String>>,
    /// The bits of the share that is done. The job goes on only while this is here to be told.
    share: Arc<AtomicU32>,
}

impl Export {
    pub(super) fn start<G: Drawn>(
        playback: Playback<G>,
        ticks: RangeInclusive<Tick>,
        name: String,
        replays: Replays,
    ) -> Self {
        let (mut job, share) = (Background::default(), Arc::new(AtomicU32::default()));
        let listener = Arc::downgrade(&share);
        let progress = move |done: f32| {
            let Some(share) = listener.upgrade() else { return ControlFlow::Break(()) };
            share.store(done.to_bits(), Ordering::Relaxed);
            ControlFlow::Continue(())
        };
        job.ask(move || {
            let film = Film::shoot(&playback, ticks, Film::DEFAULT_SIZE, progress).map_err(
                |error| match error {
                    FilmError::TooLarge => format!(
                        "No GIF was made: {error}. `peg-replay render` can film a shorter stretch."
                    ),
                    _ => format!("No GIF was made: {error}."),
                },
            )?;
            replays
                .save_gif(&name, &film.bytes)
                .map_err(|error| format!("The GIF was not saved. {error}"))
        });
        Self { job, share }
    }

    pub(super) fn share(&self) -> f32 {
        f32::from_bits(self.share.load(Ordering::Relaxed))
    }

    /// The file, or why there is none, once the work is over.
    pub(super) fn poll(&mut self) -> Option<Result<PathBuf, String>> {
        let lost = || Err("No GIF was made: the work stopped short.".into());
        self.job.poll().or_else(|| (!self.job.is_working()).then(lost))
    }
}
