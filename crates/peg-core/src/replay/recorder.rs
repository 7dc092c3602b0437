//! Playing a game while writing down what it was given.

use super::{CHECKPOINT_INTERVAL, MAX_REPLAY_LENGTH, Replay, Script};
use crate::{Discard, Events, Game, Outcome, Seed, StateHash, Summary, Tick, Unplayable};

/// A live game and its recording. The game can be stepped only through the recorder, so it gets
/// exactly the inputs that are recorded.
#[derive(Clone, Debug)]
pub struct Recorder<G: Game> {
    game: G,
    options: G::Options,
    seed: Seed,
    inputs: Script<G::Input>,
    checkpoints: Vec<StateHash>,
    /// Where the run stood at [`MAX_REPLAY_LENGTH`], once it has got there.
    cut_off: Option<Summary>,
}

impl<G: Game> Recorder<G> {
    /// Starts a run under the latest rules, and its recording.
    ///
    /// # Errors
    ///
    /// As [`Game::new`].
    pub fn new(level: &G::Level, options: G::Options, seed: Seed) -> Result<Self, Unplayable> {
        Self::with_rules(G::RULES_VERSION, level, options, seed)
    }

    /// Starts a run under one version of the rules, and its recording.
    ///
    /// # Errors
    ///
    /// As [`Game::with_rules`].
    pub fn with_rules(
        rules_version: u16,
        level: &G::Level,
        options: G::Options,
        seed: Seed,
    ) -> Result<Self, Unplayable> {
        Ok(Self {
            game: G::with_rules(rules_version, level, &options, seed)?,
            options,
            seed,
            inputs: Script::default(),
            checkpoints: Vec::new(),
            cut_off: None,
        })
    }

    /// Plays the inputs of `replay` for `ticks` ticks, or to the end of the game if that comes
    /// first, and goes on recording from there, under the replay's version of the rules. The rest of
    /// the replay is dropped.
    ///
    /// # Errors
    ///
    /// As [`Game::with_rules`].
    pub fn resume(replay: &Replay<G>, ticks: Tick) -> Result<Self, Unplayable> {
        let Replay { rules_version, level, options, seed, .. } = replay;
        let mut run = Self::with_rules(*rules_version, level, options.clone(), *seed)?;
        let mut next_input = 0;
        while run.game.tick() < ticks && run.game.outcome() == Outcome::Playing {
            run.step(replay.inputs.take(&mut next_input, run.game.tick()), &mut Discard);
        }
        Ok(run)
    }

    /// Records `inputs` and plays one tick with them. Once the game is over this does nothing.
    pub fn step(&mut self, inputs: &[G::Input], events: &mut dyn Events<G::Event>) {
        if self.cut_off.is_some() || self.game.outcome() != Outcome::Playing {
            return self.game.step(inputs, events);
        }
        self.inputs.append(self.game.tick(), inputs);
        self.game.step(inputs, events);
        if self.game.tick().0.is_multiple_of(CHECKPOINT_INTERVAL.0) {
            self.checkpoints.push(self.game.state_hash());
        }
        if self.game.tick() == MAX_REPLAY_LENGTH {
            self.cut_off = Some(self.game.summary());
        }
    }

    /// The live game.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The run so far.
    pub fn replay(&self) -> Replay<G> {
        Replay {
            rules_version: self.game.rules_version(),
            level: self.game.level().clone(),
            options: self.options.clone(),
            seed: self.seed,
            inputs: self.inputs.clone(),
            checkpoints: self.checkpoints.clone(),
            result: self.cut_off.unwrap_or_else(|| self.game.summary()),
        }
    }
}
