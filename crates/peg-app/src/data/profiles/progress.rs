//! How far a player has got with the built-in levels that can be won.

use peg_core::{GameId, Score};
use peg_format::{Profile, Record};
use peg_render::theme::grouped;

use crate::games::{About, Mode, campaign};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Progress {
    pub levels: usize,
    /// A level that is won in any mode is completed.
    pub completed: usize,
    /// Stars, or whatever else a game's goals earn.
    pub stars: usize,
    pub most_stars: usize,
}

impl Progress {
    /// In every game.
    pub(crate) fn of(profile: &Profile) -> Self {
        let add = |sum: Self, &game| sum.with(game, About::of(game).modes, profile);
        GameId::ALL.iter().fold(Self::default(), add)
    }

    pub(crate) fn in_game(game: GameId, profile: &Profile) -> Self {
        Self::default().with(game, About::of(game).modes, profile)
    }

    pub(crate) fn in_mode(game: GameId, mode: &Mode, profile: &Profile) -> Self {
        Self::default().with(game, std::slice::from_ref(mode), profile)
    }

    /// The levels that are completed in a game, and its haul if it has one.
    pub(crate) fn in_words(game: GameId, profile: &Profile) -> String {
        let Self { completed, levels, .. } = Self::in_game(game, profile);
        let haul = About::of(game).haul.map(|name| {
            let count = profile.statistic(game.name(), name).try_into().unwrap_or(i64::MAX);
            let name = if count == 1 { name.replacen("s ", " ", 1) } else { name.into() };
            format!(" · {} {name}", grouped(Score(count)))
        });
        format!("{completed} of {levels} levels{}", haul.unwrap_or_default())
    }

    fn with(mut self, game: GameId, modes: &[Mode], profile: &Profile) -> Self {
        for level in campaign(game).filter(|_| !About::of(game).is_endless()) {
            let record =
                |mode| profile.record(game.name(), &About::of(game).record_key(level.id, mode));
            self.levels += 1;
            self.completed +=
                usize::from(modes.iter().filter_map(record).any(Record::is_completed));
            for mode in modes.iter().filter(|mode| mode.has_goals) {
                let stars = record(mode).map(Record::stars).unwrap_or_default();
                self.stars += stars.iter().filter(|&&is_met| is_met).count();
                self.most_stars += stars.len();
            }
        }
        self
    }
}
