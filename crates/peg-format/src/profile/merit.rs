//! What one run is compared with another by.

use std::cmp::{Ordering, Reverse};

use peg_core::{Score, Tick};

/// How good a run is among those of one level and mode. The better is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Merit {
    /// Its score, with any bonus. The higher is the better.
    pub total: Score,
    /// How long it took, if it was a race. Then the quicker is the better, and the total only
    /// breaks a tie.
    pub time: Option<Tick>,
    /// What was left of its time limit, if that breaks a tie between totals. The more the better.
    pub time_left: Option<Tick>,
}

impl Merit {
    /// The merit of a race.
    pub const fn timed(time: Tick, total: Score) -> Self {
        Self { total, time: Some(time), time_left: None }
    }

    /// The merit of a run whose time left breaks a tie.
    pub const fn with_time_left(total: Score, time_left: Tick) -> Self {
        Self { total, time: None, time_left: Some(time_left) }
    }
}

impl From<Score> for Merit {
    fn from(total: Score) -> Self {
        Self { total, time: None, time_left: None }
    }
}

impl Ord for Merit {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |merit: &Self| (merit.time.map(Reverse), merit.total, merit.time_left);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Merit {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
