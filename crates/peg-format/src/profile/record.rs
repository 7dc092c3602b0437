//! What one player has done on one level.

use peg_core::{Outcome, Score, Tick};

use super::Merit;
use crate::limits;

/// The sum of a player's runs on a level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub(super) name: String,
    pub(super) plays: u64,
    pub(super) wins: u64,
    pub(super) ticks: u64,
    pub(super) stars: [bool; 3],
    /// The best first.
    pub(super) scores: Vec<HighScore>,
}

/// One of a player's best runs on a level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HighScore {
    /// Its score, with any bonus.
    pub total: Score,
    /// How long it took, if it is ranked by that.
    pub time: Option<Tick>,
    /// What was left of its time limit, if that breaks a tie.
    pub time_left: Option<Tick>,
    /// What else a board says of it, such as how long it lasted.
    pub remark: Option<String>,
    /// When it was played, in UTC, as RFC 3339. Nothing vouches for that.
    pub date: Option<String>,
    /// The name of its replay's file. Nothing vouches that it is no path.
    pub replay: Option<String>,
}

impl HighScore {
    /// A score with no date and no replay.
    pub fn new(merit: impl Into<Merit>) -> Self {
        let Merit { total, time, time_left } = merit.into();
        Self { total, time, time_left, remark: None, date: None, replay: None }
    }

    /// What the run is ranked by.
    pub fn merit(&self) -> Merit {
        Merit { total: self.total, time: self.time, time_left: self.time_left }
    }
}

impl Record {
    /// What the level was called when it was last played.
    pub fn level_name(&self) -> &str {
        &self.name
    }

    /// How many runs there have been, abandoned ones too.
    pub fn plays(&self) -> u64 {
        self.plays
    }

    /// How many of them were won.
    pub fn wins(&self) -> u64 {
        self.wins
    }

    /// How many ticks they took together.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Whether the level has been won, with help or without.
    pub fn is_completed(&self) -> bool {
        self.wins > 0
    }

    /// Which of the level's three goals have been met, in any run.
    pub fn stars(&self) -> [bool; 3] {
        self.stars
    }

    /// The total of the best run.
    pub fn best(&self) -> Option<Score> {
        self.scores.first().map(|score| score.total)
    }

    /// What the best run is ranked by.
    pub fn best_merit(&self) -> Option<Merit> {
        self.scores.first().map(HighScore::merit)
    }

    /// The highest scores, the best first. The older of two equals comes first.
    pub fn scores(&self) -> &[HighScore] {
        &self.scores
    }

    /// Counts a run on the level, which is now called `level_name`.
    pub fn count_run(&mut self, level_name: &str, outcome: Outcome, Tick(ticks): Tick) {
        level_name.clone_into(&mut self.name);
        self.plays = self.plays.saturating_add(1);
        self.wins = self.wins.saturating_add((outcome == Outcome::Won).into());
        self.ticks = self.ticks.saturating_add(ticks.into());
    }

    /// Adds stars to those that are held.
    pub fn earn(&mut self, stars: [bool; 3]) {
        self.stars = std::array::from_fn(|goal| self.stars[goal] || stars[goal]);
    }

    /// Whether a run of this merit would be among the [`scores`](Self::scores).
    pub fn has_room_for(&self, merit: impl Into<Merit>) -> bool {
        self.rank_of(merit.into()) < limits::HIGH_SCORES
    }

    /// Puts a score in its place, if it is high enough. One that has a replay replaces one that
    /// differs only in having none.
    pub fn enter(&mut self, score: HighScore) {
        let bare = HighScore { replay: None, ..score.clone() };
        match self.scores.iter_mut().find(|old| score.replay.is_some() && **old == bare) {
            Some(old) => *old = score,
            None => self.scores.insert(self.rank_of(score.merit()), score),
        }
        self.scores.truncate(limits::HIGH_SCORES);
    }

    fn rank_of(&self, merit: Merit) -> usize {
        self.scores.partition_point(|score| score.merit() >= merit)
    }
}
