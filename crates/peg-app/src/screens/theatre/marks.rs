//! The marks of one run, in order of time.

use std::ops::RangeInclusive;

use peg_core::{Seconds, Tick};

use crate::games::{Mark, MarkKind};

/// A highlight this soon after another is part of the same spectacle.
const SPECTACLE: Tick = Seconds(1.0).ticks();

/// A jump lands this long before its mark, so that the thing itself is seen.
const LEAD_IN: Tick = Seconds(0.4).ticks();

#[derive(Default)]
pub(super) struct Marks {
    all: Vec<(Tick, Mark)>,
    /// Highlights before this are left out.
    quiet_until: Tick,
}

impl Marks {
    /// Adds a mark that is no earlier than the last.
    pub(super) fn add(&mut self, tick: Tick, mark: Mark) {
        if mark.kind == MarkKind::Highlight {
            if tick < self.quiet_until {
                return;
            }
            self.quiet_until = tick + SPECTACLE;
        }
        self.all.push((tick, mark));
    }

    pub(super) fn all(&self) -> &[(Tick, Mark)] {
        &self.all
    }

    /// Where a jump forward from `tick` lands.
    pub(super) fn after(&self, tick: Tick) -> Option<Tick> {
        self.cues().find(|&cue| cue > tick)
    }

    /// Where a jump back from `tick` lands.
    pub(super) fn before(&self, tick: Tick) -> Option<Tick> {
        self.cues().rfind(|&cue| cue < tick)
    }

    /// The name and the ticks of the move that is being shown at `tick`, or else of the first. It
    /// lasts until the next one that it has had time to play out before, or to `end`.
    pub(super) fn move_at(
        &self,
        tick: Tick,
        end: Tick,
    ) -> Option<(&'static str, RangeInclusive<Tick>)> {
        let moves = || self.all.iter().filter(|(_, mark)| mark.kind == MarkKind::Move);
        let shown = moves().rfind(|(made, _)| made.since(LEAD_IN) <= tick);
        let &(made, mark) = shown.or_else(|| moves().next())?;
        let next = moves().find(|&&(next, _)| next > made + SPECTACLE);
        Some((mark.name, made.since(LEAD_IN)..=next.map_or(end, |(next, _)| next.since(Tick(1)))))
    }

    fn cues(&self) -> impl DoubleEndedIterator<Item = Tick> {
        self.all.iter().map(|(tick, _)| tick.since(LEAD_IN))
    }
}
