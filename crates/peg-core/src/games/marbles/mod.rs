//! Marbles: throw marbles into a box, where three of a colour that touch are removed.

mod board;
mod check;
mod clusters;
mod event;
mod fixtures;
mod guide;
mod input;
mod level;
mod links;
mod marble;
mod rail;
mod rank;
mod reach;
mod score;
pub(crate) mod settling;

use std::sync::Arc;

pub use event::{Event, Loss, Surface};
pub use fixtures::{Bowl, Fixture, Pad, Pin, Ramp};
pub use guide::Guide;
pub use input::{Input, Spot, Throw};
pub use level::{Backdrop, Level, Placement, Tuning};
pub use links::Link;
pub use marble::{Color, Kind, Marble, MarbleId};
pub use rail::Rail;
pub use rank::{Mode, Rank, Scores, Times};
pub use score::{Cluster, DROP_COST, Style};

use self::settling::Settling;
use crate::game::require_rules;
use crate::hash::Digest;
use crate::physics::{Heap, Knock};
use crate::random::Random;
use crate::{
    Events, Game, GameId, Outcome, Point, Problem, Score, Seed, StateHash, Tick, Unplayable,
};

/// What a player chooses before a game of Marbles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// What the run is judged by.
    pub mode: Mode,
}

impl From<Mode> for Options {
    fn from(mode: Mode) -> Self {
        Self { mode }
    }
}

/// A game of Marbles.
#[derive(Clone, Debug)]
pub struct Marbles {
    board: Arc<board::Board>,
    rules_version: u16,
    mode: Mode,
    tick: Tick,
    outcome: Outcome,
    loss: Option<Loss>,
    score: Score,
    /// The highest score so far, so that each rank is announced once.
    peak: Score,
    clusters_since_release: u32,
    rail: Rail,
    /// In the order of their ids.
    heap: Heap<marble::Tag>,
    links: links::Links,
    random: Random,
}

impl crate::game::sealed::Sealed for Marbles {}

impl Game for Marbles {
    const ID: GameId = GameId::Marbles;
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
        let Settling { board, heap, links, .. } = Settling::new(level)?.finish()?;
        let mut random = Random::new(seed);
        Ok(Self {
            board,
            mode: options.mode,
            rules_version,
            tick: Tick(0),
            outcome: Outcome::Playing,
            loss: None,
            score: Score(0),
            peak: Score(0),
            clusters_since_release: 0,
            rail: Rail::new(&heap, &mut random),
            heap,
            links,
            random,
        })
    }

    fn step(&mut self, inputs: &[Input], events: &mut dyn Events<Event>) {
        if self.outcome != Outcome::Playing {
            return;
        }
        self.tick = self.tick + Tick(1);
        self.work_the_rail(inputs, events);
        let is_moving = !self.heap.is_asleep();
        self.heap.step(&self.board.terrain);
        if is_moving {
            self.report_knocks(events);
        }
        self.match_clusters(events);
        let is_blocked = self.watch_the_rail(events);
        self.judge(is_blocked, events);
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

    fn tick(&self) -> Tick {
        self.tick
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn score(&self) -> Score {
        self.score
    }

    /// A player need not wait for this: they may throw whenever the rail has reloaded.
    fn awaits_input(&self) -> bool {
        self.outcome == Outcome::Playing
            && self.heap.is_asleep()
            && self.rail.pending().is_none()
            && self.heap.balls().iter().all(|ball| ball.tag.in_the_way == Tick(0))
    }

    fn state_hash(&self) -> StateHash {
        let mut digest = Digest::new();
        digest.word(self.board.hash).word(self.mode as u8).word(self.tick.0);
        digest.word(self.outcome as u8).word(self.score.0.cast_unsigned());
        digest.word(self.clusters_since_release);
        self.heap.hash(&mut digest, marble::Tag::hash);
        self.random.hash(&mut digest);
        self.rail.hash(&mut digest);
        self.links.hash(&mut digest);
        StateHash(digest.finish())
    }
}

impl Marbles {
    /// What the run is judged by.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Every marble's radius.
    pub fn radius(&self) -> f64 {
        self.board.level.tuning.radius
    }

    /// The carriage, and the marbles on it.
    pub fn rail(&self) -> &Rail {
        &self.rail
    }

    /// The marbles in the box, in the order of their ids.
    pub fn marbles(&self) -> impl ExactSizeIterator<Item = Marble> {
        (0..self.heap.balls().len()).map(|index| self.marble(index))
    }

    /// The pairs of one colour that touch, or lately did. No marble is in two.
    pub fn links(&self) -> impl Iterator<Item = Link> {
        self.links.ties().iter().map(|&tie| self.link(tie))
    }

    /// For each of the level's springs, where its block was a tick ago and where it is now.
    pub fn springs(&self) -> impl Iterator<Item = [Point; 2]> {
        self.level().springs.iter().zip(self.heap.pistons()).map(|(pad, piston)| {
            [piston.before, piston.swing.offset].map(|it| Point::at(pad.center.vector() + it))
        })
    }

    /// Whether nothing in the box is moving.
    pub fn is_at_rest(&self) -> bool {
        self.heap.is_asleep()
    }

    /// What clearing the level just now would earn, or what it did earn. Relaxed has no ranks.
    pub fn rank(&self) -> Option<Rank> {
        let rank = match self.mode {
            Mode::Normal => self.level().scores.rank(self.score),
            Mode::Time => self.level().times.rank(self.tick),
            Mode::Relaxed => None,
        };
        rank.filter(|_| self.loss.is_none())
    }

    /// Why the level was lost, if it was.
    pub fn loss(&self) -> Option<Loss> {
        self.loss
    }

    fn marble(&self, index: usize) -> Marble {
        Marble::of(&self.heap.balls()[index], self.radius())
    }

    fn link(&self, tie: links::Tie) -> Link {
        Link { ends: tie.ends.map(|end| self.marble(end)), age: tie.age }
    }

    fn report_knocks(&self, events: &mut dyn Events<Event>) {
        let surface = |knock: &Knock| match knock.solid {
            None => Surface::Marble,
            Some(solid) => self.board.owners[solid].map_or(Surface::Wall, Surface::Fixture),
        };
        let mut report = |knock: Knock| {
            let (at, speed) = (Point::at(knock.at), knock.speed);
            events.push(Event::Knocked { surface: surface(&knock), at, speed });
        };
        let mut hardest: Option<Knock> = None;
        for knock in self.heap.knocks(&self.board.terrain) {
            if let Surface::Fixture(Fixture::Spring(_)) = surface(&knock) {
                report(knock);
            } else if hardest.is_none_or(|hardest| knock.speed > hardest.speed) {
                hardest = Some(knock);
            }
        }
        hardest.into_iter().for_each(report);
    }

    /// Announces a change of rank, and ends the game if it is over.
    fn judge(&mut self, is_blocked: bool, events: &mut dyn Events<Event>) {
        let Level { scores, times, .. } = self.board.level;
        let is_clear = self.heap.balls().is_empty();
        match (self.mode, self.rank()) {
            (Mode::Normal, Some(rank)) if Some(rank) > scores.rank(self.peak) => {
                events.push(Event::Promoted { rank });
            }
            (Mode::Time, Some(rank)) if Some(rank) < times.rank(self.tick.since(Tick(1))) => {
                events.push(Event::Demoted { rank });
            }
            _ => {}
        }
        self.peak = self.peak.max(self.score);

        self.loss = match self.mode {
            Mode::Normal if is_clear && self.score < scores.min => Some(Loss::LowScore),
            _ if is_clear => None,
            _ if is_blocked => Some(Loss::Blocked),
            Mode::Time if self.tick >= times.allowed_for(Rank::Amateur) => Some(Loss::OutOfTime),
            _ => None,
        };
        if let Some(cause) = self.loss {
            self.outcome = Outcome::Lost;
            events.push(Event::Lost { cause });
        } else if is_clear {
            self.outcome = Outcome::Won;
            events.push(Event::Won { rank: self.rank() });
        }
    }
}
