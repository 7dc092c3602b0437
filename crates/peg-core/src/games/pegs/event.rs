//! What a tick of Pegs reports. Pegs and blocks are named by their index in the level.

use super::{Aim, BallId, Color, Seat, Style};
use crate::{Point, Score};

/// Something that happened. A power is reported only if it took effect.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The cannon fired.
    #[non_exhaustive]
    Fired {
        /// Where it pointed.
        aim: Aim,
    },
    /// A peg was hit for the first time.
    #[non_exhaustive]
    PegHit {
        /// Which one.
        peg: usize,
        /// Its colour.
        color: Color,
        /// Its centre at the end of the tick.
        at: Point,
        /// The ball that touched it, or that set off the blast that reached it.
        ball: BallId,
        /// Whether a blast reached it.
        blasted: bool,
        /// How many pegs the shot has hit, with this one.
        count: u32,
    },
    /// A ball bounced. Rolling and resting are not reported.
    #[non_exhaustive]
    Bounced {
        /// Which ball.
        ball: BallId,
        /// What it bounced off.
        surface: Surface,
        /// Where the two touched.
        at: Point,
        /// How fast they closed, in units a second.
        speed: f64,
    },
    /// A lit peg left the board: in a blast, to free a stuck ball, or at the end of the shot.
    #[non_exhaustive]
    PegVanished {
        /// Which one.
        peg: usize,
    },
    /// Ka-Boom: a blue peg exploded.
    #[non_exhaustive]
    Exploded {
        /// The peg's centre.
        at: Point,
    },
    /// Spooky Ball: the main ball will come back once.
    #[non_exhaustive]
    Spooked {
        /// Where the main ball is.
        at: Point,
    },
    /// The spooky ball came back at the top.
    #[non_exhaustive]
    Reappeared {
        /// Where it is now.
        at: Point,
    },
    /// Shape Shift: the main ball took a new size.
    #[non_exhaustive]
    ShapeShifted {
        /// Where the main ball is.
        at: Point,
        /// The radius that it has, or will have once there is room.
        radius: f64,
    },
    /// Flash: the main ball's speed doubled.
    #[non_exhaustive]
    Flashed {
        /// Where the main ball is.
        at: Point,
    },
    /// Rain Fire: four helpers were dropped.
    #[non_exhaustive]
    RainFire {
        /// The centre of the pink peg.
        at: Point,
    },
    /// A ball is stuck, and what it touches gives way until it makes progress.
    #[non_exhaustive]
    Stuck {
        /// Which ball.
        ball: BallId,
    },
    /// A piece lets a ball through: it would have crushed the ball, or one appeared inside the other.
    #[non_exhaustive]
    LetThrough {
        /// Which ball.
        ball: BallId,
        /// Which piece.
        surface: Surface,
    },
    /// A ball left by the bottom of the board, or a helper vanished because the shot's main ball did.
    #[non_exhaustive]
    BallLeft {
        /// Which ball.
        ball: BallId,
        /// Where it was.
        at: Point,
    },
    /// A ball landed in the bucket.
    #[non_exhaustive]
    FreeBall {
        /// Which ball.
        ball: BallId,
        /// Where it was.
        at: Point,
    },
    /// The last orange peg was hit, so the game will be won.
    #[non_exhaustive]
    LastOrange {
        /// The peg's centre.
        at: Point,
    },
    /// A style shot earned its bonus.
    #[non_exhaustive]
    Style {
        /// Which one.
        style: Style,
        /// Where the ball was.
        at: Point,
        /// The bonus.
        points: Score,
    },
    /// The finale's main ball left by a prize pocket.
    #[non_exhaustive]
    Pocketed {
        /// Which one, from 0 at the left.
        pocket: usize,
        /// Where the ball was.
        at: Point,
        /// The prize.
        points: Score,
    },
    /// In a duel, the other player is to shoot.
    #[non_exhaustive]
    TurnPassed {
        /// Who that is.
        to: Seat,
    },
    /// The shot is over and scores `points` times `multiplier`.
    #[non_exhaustive]
    ShotEnded {
        /// The sum of its pegs' points.
        points: Score,
        /// The multiplier for the orange pegs left.
        multiplier: u32,
    },
    /// The game is won. Every duel ends so, whoever has won it.
    Won,
    /// The game is lost.
    #[non_exhaustive]
    Lost {
        /// Why.
        cause: Loss,
    },
}

/// Why a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Loss {
    /// The last shot ended with orange pegs left.
    OutOfBalls,
    /// The time limit came first.
    OutOfTime,
}

/// Something that a ball can touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Surface {
    /// A side or the top of the board.
    Wall,
    /// A peg, lit or not.
    Peg(usize),
    /// A block.
    Block(usize),
    /// A rim or side of the bucket.
    Rim,
    /// The lid that the bucket wears for a spooky ball.
    Lid,
    /// A post between two prize pockets.
    Post,
    /// Another ball.
    Ball(BallId),
}
