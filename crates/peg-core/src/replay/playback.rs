//! Playing a replay again, and comparing as it goes.

use std::fmt;
use std::sync::Arc;

use super::{CHECKPOINT_INTERVAL, Replay, Script};
use crate::{Events, Game, Outcome, StateHash, Summary, Tick, Unplayable};

/// A game that takes its inputs from a replay. A clone is a snapshot, and shares the inputs.
#[derive(Clone, Debug)]
pub struct Playback<G: Game> {
    game: G,
    inputs: Arc<Script<G::Input>>,
    next_input: usize,
    checkpoints: Arc<[StateHash]>,
    claimed: Summary,
    divergence: Option<Divergence>,
}

impl<G: Game> Playback<G> {
    /// Starts at tick 0, under the replay's own version of the rules.
    ///
    /// # Errors
    ///
    /// As [`Game::with_rules`].
    pub fn new(replay: &Replay<G>) -> Result<Self, Unplayable> {
        let mut playback = Self {
            game: G::with_rules(replay.rules_version, &replay.level, &replay.options, replay.seed)?,
            inputs: Arc::new(replay.inputs.clone()),
            next_input: 0,
            checkpoints: replay.checkpoints.as_slice().into(),
            claimed: replay.result,
            divergence: None,
        };
        playback.compare();
        Ok(playback)
    }

    /// Plays one tick, unless the replay [is finished](Self::is_finished).
    pub fn step(&mut self, events: &mut dyn Events<G::Event>) {
        if !self.is_finished() {
            let inputs = self.inputs.take(&mut self.next_input, self.game.tick());
            self.game.step(inputs, events);
            self.compare();
        }
    }

    /// Whether the recording has run out or the game is over.
    pub fn is_finished(&self) -> bool {
        self.game.tick() >= self.claimed.ticks || self.game.outcome() != Outcome::Playing
    }

    /// Where the playback first differed from the recording, if it has so far.
    pub fn divergence(&self) -> Option<Divergence> {
        self.divergence
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Gives up the game, to be played on with other inputs.
    pub fn into_game(self) -> G {
        self.game
    }

    fn compare(&mut self) {
        let now = self.game.tick();
        let interval = CHECKPOINT_INTERVAL.0;
        let checkpoint_differs = now.0 > 0
            && now.0.is_multiple_of(interval)
            && self.checkpoints.get((now.0 / interval - 1) as usize)
                != Some(&self.game.state_hash());
        let result_differs = self.is_finished() && self.game.summary() != self.claimed;
        if checkpoint_differs || result_differs {
            let after = Tick(now.0.saturating_sub(1) / interval * interval);
            self.divergence.get_or_insert(Divergence { after, by: now });
        }
    }
}

/// The span in which a playback stopped matching its recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Divergence {
    /// The last checkpoint that matched, or tick 0.
    pub after: Tick,
    /// The first checkpoint, or the end, that did not.
    pub by: Tick,
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "diverged between ticks {} and {}", self.after, self.by)
    }
}
