//! What comes out along the road, and the set paths that it follows.

use std::f64::consts::{PI, TAU};
use std::ops::RangeInclusive;

use crate::Seconds;
use crate::hash::Digest;
use crate::space::Metres;

/// One or more targets of a kind, which come out in turn and follow one path. Its times are those
/// of the first lap: on later ones it speeds up as the cart does.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wave {
    /// How far round the lap the cart is when it begins.
    pub at: Metres,
    /// What comes out.
    pub kind: Kind,
    /// Where the first one comes out.
    pub from: Spot,
    /// Where that one gets away.
    pub to: Spot,
    /// How long each takes from the one place to the other: one of [`Wave::TIMES`].
    pub time: Seconds,
    /// What each does on the way.
    pub motion: Motion,
    /// How many there are: one of [`Wave::COUNTS`].
    pub count: u32,
    /// The wait from one to the next: one of [`Wave::WAITS`].
    pub every: Seconds,
    /// How far each one's path is shifted from the last one's.
    pub step: Spot,
    /// The first lap that has it, counted from 1.
    pub lap: u32,
}

impl Wave {
    /// The times allowed, in seconds.
    pub const TIMES: RangeInclusive<f64> = 0.5..=30.0;
    /// The counts allowed.
    pub const COUNTS: RangeInclusive<u32> = 1..=12;
    /// The waits allowed, in seconds.
    pub const WAITS: RangeInclusive<f64> = 0.0..=10.0;

    /// One target on every lap, which stays at `from` for five seconds.
    pub const fn new(at: Metres, kind: Kind, from: Spot) -> Self {
        let (time, every, step) = (Seconds(5.0), Seconds(0.5), Spot::new(0.0, 0.0, 0.0));
        Self {
            at,
            kind,
            from,
            to: from,
            time,
            motion: Motion::Straight,
            count: 1,
            every,
            step,
            lap: 1,
        }
    }

    /// Where the feet of a member, counted from 0, are when it has been out for so long.
    pub fn spot(&self, member: u32, age: Seconds) -> Spot {
        let share = age.0 / self.time.0;
        let line = self.from.plus(self.to.plus(self.from, -1.0), share);
        line.plus(self.step, member.into()).plus(self.motion.offset(age, share), 1.0)
    }

    pub(super) fn hash(&self, digest: &mut Digest) {
        digest.real(self.at.0).word(self.kind as u8).word(self.motion as u8);
        digest.real(self.time.0).word(self.count).real(self.every.0).word(self.lap);
        for spot in [self.from, self.to, self.step] {
            digest.real(spot.ahead).real(spot.side).real(spot.up);
        }
    }
}

/// A place as seen from the road, in metres.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    /// How far along the road. In a wave, that is from where the wave begins.
    pub ahead: f64,
    /// How far right of its middle.
    pub side: f64,
    /// How far above it.
    pub up: f64,
}

impl Spot {
    /// How far ahead a wave's paths may lie.
    pub const AHEAD: RangeInclusive<f64> = 5.0..=400.0;
    /// How far to the side they may lie. This leaves room inside the verge for any motion.
    pub const SIDE: RangeInclusive<f64> = -10.0..=10.0;
    /// How high they may lie.
    pub const UP: RangeInclusive<f64> = 0.0..=25.0;

    /// The spot so far along, right and up.
    pub const fn new(ahead: f64, side: f64, up: f64) -> Self {
        Self { ahead, side, up }
    }

    pub(super) fn plus(self, other: Self, times: f64) -> Self {
        let Self { ahead, side, up } = other;
        Self::new(self.ahead + ahead * times, self.side + side * times, self.up + up * times)
    }
}

/// What a target does on its way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Motion {
    /// Nothing.
    #[default]
    Straight,
    /// It bounds 1.5 m high, once a second.
    Hop,
    /// It sways 2 m to each side, once in three seconds.
    Weave,
    /// It goes round an upright circle 4 m across, once in three seconds.
    Loop,
    /// It makes one leap, 5 m high, from end to end.
    Leap,
}

impl Motion {
    /// Every motion.
    pub const ALL: &[Self] = &[Self::Straight, Self::Hop, Self::Weave, Self::Loop, Self::Leap];

    /// The motion as level files spell it.
    pub const fn name(self) -> &'static str {
        ["straight", "hop", "weave", "loop", "leap"][self as usize]
    }

    /// It is never downward, so no path goes under the road.
    fn offset(self, Seconds(age): Seconds, share: f64) -> Spot {
        let round = || libm::sincos(age * TAU / 3.0);
        let (side, up) = match self {
            Self::Straight => (0.0, 0.0),
            Self::Hop => (0.0, 1.5 * libm::sin(age * PI).abs()),
            Self::Weave => (2.0 * round().0, 0.0),
            Self::Loop => (2.0 * round().0, 2.0 - 2.0 * round().1),
            Self::Leap => (0.0, (20.0 * share * (1.0 - share)).max(0.0)),
        };
        Spot::new(0.0, side, up)
    }
}

/// What a target is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A swindler who poses as a preacher.
    Preacher,
    /// A robber with his loot.
    Robber,
    /// A thieving crow.
    Crow,
    /// A little devil.
    Imp,
    /// A winged demon, which lobs fireballs from the second lap.
    Demon,
    /// A token that doubles points.
    Double,
    /// A token that triples them.
    Triple,
}

impl Kind {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::Preacher,
        Self::Robber,
        Self::Crow,
        Self::Imp,
        Self::Demon,
        Self::Double,
        Self::Triple,
    ];

    /// The kind as level files spell it.
    pub const fn name(self) -> &'static str {
        ["preacher", "robber", "crow", "imp", "demon", "2x", "3x"][self as usize]
    }

    /// The radius of the ball that a banana must touch, on the first lap. It stands on its feet.
    pub const fn radius(self) -> Metres {
        Metres([1.4, 1.25, 0.8, 0.95, 1.5, 1.0, 0.9][self as usize])
    }

    /// What a token multiplies points by. A villain has no such number.
    pub const fn multiplier(self) -> Option<u32> {
        match self {
            Self::Double => Some(2),
            Self::Triple => Some(3),
            _ => None,
        }
    }
}
