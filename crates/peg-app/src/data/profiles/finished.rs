//! A run that has ended, and what it does to a profile.

use peg_core::{GameId, Outcome, Tick};
use peg_format::{HighScore, Merit, Profile, Record};

use crate::data::Assistance;
use crate::games::About;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finished {
    pub game: GameId,
    /// The level's key: a built-in one's id, `daily-` and a date, or `file-` and a hash. In any mode
    /// but the first, `/` and the mode follow.
    pub level: String,
    pub level_name: String,
    pub outcome: Outcome,
    pub ticks: Tick,
    pub merit: Merit,
    /// What a high score would say of it besides.
    pub remark: Option<String>,
    /// Whether its game lets a run that ended like this be a high score.
    pub qualifies: bool,
    /// Which of the level's goals it met.
    pub stars: [bool; 3],
    pub assistance: Assistance,
    /// Statistics to add up, such as `("pegs hit", 61)`.
    pub counts: Vec<(&'static str, u64)>,
}

/// How a run compares with its player's earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Improvement {
    pub previous_best: Option<Merit>,
    pub is_best: bool,
    pub stars_before: [bool; 3],
}

impl Finished {
    /// The statistic of an endless game that is the greatest of its runs' lengths, and not a sum.
    pub(crate) const LONGEST: &str = "ticks of the longest run";

    /// Whether it takes a place among the high scores of `before`, its level's record.
    pub(crate) fn is_high_score(&self, before: Option<&Record>) -> bool {
        self.assistance == Assistance::None
            && self.qualifies
            && before.is_none_or(|record| record.has_room_for(self.merit))
    }

    pub(crate) fn improvement_on(&self, before: Option<&Record>) -> Improvement {
        let previous_best = before.and_then(Record::best_merit);
        Improvement {
            previous_best,
            is_best: self.is_high_score(before) && previous_best < Some(self.merit),
            stars_before: before.map(Record::stars).unwrap_or_default(),
        }
    }

    /// Adds all but its score to a profile.
    pub(super) fn count_in(&self, profile: &mut Profile) {
        let record = profile.record_mut(self.game.name(), &self.level);
        record.count_run(&self.level_name, self.outcome, self.ticks);
        if self.assistance == Assistance::None {
            record.earn(self.stars);
            if About::of(self.game).is_endless() {
                let longest = profile.statistic(self.game.name(), Self::LONGEST);
                let more = u64::from(self.ticks.0).saturating_sub(longest);
                profile.count(self.game.name(), Self::LONGEST, more);
            }
        }
        self.counts.iter().for_each(|&(name, count)| profile.count(self.game.name(), name, count));
    }

    pub(super) fn enter_in(&self, profile: &mut Profile, score: HighScore) {
        profile.record_mut(self.game.name(), &self.level).enter(score);
    }
}
