//! Pegs. A piece counts when a ball bounces off it, and a setting when it has something to act on.

use peg_core::internal::pegs::Piece;
use peg_core::pegs::{
    Aim, Block, BlockShape, Brick, Color, Event, Level, Motion, Mover, Peg, PegShape, Pegs,
    Pockets, Seat, Setting, Surface,
};
use peg_core::{Game, Outcome, Replay};

use super::{Checklist, Covered};

impl Covered for Pegs {
    fn cover_run(&self, _: &Replay<Self>, list: &mut Checklist) {
        list.variant(&self.level().backdrop);
        self.peg_states().iter().for_each(|state| list.variant(state));
        match (self.duel(), self.outcome()) {
            (Some(duel), Outcome::Won) => {
                let ends = [None, Some(Seat::First), Some(Seat::Second)];
                list.among("the duel's winner", duel.winner(), &ends);
                list.either("the duel clears the board", self.is_finale());
            }
            (None, Outcome::Won) => list.either("every peg is hit", self.pegs_left() == 0),
            _ => {}
        }
    }

    fn cover_event(&self, event: &Event, list: &mut Checklist) {
        let level = self.level();
        for &setting in Setting::ALL.iter().filter(|&&setting| acts_on(setting, event, self)) {
            list.variant(&setting);
            list.ends(setting.name(), level.tuning[setting], setting.range());
        }
        match *event {
            Event::Fired { aim, .. } => {
                let most = Aim::MAX.hundredths();
                list.ends("aim", aim.hundredths(), -most..=most);
                list.either("it is a duel", self.duel().is_some());
            }
            Event::PegHit { peg, color, ball, blasted, .. } => {
                list.variant(&color);
                let (hitter, cases) = (format!("{color:?} is hit by"), ["ball", "helper", "blast"]);
                let by = if blasted { 2 } else { usize::from(ball.is_helper()) };
                list.among(&hitter, cases[by], &cases);
                if blasted {
                    list.either("a blasted peg is carried", level.pegs[peg].mover.is_some());
                }
            }
            Event::Bounced { surface, .. } => {
                list.variant(&surface);
                match surface {
                    Surface::Peg(peg) => cover_peg(level.pegs[peg], level, list),
                    Surface::Block(block) => cover_block(level.blocks[block], level, list),
                    _ => {}
                }
            }
            Event::BallLeft { .. } => list.ends("height", level.height, Level::HEIGHTS),
            Event::RainFire { .. } => list.either("it rains in a tall level", level.is_tall()),
            Event::FreeBall { ball, .. } => list.either("a helper is caught", ball.is_helper()),
            Event::Style { style, .. } => list.variant(&style),
            Event::Lost { cause, .. } => list.variant(&cause),
            Event::TurnPassed { to, .. } => list.variant(&to),
            Event::Pocketed { pocket, .. } => {
                list.among("pocket", pocket, &Vec::from_iter(0..Pockets::PRIZES.len()));
            }
            _ => {}
        }
    }
}

fn acts_on(setting: Setting, event: &Event, game: &Pegs) -> bool {
    match setting {
        Setting::BlastRadius | Setting::BlastKick => matches!(event, Event::Exploded { .. }),
        Setting::PowerChance => {
            matches!(event, Event::PegHit { color: Color::Gray | Color::Yellow, .. })
        }
        Setting::BucketSweep | Setting::BucketPeriod => {
            matches!(event, Event::FreeBall { .. } | Event::Bounced { surface: Surface::Rim, .. })
        }
        Setting::BucketWidth => matches!(event, Event::ShotEnded { .. }) && !game.is_finale(),
        _ => matches!(event, Event::Bounced { .. }),
    }
}

fn cover_peg(peg: Peg, level: &Level, list: &mut Checklist) {
    list.variant(&peg.shape);
    let shape = match peg.shape {
        PegShape::Round { radius } => {
            list.ends("peg radius", radius, Peg::RADII);
            "round peg"
        }
        PegShape::Brick(brick) => {
            list.ends("brick length", brick.length, Brick::LENGTHS);
            list.ends("brick thickness", brick.thickness, Brick::THICKNESSES);
            list.ends("brick curve", brick.curve.0, Brick::CURVES);
            if brick.curve.0 == 0.0 { "straight brick" } else { "curved brick" }
        }
        other => panic!("{other:?} needs its ranges listed here"),
    };
    cover_piece(Piece::Peg(peg), shape, level, list);
}

fn cover_block(block: Block, level: &Level, list: &mut Checklist) {
    list.variant(&block.shape);
    list.ends("block width", block.width, Block::WIDTHS);
    list.ends("block height", block.height, Block::HEIGHTS);
    let shape = if block.shape == BlockShape::Box { "box" } else { "triangle" };
    list.either(&format!("a {shape} has a spring"), block.spring.is_some());
    if let Some(spring) = block.spring {
        list.ends("spring", spring, Block::SPRINGS);
    }
    cover_piece(Piece::Block(block), shape, level, list);
}

/// Each shape is swept in its own way on each kind of path.
fn cover_piece(piece: Piece, shape: &str, level: &Level, list: &mut Checklist) {
    const SHAPES: [&str; 5] = ["round peg", "straight brick", "curved brick", "box", "triangle"];
    const PATHS: [&str; 3] = ["still", "turning", "shuttling"];

    list.variant(&piece);
    list.among("shape", shape, &SHAPES);
    let mut path = "still";
    if let Some(mover) = piece.mover().map(|index| level.movers[index]) {
        list.variant(&mover.motion);
        list.ends("mover period", mover.period.0, Mover::PERIODS);
        list.ends("mover phase", mover.phase, Mover::PHASES);
        path = "shuttling";
        if let Motion::Turn { clockwise, .. } = mover.motion {
            list.either("a turn is clockwise", clockwise);
            path = "turning";
        }
    }
    list.among(shape, path, &PATHS);
}
