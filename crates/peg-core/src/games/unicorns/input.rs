//! What a player of Unicorns does.

use super::{Arrow, Tile};

/// How fast creatures move. The clock takes no notice of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Speed {
    /// One tile a second.
    Half,
    /// Two tiles a second.
    #[default]
    Normal,
    /// Four tiles a second.
    Double,
    /// Six tiles a second.
    Triple,
}

impl Speed {
    /// Every speed, the slowest first.
    pub const ALL: &[Self] = &[Self::Half, Self::Normal, Self::Double, Self::Triple];

    /// How many paces every creature takes in a tick. See [`Creature::PACES`](super::Creature::PACES).
    pub const fn paces(self) -> u8 {
        [1, 2, 4, 6][self as usize]
    }

    /// 0.5, 1, 2 or 3.
    pub fn factor(self) -> f64 {
        f64::from(self.paces()) / f64::from(Self::Normal.paces())
    }
}

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Input {
    /// Puts an arrow on an empty path, or turns the one that is there.
    Place(Arrow),
    /// Takes back the arrow on a tile, if there is one.
    Remove(Tile),
    /// Changes how fast creatures move.
    Speed(Speed),
    /// Wins at once if the quota is met, without waiting for the rest of the herd.
    Finish,
}
