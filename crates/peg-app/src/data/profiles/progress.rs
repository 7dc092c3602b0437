//! How far a player has got with the built-in levels.

use peg_format::Profile;
use peg_levels::BuiltIn;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Progress {
    pub levels: usize,
    pub completed: usize,
    pub stars: usize,
}

impl Progress {
    /// In every game.
    pub(crate) fn of(profile: &Profile) -> Self {
        Self::among(peg_levels::ALL, profile)
    }

    pub(crate) fn among<'a>(
        levels: impl IntoIterator<Item = &'a BuiltIn>,
        profile: &Profile,
    ) -> Self {
        let mut progress = Self::default();
        for level in levels {
            progress.levels += 1;
            if let Some(record) = profile.record(level.game.name(), level.id) {
                progress.completed += usize::from(record.is_completed());
                progress.stars += record.stars().into_iter().filter(|&is_met| is_met).count();
            }
        }
        progress
    }

    /// All the stars that there are to earn.
    pub(crate) fn most_stars(self) -> usize {
        self.levels * peg_format::Record::default().stars().len()
    }
}
