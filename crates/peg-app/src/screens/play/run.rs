//! Where a game's inputs come from: the player, or a replay.

use peg_core::{Divergence, Outcome, Playback, Recorder, Replay};

use crate::data::Assistance;
use crate::games::Playable;
use crate::ui::Services;

pub(super) enum Run<G: Playable> {
    Live { recorder: Recorder<G>, assistance: Assistance, is_saved: bool },
    Recorded { playback: Playback<G>, replay: Replay<G> },
}

impl<G: Playable> Run<G> {
    pub(super) fn game(&self) -> &G {
        match self {
            Self::Live { recorder, .. } => recorder.game(),
            Self::Recorded { playback, .. } => playback.game(),
        }
    }

    pub(super) fn is_live(&self) -> bool {
        matches!(self, Self::Live { .. })
    }

    pub(super) fn is_finished(&self) -> bool {
        match self {
            Self::Live { recorder, .. } => recorder.game().outcome() != Outcome::Playing,
            Self::Recorded { playback, .. } => playback.is_finished(),
        }
    }

    pub(super) fn divergence(&self) -> Option<Divergence> {
        match self {
            Self::Live { .. } => None,
            Self::Recorded { playback, .. } => playback.divergence(),
        }
    }

    /// Plays one tick. A replay has its own inputs, and ignores these.
    pub(super) fn step(&mut self, inputs: &[G::Input], events: &mut Vec<G::Event>) {
        match self {
            Self::Live { recorder, .. } => recorder.step(inputs, events),
            Self::Recorded { playback, .. } => playback.step(events),
        }
    }

    /// Writes a live run to the replays folder, unless that is done. After a failure it can be tried again.
    pub(super) fn save(&mut self, services: &mut Services) {
        if let Self::Live { recorder, assistance, is_saved: is_saved @ false } = self {
            match services.replays.save(&recorder.replay(), recorder.game().total(), *assistance) {
                Ok(()) => *is_saved = true,
                Err(error) => services.notices.post(format!("The replay was not saved. {error}")),
            }
        }
    }
}
