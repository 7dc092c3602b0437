//! A run that is recorded and refereed.

use peg_core::{Outcome, Recorder, Replay, Seed, Tick, Unplayable};

use crate::{Foul, Offence, Referee, Soaked};

/// A run that is recorded, and whose every tick is shown to its game's referee.
pub struct Trial<G: Soaked> {
    run: Recorder<G>,
    referee: G::Referee,
    events: Vec<G::Event>,
    /// How many ticks were begun. After a panic the game may not have counted the last.
    begun: Tick,
    /// The last tick that had an input, or at which the game was waiting for one.
    quiet_since: Tick,
    /// How long the game may go on from there.
    pub patience: Tick,
}

impl<G: Soaked> Trial<G> {
    /// Starts a run.
    pub fn new(level: &G::Level, options: G::Options, seed: Seed) -> Result<Self, Unplayable> {
        Ok(Self {
            run: Recorder::new(level, options, seed)?,
            referee: G::Referee::new(level),
            events: Vec::new(),
            begun: Tick(0),
            quiet_since: Tick(0),
            patience: G::PATIENCE,
        })
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        self.run.game()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.game().outcome() != Outcome::Playing
    }

    /// Plays one tick, unless the game is over, and gives its events.
    pub fn step(&mut self, inputs: &[G::Input]) -> Result<&[G::Event], Foul> {
        self.events.clear();
        if !self.is_over() {
            self.begun = self.begun + Tick(1);
            self.run.step(inputs, &mut self.events);
            self.referee.watch(self.run.game(), &self.events)?;
            if !inputs.is_empty() || self.game().awaits_input() {
                self.quiet_since = self.begun;
            }
            Offence::Endless.unless(self.begun.since(self.quiet_since) <= self.patience, || {
                format!("it has gone on by itself since tick {}", self.quiet_since)
            })?;
        }
        Ok(&self.events)
    }

    /// The run so far, up to the end of a tick that panicked.
    pub fn replay(&self) -> Replay<G> {
        let mut replay = self.run.replay();
        replay.result.ticks = self.begun;
        replay
    }

    /// Fails unless `replay` plays again to where this run stands.
    pub fn is_reproduced_by(&self, replay: &Replay<G>) -> Result<(), Foul> {
        let again = replay.verify().map_err(|why| Offence::Divergence.because(why.to_string()))?;
        let (found, wanted) = (again.summary(), self.game().summary());
        Offence::Divergence.unless(found == wanted, || format!("{found:?} is not {wanted:?}"))
    }
}
