//! What a tick of Chomp reports.

use super::{Enemy, Tile};
use crate::{Score, Tick};

/// Something that happened. An enemy in one is as it was at that moment, and a district is an index
/// into the level's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A white ball was eaten.
    #[non_exhaustive]
    AteBall {
        /// Where.
        tile: Tile,
        /// What it paid.
        points: Score,
    },
    /// A cherry was eaten.
    #[non_exhaustive]
    AteCherry {
        /// Where.
        tile: Tile,
        /// What it paid.
        points: Score,
    },
    /// The cherry has only a few whole seconds left.
    #[non_exhaustive]
    CherryFading {
        /// How long it has.
        left: Tick,
    },
    /// Enemies can no longer be eaten.
    CherryEnded,
    /// Poison was eaten.
    #[non_exhaustive]
    AtePoison {
        /// Where.
        tile: Tile,
    },
    /// The player is no longer slowed.
    PoisonEnded,
    /// A district's last white ball was eaten.
    #[non_exhaustive]
    Emptied {
        /// Which.
        district: usize,
        /// What that paid.
        points: Score,
    },
    /// A district has its food again.
    #[non_exhaustive]
    Refilled {
        /// Which.
        district: usize,
    },
    /// An enemy came into the maze. The first is there before the first tick.
    #[non_exhaustive]
    Appeared {
        /// Which.
        enemy: Enemy,
        /// Whether it had been eaten.
        is_back: bool,
    },
    /// All the enemies have come, and from now on they get faster.
    Quickening,
    /// The enemies left off hunting.
    Lull,
    /// They took it up again.
    Hunting,
    /// An enemy was eaten.
    #[non_exhaustive]
    AteEnemy {
        /// Which.
        enemy: Enemy,
        /// What it paid.
        points: Score,
        /// When it comes back.
        back_at: Tick,
    },
    /// An enemy caught the player, which ends the run.
    #[non_exhaustive]
    Caught {
        /// Which.
        enemy: Enemy,
    },
}
