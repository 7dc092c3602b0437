//! Where the box and its panels go in a window of any shape.

use emath::{Pos2, Rect, Vec2};
use peg_core::Point;

use crate::cabinet::{FloorPlan, place, point_on};
use crate::{Painter, Size};

/// The places of things, in the units of [`Layout::stage`].
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    size: Vec2,
    /// The box, one unit to a unit of the level.
    pub board: Rect,
    /// The places for a player's buttons, from left to right.
    pub buttons: [Rect; 5],
    pub(super) title: Rect,
    pub(super) score: Rect,
    pub(super) time: Rect,
    pub(super) left: Rect,
    pub(super) next: Rect,
    pub(super) progress: Rect,
}

impl Layout {
    /// Panels beside the box or above it, whichever leaves the box larger.
    pub fn of(window: Size) -> Self {
        let FloorPlan { is_wide, size, board, buttons } = FloorPlan::of(window);
        let [title, score, time, left, next, progress] = if is_wide {
            let ([left, right], tile) = (FloorPlan::COLUMNS, FloorPlan::tile);
            [
                tile(left, 12.0, 86.0),
                tile(left, 105.0, 72.0),
                tile(left, 184.0, 72.0),
                tile(left, 263.0, 301.0),
                tile(right, 12.0, 124.0),
                tile(right, 143.0, 421.0),
            ]
        } else {
            [156.0, 112.0, 92.0, 134.0, 80.0, 212.0].map(FloorPlan::row_of_tiles())
        };
        Self { size, board, buttons, title, score, time, left, next, progress }
    }

    /// A painter in this layout's units, from one in pixels.
    pub fn stage<'a>(&self, painter: &'a mut Painter) -> Painter<'a> {
        painter.fitted(self.size, painter.visible())
    }

    /// The point of the level that is drawn at `at`.
    pub fn on_board(&self, at: Pos2) -> Point {
        point_on(self.board, at)
    }

    /// Where a point of the level is drawn.
    pub fn on_stage(&self, point: Point) -> Pos2 {
        self.board.min + place(point).to_vec2()
    }
}
