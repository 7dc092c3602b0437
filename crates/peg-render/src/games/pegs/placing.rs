//! Where the pieces of a level are at a moment, and which of them can be in view.

use emath::Pos2;
use peg_core::pegs::{Level, Motion, Mover, PegShape, Piece};
use peg_core::{Degrees, Point, Seconds};

use crate::Pose;

/// A turning piece is drawn from sprites baked this many degrees apart, and turned the rest of the
/// way, so that its light stays at the top left.
const LIGHTING_STEP: f64 = 7.5;

/// The heights between which something stays.
#[derive(Clone, Copy, Debug)]
struct Span {
    top: f64,
    bottom: f64,
}

impl Span {
    fn meets(self, top: f64, bottom: f64) -> bool {
        self.top < bottom && self.bottom >= top
    }
}

/// The pegs or the blocks of a level by depth, so that drawing costs only as much as is in view.
#[derive(Clone, Debug, Default)]
pub(super) struct ByDepth {
    /// Sorted by the depths of their centres.
    still: Vec<(f64, usize)>,
    /// With the depths that each is carried through.
    carried: Vec<(Span, usize)>,
}

impl ByDepth {
    pub(super) fn new(level: &Level, pieces: impl Iterator<Item = Piece>) -> Self {
        let mut sorted = Self::default();
        for (index, piece) in pieces.enumerate() {
            match carrier(level, piece.mover()) {
                None => sorted.still.push((piece.center().y, index)),
                Some(mover) => {
                    let (least, most) = mover.sweep(&piece.footprint());
                    sorted.carried.push((Span { top: least.y, bottom: most.y }, index));
                }
            }
        }
        sorted.still.sort_by(|a, b| a.0.total_cmp(&b.0));
        sorted
    }

    /// The pieces that no mover carries, and whose centres are from one depth to another.
    pub(super) fn still_between(&self, top: f64, bottom: f64) -> impl Iterator<Item = usize> {
        let [first, end] = [top, bottom].map(|y| self.still.partition_point(|&(at, _)| at < y));
        self.still[first..end].iter().map(|&(_, index)| index)
    }

    /// The pieces that are at some time carried between two depths.
    pub(super) fn carried_between(&self, top: f64, bottom: f64) -> impl Iterator<Item = usize> {
        self.carried
            .iter()
            .filter(move |(span, _)| span.meets(top, bottom))
            .map(|&(_, index)| index)
    }

    /// Both kinds. Those that move come last, so that they are drawn passing over the others.
    pub(super) fn between(&self, top: f64, bottom: f64) -> impl Iterator<Item = usize> {
        self.still_between(top, bottom).chain(self.carried_between(top, bottom))
    }
}

/// The mover that a piece names, if the level has it.
fn carrier(level: &Level, mover: Option<usize>) -> Option<&Mover> {
    level.movers.get(mover?)
}

/// Every block of a level, and then every peg.
pub(super) fn pieces(level: &Level) -> impl Iterator<Item = Piece> + Clone {
    let blocks = level.blocks.iter().copied().map(Piece::Block);
    blocks.chain(level.pegs.iter().copied().map(Piece::Peg))
}

/// Each mover that carries anything, with the middle of its group's homes.
pub(super) fn anchors(level: &Level) -> Vec<(Mover, Point)> {
    let mut sums = vec![(Point::default(), 0.0); level.movers.len()];
    for piece in pieces(level) {
        if let Some((sum, count)) = piece.mover().and_then(|index| sums.get_mut(index)) {
            *sum = Point::new(sum.x + piece.center().x, sum.y + piece.center().y);
            *count += 1.0;
        }
    }
    let groups = level.movers.iter().zip(sums).filter(|(_, (_, count))| *count > 0.0);
    groups.map(|(&mover, (sum, count))| (mover, Point::new(sum.x / count, sum.y / count))).collect()
}

/// How a piece is drawn at one moment.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placing {
    pub center: Point,
    /// The angle to bake its sprite at.
    pub angle: Degrees,
    /// How much further the sprite is to be turned.
    radians: f32,
}

impl Placing {
    pub(super) fn of(level: &Level, piece: &Piece, time: Seconds) -> Self {
        let (home, rest) = (piece.center(), piece.angle());
        let Some(mover) = carrier(level, piece.mover()) else {
            return Self { center: home, angle: rest, radians: 0.0 };
        };
        let (center, angle) = mover.carry(home, rest, time);
        let is_round =
            matches!(piece, Piece::Peg(peg) if matches!(peg.shape, PegShape::Round { .. }));
        // Turning a sphere's sprite would only make its glint wobble.
        if is_round || matches!(mover.motion, Motion::Shuttle { .. }) {
            return Self { center, angle, radians: 0.0 };
        }
        let degrees = angle.0 % 360.0;
        let baked = (degrees / LIGHTING_STEP).round() * LIGHTING_STEP;
        Self { center, angle: Degrees(baked), radians: (degrees - baked).to_radians() as f32 }
    }

    /// The pose of its sprite, given where its centre is on the screen.
    pub(super) fn pose(&self, at: Pos2) -> Pose {
        Pose::at(at).turned(self.radians)
    }
}
