//! Chomp: eat your way round a maze in first person, for as long as its enemies let you.
//!
//! There is no winning, so every run ends as [`Outcome::Lost`], and its score and length are what
//! count. Only where enemies appear is random.

mod check;
mod eater;
mod enemy;
mod event;
mod food;
pub(crate) mod hunt;
mod level;
mod maze;
mod roster;
mod routes;
pub(crate) mod sight;

use std::sync::Arc;

pub use eater::{Eater, Stride};
pub use enemy::Enemy;
pub use event::Event;
pub use hunt::Hunt;
pub use level::{District, Flavor, Landmark, Level, Sight};
pub use maze::{Ground, Maze};
pub use routes::Routes;

use crate::game::require_rules;
use crate::hash::Digest;
use crate::random::Random;
use crate::reserved::Reserved;
use crate::space::Look;
pub use crate::tile::{Facing, Tile};
use crate::{
    Discard, Events, Game, GameId, Outcome, Problem, Score, Seed, StateHash, Tick, Unplayable,
};

/// What a player chooses before a game of Chomp.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Whether the jaws close over the view. It changes no rule, but a run is harder with them.
    pub jaws: bool,
}

impl Options {
    /// A game with the jaws or without.
    pub const fn with_jaws(jaws: bool) -> Self {
        Self { jaws }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::with_jaws(true)
    }
}

/// One thing that a player does. Each holds until the next of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Input {
    /// Looks another way. The yaw is from north.
    Look(Look),
    /// Holds other keys for walking.
    Walk(Stride),
}

/// A game of Chomp.
#[derive(Clone, Debug)]
pub struct Chomp {
    board: Arc<Board>,
    rules_version: u16,
    tick: Tick,
    outcome: Outcome,
    score: Score,
    random: Random,
    /// The level's maze, less the food that has been eaten.
    maze: Maze,
    eater: Eater,
    /// How long each has left.
    cherry: Tick,
    poison: Tick,
    /// How many enemies have been eaten since the last cherry.
    feast: u32,
    /// When each district was last due to refill.
    refills: [Tick; Level::MAX_DISTRICTS],
    enemies: Reserved<Enemy>,
    /// For each enemy by number, when it is to come, unless it is in the maze.
    due: Vec<Option<Tick>>,
    captor: Option<Enemy>,
}

/// All of a game that never changes.
#[derive(Debug)]
struct Board {
    level: Level,
    options: Options,
    routes: Routes,
    /// Stands for all of the level that affects play, and that the rest of the state does not show.
    hash: u64,
}

impl Board {
    fn new(level: &Level, options: &Options) -> Self {
        let mut digest = Digest::new();
        for (tile, ground) in level.maze.tiles().filter(|it| it.1 != Ground::Wall) {
            let district = level.district_of(tile).unwrap_or(0);
            digest.word(tile.word()).word(ground as u8).word(district as u64);
        }
        let routes = Routes::new(&level.maze);
        Self { level: level.clone(), options: options.clone(), routes, hash: digest.finish() }
    }
}

impl crate::game::sealed::Sealed for Chomp {}

impl Game for Chomp {
    const ID: GameId = GameId::Chomp;
    const RULES_VERSION: u16 = 1;

    type Level = Level;
    type Options = Options;
    type Input = Input;
    type Event = Event;

    fn level_name(level: &Level) -> &str {
        &level.name
    }

    fn check(level: &Level) -> Vec<Problem> {
        check::problems(level)
    }

    fn with_rules(
        rules_version: u16,
        level: &Level,
        options: &Options,
        seed: Seed,
    ) -> Result<Self, Unplayable> {
        require_rules::<Self>(rules_version)?;
        Unplayable::unless_sound(check::problems(level))?;
        let start = level.maze.find(Ground::Start).next().expect("the level has been checked");
        let mut game = Self {
            board: Arc::new(Board::new(level, options)),
            rules_version,
            tick: Tick(0),
            outcome: Outcome::Playing,
            score: Score(0),
            random: Random::new(seed),
            maze: level.maze.clone(),
            eater: Eater::new(start, level.facing),
            cherry: Tick(0),
            poison: Tick(0),
            feast: 0,
            refills: Default::default(),
            enemies: Reserved::new(level.enemies() as usize),
            due: (0..level.enemies()).map(|number| Some(Tick(number * Self::ARRIVALS.0))).collect(),
            captor: None,
        };
        game.bring_in(&mut Discard);
        Ok(game)
    }

    fn step(&mut self, inputs: &[Input], events: &mut dyn Events<Event>) {
        if self.outcome != Outcome::Playing {
            return;
        }
        for &input in inputs {
            match input {
                Input::Look(look) => self.eater.look = look,
                Input::Walk(stride) => self.eater.stride = stride,
            }
        }
        self.tick = self.tick + Tick(1);
        self.wear_off(events);
        self.change_mood(events);
        self.refill(events);
        self.eater.walk(&self.maze, self.speed());
        // Eating comes before meeting, so a cherry that is eaten on the same tick wins.
        self.eat(events);
        self.move_enemies();
        self.meet(events);
        if self.outcome == Outcome::Playing {
            self.bring_in(events);
            self.announce_haste(events);
        }
    }

    fn reseed(&mut self, seed: Seed) {
        self.random = Random::new(seed);
    }

    fn rules_version(&self) -> u16 {
        self.rules_version
    }

    fn level(&self) -> &Level {
        &self.board.level
    }

    /// The survival clock.
    fn tick(&self) -> Tick {
        self.tick
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn score(&self) -> Score {
        self.score
    }

    /// The enemies wait for nobody.
    fn awaits_input(&self) -> bool {
        false
    }

    fn state_hash(&self) -> StateHash {
        let mut digest = Digest::new();
        digest
            .word(self.board.hash)
            .word(self.tick.0)
            .word(self.outcome as u8)
            .word(self.score.0 as u64);
        digest.word(self.cherry.0).word(self.poison.0).word(self.feast);
        self.random.hash(&mut digest);
        self.eater.hash(&mut digest);
        digest.each(&self.enemies, Enemy::hash);
        for due in self.due.iter().map(|due| due.unwrap_or(Tick(u32::MAX))).chain(self.refills) {
            digest.word(due.0);
        }
        for &tile in self.routes().corridors() {
            digest.word(self.maze.get(tile) as u8);
        }
        StateHash(digest.finish())
    }
}

impl Chomp {
    /// What the player chose before starting.
    pub fn options(&self) -> &Options {
        &self.board.options
    }

    /// The level's maze, less the food that has been eaten.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The distances through the maze.
    pub fn routes(&self) -> &Routes {
        &self.board.routes
    }

    /// The player.
    pub fn eater(&self) -> &Eater {
        &self.eater
    }

    /// The enemies that are in the maze, in the order in which they last came into it.
    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies
    }

    /// The enemy that caught the player, once one has.
    pub fn captor(&self) -> Option<&Enemy> {
        self.captor.as_ref()
    }
}
