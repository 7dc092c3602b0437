//! How well a bot plays.

use std::fmt;

/// How well a bot plays. The better is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Skill {
    /// Like a newcomer: slow, rough, and with little thought for what follows.
    Casual,
    /// Like someone who knows the game.
    Good,
    /// Like someone who has mastered it: quick, exact and far-sighted.
    Expert,
}

impl Skill {
    /// Every skill, the least first.
    pub const ALL: &[Self] = &[Self::Casual, Self::Good, Self::Expert];

    /// Such as `casual`.
    pub const fn name(self) -> &'static str {
        ["casual", "good", "expert"][self as usize]
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
