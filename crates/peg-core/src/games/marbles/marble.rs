//! One marble.

use crate::hash::Digest;
use crate::physics::Ball;
use crate::{Degrees, Point, Tick, Velocity};

/// What a marble matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Color {
    Red,
    Yellow,
    Green,
    Blue,
    Purple,
    White,
}

impl Color {
    /// Every colour.
    pub const ALL: &[Self] =
        &[Self::Red, Self::Yellow, Self::Green, Self::Blue, Self::Purple, Self::White];

    /// The colour as level files spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Yellow => "yellow",
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Purple => "purple",
            Self::White => "white",
        }
    }
}

/// Names a marble for as long as it is in play. A level's own are numbered as it lists them, and
/// thrown ones follow in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MarbleId(pub u32);

/// What sort of marble one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Kind {
    /// What it matches.
    pub color: Color,
    /// Whether it shoves its neighbours when it is matched.
    pub is_bomb: bool,
}

impl Kind {
    /// A sort of marble, from its parts.
    pub const fn new(color: Color, is_bomb: bool) -> Self {
        Self { color, is_bomb }
    }

    pub(super) fn hash(self, digest: &mut Digest) {
        digest.word(self.color as u8).word(self.is_bomb);
    }
}

/// What the rules know of a ball in the heap.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tag {
    pub id: MarbleId,
    pub kind: Kind,
    pub is_thrown: bool,
    /// For how long it has been in the way of the rail, without a break.
    pub in_the_way: Tick,
}

impl Tag {
    pub(super) fn hash(&self, digest: &mut Digest) {
        self.kind.hash(digest.word(self.id.0).word(self.in_the_way.0));
    }
}

/// A marble in the box, as it is at one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Marble {
    /// Which one it is.
    pub id: MarbleId,
    /// What sort it is.
    pub kind: Kind,
    /// Whether it came from the rail.
    pub is_thrown: bool,
    /// Where it is.
    pub center: Point,
    /// Where it was a tick ago.
    pub previous_center: Point,
    /// How it moves.
    pub velocity: Velocity,
    /// How far it has turned, whole turns included.
    pub angle: Degrees,
    /// How far it had turned a tick ago.
    pub previous_angle: Degrees,
    /// Whether it has stopped, and will stay so until something disturbs it.
    pub is_asleep: bool,
    /// For how long it has been in the way of the rail. Each thrown marble is, for a moment.
    pub in_the_way: Tick,
}

impl Marble {
    pub(super) fn of(ball: &Ball<Tag>, radius: f64) -> Self {
        let Tag { id, kind, is_thrown, in_the_way } = ball.tag;
        Self {
            id,
            kind,
            is_thrown,
            center: Point::at(ball.center),
            previous_center: Point::at(ball.before.0),
            velocity: Velocity { x: ball.velocity.x, y: ball.velocity.y },
            angle: Degrees::from_radians(ball.rolled / radius),
            previous_angle: Degrees::from_radians(ball.before.1 / radius),
            is_asleep: ball.is_asleep(),
            in_the_way,
        }
    }
}
