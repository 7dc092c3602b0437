//! Which pieces overlap at their homes.

use std::ops::RangeInclusive;

use glam::DVec2;

use crate::Problem;
use crate::games::pegs::board::Object;
use crate::games::pegs::{Footprint, Level};
use crate::physics::Bounds;

/// The side of a cell: most pieces lie in one or two, and the largest in sixteen.
const CELL: f64 = 64.0;

const COLUMNS: usize = (Level::WIDTH / CELL) as usize + 1;

/// A cell that lists this many pieces takes no more of those that have been reported. That is more
/// than a cell holds side by side, so only a heap is thinned, and it cannot cost its size squared.
const CROWD: usize = 48;

/// One warning for each piece that overlaps an earlier one. Their sizes must be in range.
pub(super) fn overlaps(pieces: &[(Object, Footprint)]) -> Vec<Problem> {
    let bounds: Vec<_> = pieces.iter().map(|(_, footprint)| footprint.0.bounds()).collect();
    let largest_board =
        Bounds { min: DVec2::ZERO, max: DVec2::new(Level::WIDTH, *Level::HEIGHTS.end()) };
    let (mut listed, mut warnings) = (Vec::<Vec<u32>>::new(), Vec::new());
    for (index, &(object, footprint)) in pieces.iter().enumerate() {
        let area = bounds[index];
        // A piece that lies wholly off every board has an error, and no cell.
        if !area.meets(largest_board) {
            continue;
        }
        let rows = cells_under(area.min.y, area.max.y, largest_board.max.y);
        listed.resize(listed.len().max((rows.end() + 1) * COLUMNS), Vec::new());
        let columns = cells_under(area.min.x, area.max.x, largest_board.max.x);
        let cells = rows.flat_map(|row| columns.clone().map(move |column| row * COLUMNS + column));

        let mut earlier = cells.clone().flat_map(|cell| &listed[cell]).map(|&other| other as usize);
        let overlapped = earlier
            .find(|&other| bounds[other].meets(area) && footprint.overlaps(&pieces[other].1));
        if let Some(other) = overlapped {
            let message = format!("it overlaps {}", pieces[other].0);
            warnings.push(Problem::warning(object.to_string(), message));
        }
        for cell in cells {
            if overlapped.is_none() || listed[cell].len() < CROWD {
                listed[cell].push(index as u32);
            }
        }
    }
    warnings
}

/// The cast stops at zero by itself.
fn cells_under(from: f64, to: f64, end: f64) -> RangeInclusive<usize> {
    (from / CELL) as usize..=(to.min(end) / CELL) as usize
}
