//! The part of a game that never changes, built once and shared by all of its clones.

use std::fmt;

use glam::DVec2;

use super::bucket::Bucket;
use super::{Level, PegShape, Setting, springs};
use crate::hash::Digest;
use crate::physics::{Bounds, Circle, Grid, OrientedBox, Shape, Spring};
use crate::{Degrees, Point, Seconds, Tick};

/// A ball of the usual size, even at the usual top speed, reaches this far from the middle of its
/// path in a tick (6 + 1500 / 120 / 2, rounded up). Such a ball reads one cell of the grid.
const ONE_CELL_REACH: f64 = 12.5;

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
    pub pegs: Vec<Circle>,
    /// Each block at its home.
    pub blocks: Vec<OrientedBox>,
    /// Each block's spring.
    pub springs: Vec<Option<Spring>>,
    /// Everywhere that each object can be, by id: the pegs are numbered first, then the blocks.
    pub solids: Grid,
    /// The pegs' centres, each listed once.
    pub peg_centers: Grid,
    pub bucket: Option<Bucket>,
    pub time_limit: Tick,
    /// Covers all of the level that affects play, so that a state's hash need not.
    pub hash: u64,
}

impl Board {
    /// `level` must have no errors.
    pub(super) fn new(level: &Level) -> Self {
        let pegs: Vec<_> = level
            .pegs
            .iter()
            .map(|peg| peg.solid())
            .map(|shape| match shape {
                Shape::Circle(circle) => circle,
                _ => Circle { center: shape.center(), radius: shape.furthest_from(shape.center()) },
            })
            .collect();
        let blocks: Vec<_> = level
            .blocks
            .iter()
            .map(|block| OrientedBox {
                center: block.center.vector(),
                half: DVec2::new(block.width, block.height) / 2.0,
                axis: block.angle.axis(),
                rounding: 0.0,
            })
            .collect();

        let peg_bounds = pegs.iter().map(|&peg| Shape::Circle(peg).bounds());
        let block_bounds = blocks
            .iter()
            .zip(&level.blocks)
            .map(|(&home, block)| Shape::Box(home).bounds().grown(block.spring.unwrap_or(0.0)));
        let solids: Vec<_> = peg_bounds.chain(block_bounds).collect();
        let centers: Vec<_> =
            pegs.iter().map(|peg| Bounds::around(peg.center, DVec2::ZERO)).collect();
        let size = DVec2::new(Level::WIDTH, level.height);

        Self {
            pegs,
            blocks,
            springs: level
                .blocks
                .iter()
                .map(|block| block.spring.map(springs::with_reach))
                .collect(),
            solids: Grid::new(size, ONE_CELL_REACH, &solids),
            peg_centers: Grid::new(size, 0.0, &centers),
            bucket: Bucket::of(level),
            time_limit: Seconds(level.tuning[Setting::TimeLimit]).ticks(),
            hash: hash(level),
            level: level.clone(),
        }
    }

    #[inline(always)]
    pub(super) fn setting(&self, setting: Setting) -> f64 {
        self.level.tuning[setting]
    }

    pub(super) fn object_count(&self) -> u32 {
        (self.pegs.len() + self.blocks.len()) as u32
    }

    #[inline(always)]
    pub(super) fn object(&self, id: u32) -> Object {
        (id as usize).checked_sub(self.pegs.len()).map_or(Object::Peg(id as usize), Object::Block)
    }

    /// Whether `space` is certainly clear of the walls, the bucket and every object, whatever has
    /// happened in the game. It is quick because it gives up on all but the easy cases.
    #[inline(always)]
    pub(super) fn is_open(&self, space: Circle) -> bool {
        let Circle { center, radius } = space;
        let bucket_top = self.level.height - (Bucket::HEIGHT + Bucket::RIM_RADIUS);
        let inside = (center - radius).cmpgt(DVec2::ZERO)
            & (center + radius).cmplt(DVec2::new(Level::WIDTH, bucket_top));
        let mut is_open = inside.all() && radius <= ONE_CELL_REACH;
        for &id in self.solids.around(center) {
            let Some(peg) = self.pegs.get(id as usize) else { return false };
            let reach = radius + peg.radius;
            is_open &= center.distance_squared(peg.center) > reach * reach;
        }
        is_open
    }

    /// An object's shape at its home.
    pub(super) fn shape(&self, id: u32) -> Shape {
        match self.object(id) {
            Object::Peg(index) => self.level.pegs[index].solid(),
            Object::Block(index) => self.level.blocks[index].solid(),
        }
    }

    /// Where a piece with this `home` and `mover` is after `tick` ticks.
    pub(super) fn carry(&self, home: Point, mover: Option<usize>, tick: Tick) -> Point {
        let mover = mover.and_then(|mover| self.level.movers.get(mover));
        mover.map_or(home, |mover| mover.carry(home, Degrees(0.0), tick.seconds()).0)
    }
}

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
    digest.finish()
}
