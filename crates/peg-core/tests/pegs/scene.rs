//! Building a small board, and playing it while keeping its events.
//!
//! Most scenes fire straight down, from (400, 80), at something on the middle line. The ball then
//! bounces on the spot until it is stuck, which keeps the arithmetic to one axis.

use peg_core::pegs::{
    Aim, Ball, Block, BlockShape, Brick, Color, Event, Input, Level, Motion, Mover, Options, Peg,
    PegShape, PegState, Pegs, Setting,
};
use peg_core::{Degrees, Game, Point, Seconds, Seed};

/// The ticks in a second.
pub(crate) const SECOND: u32 = 120;

/// No scene takes this many ticks to do what a test waits for.
const PATIENCE: u32 = 120 * SECOND;

#[derive(Clone)]
pub(crate) struct Scene {
    level: Level,
    seed: Seed,
}

impl Scene {
    /// An empty board with no bucket, on which every power takes effect. The tuning that tests
    /// calculate with is spelled out, so that retuning a default breaks none of them.
    pub(crate) fn new() -> Self {
        Self { level: Level::new("Scene"), seed: Seed(0) }
            .set(Setting::Gravity, 500.0)
            .set(Setting::LaunchSpeed, 450.0)
            .set(Setting::MaxSpeed, 1500.0)
            .set(Setting::Bounce, 0.8)
            .set(Setting::PowerChance, 1.0)
            .set(Setting::BlastRadius, 55.0)
            .set(Setting::BlastKick, 400.0)
            .set(Setting::BucketWidth, 0.0)
    }

    /// A board on which a ball flies straight, at 450 units a second.
    pub(crate) fn weightless() -> Self {
        Self::new().set(Setting::Gravity, 0.0)
    }

    pub(crate) fn set(mut self, setting: Setting, value: f64) -> Self {
        self.level.tuning[setting] = value;
        self
    }

    pub(crate) fn seed(self, seed: u64) -> Self {
        Self { seed: Seed(seed), ..self }
    }

    pub(crate) fn height(mut self, height: f64) -> Self {
        self.level.height = height;
        self
    }

    /// Adds a bucket that stays in the middle.
    pub(crate) fn still_bucket(self, width: f64) -> Self {
        self.set(Setting::BucketWidth, width).set(Setting::BucketSweep, 0.0)
    }

    pub(crate) fn peg(mut self, x: f64, y: f64, color: Color) -> Self {
        self.level.pegs.push(Peg::new(Point::new(x, y), color));
        self
    }

    /// Adds a block of 120 by 20.
    pub(crate) fn block(mut self, x: f64, y: f64, angle: f64, spring: Option<f64>) -> Self {
        let mut block = Block::new(Point::new(x, y));
        (block.width, block.angle, block.spring) = (120.0, Degrees(angle), spring);
        self.level.blocks.push(block);
        self
    }

    /// Makes the last block a triangle.
    pub(crate) fn triangular(mut self) -> Self {
        self.level.blocks.last_mut().unwrap().shape = BlockShape::Triangle;
        self
    }

    pub(crate) fn pegs(mut self, pegs: impl IntoIterator<Item = Peg>) -> Self {
        self.level.pegs.extend(pegs);
        self
    }

    /// Puts the last block on a new mover, or the last peg if there is no block.
    pub(crate) fn on(mut self, mover: Mover) -> Self {
        let Level { pegs, blocks, movers, .. } = &mut self.level;
        let last = blocks.last_mut().map(|block| &mut block.mover);
        *last.unwrap_or_else(|| &mut pegs.last_mut().unwrap().mover) = Some(movers.len());
        movers.push(mover);
        self
    }

    /// Puts every peg so far on a new mover.
    pub(crate) fn all_on(mut self, mover: Mover) -> Self {
        let Level { pegs, movers, .. } = &mut self.level;
        pegs.iter_mut().for_each(|peg| peg.mover = Some(movers.len()));
        movers.push(mover);
        self
    }

    /// Adds orange pegs in the top right corner, out of the way.
    pub(crate) fn spare_orange(self, count: u32) -> Self {
        (0..count).fold(self, |scene, n| scene.peg(790.0, 110.0 + f64::from(20 * n), Color::Orange))
    }

    /// The level, with a spare orange peg if it has no other.
    pub(crate) fn level(self) -> Level {
        let missing = self.level.count(Color::Orange) == 0;
        self.spare_orange(missing.into()).level
    }

    pub(crate) fn start(self) -> Run {
        let seed = self.seed;
        Run::new(&self.level(), seed)
    }

    /// Starts, and plays the tick that fires the cannon.
    pub(crate) fn fire(self, degrees: f64) -> Run {
        let mut run = self.start();
        run.fire(degrees);
        run
    }
}

#[derive(Clone)]
pub(crate) struct Run {
    pub game: Pegs,
    /// Everything that has happened.
    pub events: Vec<Event>,
}

impl Run {
    pub(crate) fn new(level: &Level, seed: Seed) -> Self {
        Self { game: Pegs::new(level, &Options::default(), seed).unwrap(), events: Vec::new() }
    }

    /// Plays one tick and returns its events.
    pub(crate) fn step(&mut self, inputs: &[Input]) -> &[Event] {
        assert!(self.now() < 600 * SECOND, "the game has outlasted its clock by minutes");
        let before = self.events.len();
        self.game.step(inputs, &mut self.events);
        &self.events[before..]
    }

    pub(crate) fn fire(&mut self, degrees: f64) -> &mut Self {
        self.step(&[Input::Fire(aim(degrees))]);
        self
    }

    pub(crate) fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.step(&[]);
        }
        self
    }

    /// Plays through the next tick that has such an event, and returns the event.
    #[track_caller]
    pub(crate) fn until(&mut self, wanted: impl Fn(&Event) -> bool) -> Event {
        (0..PATIENCE)
            .find_map(|_| self.step(&[]).iter().copied().find(&wanted))
            .expect("the event never came")
    }

    #[track_caller]
    pub(crate) fn finish_shot(&mut self) -> &mut Self {
        self.until(is!(Event::ShotEnded { .. }));
        self
    }

    /// How many such events there have been.
    pub(crate) fn count(&self, wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| wanted(event)).count()
    }

    pub(crate) fn now(&self) -> u32 {
        self.game.tick().0
    }

    /// The main ball.
    #[track_caller]
    pub(crate) fn ball(&self) -> Ball {
        self.game.balls()[0]
    }

    pub(crate) fn peg(&self, index: usize) -> PegState {
        self.game.peg_states()[index]
    }
}

pub(crate) fn aim(degrees: f64) -> Aim {
    Aim::from_degrees(Degrees(degrees)).unwrap()
}

pub(crate) fn brick(x: f64, y: f64, size: Brick, angle: f64, color: Color) -> Peg {
    let mut peg = Peg::new(Point::new(x, y), color);
    (peg.shape, peg.angle) = (PegShape::Brick(size), Degrees(angle));
    peg
}

/// A clockwise turn about (x, y).
pub(crate) fn turn(x: f64, y: f64, period: f64) -> Mover {
    mover(Motion::Turn { pivot: Point::new(x, y), clockwise: true }, period)
}

pub(crate) fn shuttle(dx: f64, dy: f64, period: f64) -> Mover {
    mover(Motion::Shuttle { dx, dy }, period)
}

fn mover(motion: Motion, period: f64) -> Mover {
    let mut mover = Mover::new(motion);
    mover.period = Seconds(period);
    mover
}

/// Asserts that two numbers differ only by rounding.
#[track_caller]
pub(crate) fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-6, "{found} is not {expected}");
}
