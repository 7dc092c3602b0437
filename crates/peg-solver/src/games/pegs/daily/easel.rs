//! Laying pieces on a board so that none crowds another or leaves it.

use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Block, Brick, Color, Footprint, Level, Motion, Mover, Peg, PegShape};
use peg_core::{Degrees, Point, Seconds};

pub(super) const MIDDLE: f64 = Level::WIDTH / 2.0;

/// A round peg stays this far from every other piece.
const ELBOW_ROOM: f64 = 3.0;

/// About how long each brick of a run is, and the seam between two.
const BRICK_LENGTH: f64 = 38.0;
const BRICK_THICKNESS: f64 = 15.0;
const SEAM: f64 = 0.6;

/// The point at a distance from `center`, at an angle clockwise from straight up.
pub(super) fn around(center: Point, distance: f64, angle: Degrees) -> Point {
    let (sin, cos) = libm::sincos(angle.radians());
    Point::new(center.x + distance * sin, center.y - distance * cos)
}

pub(super) struct Easel {
    level: Level,
    taken: Vec<Footprint>,
    /// Whether each piece gets a twin across the middle.
    is_mirrored: bool,
    mover: Option<usize>,
}

impl Easel {
    pub(super) fn new(level: Level) -> Self {
        Self { level, taken: Vec::new(), is_mirrored: false, mover: None }
    }

    pub(super) fn finish(self) -> Level {
        self.level
    }

    pub(super) fn mirrored(&mut self, lay: impl FnOnce(&mut Self)) {
        self.is_mirrored = true;
        lay(self);
        self.is_mirrored = false;
    }

    /// Lays pieces that turn about `pivot`.
    pub(super) fn turning(&mut self, pivot: Point, clockwise: bool, lay: impl FnOnce(&mut Self)) {
        let mut mover = Mover::new(Motion::Turn { pivot, clockwise });
        mover.period = Seconds(14.0);
        self.mover = Some(self.level.movers.len());
        self.level.movers.push(mover);
        lay(self);
        self.mover = None;
    }

    pub(super) fn peg(&mut self, at: Point, radius: f64) {
        if self.taken.iter().all(|other| other.distance(at) >= radius + ELBOW_ROOM) {
            self.lay_peg(at, PegShape::Round { radius }, Degrees(0.0));
        }
    }

    /// `count` pegs round a circle, the first at `start`.
    pub(super) fn ring(&mut self, center: Point, radius: f64, count: u32, start: Degrees) {
        for step in 0..count {
            let angle = Degrees(start.0 + 360.0 * f64::from(step) / f64::from(count));
            self.peg(around(center, radius, angle), 10.0);
        }
    }

    /// Bricks end to end, clockwise round a circle from one angle to another.
    pub(super) fn arc(&mut self, center: Point, radius: f64, [from, to]: [f64; 2]) {
        let length = radius * Degrees(to - from).radians();
        let count = (length / BRICK_LENGTH).round().max(1.0);
        let (pitch, each) = ((to - from) / count, length / count - SEAM);
        let brick = Brick::new(
            rounded(each),
            BRICK_THICKNESS,
            Degrees(rounded(pitch * each * count / length)),
        );
        for step in 0..count as u32 {
            let angle = Degrees(from + pitch * (f64::from(step) + 0.5));
            self.lay_peg(around(center, radius, angle), PegShape::Brick(brick), angle);
        }
    }

    pub(super) fn spring(&mut self, at: Point, angle: Degrees) {
        let mut block = Block::new(at);
        (block.width, block.angle, block.spring) = (84.0, angle, Some(50.0));
        self.lay(Piece::Block(block));
    }

    fn lay_peg(&mut self, at: Point, shape: PegShape, angle: Degrees) {
        let mut peg = Peg::new(at, Color::Green);
        (peg.shape, peg.angle, peg.mover) = (shape, angle, self.mover);
        self.lay(Piece::Peg(peg));
    }

    fn lay(&mut self, piece: Piece) {
        let (at, Degrees(angle)) = (piece.center(), piece.angle());
        let twin = self.is_mirrored.then_some((Level::WIDTH - at.x, -angle));
        for (x, angle) in [(at.x, angle)].into_iter().chain(twin) {
            let mut piece = piece;
            *piece.center_mut() = Point::new(rounded(x), rounded(at.y));
            *piece.angle_mut() = Degrees(rounded(angle) + 0.0);
            if self.has_room_for(&piece.footprint()) {
                self.taken.push(piece.footprint());
                piece.add_to(&mut self.level);
            }
        }
    }

    fn has_room_for(&self, footprint: &Footprint) -> bool {
        let (min, max) = footprint.bounds();
        let is_inside = min.x >= 0.0
            && max.x <= Level::WIDTH
            && min.y >= Level::TOP_MARGIN
            && max.y <= self.level.height - Level::BOTTOM_MARGIN;
        is_inside && !self.taken.iter().any(|other| other.overlaps(footprint))
    }
}

/// To two decimals, as a level file has it.
fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
