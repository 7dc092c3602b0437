//! Finding the pieces that movers have brought near a place.
//!
//! A mover's pieces keep their places among themselves, so they are indexed once, at home. A query
//! finds the movers that ever come near, and takes its area back along each one's path to look there.
//! Nothing is updated as time passes, so a mover that no ball is near costs nothing.

use std::f64::consts::SQRT_2;

use glam::DVec2;

use super::Level;
use super::board::{Board, Object};
use super::mover::Carriage;
use crate::Tick;
use crate::physics::{Body, Bounds, Grid, Layers};

/// The largest ball at the highest speed reaches this far from the middle of its path in a tick
/// (12 + 5000 / 120 / 2, rounded up), so every ball finds each group once.
const GROUP_MARGIN: f64 = 33.0;

/// Enough for a usual ball near a usual mover to read one cell of the homes.
const HOME_MARGIN: f64 = 16.0;

/// Pieces of one mover whose sweeps leave no gap from top to bottom.
#[derive(Clone, Copy, Debug)]
struct Group {
    mover: usize,
    sweep: Bounds,
}

#[derive(Debug)]
pub(super) struct Carried {
    groups: Vec<Group>,
    /// The groups, by their sweeps.
    sweeps: Layers,
    /// The carried objects, by id, at their homes.
    homes: Grid,
}

impl Carried {
    /// There is none for a level in which nothing is carried.
    pub(super) fn of(level: &Level) -> Option<Self> {
        let (mut groups, mut homes) = (Vec::new(), Vec::new());
        for (id, (_, piece)) in (0..).zip(level.pieces()) {
            if let Some(mover) = piece.mover() {
                let home = piece.footprint().0;
                groups.push(Group { mover, sweep: level.movers[mover].swept(&home) });
                homes.push((id, home.bounds()));
            }
        }
        groups.sort_by(|a, b| a.mover.cmp(&b.mover).then(a.sweep.min.y.total_cmp(&b.sweep.min.y)));
        groups.dedup_by(|next, group| {
            next.mover == group.mover && absorb(&mut group.sweep, next.sweep)
        });
        let sweeps: Vec<_> = (0..).zip(groups.iter().map(|group| group.sweep)).collect();
        let size = DVec2::new(Level::WIDTH, level.height);
        (!groups.is_empty()).then(|| Self {
            groups,
            sweeps: Layers::new(size, GROUP_MARGIN, &sweeps),
            homes: Grid::new(size, HOME_MARGIN, &homes),
        })
    }

    /// Rectangles that hold every sweep. They share no height, so a grid can afford to list them.
    pub(super) fn bands(&self) -> Vec<Bounds> {
        let mut bands: Vec<_> = self.groups.iter().map(|group| group.sweep).collect();
        bands.sort_by(|a, b| a.min.y.total_cmp(&b.min.y));
        bands.dedup_by(|next, band| absorb(band, *next));
        bands
    }

    /// Visits every carried object that may come within `reach` of `center` in the rest of `tick`,
    /// some more than once, as it stands when the share `time` of that tick has passed.
    #[inline(never)]
    pub(super) fn near(
        &self,
        board: &Board,
        (center, reach): (DVec2, f64),
        (tick, time): (Tick, f64),
        mut visit: impl FnMut(Object, Body),
    ) {
        let mut visit_pieces_of = |mover: usize| {
            let carriage = board.level.movers[mover].during(tick, time);
            let (home, reach) = taken_home(&carriage, center, reach, 1.0 - time);
            let cells = Bounds::around(home, (reach - HOME_MARGIN).max(DVec2::ZERO));
            self.homes.within(cells).map(|id| board.object(id)).for_each(|object| {
                if board.mover_of(object) == Some(mover) {
                    visit(object, carriage.body(board.home(object)));
                }
            });
        };
        let area = Bounds::around(center, DVec2::splat(reach));
        self.sweeps.near(
            center,
            reach,
            // Most groups are turned away here, which must not cost a call.
            #[inline(always)]
            |group| {
                let Group { mover, sweep } = self.groups[group as usize];
                if sweep.meets(area) {
                    visit_pieces_of(mover);
                }
            },
        );
    }
}

/// Grows `band` to hold `next`, which starts no higher, unless there is a gap between them.
fn absorb(band: &mut Bounds, next: Bounds) -> bool {
    let joins = next.min.y <= band.max.y;
    if joins {
        *band = band.union(next);
    }
    joins
}

/// The middle and the reach of a rectangle that holds the home of everything that `carriage` brings
/// within `reach` of `center`, in the next `span` of a tick.
fn taken_home(carriage: &Carriage, center: DVec2, reach: f64, span: f64) -> (DVec2, DVec2) {
    let travel = carriage.movement.at(center) * span;
    if carriage.movement.spin == 0.0 {
        (carriage.home_of(center - travel / 2.0), reach + travel.abs() / 2.0)
    } else {
        // At any angle, a square lies within the circle through its corners.
        (carriage.home_of(center), DVec2::splat(reach * SQRT_2 + travel.length()))
    }
}
