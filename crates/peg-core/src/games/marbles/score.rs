//! What a cluster is worth.

use super::Color;
use crate::{Point, Score, TICKS_PER_SECOND, Tick};

/// What each marble costs to drop.
pub const DROP_COST: Score = Score(1);

/// The call for a cluster that hung on a remembered link. The older the link, the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Two ticks or more.
    Nice,
    /// Over 50 ms.
    Sharp,
    /// Over 100 ms.
    Perfect,
    /// Over 150 ms.
    TrickShot,
    /// Over 170 ms.
    Lucky,
}

impl Style {
    /// Every call, the least first.
    pub const ALL: &[Self] =
        &[Self::Nice, Self::Sharp, Self::Perfect, Self::TrickShot, Self::Lucky];

    /// The call, the multiplier and the youngest link that earns them.
    const fn row(self) -> (&'static str, u32, Tick) {
        const fn over(milliseconds: u32) -> Tick {
            Tick(milliseconds * TICKS_PER_SECOND / 1000 + 1)
        }
        match self {
            Self::Nice => ("Nice", 2, Tick(2)),
            Self::Sharp => ("Sharp", 3, over(50)),
            Self::Perfect => ("Perfect", 4, over(100)),
            Self::TrickShot => ("Trick shot", 5, over(150)),
            Self::Lucky => ("Lucky", 6, over(170)),
        }
    }

    /// What is called out.
    pub const fn name(self) -> &'static str {
        self.row().0
    }

    /// What it multiplies a cluster's points by.
    pub const fn multiplier(self) -> u32 {
        self.row().1
    }

    /// What a link of this age earns.
    pub fn of(age: Tick) -> Option<Self> {
        Self::ALL.iter().copied().rfind(|style| age >= style.row().2)
    }
}

/// Three or more linked marbles, as they were when they were removed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cluster {
    /// The mean of their centres.
    pub center: Point,
    /// Their colour.
    pub color: Color,
    /// How many there were.
    pub size: u32,
    /// The age of the oldest link among them.
    pub gap: Tick,
    /// How many clusters there have been since the last release, with this one.
    pub nth: u32,
    /// Whether every one of them was thrown. Then it only gives back what they cost, and is no
    /// Multi, style or combo.
    pub is_refund: bool,
}

impl Cluster {
    /// The points for three.
    pub const PLAIN: Score = Score(3);
    /// The points for four or more.
    pub const MULTI: Score = Score(24);
    /// What each earlier cluster since the release adds to a combo's multiplier.
    pub const COMBO_STEP: u32 = 10;

    /// Whether it is paid as a Multi.
    pub fn is_multi(&self) -> bool {
        self.size > 3 && !self.is_refund
    }

    /// The call that its oldest link earns.
    pub fn style(&self) -> Option<Style> {
        Style::of(self.gap).filter(|_| !self.is_refund)
    }

    /// Its multiplier as a combo, if it is one.
    pub fn combo(&self) -> Option<u32> {
        (self.nth > 1 && !self.is_refund).then(|| Self::COMBO_STEP.saturating_mul(self.nth - 1))
    }

    /// Its points before any multiplier.
    pub fn base(&self) -> Score {
        match (self.is_refund, self.is_multi()) {
            (true, _) => DROP_COST.times(self.size),
            (_, true) => Self::MULTI,
            _ => Self::PLAIN,
        }
    }

    /// What it adds to the score.
    pub fn points(&self) -> Score {
        let style = self.style().map_or(1, Style::multiplier);
        self.base().times(style).times(self.combo().unwrap_or(1))
    }
}
