//! Unicorns: steer a herd with arrows to every coin and then home, away from the clouds.
//!
//! Creatures move in whole paces, and the speed changes only how many of those a tick has. So the
//! same arrows give the same paths at every speed. Nothing is random.

mod arrows;
mod check;
mod clock;
mod creature;
mod event;
mod forecast;
mod input;
mod level;
mod map;
mod march;

use std::sync::Arc;

pub use arrows::{Arrow, Refusal};
pub use creature::{Creature, CreatureId};
pub use event::{Event, Loss};
pub use forecast::{Forecast, Leg};
pub use input::{Input, Speed};
pub use level::{Backdrop, Decoration, Level, Motif, Placement};
pub use map::{Ground, Item, Map};

use crate::game::require_rules;
use crate::hash::Digest;
use crate::reserved::Reserved;
pub use crate::tile::{Facing, Tile};
use crate::{
    Discard, Events, Game, GameId, Outcome, Problem, Score, Seed, StateHash, Tick, Unplayable,
};

/// What a player chooses before a game of Unicorns. There is nothing yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {}

/// A game of Unicorns.
#[derive(Clone, Debug)]
pub struct Unicorns {
    board: Arc<Board>,
    rules_version: u16,
    tick: Tick,
    outcome: Outcome,
    speed: Speed,
    /// The level's map, less the coins and items that have been taken.
    map: Map,
    coins_left: u32,
    arrows: Reserved<Arrow>,
    /// Those that are walking, in the order in which they came out.
    unicorns: Reserved<Creature>,
    clouds: Reserved<Creature>,
    /// How many paces the herd is past the middles of its tiles.
    beat: u8,
    waiting: u32,
    home: u32,
    /// For each item whose effect is in force, the last tick of it.
    effects: [Option<Tick>; Item::ALL.len()],
}

/// All of a game that never changes.
#[derive(Debug)]
struct Board {
    level: Level,
    start: Tile,
    goal: Tile,
    /// Stands for all of the level that affects play, and that the rest of the state does not show.
    hash: u64,
}

impl Board {
    /// The level must keep the rules.
    fn new(level: &Level) -> Self {
        let only = |ground| level.map.find(ground).next().expect("the level has been checked");
        let mut digest = Digest::new();
        digest.word(level.facing as u8).word(level.herd).word(level.needed());
        digest.word(level.time_limit.ticks().0).word(level.arrows);
        let (start, goal) = (only(Ground::Start), only(Ground::Goal));
        Self { level: level.clone(), start, goal, hash: digest.finish() }
    }
}

impl crate::game::sealed::Sealed for Unicorns {}

impl Game for Unicorns {
    const ID: GameId = GameId::Unicorns;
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
        _: &Options,
        _: Seed,
    ) -> Result<Self, Unplayable> {
        require_rules::<Self>(rules_version)?;
        Unplayable::unless_sound(check::problems(level))?;
        let mut clouds = Reserved::new(level.clouds.len());
        for (cloud, number) in level.clouds.iter().zip(0..) {
            clouds.push(Creature::new(CreatureId::Cloud(number), cloud.tile, cloud.facing));
        }
        let mut game = Self {
            board: Arc::new(Board::new(level)),
            rules_version,
            tick: Tick(0),
            outcome: Outcome::Playing,
            speed: Speed::default(),
            map: level.map.clone(),
            coins_left: level.map.find(Ground::Coin).count() as u32,
            arrows: Reserved::new(level.arrows as usize),
            unicorns: Reserved::new(level.herd as usize),
            clouds,
            beat: 0,
            waiting: level.herd,
            home: 0,
            effects: Default::default(),
        };
        game.send_out(&mut Discard);
        Ok(game)
    }

    fn step(&mut self, inputs: &[Input], events: &mut dyn Events<Event>) {
        if self.outcome != Outcome::Playing {
            return;
        }
        self.tick = self.tick + Tick(1);
        self.unicorns.iter_mut().chain(self.clouds.iter_mut()).for_each(Creature::remember);
        self.obey(inputs, events);
        let is_cut_short = self.is_quota_met() && inputs.contains(&Input::Finish);
        if !is_cut_short {
            (0..self.speed.paces()).for_each(|_| self.pace(events));
            self.watch_the_clock(events);
        }
        self.judge(is_cut_short, events);
    }

    fn reseed(&mut self, _: Seed) {}

    fn rules_version(&self) -> u16 {
        self.rules_version
    }

    fn level(&self) -> &Level {
        &self.board.level
    }

    fn tick(&self) -> Tick {
        self.tick
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The unicorns that are home.
    fn score(&self) -> Score {
        Score(self.home.into())
    }

    /// The herd waits for nobody.
    fn awaits_input(&self) -> bool {
        false
    }

    fn state_hash(&self) -> StateHash {
        let mut digest = Digest::new();
        digest.word(self.board.hash).word(self.tick.0).word(self.outcome as u8);
        digest.word(self.speed.paces()).word(self.beat).word(self.waiting).word(self.home);
        for end in self.effects {
            digest.word(end.unwrap_or_default().0);
        }
        for creatures in [&self.unicorns, &self.clouds] {
            digest.word(creatures.len() as u64);
            creatures.iter().for_each(|creature| creature.hash(&mut digest));
        }
        digest.word(self.arrows.len() as u64);
        for arrow in self.arrows.iter() {
            digest.word(arrow.tile.word()).word(arrow.facing as u8);
        }
        for (tile, ground) in self.map.tiles().filter(|&(_, ground)| ground != Ground::Sky) {
            digest.word(tile.word()).word(ground.symbol());
        }
        StateHash(digest.finish())
    }
}

impl Unicorns {
    /// The level's map, less the coins and items that have been taken.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// How fast creatures move.
    pub fn speed(&self) -> Speed {
        self.speed
    }

    /// How many coins are still to take. At none the goal is open.
    pub fn coins_left(&self) -> u32 {
        self.coins_left
    }

    /// The unicorns that are walking, in the order in which they came out. They walk in step.
    pub fn unicorns(&self) -> &[Creature] {
        &self.unicorns
    }

    /// The clouds that have not been destroyed, in the level's order.
    pub fn clouds(&self) -> &[Creature] {
        &self.clouds
    }

    /// How many unicorns have yet to come out of the start.
    pub fn waiting(&self) -> u32 {
        self.waiting
    }

    /// How many unicorns are home.
    pub fn home(&self) -> u32 {
        self.home
    }

    /// How many unicorns no cloud has caught: those that are waiting, walking or home.
    pub fn alive(&self) -> u32 {
        self.waiting + self.unicorns.len() as u32 + self.home
    }

    /// Whether enough are home. Then the level cannot be lost, and [`Input::Finish`] ends it.
    pub fn is_quota_met(&self) -> bool {
        self.home >= self.board.level.needed()
    }

    /// Why the level was lost, if it was.
    pub fn loss(&self) -> Option<Loss> {
        let is_too_few = self.alive() < self.board.level.needed();
        let cause = if is_too_few { Loss::TooFew } else { Loss::OutOfTime };
        (self.outcome == Outcome::Lost).then_some(cause)
    }

    /// The game with the arrows and the speed that it will have once its next tick has been given
    /// `inputs`, but with no time gone by. It is what a player who plans during a pause should see.
    pub fn planned(&self, inputs: &[Input], events: &mut dyn Events<Event>) -> Self {
        let mut planned = self.clone();
        planned.obey(inputs, events);
        planned
    }

    /// Plays so many ticks with no input, exactly as [`step`](Game::step) would. It is much faster,
    /// because it strides over those in which nothing can happen.
    pub fn skip(&mut self, ticks: Tick, events: &mut dyn Events<Event>) {
        let (end, paces) = (self.tick + ticks, self.speed.paces());
        while self.tick < end && self.outcome == Outcome::Playing {
            let most = self.plain_ticks().min(end.since(self.tick).0 - 1);
            let plain = u32::from(self.plain_paces() / paces).min(most);
            self.stride(plain as u8 * paces);
            self.tick = self.tick + Tick(plain);
            self.step(&[], events);
        }
    }

    fn obey(&mut self, inputs: &[Input], events: &mut dyn Events<Event>) {
        for &input in inputs {
            match input {
                Input::Place(arrow) => self.place(arrow, events),
                Input::Remove(tile) => self.remove(tile, events),
                Input::Speed(speed) if speed != self.speed => {
                    self.speed = speed;
                    events.push(Event::SpeedChanged { speed });
                }
                Input::Speed(_) | Input::Finish => {}
            }
        }
    }

    /// Ends the game if it is over.
    fn judge(&mut self, is_cut_short: bool, events: &mut dyn Events<Event>) {
        let is_over = is_cut_short || self.time_left() == Tick(0) || self.alive() == self.home;
        if is_over && self.is_quota_met() {
            self.outcome = Outcome::Won;
            events.push(Event::Won);
        } else if is_over || self.alive() < self.board.level.needed() {
            self.outcome = Outcome::Lost;
            self.loss().into_iter().for_each(|cause| events.push(Event::Lost { cause }));
        }
    }
}
