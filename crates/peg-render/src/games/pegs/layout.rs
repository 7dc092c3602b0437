//! Where the board and its panels go in a window of any shape.

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use peg_core::Point;

use crate::cabinet::{FloorPlan, point_on};
use crate::{Painter, Size};

/// The places of things, in the units of [`Layout::stage`].
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    size: Vec2,
    /// The board, one unit to a board unit.
    pub board: Rect,
    /// The map of a tall level's depth.
    pub depth_gauge: Rect,
    /// The places for a player's buttons, from left to right.
    pub buttons: [Rect; 5],
    pub(super) score: Rect,
    pub(super) bonus: Rect,
    pub(super) time: Rect,
    pub(super) balls: Rect,
    /// In a duel, the players' panels take the place of the four above.
    pub(super) seats: [Rect; 2],
    pub(super) orange: Rect,
    pub(super) pegs: Rect,
    pub(super) multiplier: Rect,
}

impl Layout {
    /// Panels beside the board or above it, whichever leaves the board larger.
    pub fn of(window: Size) -> Self {
        let plan = FloorPlan::of(window);
        if plan.is_wide { Self::wide(plan) } else { Self::narrow(plan) }
    }

    /// A painter in this layout's units, from one in pixels.
    pub fn stage<'a>(&self, painter: &'a mut Painter) -> Painter<'a> {
        painter.fitted(self.size, painter.visible())
    }

    /// The point of the board's first screen that is drawn at `at`.
    pub fn on_board(&self, at: Pos2) -> Point {
        point_on(self.board, at)
    }

    fn wide(FloorPlan { size, board, buttons, .. }: FloorPlan) -> Self {
        let ([left, right], tile) = (FloorPlan::COLUMNS, FloorPlan::tile);
        Self {
            size,
            board,
            depth_gauge: depth_gauge(board),
            score: tile(left, 12.0, 72.0),
            bonus: tile(left, 91.0, 72.0),
            time: tile(left, 170.0, 72.0),
            balls: tile(left, 249.0, 315.0),
            seats: [tile(left, 12.0, 266.0), tile(left, 294.0, 266.0)],
            orange: tile(right, 12.0, 72.0),
            pegs: tile(right, 91.0, 72.0),
            multiplier: tile(right, 170.0, 394.0),
            buttons,
        }
    }

    fn narrow(FloorPlan { size, board, buttons, .. }: FloorPlan) -> Self {
        let mut tile = FloorPlan::row_of_tiles();
        Self {
            size,
            board,
            depth_gauge: depth_gauge(board),
            score: tile(150.0),
            bonus: tile(124.0),
            time: tile(96.0),
            balls: tile(84.0),
            seats: [8.0, 247.0].map(|x| Rect::from_min_size(pos2(x, 8.0), vec2(233.0, 72.0))),
            orange: tile(102.0),
            pegs: tile(108.0),
            multiplier: tile(116.0),
            buttons,
        }
    }
}

fn depth_gauge(board: Rect) -> Rect {
    Rect::from_min_max(
        board.right_top() + vec2(-3.0, 60.0),
        board.right_bottom() + vec2(15.0, -60.0),
    )
}
