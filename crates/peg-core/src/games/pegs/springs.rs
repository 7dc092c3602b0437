//! Blocks that swing when struck. Only those in motion cost anything.

use glam::DVec2;

use super::Block;
use super::board::Board;
use crate::hash::Digest;
use crate::physics::{Oscillation, Spring};
use crate::reserved::Reserved;
use crate::{Point, Tick};

/// The frequency of the tightest spring. Four times the reach halves it, as with a pendulum.
const TIGHTEST_HERTZ: f64 = 2.0;

/// A struck block swings visibly about four times.
const DAMPING_RATIO: f64 = 0.16;

/// The share of a ball's closing speed that a struck block takes on.
const TRANSFER: f64 = 0.5;

/// The most of that speed that the ball gets back. With more, the two would part faster than they
/// met, and a block would throw a ball higher with every bounce.
pub(super) const MOST_BOUNCE: f64 = 1.0 - TRANSFER;

/// How fast a ball falls on a block halfway down a usual level, in units a second.
const TYPICAL_HIT: f64 = 650.0;

/// The spring of a block whose centre stays within `reach` of its home.
pub(super) fn with_reach(reach: f64) -> Spring {
    Spring::new(TIGHTEST_HERTZ * (Block::SPRINGS.start() / reach).sqrt(), DAMPING_RATIO, reach)
}

/// Where a block on a spring is so long after a typical hit on its face, for showing how loose
/// the spring is. A block without a spring, or with one out of range, has no swing.
#[doc(hidden)]
pub fn swing(block: &Block, since_hit: Tick) -> Option<Point> {
    let spring = with_reach(block.spring.filter(|reach| Block::SPRINGS.contains(reach))?);
    let hit = block.angle.axis().perp() * (TYPICAL_HIT * TRANSFER);
    let struck = spring.kick(Oscillation::default(), hit);
    let now = (0..since_hit.0).fold(struck, |state, _| spring.step(state));
    Some(Point::at(block.center.vector() + now.offset))
}

/// One block's motion. Within a tick it moves in a straight line, so that balls can be swept against it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Swing {
    /// The offset from home at the start of the tick.
    pub from: DVec2,
    /// The state at the end of the tick.
    pub to: Oscillation,
    is_listed: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Springs {
    /// One for each block, or none at all on a board without springs.
    swings: Vec<Swing>,
    /// The blocks that are not at rest, in the order that they were struck.
    swinging: Reserved<u32>,
}

impl Springs {
    pub(super) fn new(board: &Board) -> Self {
        let sprung = board.springs.iter().flatten().count();
        let blocks = if sprung > 0 { board.blocks.len() } else { 0 };
        Self { swings: vec![Swing::default(); blocks], swinging: Reserved::new(sprung) }
    }

    #[inline(always)]
    pub(super) fn swing(&self, block: usize) -> Swing {
        self.swings.get(block).copied().unwrap_or_default()
    }

    #[inline(always)]
    pub(super) fn are_still(&self) -> bool {
        self.swinging.is_empty()
    }

    /// Decides where each block goes in the coming tick.
    #[inline(always)]
    pub(super) fn step(&mut self, board: &Board) {
        if self.are_still() {
            return;
        }
        self.swinging.retain(|&block| {
            let swing = &mut self.swings[block as usize];
            swing.from = swing.to.offset;
            swing.is_listed = swing.to != Oscillation::default();
            if let Some(spring) = &board.springs[block as usize] {
                swing.to = spring.step(swing.to);
            }
            swing.is_listed
        });
    }

    /// A ball closed on `block` with this velocity. If it has a spring, it moves from the next tick.
    pub(super) fn strike(&mut self, board: &Board, block: usize, closing: DVec2) {
        let Some(spring) = &board.springs[block] else { return };
        let swing = &mut self.swings[block];
        swing.to = spring.kick(swing.to, closing * TRANSFER);
        if !std::mem::replace(&mut swing.is_listed, true) {
            self.swinging.push(block as u32);
        }
    }

    pub(super) fn hash(&self, digest: &mut Digest) {
        for &block in self.swinging.iter() {
            let Oscillation { offset, velocity } = self.swings[block as usize].to;
            digest.word(block).vector(offset).vector(velocity);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_larger_spring_shows_a_wider_swing_that_stays_in_its_circle() {
        let widest = |spring| {
            let block = Block { spring, ..Block::new(Point::new(400.0, 300.0)) };
            let offsets =
                (0..360).map(|tick| Some(swing(&block, Tick(tick))?.distance(block.center)));
            offsets.reduce(|a, b| Some(a?.max(b?))).flatten()
        };
        let (tight, loose) = (widest(Some(40.0)).unwrap(), widest(Some(160.0)).unwrap());
        assert!(5.0 < tight && tight <= 40.0 && tight < loose && loose <= 160.0);
        assert_eq!((widest(None), widest(Some(1e9))), (None, None));
    }
}
