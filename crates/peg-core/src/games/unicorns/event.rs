//! What a tick of Unicorns reports.

use super::{Arrow, Creature, Facing, Item, Refusal, Speed, Tile};
use crate::Tick;

/// Something that happened. A creature in one is as it was at that moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// An arrow was put down.
    #[non_exhaustive]
    Placed {
        /// The arrow.
        arrow: Arrow,
    },
    /// An arrow was pointed another way.
    #[non_exhaustive]
    Turned {
        /// The arrow as it is now.
        arrow: Arrow,
    },
    /// An arrow was taken back.
    #[non_exhaustive]
    Removed {
        /// The arrow.
        arrow: Arrow,
    },
    /// An arrow could not be put down.
    #[non_exhaustive]
    Refused {
        /// Where it was wanted.
        tile: Tile,
        /// Why not.
        why: Refusal,
    },
    /// Creatures move at another speed.
    #[non_exhaustive]
    SpeedChanged {
        /// The new one.
        speed: Speed,
    },
    /// A unicorn came out of the start. The first is there before the first tick.
    #[non_exhaustive]
    Emerged {
        /// Which.
        unicorn: Creature,
    },
    /// A creature turned, or stepped on an arrow.
    #[non_exhaustive]
    Steered {
        /// Which, facing its new way.
        creature: Creature,
        /// The way that it came.
        from: Facing,
        /// Whether there was an arrow.
        by_arrow: bool,
    },
    /// A coin was taken.
    #[non_exhaustive]
    Collected {
        /// Who took it, on its tile.
        unicorn: Creature,
        /// How many are still to take.
        coins_left: u32,
    },
    /// That was the last coin.
    #[non_exhaustive]
    Opened {
        /// The goal, which now takes unicorns in.
        goal: Tile,
    },
    /// An item's effect began, or began again.
    #[non_exhaustive]
    Used {
        /// Who walked on it, on its tile.
        unicorn: Creature,
        /// The item.
        item: Item,
    },
    /// An effect has only a few whole seconds left.
    #[non_exhaustive]
    Fading {
        /// Whose effect.
        item: Item,
        /// How long it has.
        left: Tick,
    },
    /// An effect ended.
    #[non_exhaustive]
    WoreOff {
        /// Whose effect.
        item: Item,
    },
    /// A cloud touched a unicorn, which is out of the game.
    #[non_exhaustive]
    Fainted {
        /// The unicorn.
        unicorn: Creature,
        /// The cloud.
        cloud: Creature,
    },
    /// A unicorn with the rainbow destroyed a cloud.
    #[non_exhaustive]
    Burst {
        /// The cloud.
        cloud: Creature,
        /// The unicorn.
        unicorn: Creature,
    },
    /// A unicorn went in at the goal.
    #[non_exhaustive]
    Arrived {
        /// Which.
        unicorn: Creature,
        /// How many are home, with this one.
        home: u32,
    },
    /// Enough are home, so the level cannot now be lost.
    QuotaMet,
    /// The level has only a few whole seconds left.
    #[non_exhaustive]
    Hurry {
        /// How long it has.
        left: Tick,
    },
    /// The level was won.
    Won,
    /// The level was lost.
    #[non_exhaustive]
    Lost {
        /// Why.
        cause: Loss,
    },
}

/// Why a level was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Loss {
    /// The time ended short of the quota.
    OutOfTime,
    /// Too few unicorns are left to meet it.
    TooFew,
}
