//! The pegs and blocks of a game in play, and the tracks of its movers.

use emath::{Pos2, easing};
use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Block, Peg, PegShape, PegState};
use peg_core::{Game, Seconds, Tick};

use super::art;
use super::board::Scene;
use super::placing::{ByDepth, Placing};
use crate::Painter;
use crate::cabinet::SCREEN;

/// Past these distances from its centre, or from its home, nothing of a peg or a block is drawn.
const PEG_REACH: f64 = 90.0;
const BLOCK_REACH: f64 = *Block::SPRINGS.end() + *Block::WIDTHS.end();

impl Scene<'_> {
    pub(super) fn pieces(&self, painter: &mut Painter) {
        for (mover, anchor) in &self.view.anchors {
            art::track(painter, mover, *anchor, |point| self.camera.place(point));
        }
        for index in self.near(&self.view.blocks_by_depth, BLOCK_REACH) {
            self.block(painter, index);
        }
        for state in [PegState::Unlit, PegState::Lit] {
            let near = self.near(&self.view.pegs_by_depth, PEG_REACH);
            for index in near.filter(|&index| self.game.peg_states()[index] == state) {
                let struck = self.effects.struck_pegs.get(&index).map_or(0.0, |it| it.wobble(1.5));
                self.peg(painter, index, self.time(), state, 0.35 * struck);
            }
        }
        for (index, vanished, done) in self.effects.popping.pegs() {
            let (mut painter, swell) = (painter.faded(1.0 - done * done), easing::cubic_out(done));
            self.peg(&mut painter, index, vanished.seconds(), PegState::Lit, 0.6 * swell);
        }
    }

    /// The moment that is drawn, which is within the last tick.
    fn time(&self) -> Seconds {
        let [from, to] = [Tick(1), Tick(0)].map(|ago| self.game.tick().since(ago).seconds().0);
        Seconds(from + (to - from) * f64::from(self.between_ticks))
    }

    fn placing(&self, piece: &Piece, time: Seconds) -> Placing {
        let placing = Placing::of(self.game.level(), piece, time);
        let is_varied =
            piece.mover().and_then(|mover| self.view.too_varied.get(mover)) == Some(&true);
        if is_varied { placing.lit_as_at_home(piece) } else { placing }
    }

    fn near(&self, pieces: &ByDepth, margin: f64) -> impl Iterator<Item = usize> {
        let top = self.camera.top();
        pieces.between(top - margin, top + f64::from(SCREEN.y) + margin)
    }

    /// Draws a peg where it is at `time`, and larger than life by the share `swell`.
    fn peg(&self, painter: &mut Painter, index: usize, time: Seconds, state: PegState, swell: f32) {
        let mut peg = self.game.level().pegs[index];
        let placing = self.placing(&Piece::Peg(peg), time);
        let at = self.camera.place(placing.center);
        if !self.visible.expand(reach(&peg)).contains(at) {
            return;
        }
        peg.angle = placing.angle;
        let sprite = art::peg(painter, &peg, state == PegState::Lit);
        if swell == 0.0 && peg.mover.is_none() {
            painter.stamp(&sprite, at);
        } else {
            painter.pose(&sprite, placing.pose(at).scaled(1.0 + swell * give(&peg)));
        }
    }

    fn block(&self, painter: &mut Painter, index: usize) {
        let (game, mut block) = (self.game, self.game.level().blocks[index]);
        let placing = self.placing(&Piece::Block(block), self.time());
        if !self.camera.shows(placing.center, BLOCK_REACH) {
            return;
        }
        block.angle = placing.angle;
        let home = self.camera.place(placing.center);
        let at = match block.spring {
            Some(_) => {
                self.place_between(game.previous_block_center(index), game.block_center(index))
            }
            None => home,
        };
        let is_home = at.distance(home) < 0.01;
        if at.distance(home) > 2.0 {
            spring(painter, home, at);
        }
        let lay = |painter: &mut Painter, is_flash: bool| {
            let sprite = art::block(painter, &block, self.palette.stone, is_flash);
            if is_home && block.mover.is_none() {
                painter.stamp(&sprite, at);
            } else {
                painter.pose(&sprite, placing.pose(at));
            }
        };
        lay(painter, false);
        if let Some(struck) = self.effects.struck_blocks.get(&index) {
            lay(&mut painter.faded(struck.0), true);
        }
    }
}

/// Past this distance from its centre nothing of a peg is drawn, its glow included.
fn reach(peg: &Peg) -> f32 {
    match peg.shape {
        PegShape::Round { radius } => 3.0 * radius as f32,
        PegShape::Brick(brick) => (brick.length / 2.0 + brick.thickness) as f32 + 12.0,
        _ => f32::INFINITY,
    }
}

/// How much of a round peg's swelling a peg shows. A brick is long, and has neighbours at its ends.
fn give(peg: &Peg) -> f32 {
    match peg.shape {
        PegShape::Brick(brick) => (20.0 / brick.length as f32).min(1.0),
        _ => 1.0,
    }
}

/// Draws the spring that ties a block to its home.
fn spring(painter: &mut Painter, home: Pos2, block: Pos2) {
    let corners: Vec<_> = art::zigzag(home, block, 7, 4.0).collect();
    for ends in corners.windows(2) {
        painter.line([ends[0], ends[1]], 1.6, art::SPRINGY.faded(0.7));
    }
    painter.disc(home, 3.5, art::SPRINGY);
}
