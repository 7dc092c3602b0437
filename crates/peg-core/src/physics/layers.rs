//! Grids of growing coarseness, for items of any size.

use glam::DVec2;

use super::grid::CELL;
use super::{Bounds, Grid};

/// The finest layer's cells are this many times as wide as a plain grid's. A power of two, like the
/// next, so that scaling rounds nothing.
const FINEST: f64 = 8.0;

/// Each layer's cells are this many times as wide as the last's, and no item is more cells across.
const STEP: f64 = 4.0;

/// Which items may lie near a place. One [`Grid`] would list an item as tall as the level in every
/// row. Here each goes in the layer where it covers a few cells, so memory follows the item count.
#[derive(Debug)]
pub(crate) struct Layers {
    /// Each layer that has items, as a grid over a board shrunk by this factor.
    layers: Vec<(f64, Grid)>,
}

impl Layers {
    /// The arguments are those of [`Grid::new`]. The bounds must be finite.
    pub(crate) fn new(size: DVec2, margin: f64, items: &[(u32, Bounds)]) -> Self {
        let (mut layers, mut left, mut scale) = (Vec::new(), items.to_vec(), 1.0 / FINEST);
        while !left.is_empty() {
            let fits = |(_, Bounds { min, max }): &mut (u32, Bounds)| {
                (*max - *min).max_element() * scale <= STEP * CELL
            };
            let shrink =
                |(item, Bounds { min, max })| (item, Bounds { min: min * scale, max: max * scale });
            let items: Vec<_> = left.extract_if(.., fits).map(shrink).collect();
            if !items.is_empty() {
                layers.push((scale, Grid::new(size * scale, margin * scale, &items)));
            }
            scale /= STEP;
        }
        Self { layers }
    }

    /// As [`Grid::near`].
    #[expect(clippy::redundant_closure, reason = "through `&mut visit`, each item costs a call")]
    pub(crate) fn near(&self, center: DVec2, reach: f64, mut visit: impl FnMut(u32)) {
        for &(scale, ref grid) in &self.layers {
            grid.near(
                center * scale,
                reach * scale,
                #[inline(always)]
                |item| visit(item),
            );
        }
    }
}
