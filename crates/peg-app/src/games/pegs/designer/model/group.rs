//! Pieces that are handled together, and the moves that keep their shape.

use glam::DVec2;
use peg_core::Degrees;
use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Level, Motion, Mover, Peg, PegShape};

use super::{Area, Axis, MoverId, Sketch, hundredths, point, vector};

/// Some pieces, with the movers that carry nothing else and so go where they go.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Group {
    pub pieces: Vec<Piece>,
    pub movers: Vec<(MoverId, Mover)>,
}

/// The same direction, from 0 up to 360 and to two decimals.
pub(super) fn tidy_angle(degrees: f64) -> Degrees {
    Degrees(hundredths(degrees.rem_euclid(360.0)) % 360.0)
}

impl Group {
    pub(crate) fn of(piece: Piece) -> Self {
        Self { pieces: vec![piece], movers: Vec::new() }
    }

    /// All that is in a level.
    pub(crate) fn from_level(level: &Level) -> Self {
        let pegs = level.pegs.iter().map(|&peg| Piece::Peg(peg));
        let pieces = pegs.chain(level.blocks.iter().map(|&block| Piece::Block(block))).collect();
        Self { pieces, movers: level.movers.iter().copied().enumerate().collect() }
    }

    /// A level of just these pieces. Those whose mover is not here stand still.
    pub(crate) fn to_level(&self, name: &str) -> Level {
        let mut sketch = Sketch::new(&Level::new(name));
        self.movers.iter().for_each(|&(id, mover)| sketch.put_mover(id, mover));
        for mut piece in self.pieces.iter().copied() {
            *piece.mover_mut() = piece.mover().filter(|&id| self.mover(id).is_some());
            sketch.add(piece);
        }
        sketch.tidy();
        sketch.to_level()
    }

    pub(crate) fn mover(&self, id: MoverId) -> Option<&Mover> {
        let index = self.movers.binary_search_by_key(&id, |&(id, _)| id).ok()?;
        Some(&self.movers[index].1)
    }

    /// What the pieces cover at home.
    pub(crate) fn bounds(&self) -> Area {
        self.cover(|piece| Area::of(piece.footprint().bounds()))
    }

    /// What the pieces ever cover.
    pub(crate) fn sweep(&self) -> Area {
        self.cover(|piece| match piece.mover().and_then(|id| self.mover(id)) {
            Some(mover) => Area::of(mover.sweep(&piece.footprint())),
            None => Area::of(piece.footprint().bounds()),
        })
    }

    /// The mean of the pieces' centres. Turning about it leaves it where it is, so turns add up.
    pub(crate) fn middle(&self) -> DVec2 {
        self.pieces.iter().map(|piece| vector(piece.center()) / self.pieces.len() as f64).sum()
    }

    fn cover(&self, area: impl Fn(&Piece) -> Area) -> Area {
        self.pieces
            .iter()
            .map(area)
            .reduce(Area::union)
            .unwrap_or(Area::between(DVec2::ZERO, DVec2::ZERO))
    }

    /// The group with `change` made to each piece.
    pub(crate) fn with_each(&self, change: impl FnMut(&mut Piece)) -> Self {
        let mut group = self.clone();
        group.pieces.iter_mut().for_each(change);
        group
    }

    pub(crate) fn moved(&self, by: DVec2) -> Self {
        self.mapped(|at| at + by, |piece| piece.angle(), false)
    }

    /// Turned clockwise about its middle.
    pub(crate) fn turned(&self, by: Degrees) -> Self {
        let (middle, turn) = (self.middle(), DVec2::from_angle(by.radians()));
        self.mapped(
            |at| middle + turn.rotate(at - middle),
            |piece| tidy_angle(piece.angle().0 + by.0),
            false,
        )
    }

    /// Its mirror image along `axis`, about the line at `about` on that axis.
    pub(crate) fn flipped(&self, axis: Axis, about: f64) -> Self {
        let place = |mut at: DVec2| {
            at[axis as usize] = 2.0 * about - at[axis as usize];
            at
        };
        // Every shape is its own mirror image from left to right. An emblem is not stood on its head.
        let angle = |piece: &Piece| match (axis, piece) {
            (Axis::Across, _) | (_, Piece::Peg(Peg { shape: PegShape::Round { .. }, .. })) => {
                tidy_angle(-piece.angle().0)
            }
            (Axis::Down, _) => tidy_angle(180.0 - piece.angle().0),
        };
        self.mapped(place, angle, true)
    }

    /// Its mirror image in the middle of the board.
    pub(crate) fn mirrored(&self) -> Self {
        self.flipped(Axis::Across, Level::WIDTH / 2.0)
    }

    fn mapped(
        &self,
        place: impl Fn(DVec2) -> DVec2,
        angle: impl Fn(&Piece) -> Degrees,
        reverses: bool,
    ) -> Self {
        // What is not a number cannot be saved, so anything sent that far stays where it was.
        let placed = |at: DVec2| point(Some(place(at)).filter(|to| to.is_finite()).unwrap_or(at));
        let mut group = self.with_each(|piece| {
            *piece.angle_mut() = angle(piece);
            *piece.center_mut() = placed(vector(piece.center()));
        });
        for (_, mover) in &mut group.movers {
            mover.motion = match mover.motion {
                Motion::Turn { pivot, clockwise } => {
                    Motion::Turn { pivot: placed(vector(pivot)), clockwise: clockwise != reverses }
                }
                Motion::Shuttle { dx, dy } => {
                    let travel = point(place(DVec2::new(dx, dy)) - place(DVec2::ZERO));
                    Motion::Shuttle { dx: travel.x, dy: travel.y }
                }
                other => other,
            };
        }
        group
    }
}
