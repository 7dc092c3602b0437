//! Pegs: aim a cannon, drop a ball through pegs, clear every orange one.

mod ball;
mod block;
mod board;
mod bucket;
mod cannon;
mod carried;
mod check;
mod contact;
mod duel;
mod event;
mod field;
mod flight;
mod footprint;
mod guide;
mod level;
mod mover;
mod outlook;
mod peg;
pub(crate) mod piece;
mod pockets;
mod powers;
mod score;
mod shot;
mod solids;
pub(crate) mod springs;
mod stuck;
mod style;
mod tuning;

use std::sync::Arc;

use arrayvec::ArrayVec;

pub use ball::{Ball, BallId};
pub use block::{Block, BlockShape};
pub use bucket::Bucket;
pub use cannon::{Aim, BARREL_LENGTH, CANNON_PIVOT, Input};
pub use duel::{Duel, Seat};
pub use event::{Event, Loss, Surface};
pub use field::PegState;
pub use footprint::Footprint;
pub use guide::Guide;
pub use level::{Backdrop, Level};
pub use mover::{Motion, Mover};
pub use peg::{Brick, Color, Peg, PegShape};
pub use pockets::Pockets;
pub use score::{Bonus, MULTIPLIERS, multiplier};
pub use style::Style;
pub use tuning::{Setting, Tuning};

use self::board::Object;
use self::piece::Piece;
use crate::game::require_rules;
use crate::hash::Digest;
use crate::random::Random;
use crate::{
    Events, Game, GameId, Outcome, Point, Problem, Score, Seed, StateHash, Tick, Unplayable,
};

/// What a player chooses before a game of Pegs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Whether two players take turns, with no clock.
    pub is_duel: bool,
}

impl Options {
    /// A game for two.
    pub const DUEL: Self = Self { is_duel: true };
}

/// A game of Pegs.
#[derive(Clone, Debug)]
pub struct Pegs {
    board: Arc<board::Board>,
    rules_version: u16,
    /// During a step, this already counts the tick being played.
    tick: Tick,
    outcome: Outcome,
    loss: Option<Loss>,
    score: Score,
    bonus: Bonus,
    flair: style::Flair,
    duel: Option<Duel>,
    /// They open at the end of the tick in which the last orange peg is hit.
    pockets: Option<Pockets>,
    aim: Aim,
    balls_left: u32,
    /// The main ball and then any helpers, or nothing between shots.
    balls: ArrayVec<Ball, { ball::MAX_BALLS }>,
    spooky: bool,
    field: field::Field,
    springs: springs::Springs,
    random: Random,
    outlook: outlook::Outlook,
}

impl crate::game::sealed::Sealed for Pegs {}

impl Game for Pegs {
    const ID: GameId = GameId::Pegs;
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
        Unplayable::unless_sound(check::errors(level))?;
        let board = Arc::new(board::Board::new(level, options));
        Ok(Self {
            rules_version,
            tick: Tick(0),
            outcome: Outcome::Playing,
            loss: None,
            score: Score(0),
            bonus: Bonus::default(),
            flair: style::Flair::default(),
            duel: options.is_duel.then_some(Duel::START),
            pockets: None,
            aim: Aim::DOWN,
            balls_left: if options.is_duel {
                2 * Duel::BALLS
            } else {
                level.tuning[Setting::Balls] as u32
            },
            balls: ArrayVec::new(),
            spooky: false,
            field: field::Field::new(&board),
            springs: springs::Springs::new(&board),
            random: Random::new(seed),
            outlook: outlook::Outlook::NONE,
            board,
        })
    }

    fn step(&mut self, inputs: &[Input], events: &mut dyn Events<Event>) {
        let next = self.tick + Tick(1);
        let is_quiet = inputs.is_empty() && self.springs.are_still();
        if is_quiet && (self.glide(next) || self.awaits_input() && next < self.board.time_limit) {
            self.tick = next;
        } else {
            self.play_tick(inputs, events);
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

    fn tick(&self) -> Tick {
        self.tick
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn score(&self) -> Score {
        self.score
    }

    fn awaits_input(&self) -> bool {
        self.balls.is_empty() && self.outcome == Outcome::Playing
    }

    fn state_hash(&self) -> StateHash {
        let mut digest = Digest::new();
        digest.word(self.board.hash).word(self.tick.0).word(self.outcome as u8);
        digest.word(self.score.0.cast_unsigned()).word(self.bonus().0.cast_unsigned());
        digest.word(self.aim.hundredths().cast_unsigned()).word(self.balls_left).word(self.spooky);
        digest.word(self.balls.len() as u64);
        self.balls.iter().for_each(|ball| ball.hash(&mut digest));
        self.field.hash(&mut digest);
        self.flair.hash(&mut digest);
        self.duel.iter().for_each(|duel| duel.hash(&mut digest));
        self.random.hash(&mut digest);
        self.springs.hash(&mut digest);
        StateHash(digest.finish())
    }
}

impl Pegs {
    /// Plays any tick. It is kept out of line, so that one in which a ball only glides, or the
    /// cannon only waits, sets up nothing.
    #[inline(never)]
    fn play_tick(&mut self, inputs: &[Input], events: &mut dyn Events<Event>) {
        if self.outcome != Outcome::Playing {
            return;
        }
        for &input in inputs {
            self.aim = input.aim();
            if let Input::Fire(_) = input {
                self.fire(events);
            }
        }
        self.begin_tick();
        if !self.balls.is_empty() {
            self.play_shot(events);
        }
        self.watch_the_clock(events);
    }

    /// Counts the coming tick, and so decides where the bucket and the blocks go in it.
    #[inline(always)]
    fn begin_tick(&mut self) {
        self.tick = self.tick + Tick(1);
        self.springs.step(&self.board);
    }

    /// Where the cannon points.
    pub fn aim(&self) -> Aim {
        self.aim
    }

    /// The main ball and then any helpers. Between shots there are none.
    pub fn balls(&self) -> &[Ball] {
        &self.balls
    }

    /// How many balls are still to be fired.
    pub fn balls_left(&self) -> u32 {
        self.balls_left
    }

    /// What has become of each of the level's pegs.
    pub fn peg_states(&self) -> &[PegState] {
        self.field.states()
    }

    /// How many pegs have not been hit.
    pub fn pegs_left(&self) -> u32 {
        self.field.pegs_left()
    }

    /// How many orange pegs have not been hit.
    pub fn orange_left(&self) -> u32 {
        self.field.orange_left()
    }

    /// Where the level's peg with this index is now, or would be if it had not gone.
    ///
    /// # Panics
    ///
    /// If the level has no such peg.
    pub fn peg_center(&self, peg: usize) -> Point {
        self.board.center(Object::Peg(peg), self.tick)
    }

    /// Where the level's block with this index is now.
    ///
    /// # Panics
    ///
    /// If the level has no such block.
    pub fn block_center(&self, block: usize) -> Point {
        let carried = self.board.center(Object::Block(block), self.tick);
        Point::at(carried.vector() + self.springs.swing(block).to.offset)
    }

    /// Where that block was a tick ago.
    ///
    /// # Panics
    ///
    /// If the level has no such block.
    pub fn previous_block_center(&self, block: usize) -> Point {
        let carried = self.board.center(Object::Block(block), self.tick.since(Tick(1)));
        Point::at(carried.vector() + self.springs.swing(block).from)
    }

    /// The bucket, if the level has one and it has not given way to the pockets.
    #[inline(always)]
    pub fn bucket(&self) -> Option<&Bucket> {
        self.board.bucket.as_ref().filter(|_| self.pockets.is_none())
    }

    /// The prize pockets, in the finale.
    pub fn pockets(&self) -> Option<Pockets> {
        self.pockets
    }

    /// The two players, in a duel. The score, the bonus and the balls left are then theirs together.
    pub fn duel(&self) -> Option<&Duel> {
        self.duel.as_ref()
    }

    /// Whether the main ball will come back at the top. Until it does, the bucket has a lid.
    pub fn is_spooky(&self) -> bool {
        self.spooky
    }

    /// Whether the last orange peg has been hit, after which the game cannot be lost.
    pub fn is_finale(&self) -> bool {
        self.orange_left() == 0
    }

    /// The sum of the points of the pegs hit in this shot so far.
    pub fn shot_points(&self) -> Score {
        self.field.shot_points()
    }

    /// What the shot's points would be multiplied by if it ended now.
    pub fn multiplier(&self) -> u32 {
        multiplier(self.orange_left())
    }

    /// Points from outside the scoring rule, kept apart from [`score`](Game::score).
    pub fn bonus(&self) -> Score {
        self.bonus.total()
    }

    /// Where the bonus came from.
    pub fn bonus_parts(&self) -> Bonus {
        self.bonus
    }

    /// Why the game was lost, if it was.
    pub fn loss(&self) -> Option<Loss> {
        self.loss
    }

    /// The time on the clock. A duel has none.
    pub fn time_left(&self) -> Option<Tick> {
        self.duel.is_none().then(|| self.board.time_limit.since(self.tick))
    }
}
