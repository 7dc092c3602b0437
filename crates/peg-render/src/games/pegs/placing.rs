//! Where the pieces of a level are at a moment, and which of them can be in view.

use std::collections::HashSet;

use emath::Pos2;
use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Level, Motion, Mover, Peg, PegShape, Pegs};
use peg_core::{Degrees, Game, Point, Seconds};

use super::art::Form;
use crate::Pose;

/// A turning piece is drawn from sprites baked this many degrees apart, and turned the rest of the
/// way, so that its light stays at the top left.
const LIGHTING_STEP: f64 = 7.5;

/// The sprites of a whole turn fit in the cache for a group with this many different looks.
const MOST_RELIT_LOOKS: usize = 14;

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

/// A peg of a game, moved and turned to where its mover has it now.
pub(super) fn peg_now(game: &Pegs, index: usize) -> Peg {
    let mut peg = game.level().pegs[index];
    if let Some(mover) = carrier(game.level(), peg.mover) {
        (peg.center, peg.angle) = mover.carry(peg.center, peg.angle, game.tick().seconds());
    }
    peg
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

/// For each mover, whether its pieces are too varied to be lit afresh as they turn.
pub(super) fn too_varied(level: &Level) -> Vec<bool> {
    let mut looks = vec![HashSet::new(); level.movers.len()];
    for mut piece in pieces(level).filter(|piece| !is_round(piece)) {
        let group = piece.mover().and_then(|index| looks.get_mut(index));
        if let Some(group) = group.filter(|group| group.len() <= MOST_RELIT_LOOKS) {
            *piece.angle_mut() = Degrees(0.0);
            let color = if let Piece::Peg(peg) = piece { Some(peg.color) } else { None };
            group.insert((Form::of(&piece, 1.0), color));
        }
    }
    looks.iter().map(|group| group.len() > MOST_RELIT_LOOKS).collect()
}

fn is_round(piece: &Piece) -> bool {
    matches!(piece, Piece::Peg(Peg { shape: PegShape::Round { .. }, .. }))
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
        // Turning a sphere's sprite would only make its glint wobble.
        if is_round(piece) || matches!(mover.motion, Motion::Shuttle { .. }) {
            return Self { center, angle, radians: 0.0 };
        }
        let degrees = angle.0 % 360.0;
        let baked = (degrees / LIGHTING_STEP).round() * LIGHTING_STEP;
        Self { center, angle: Degrees(baked), radians: (degrees - baked).to_radians() as f32 }
    }

    /// The same, drawn from the one sprite that `piece` has at home. Its light then turns with it.
    pub(super) fn lit_as_at_home(self, piece: &Piece) -> Self {
        if is_round(piece) {
            return self;
        }
        let further = Degrees(self.angle.0 - piece.angle().0).radians() as f32;
        Self { angle: piece.angle(), radians: self.radians + further, ..self }
    }

    /// The pose of its sprite, given where its centre is on the screen.
    pub(super) fn pose(&self, at: Pos2) -> Pose {
        Pose::at(at).turned(self.radians)
    }
}

#[cfg(test)]
mod tests {
    use peg_core::pegs::{Brick, Color};

    use super::*;

    /// Fifty bricks on a mover that turns once in six seconds, each `growth` longer than the last.
    fn wheel(growth: f64) -> Level {
        let mut level = Level::new("");
        level.movers.push(Mover::new(Motion::Turn { pivot: Point::default(), clockwise: true }));
        level.pegs.extend((0..50).map(f64::from).map(|index| {
            let mut peg = Peg::new(Point::default(), Color::Green);
            peg.shape = PegShape::Brick(Brick::new(30.0 + index * growth, 16.0, Degrees(0.0)));
            (peg.angle, peg.mover) = (Degrees(10.0 + index * 7.0), Some(0));
            peg
        }));
        level
    }

    #[test]
    fn only_a_group_of_many_sizes_is_too_varied() {
        assert_eq!((too_varied(&wheel(0.0)), too_varied(&wheel(1.0))), (vec![false], vec![true]));
    }

    #[test]
    fn a_turning_brick_keeps_its_true_angle_with_few_sprites() {
        let level = wheel(0.0);
        let (piece, mut baked) = (Piece::Peg(level.pegs[0]), HashSet::new());
        for degrees in 0..360 {
            let relit = Placing::of(&level, &piece, Seconds(f64::from(degrees) / 60.0));
            let plain = relit.lit_as_at_home(&piece);
            for Placing { angle, radians, .. } in [relit, plain] {
                let error = angle.0 + f64::from(radians.to_degrees()) - f64::from(10 + degrees);
                assert!((error + 0.01).rem_euclid(360.0) < 0.02, "{error} at {degrees}");
            }
            assert_eq!(plain.angle, piece.angle());
            baked.insert(relit.angle.0 as u32 % 360);
        }
        assert_eq!(baked.len(), 48);
    }
}
