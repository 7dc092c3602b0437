//! The part of a game that never changes, built once and shared by all of its clones.

use std::fmt;

use glam::DVec2;

use super::bucket::Bucket;
use super::carried::Carried;
use super::{
    Block, BlockShape, Color, Level, Motion, Options, Peg, PegShape, Piece, Setting, springs,
};
use crate::hash::Digest;
use crate::physics::{Bounds, Circle, Grid, Shape, Spring};
use crate::{Degrees, Point, Seconds, Tick};

/// A ball of the usual size, even at the usual top speed, reaches this far from the middle of its
/// path in a tick (6 + 1500 / 120 / 2, rounded up). Such a ball reads one cell of the grid.
const ONE_CELL_REACH: f64 = 12.5;

/// Stands in the grid for whatever movers may bring. It is no object's id, so a look ahead gives up
/// there without a test of its own, which every level would pay for.
pub(super) const TRAFFIC: u32 = u32::MAX;

/// A peg or a block, by its index in the level. It prints as the level's file would name it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Object {
    Peg(usize),
    Block(usize),
}

impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Peg(index) => write!(f, "pegs[{index}]"),
            Self::Block(index) => write!(f, "blocks[{index}]"),
        }
    }
}

#[derive(Debug)]
pub(super) struct Board {
    pub level: Level,
    /// Each peg at its home, or for a brick the circle about its centre that holds it.
    pub pegs: Vec<Circle>,
    /// Each peg's colour. The level has it too, but spread over so much more memory that on a large
    /// board every hit would miss the cache.
    pub colors: Vec<Color>,
    /// Each peg's true shape at its home, or none at all on a board without bricks.
    pub peg_shapes: Vec<Shape>,
    /// Each block at its home.
    pub blocks: Vec<Shape>,
    /// Each block's spring.
    pub springs: Vec<Option<Spring>>,
    /// Everywhere that each object without a mover can be, by id: the pegs are numbered first, then
    /// the blocks. Where movers pass, it lists [`TRAFFIC`].
    pub solids: Grid,
    /// The centres of the pegs without a mover, each listed once.
    pub peg_centers: Grid,
    /// The objects with a mover.
    pub carried: Option<Carried>,
    pub bucket: Option<Bucket>,
    pub time_limit: Tick,
    /// Covers all of the level that affects play, so that a state's hash need not.
    pub hash: u64,
}

impl Board {
    /// `level` must have no errors.
    pub(super) fn new(level: &Level, options: &Options) -> Self {
        let (mut solids, mut centers) = (Vec::new(), Vec::new());
        for (id, (_, piece)) in (0..).zip(level.pieces()) {
            if piece.mover().is_some() {
                continue;
            }
            let bounds = piece.footprint().0.bounds();
            match piece {
                Piece::Peg(peg) => {
                    solids.push((id, bounds));
                    centers.push((id, Bounds::around(peg.center.vector(), DVec2::ZERO)));
                }
                Piece::Block(block) => solids.push((id, bounds.grown(block.spring.unwrap_or(0.0)))),
            }
        }
        let carried = Carried::of(level);
        solids.extend(carried.iter().flat_map(Carried::bands).map(|band| (TRAFFIC, band)));
        let peg_shapes = level.pegs.iter().map(Peg::solid);
        let around = |shape: Shape| Circle {
            center: shape.center(),
            radius: shape.furthest_from(shape.center()),
        };
        let has_bricks = level.pegs.iter().any(|peg| matches!(peg.shape, PegShape::Brick(_)));
        let size = DVec2::new(Level::WIDTH, level.height);

        Self {
            pegs: peg_shapes.clone().map(around).collect(),
            colors: level.pegs.iter().map(|peg| peg.color).collect(),
            peg_shapes: if has_bricks { peg_shapes.collect() } else { Vec::new() },
            blocks: level.blocks.iter().map(Block::solid).collect(),
            springs: level
                .blocks
                .iter()
                .map(|block| block.spring.map(springs::with_reach))
                .collect(),
            solids: Grid::new(size, ONE_CELL_REACH, &solids),
            peg_centers: Grid::new(size, 0.0, &centers),
            carried,
            bucket: Bucket::of(level),
            time_limit: if options.is_duel {
                Tick(u32::MAX)
            } else {
                Seconds(level.tuning[Setting::TimeLimit]).ticks()
            },
            hash: hash(level),
            level: level.clone(),
        }
    }

    #[inline(always)]
    pub(super) fn setting(&self, setting: Setting) -> f64 {
        self.level.tuning[setting]
    }

    #[inline(always)]
    pub(super) fn object(&self, id: u32) -> Object {
        (id as usize).checked_sub(self.pegs.len()).map_or(Object::Peg(id as usize), Object::Block)
    }

    #[inline(always)]
    pub(super) fn is_round(&self, peg: usize) -> bool {
        matches!(self.peg_shapes.get(peg), None | Some(Shape::Circle(_)))
    }

    /// An object's shape at its home.
    pub(super) fn home(&self, object: Object) -> Shape {
        match object {
            Object::Peg(peg) => {
                self.peg_shapes.get(peg).copied().unwrap_or_else(|| Shape::Circle(self.pegs[peg]))
            }
            Object::Block(block) => self.blocks[block],
        }
    }

    pub(super) fn mover_of(&self, object: Object) -> Option<usize> {
        match object {
            _ if self.carried.is_none() => None,
            Object::Peg(peg) => self.level.pegs[peg].mover,
            Object::Block(block) => self.level.blocks[block].mover,
        }
    }

    /// Where an object's centre is after `tick` ticks, apart from any spring.
    pub(super) fn center(&self, object: Object, tick: Tick) -> Point {
        let home = Point::at(self.home(object).center());
        self.mover_of(object).map_or(home, |mover| {
            self.level.movers[mover].carry(home, Degrees(0.0), tick.seconds()).0
        })
    }
}

/// What every level has comes first. Each brick, triangle, passenger and mover then adds a record,
/// tagged with a letter so that no two levels give the same words.
fn hash(level: &Level) -> u64 {
    let mut digest = Digest::new();
    digest.real(level.height).word(level.pegs.len() as u64).word(level.blocks.len() as u64);
    for &setting in Setting::ALL {
        digest.real(level.tuning[setting]);
    }
    for peg in &level.pegs {
        let radius = if let PegShape::Round { radius } = peg.shape { radius } else { 0.0 };
        digest.vector(peg.center.vector()).real(radius).word(peg.color as u8);
    }
    for block in &level.blocks {
        digest.vector(block.center.vector()).real(block.width).real(block.height);
        digest.real(block.angle.0).real(block.spring.unwrap_or(0.0));
    }
    for (id, (_, piece)) in (0u32..).zip(level.pieces()) {
        match piece {
            Piece::Peg(Peg { shape: PegShape::Brick(brick), angle, .. }) => {
                digest.word(b'B').word(id).real(brick.length).real(brick.thickness);
                digest.real(brick.curve.0).real(angle.0);
            }
            Piece::Block(Block { shape: BlockShape::Triangle, .. }) => {
                digest.word(b'T').word(id);
            }
            Piece::Peg(_) | Piece::Block(_) => {}
        }
        if let Some(mover) = piece.mover() {
            digest.word(b'P').word(id).word(mover as u64);
        }
    }
    for mover in &level.movers {
        match mover.motion {
            Motion::Turn { pivot, clockwise } => {
                digest.word(b'O').vector(pivot.vector()).word(clockwise)
            }
            Motion::Shuttle { dx, dy } => digest.word(b'S').real(dx).real(dy),
        };
        digest.real(mover.period.0).real(mover.phase);
    }
    digest.finish()
}
