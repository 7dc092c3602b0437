//! Which starting marbles a marble from the rail could get to.

use glam::DVec2;

use super::board::{Board, SIZE};
use super::{Level, Settling};
use crate::Problem;

/// The side of the squares on which a marble's ways down from the rail are traced.
const TRACE: f64 = 2.0;

/// Warns of the first settled marble that no marble from the rail could get to, if all the others
/// were gone.
pub(super) fn walled_in(settled: &Settling) -> Option<Problem> {
    let open = Reach::from_the_rail(&settled.board);
    let mut shut = settled.marbles().filter(|marble| !open.comes_near(marble.center.vector()));
    let place = format!("marbles[{}]", shut.next()?.id.0);
    let others = match shut.count() {
        0 => String::new(),
        more => format!(" (nor {more} more)"),
    };
    Some(Problem::warning(place, format!("no marble from the rail can reach it{others}")))
}

/// The corners of squares that a marble's centre can get to.
struct Reach {
    is_reached: Vec<bool>,
    radius: f64,
}

impl Reach {
    const COLUMNS: i32 = (SIZE.x / TRACE) as i32;
    const ROWS: i32 = (SIZE.y / TRACE) as i32;

    fn index((column, row): (i32, i32)) -> Option<usize> {
        let is_inside = (0..Self::COLUMNS).contains(&column) && (0..Self::ROWS).contains(&row);
        is_inside.then(|| (row * Self::COLUMNS + column) as usize)
    }

    fn from_the_rail(Board { terrain, .. }: &Board) -> Self {
        let radius = terrain.laws.radius;
        let has_room = |(column, row): (i32, i32)| {
            let at = DVec2::new(column.into(), row.into()) * TRACE;
            let mut near = terrain.around(at).iter().map(|&it| &terrain.solids[it as usize]);
            near.all(|solid| solid.shape.gap(at).width > radius - TRACE / 2.0)
        };
        let mut is_reached = vec![false; (Self::COLUMNS * Self::ROWS) as usize];
        let mut frontier = vec![(Self::COLUMNS / 2, (Level::RAIL / TRACE) as i32)];
        while let Some(corner @ (x, y)) = frontier.pop() {
            if let Some(index) =
                Self::index(corner).filter(|&it| !is_reached[it] && has_room(corner))
            {
                is_reached[index] = true;
                frontier.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            }
        }
        Self { is_reached, radius }
    }

    /// Whether a marble can get near enough to touch one at `center`.
    fn comes_near(&self, center: DVec2) -> bool {
        let (at, span) = (center / TRACE, 2.0 * self.radius / TRACE);
        let around = |middle: f64| (middle - span) as i32..=(middle + span) as i32;
        let mut corners = around(at.y).flat_map(|y| around(at.x).map(move |x| (x, y)));
        corners.any(|(x, y)| {
            at.distance(DVec2::new(x.into(), y.into())) <= span
                && Self::index((x, y)).is_some_and(|index| self.is_reached[index])
        })
    }
}
