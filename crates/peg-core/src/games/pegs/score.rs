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

pub(super) fn bonus_for_winning(balls_left: u32, pegs_left: u32) -> Score {
    SPARE_BALL.times(balls_left) + if pegs_left == 0 { CLEAN_SWEEP } else { Score(0) }
}
