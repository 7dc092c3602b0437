//! Where a board, its panels and its buttons go in a window of any shape.

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use peg_core::Point;

use crate::Size;
use crate::theme::STAGE;

/// The part of a level that is in view at once.
pub(crate) const SCREEN: Vec2 = vec2(800.0, 600.0);

/// A point of a level, for a painter whose origin is the board's corner.
pub(crate) fn place(point: Point) -> Pos2 {
    pos2(point.x as f32, point.y as f32)
}

/// The point of a level's first screen that is drawn at `at`, if the screen fills `board`.
pub(crate) fn point_on(board: Rect, at: Pos2) -> Point {
    let offset = at - board.min;
    Point::new(offset.x.into(), offset.y.into())
}

/// What the layouts of all games in a cabinet have in common.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FloorPlan {
    /// Whether the panels are in columns beside the board, and not in a row above it.
    pub is_wide: bool,
    pub size: Vec2,
    pub board: Rect,
    pub buttons: [Rect; 5],
}

impl FloorPlan {
    /// The left edges of a wide plan's columns.
    pub(crate) const COLUMNS: [f32; 2] = [12.0, STAGE.x - 146.0];

    /// Whichever plan leaves the board larger.
    pub(crate) fn of(window: Size) -> Self {
        let scale = |plan: &Self| (window.vector() / plan.size).min_elem();
        let (wide, narrow) = (Self::wide(), Self::narrow());
        if scale(&wide) >= scale(&narrow) { wide } else { narrow }
    }

    /// A panel in one of a wide plan's columns.
    pub(crate) fn tile(x: f32, y: f32, height: f32) -> Rect {
        Rect::from_min_size(pos2(x, y), vec2(134.0, height))
    }

    /// Gives the next panel of a narrow plan's row, for a width.
    pub(crate) fn row_of_tiles() -> impl FnMut(f32) -> Rect {
        let mut x = 8.0;
        move |width| {
            x += width + 6.0;
            Rect::from_min_size(pos2(x - width - 6.0, 8.0), vec2(width, 76.0))
        }
    }

    fn wide() -> Self {
        let button = |x: f32, width: f32| Rect::from_min_size(pos2(x, 574.0), vec2(width, 52.0));
        let [left, right] = Self::COLUMNS;
        Self {
            is_wide: true,
            size: STAGE,
            board: Rect::from_center_size((STAGE / 2.0).to_pos2(), SCREEN),
            buttons: [
                button(left, 42.0),
                button(left + 46.0, 42.0),
                button(left + 92.0, 42.0),
                button(right, 65.0),
                button(right + 69.0, 65.0),
            ],
        }
    }

    fn narrow() -> Self {
        Self {
            is_wide: false,
            size: vec2(832.0, 790.0),
            board: Rect::from_min_size(pos2(16.0, 100.0), SCREEN),
            buttons: std::array::from_fn(|index| {
                Rect::from_min_size(pos2(8.0 + 165.0 * index as f32, 724.0), vec2(156.0, 60.0))
            }),
        }
    }
}
