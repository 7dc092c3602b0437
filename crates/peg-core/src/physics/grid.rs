//! A uniform grid, which makes the cost of a query independent of the size of the level.

use glam::DVec2;

use super::{Bounds, Circle};

/// The side of a cell. A power of two, so that finding a cell rounds nothing.
pub(super) const CELL: f64 = 32.0;

/// Which items may lie near a place. One of shapes is built once; one of points can be refilled.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    columns: u32,
    rows: u32,
    margin: f64,
    /// Cell `c` lists `items[starts[c]..starts[c + 1]]`. Cells run down columns, as balls do,
    /// so that one falling through a tall level reads memory in order.
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Grid {
    /// Indexes items, each a number and its bounds. Each is listed in every cell that comes within
    /// `margin` of it, so a query that reaches no further than that reads one cell. What lies outside
    /// `size` falls in the nearest cell.
    pub(crate) fn new(size: DVec2, margin: f64, bounded: &[(u32, Bounds)]) -> Self {
        let cells = (size / CELL).ceil().max(DVec2::ONE);
        let (columns, rows) = (cells.x as u32, cells.y as u32);
        let mut grid = Self { columns, rows, margin, starts: Vec::new(), items: Vec::new() };

        // A counting sort: count each cell, sum to find where it ends, then fill it backwards.
        let mut starts = vec![0; (columns * rows) as usize + 1];
        for (_, bounds) in bounded {
            grid.cells(bounds.grown(margin)).for_each(|cell| starts[cell] += 1);
        }
        let mut items = vec![0; accumulate(&mut starts) as usize];
        for &(item, bounds) in bounded.iter().rev() {
            for cell in grid.cells(bounds.grown(margin)) {
                starts[cell] -= 1;
                items[starts[cell] as usize] = item;
            }
        }
        (grid.starts, grid.items) = (starts, items);
        grid
    }

    /// An empty grid, in which [`refill`](Self::refill) has `room` for so many points.
    pub(crate) fn for_points(size: DVec2, room: usize) -> Self {
        Self { items: vec![0; room], ..Self::new(size, 0.0, &[]) }
    }

    /// Lists each of `points` in its own cell, by its place among them, in place of what was there.
    pub(crate) fn refill(&mut self, points: impl ExactSizeIterator<Item = DVec2> + Clone) {
        if self.items.len() < points.len() {
            self.items.resize(points.len(), 0);
        }
        self.starts.fill(0);
        for point in points.clone() {
            let cell = self.cell_of(point);
            self.starts[cell] += 1;
        }
        accumulate(&mut self.starts);
        for (point, item) in points.zip(0..) {
            let cell = self.cell_of(point);
            self.starts[cell] -= 1;
            self.items[self.starts[cell] as usize] = item;
        }
    }

    /// The items in the cells under `bounds`, a column at a time.
    #[inline(always)]
    pub(crate) fn columns_within(&self, bounds: Bounds) -> impl Iterator<Item = &[u32]> {
        let ((left, top), (right, bottom)) = (self.locate(bounds.min), self.locate(bounds.max));
        (left..right + 1).map(move |x| {
            let (first, last) = (self.index(x, top), self.index(x, bottom));
            &self.items[self.starts[first] as usize..self.starts[last + 1] as usize]
        })
    }

    /// Calls `visit` with every item within `reach` of `center` on both axes, and some that are a
    /// little further. An item may be visited more than once. The order is the same on every run.
    #[inline(always)]
    pub(crate) fn near(&self, center: DVec2, reach: f64, mut visit: impl FnMut(u32)) {
        if reach <= self.margin {
            for &item in self.around(center) {
                visit(item);
            }
        } else {
            self.within(Bounds::around(center, DVec2::splat(reach - self.margin))).for_each(visit);
        }
    }

    /// Every item within the grid's margin of `point` on both axes, and some that are further.
    #[inline(always)]
    pub(crate) fn around(&self, point: DVec2) -> &[u32] {
        self.listed(self.cell_of(point))
    }

    /// A rectangle, and every item that reaches into it. It is the one that holds `circle` for the
    /// longest as that moves along `heading`, if the circle's radius is within the margin.
    #[inline(always)]
    pub(crate) fn ahead(&self, circle: Circle, heading: DVec2) -> (Bounds, &[u32]) {
        let lead = DVec2::splat(self.margin - circle.radius).copysign(heading);
        let (column, row) = self.locate(circle.center + lead);
        let (min, cell) = (DVec2::new(column.into(), row.into()) * CELL, self.index(column, row));
        (Bounds { min, max: min + CELL }.grown(self.margin), self.listed(cell))
    }

    /// The items that [`near`](Self::near) would visit for an area of any shape, as an iterator.
    pub(crate) fn within(&self, bounds: Bounds) -> impl Iterator<Item = u32> {
        self.cells(bounds).flat_map(|cell| self.listed(cell)).copied()
    }

    #[inline(always)]
    fn listed(&self, cell: usize) -> &[u32] {
        &self.items[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }

    /// The cells under `bounds`, a row at a time. Results depend on that order.
    fn cells(&self, bounds: Bounds) -> impl Iterator<Item = usize> {
        let ((left, top), (right, bottom)) = (self.locate(bounds.min), self.locate(bounds.max));
        (top..bottom + 1).flat_map(move |row| (left..right + 1).map(move |x| self.index(x, row)))
    }

    /// The column and row of a point. The cast stops at zero by itself.
    #[inline(always)]
    fn locate(&self, point: DVec2) -> (u32, u32) {
        let cell = point * (1.0 / CELL);
        ((cell.x as u32).min(self.columns - 1), (cell.y as u32).min(self.rows - 1))
    }

    #[inline(always)]
    fn cell_of(&self, point: DVec2) -> usize {
        let (column, row) = self.locate(point);
        self.index(column, row)
    }

    #[inline(always)]
    fn index(&self, column: u32, row: u32) -> usize {
        (column * self.rows + row) as usize
    }
}

/// Turns counts into running totals, and returns the last.
fn accumulate(counts: &mut [u32]) -> u32 {
    counts.iter_mut().fold(0, |total, count| {
        *count += total;
        *count
    })
}
