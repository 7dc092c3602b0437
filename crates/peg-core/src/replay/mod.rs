//! Recording, playback and seeking, written once against [`Game`].

mod playback;
mod recorder;
mod script;
#[cfg(test)]
mod tests;
mod timeline;

pub use playback::{Divergence, Playback};
pub use recorder::Recorder;
pub use script::Script;
pub use timeline::Timeline;

use crate::{Discard, Game, Seconds, Seed, StateHash, Summary, Tick, Unplayable};

/// How often a replay notes the state's hash, so that a divergence can be placed in time.
pub const CHECKPOINT_INTERVAL: Tick = Tick(120);

/// The longest replay: six hours. Past it, recording stops and play goes on.
pub const MAX_REPLAY_LENGTH: Tick = Seconds(6.0 * 3600.0).ticks();

/// All that is needed to play a run again, and what it is claimed to give.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay<G: Game> {
    /// The version of the rules that it was played by, and is played by again.
    pub rules_version: u16,
    /// The level, whole, so that editing the original cannot break the replay.
    pub level: G::Level,
    /// What the player chose before starting.
    pub options: G::Options,
    /// What decided the random draws.
    pub seed: Seed,
    /// What the player did.
    pub inputs: Script<G::Input>,
    /// The state's hash after each [`CHECKPOINT_INTERVAL`].
    pub checkpoints: Vec<StateHash>,
    /// Where the run stood when recording stopped.
    pub result: Summary,
}

impl<G: Game> Replay<G> {
    /// A replay from its parts, as a file stores them. Only [`verify`](Self::verify) tells whether
    /// its claims hold.
    pub fn new(
        rules_version: u16,
        level: G::Level,
        options: G::Options,
        seed: Seed,
        inputs: Script<G::Input>,
        checkpoints: Vec<StateHash>,
        result: Summary,
    ) -> Self {
        Self { rules_version, level, options, seed, inputs, checkpoints, result }
    }

    /// Plays the run again and returns its last state.
    ///
    /// # Errors
    ///
    /// If the game cannot start, or at the first checkpoint or result that does not match.
    pub fn verify(&self) -> Result<G, VerifyError> {
        let mut playback = Playback::new(self)?;
        while !playback.is_finished() && playback.divergence().is_none() {
            playback.step(&mut Discard);
        }
        match playback.divergence() {
            Some(divergence) => Err(divergence.into()),
            None => Ok(playback.into_game()),
        }
    }
}

impl<G: Game> PartialEq for Replay<G> {
    fn eq(&self, other: &Self) -> bool {
        let Self { rules_version, level, options, seed, inputs, checkpoints, result } = self;
        (rules_version, level, options, seed)
            == (&other.rules_version, &other.level, &other.options, &other.seed)
            && (inputs, checkpoints, result) == (&other.inputs, &other.checkpoints, &other.result)
    }
}

/// Why a replay does not reproduce its result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// Its level breaks the rules, or this release does not have their version.
    #[error("its level cannot be played: {0}")]
    Unplayable(#[from] Unplayable),
    /// Played again, it goes differently.
    #[error(transparent)]
    Diverged(#[from] Divergence),
}
