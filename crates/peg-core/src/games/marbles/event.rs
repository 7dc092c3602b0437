//! What a tick of Marbles reports.

use super::{Cluster, Color, Fixture, Link, Marble, Rank};
use crate::{Point, Tick};

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A marble left the rail, and was paid for.
    #[non_exhaustive]
    Released {
        /// The marble as it left.
        marble: Marble,
    },
    /// A release was given up, because a marble stayed in its way.
    #[non_exhaustive]
    Refused {
        /// Where it would have been.
        at: Point,
    },
    /// A marble on the rail took a new colour, because its own ran out.
    #[non_exhaustive]
    Recolored {
        /// Whether it is the held one, and not the one after it.
        is_held: bool,
        /// Its new colour.
        color: Color,
    },
    /// A marble bounced. Only the hardest bounce of a tick is reported, and those off springs.
    #[non_exhaustive]
    Knocked {
        /// What it bounced off.
        surface: Surface,
        /// Where the two touched.
        at: Point,
        /// How fast they closed, in units a second.
        speed: f64,
    },
    /// A cluster was made and scored. Its links and then its marbles are reported next.
    #[non_exhaustive]
    Matched {
        /// What it was, and what it is worth.
        cluster: Cluster,
    },
    /// One of the links that held that cluster.
    #[non_exhaustive]
    Joined {
        /// The link.
        link: Link,
    },
    /// One of that cluster's marbles was removed.
    #[non_exhaustive]
    Popped {
        /// The marble as it last was.
        marble: Marble,
    },
    /// A bomb that was matched shoved its neighbours.
    #[non_exhaustive]
    Exploded {
        /// The bomb's centre.
        at: Point,
        /// How far from there a marble's centre was shoved.
        reach: f64,
    },
    /// In Normal, the score has come up to a rank that it had not reached before.
    #[non_exhaustive]
    Promoted {
        /// The rank.
        rank: Rank,
    },
    /// In Time, it is now too late for a rank, but not for every rank.
    #[non_exhaustive]
    Demoted {
        /// The best that can still be had.
        rank: Rank,
    },
    /// A pile is in the rail's way. It is reported twice a second.
    #[non_exhaustive]
    Blocked {
        /// How long it may stay there.
        left: Tick,
    },
    /// In Relaxed, a marble that was in the rail's way was taken out.
    #[non_exhaustive]
    Lifted {
        /// The marble as it last was.
        marble: Marble,
    },
    /// The level was cleared, and that counts.
    #[non_exhaustive]
    Won {
        /// How well. Relaxed has no ranks.
        rank: Option<Rank>,
    },
    /// The level was not finished.
    #[non_exhaustive]
    Lost {
        /// Why.
        cause: Loss,
    },
}

/// What a marble can bounce off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Surface {
    /// Another marble.
    Marble,
    /// A side, the floor or the lid.
    Wall,
    /// A ramp, a bowl, a pin or a spring.
    Fixture(Fixture),
}

/// Why a level was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Loss {
    /// A pile stayed in the rail's way.
    Blocked,
    /// In Time, the longest time passed.
    OutOfTime,
    /// In Normal, it was cleared with less than the least score.
    LowScore,
}
