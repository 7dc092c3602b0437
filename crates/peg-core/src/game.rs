//! The seam between a game's rules and everything that is written once for all games.

use std::fmt::{self, Debug};

use crate::{GameId, Problem, Score, Seed, StateHash, Tick, Unplayable};

pub(crate) mod sealed {
    /// Keeps [`Game`](super::Game) to this crate's games, so that it can gain methods.
    pub trait Sealed {}
}

/// The whole state of one run. A clone is a snapshot: played on with the same inputs, it stays equal
/// to the original.
///
/// Only this crate's games implement it, so it can gain methods.
pub trait Game: sealed::Sealed + Clone + Debug + Send + Sync + 'static {
    /// Which game this is.
    const ID: GameId;
    /// The latest version of its rules. They are counted from 1, and every earlier one can still be
    /// [chosen](Self::with_rules). A change that alters any run or its hashes takes a new one.
    const RULES_VERSION: u16;

    /// What an author makes.
    type Level: Clone + Debug + PartialEq + Send + Sync;
    /// What a player chooses before starting.
    type Options: Clone + Debug + Default + PartialEq + Send + Sync;
    /// One thing that a player does. It holds only integers, so a file stores it exactly.
    type Input: Copy + Debug + Eq + Send + Sync;
    /// Something that happened, for sound and particles. Events never feed back into the game.
    type Event: Clone + Debug + PartialEq + Send + Sync;

    /// What the level's author called it.
    fn level_name(level: &Self::Level) -> &str;

    /// Everything that is wrong or doubtful in a level under the latest rules, errors first. It takes
    /// any level, whatever values that holds.
    fn check(level: &Self::Level) -> Vec<Problem>;

    /// Starts a run under the latest rules.
    ///
    /// # Errors
    ///
    /// If [`check`](Self::check) finds an error.
    fn new(level: &Self::Level, options: &Self::Options, seed: Seed) -> Result<Self, Unplayable> {
        Self::with_rules(Self::RULES_VERSION, level, options, seed)
    }

    /// Starts a run under one version of the rules, which plays alike in every release that has it.
    ///
    /// # Errors
    ///
    /// If this release has no such version, or the level breaks its rules.
    fn with_rules(
        rules_version: u16,
        level: &Self::Level,
        options: &Self::Options,
        seed: Seed,
    ) -> Result<Self, Unplayable>;

    /// Applies `inputs` in order and plays one tick. Once the game is over this does nothing.
    fn step(&mut self, inputs: &[Self::Input], events: &mut dyn Events<Self::Event>);

    /// Replaces the random draws still to come, so that a bot can try a move on a copy without
    /// learning them. No replay can follow a game past this.
    fn reseed(&mut self, seed: Seed);

    /// The version of the rules that it is played by.
    fn rules_version(&self) -> u16;

    /// The level being played.
    fn level(&self) -> &Self::Level;

    /// How many ticks have been played.
    fn tick(&self) -> Tick;

    /// Whether the game is over, and how it ended.
    fn outcome(&self) -> Outcome;

    /// The score so far.
    fn score(&self) -> Score;

    /// Whether the player's last move has played out and the game waits for the next.
    fn awaits_input(&self) -> bool;

    /// A fingerprint of everything that can affect the rest of the run.
    fn state_hash(&self) -> StateHash;

    /// Where the run stands.
    fn summary(&self) -> Summary {
        Summary::new(self.tick(), self.outcome(), self.score(), self.state_hash())
    }
}

/// Fails unless `G` has this version of its rules.
pub(crate) fn require_rules<G: Game>(version: u16) -> Result<(), Unplayable> {
    let (place, known) = (|| "rules_version".to_owned(), 1.0..=G::RULES_VERSION.into());
    Unplayable::unless_sound(Problem::out_of_range(place, version.into(), known))
}

/// Somewhere for a tick's events to go: a `Vec`, or [`Discard`].
pub trait Events<E> {
    /// Takes the next event.
    fn push(&mut self, event: E);
}

impl<E> Events<E> for Vec<E> {
    fn push(&mut self, event: E) {
        Vec::push(self, event);
    }
}

/// Drops every event, for runs that nobody watches.
#[derive(Clone, Copy, Debug, Default)]
pub struct Discard;

impl<E> Events<E> for Discard {
    fn push(&mut self, _: E) {}
}

/// Whether a game is over, and how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Not over yet, or abandoned.
    Playing,
    /// Over, with the goal reached.
    Won,
    /// Over, with the goal missed.
    Lost,
}

impl Outcome {
    /// `playing`, `won` or `lost`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Where a run stands at one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// How many ticks were played.
    pub ticks: Tick,
    /// Whether the game was over by then.
    pub outcome: Outcome,
    /// The score by then.
    pub score: Score,
    /// The fingerprint of the state.
    pub hash: StateHash,
}

impl Summary {
    /// A summary from its parts, as a file stores them.
    pub const fn new(ticks: Tick, outcome: Outcome, score: Score, hash: StateHash) -> Self {
        Self { ticks, outcome, score, hash }
    }
}
