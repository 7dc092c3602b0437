//! What shots and wins are worth.

use crate::Score;

/// Each multiplier, with the most orange pegs that may be left for it to apply. With more, it is 1.
pub const MULTIPLIERS: &[(u32, u32)] = &[(2, 15), (3, 10), (5, 7), (10, 3), (100, 0)];

/// The bonus for each ball left when the game is won.
const SPARE_BALL: Score = Score(2_500);

/// The bonus for winning with no peg left.
const CLEAN_SWEEP: Score = Score(25_000);

/// What a shot's points are multiplied by when it ends with so many orange pegs left.
pub fn multiplier(orange_left: u32) -> u32 {
    let reached = MULTIPLIERS.iter().rev().find(|&&(_, most)| orange_left <= most);
    reached.map_or(1, |&(multiplier, _)| multiplier)
}

/// Points from outside the scoring rule, by where they came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bonus {
    /// For [style shots](super::Style).
    pub style: Score,
    /// For the [pocket](super::Pockets) that ended the finale.
    pub pocket: Score,
    /// For the balls left at a win. A duel has none.
    pub spare_balls: Score,
    /// For winning with no peg left.
    pub clean_sweep: Score,
}

impl Bonus {
    /// All of them together.
    pub fn total(self) -> Score {
        self.style + self.pocket + self.spare_balls + self.clean_sweep
    }

    pub(super) fn add_for_winning(&mut self, spare_balls: u32, pegs_left: u32) {
        self.spare_balls = SPARE_BALL.times(spare_balls);
        self.clean_sweep = CLEAN_SWEEP.times((pegs_left == 0).into());
    }
}
