//! What a tick of Bananas reports.

use super::{Banana, Fireball, Lap, Spot, Target, Zone};
use crate::Score;

/// Something that happened. A thing in one is as it was at that moment, and points include the
/// multiplier.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A banana left the hand.
    #[non_exhaustive]
    Thrown {
        /// The banana.
        banana: Banana,
    },
    /// A villain or a token came out.
    #[non_exhaustive]
    Appeared {
        /// Which.
        target: Target,
    },
    /// One got away.
    #[non_exhaustive]
    Escaped {
        /// Which.
        target: Target,
    },
    /// A banana hit one.
    #[non_exhaustive]
    Hit {
        /// Which.
        target: Target,
        /// What it paid.
        points: Score,
        /// How many hits in a row that makes.
        run: u32,
    },
    /// A run of hits earned a bonus.
    #[non_exhaustive]
    RunBonus {
        /// How long it is.
        run: u32,
        /// What it paid.
        points: Score,
    },
    /// A banana burst on the ground or a wall.
    #[non_exhaustive]
    Splatted {
        /// The banana.
        banana: Banana,
        /// Where, just inside what it met.
        spot: Spot,
    },
    /// A banana came down without a hit.
    #[non_exhaustive]
    Missed {
        /// How long the run of hits was that this ends.
        run: u32,
    },
    /// The token that applied ran out.
    #[non_exhaustive]
    TokenEnded {
        /// The multiplier now.
        multiplier: u32,
    },
    /// A demon began to wind up.
    #[non_exhaustive]
    WindingUp {
        /// Which.
        demon: Target,
    },
    /// A demon threw.
    #[non_exhaustive]
    Lobbed {
        /// What it threw.
        fireball: Fireball,
    },
    /// A banana put out a fireball.
    #[non_exhaustive]
    KnockedDown {
        /// The fireball.
        fireball: Fireball,
        /// What it paid.
        points: Score,
    },
    /// A fireball reached the rider.
    #[non_exhaustive]
    Burnt {
        /// The fireball.
        fireball: Fireball,
        /// The health that is left.
        health: u32,
    },
    /// The road runs through something else.
    #[non_exhaustive]
    Entered {
        /// What.
        zone: Zone,
    },
    /// This lap has earned its goal.
    GoalMet,
    /// The cart crossed the line with the goal met, and the next lap has begun.
    #[non_exhaustive]
    LapWon {
        /// The lap that ended.
        lap: Lap,
        /// What it had to earn.
        goal: Score,
    },
    /// The run ended.
    #[non_exhaustive]
    Lost {
        /// Why.
        cause: Loss,
    },
}

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Loss {
    /// The cart crossed the line short of the lap's goal.
    ShortOfGoal,
    /// Fireballs took the last of the rider's health.
    Burnt,
}
