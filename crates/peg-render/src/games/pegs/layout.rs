//! Where the board and its panels go in a window of any shape.

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use peg_core::Point;
use peg_core::pegs::Level;

use crate::theme::STAGE;
use crate::{Painter, Size};

/// The part of a level that is in view at once.
pub(super) const SCREEN: Vec2 = vec2(Level::WIDTH as f32, *Level::HEIGHTS.start() as f32);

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
        let scale = |layout: &Self| (window.vector() / layout.size).min_elem();
        let (wide, narrow) = (Self::wide(), Self::narrow());
        if scale(&wide) >= scale(&narrow) { wide } else { narrow }
    }

    /// A painter in this layout's units, from one in pixels.
    pub fn stage<'a>(&self, painter: &'a mut Painter) -> Painter<'a> {
        painter.fitted(self.size, painter.visible())
    }

    /// The point of the board's first screen that is drawn at `at`.
    pub fn on_board(&self, at: Pos2) -> Point {
        let offset = at - self.board.min;
        Point::new(offset.x.into(), offset.y.into())
    }

    fn wide() -> Self {
        let board = Rect::from_center_size((STAGE / 2.0).to_pos2(), SCREEN);
        let tile =
            |x: f32, y: f32, height: f32| Rect::from_min_size(pos2(x, y), vec2(134.0, height));
        let button = |x: f32, width: f32| Rect::from_min_size(pos2(x, 574.0), vec2(width, 52.0));
        let (left, right) = (12.0, STAGE.x - 146.0);
        Self {
            size: STAGE,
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
        let board = Rect::from_min_size(pos2(16.0, 100.0), SCREEN);
        let mut x = 8.0;
        let mut tile = |width: f32| {
            x += width + 6.0;
            Rect::from_min_size(pos2(x - width - 6.0, 8.0), vec2(width, 76.0))
        };
        Self {
            size: vec2(832.0, 790.0),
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
            buttons: std::array::from_fn(|index| {
                Rect::from_min_size(pos2(8.0 + 165.0 * index as f32, 724.0), vec2(156.0, 60.0))
            }),
        }
    }
}

fn depth_gauge(board: Rect) -> Rect {
    Rect::from_min_max(
        board.right_top() + vec2(-3.0, 60.0),
        board.right_bottom() + vec2(15.0, -60.0),
    )
}
