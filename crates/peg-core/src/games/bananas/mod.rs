//! Bananas: ride a cart round a looping road, and pelt the villains along it.
//!
//! Each lap is faster than the last and must earn its goal. There is no last lap, so every run ends
//! as [`Outcome::Lost`], and its score is what counts. Nothing is random.

mod banana;
mod cart;
mod check;
mod event;
mod fireball;
mod lap;
mod level;
mod road;
mod score;
mod target;
mod wave;

use std::sync::Arc;

pub use banana::Banana;
pub use cart::Cart;
pub use event::{Event, Loss};
pub use fireball::Fireball;
pub use lap::{Lap, Tally};
pub use level::{Level, Waypoint, Zone};
pub use road::Road;
pub use target::{Target, TargetId};
pub use wave::{Kind, Motion, Spot, Wave};

use self::target::Sending;
use crate::game::require_rules;
use crate::hash::Digest;
use crate::reserved::Reserved;
use crate::space::{Look, Place};
use crate::{
    Degrees, Events, Game, GameId, Outcome, Problem, Score, Seed, StateHash, Tick, Unplayable,
};

/// What a player chooses before a game of Bananas. There is nothing yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {}

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Input {
    /// Looks another way. The yaw is from the cart's heading, and the pitch from the horizon.
    Look(Look),
    /// Throws a banana at the crosshair, unless the last throw was too recent.
    Throw,
}

/// A game of Bananas.
#[derive(Clone, Debug)]
pub struct Bananas {
    board: Arc<Board>,
    rules_version: u16,
    tick: Tick,
    outcome: Outcome,
    cart: Cart,
    look: Look,
    lap: Lap,
    total: Tally,
    health: u32,
    run: u32,
    /// How long the 2x and the 3x token have left.
    tokens: [Tick; 2],
    /// When the next throw may be made.
    arm_ready: Tick,
    /// How many bananas have been thrown, and how many targets sent out.
    thrown: u32,
    sent: u32,
    /// The first of the board's waves that the cart has not come to on this lap.
    next_wave: u32,
    sending: Reserved<Sending>,
    targets: Reserved<Target>,
    bananas: Reserved<Banana>,
    fireballs: Reserved<Fireball>,
}

/// All of a game that never changes.
#[derive(Debug)]
struct Board {
    level: Level,
    road: Road,
    /// In the order in which the cart comes to them.
    waves: Vec<Wave>,
    /// Stands for all of the level that affects play.
    hash: u64,
}

impl Board {
    fn new(level: &Level, road: Road) -> Self {
        let mut waves = level.waves.clone();
        waves.sort_by(|one, other| one.at.0.total_cmp(&other.at.0));
        let mut digest = Digest::new();
        digest.word(level.road.len() as u64).word(waves.len() as u64);
        for waypoint in &level.road {
            digest.place(waypoint.place.vector()).real(waypoint.speed).word(waypoint.zone as u8);
        }
        waves.iter().for_each(|wave| wave.hash(&mut digest));
        for goal in &level.goals {
            digest.word(goal.0 as u64);
        }
        Self { level: level.clone(), road, waves, hash: digest.finish() }
    }
}

impl crate::game::sealed::Sealed for Bananas {}

impl Game for Bananas {
    const ID: GameId = GameId::Bananas;
    const RULES_VERSION: u16 = 1;

    type Level = Level;
    type Options = Options;
    type Input = Input;
    type Event = Event;

    fn level_name(level: &Level) -> &str {
        &level.name
    }

    fn check(level: &Level) -> Vec<Problem> {
        check::survey(level).1
    }

    fn with_rules(
        rules_version: u16,
        level: &Level,
        _: &Options,
        _: Seed,
    ) -> Result<Self, Unplayable> {
        require_rules::<Self>(rules_version)?;
        let (road, errors) = check::survey(level);
        Unplayable::unless_sound(errors)?;
        Ok(Self {
            board: Arc::new(Board::new(level, road.expect("a level with no errors has a road"))),
            rules_version,
            tick: Tick(0),
            outcome: Outcome::Playing,
            cart: Cart::default(),
            look: Look::AHEAD,
            lap: Lap::first(),
            total: Tally::default(),
            health: Self::FULL_HEALTH,
            run: 0,
            tokens: Default::default(),
            arm_ready: Tick(0),
            thrown: 0,
            sent: 0,
            next_wave: 0,
            sending: Reserved::new(level.waves.len()),
            targets: Reserved::new(Target::MAX_OUT),
            bananas: Reserved::new(Banana::MAX_OUT),
            fireballs: Reserved::new(Fireball::MAX_OUT),
        })
    }

    fn step(&mut self, inputs: &[Input], events: &mut dyn Events<Event>) {
        if self.outcome != Outcome::Playing {
            return;
        }
        // Inputs come before anything moves, so a throw is aimed at what the player saw.
        for &input in inputs {
            match input {
                Input::Look(look) => self.look = look,
                Input::Throw => self.throw(events),
            }
        }
        self.tick = self.tick + Tick(1);
        self.roll(events);
        self.run_down_tokens(events);
        self.move_targets(events);
        self.move_fireballs(events);
        self.move_bananas(events);
        self.wind_up_demons(events);
        self.send_targets(events);
        self.judge(events);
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

    /// The points of all laps together.
    fn score(&self) -> Score {
        self.total.score
    }

    /// The cart waits for nobody.
    fn awaits_input(&self) -> bool {
        false
    }

    fn state_hash(&self) -> StateHash {
        let mut digest = Digest::new();
        digest.word(self.board.hash).word(self.tick.0).word(self.outcome as u8);
        digest.real(self.cart.along).real(self.cart.speed).word(self.look.word());
        digest.word(self.lap.number).word(self.health).word(self.run).word(self.arm_ready.0);
        digest.word(self.tokens[0].0).word(self.tokens[1].0);
        digest.word(self.thrown).word(self.sent).word(self.next_wave);
        for tally in [self.lap.tally, self.total] {
            digest.word(tally.score.0 as u64).word(tally.hits).word(tally.misses);
        }
        digest.each(&self.sending, Sending::hash).each(&self.targets, Target::hash);
        digest.each(&self.bananas, Banana::hash).each(&self.fireballs, Fireball::hash);
        StateHash(digest.finish())
    }
}

impl Bananas {
    /// The health at the start, and the most there can be. Each lap that is won gives one back.
    pub const FULL_HEALTH: u32 = 5;

    /// The road.
    pub fn road(&self) -> &Road {
        &self.board.road
    }

    /// The cart.
    pub fn cart(&self) -> Cart {
        self.cart
    }

    /// Where the rider's eye is.
    pub fn eye(&self) -> Place {
        self.cart.eye(self.road())
    }

    /// The way that the rider looks, from the cart's heading.
    pub fn look(&self) -> Look {
        self.look
    }

    /// The same, from north.
    pub fn gaze(&self) -> Look {
        self.look.turned(self.cart.heading(self.road()))
    }

    /// The look that would put the crosshair on a place.
    pub fn look_at(&self, place: Place) -> Look {
        Look::between(self.eye(), place).turned(Degrees(-self.cart.heading(self.road()).0))
    }

    /// What the cart is going through.
    pub fn zone(&self) -> Zone {
        self.road().zone(self.cart.along())
    }

    /// The lap that is being ridden.
    pub fn lap(&self) -> Lap {
        self.lap
    }

    /// How all laps together have gone.
    pub fn tally(&self) -> Tally {
        self.total
    }

    /// How many more fireballs it would take to end the run.
    pub fn health(&self) -> u32 {
        self.health
    }

    /// How many bananas in a row have hit.
    pub fn run(&self) -> u32 {
        self.run
    }

    /// The villains and tokens that are out, the oldest first.
    pub fn targets(&self) -> &[Target] {
        &self.targets
    }

    /// The bananas in the air, the oldest first.
    pub fn bananas(&self) -> &[Banana] {
        &self.bananas
    }

    /// The fireballs in the air, the oldest first.
    pub fn fireballs(&self) -> &[Fireball] {
        &self.fireballs
    }

    fn roll(&mut self, events: &mut dyn Events<Event>) {
        let before = self.zone();
        self.cart.roll(&self.board.road, self.lap.pace);
        if self.zone() != before {
            events.push(Event::Entered { zone: self.zone() });
        }
    }
}
