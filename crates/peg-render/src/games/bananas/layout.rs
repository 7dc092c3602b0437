//! Where the panels go in a window of any shape. The ride fills all of it, behind them.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use crate::theme::STAGE;
use crate::{Painter, Size};

/// The least room that the panels need.
const LEAST: Vec2 = vec2(790.0, STAGE.y);
/// From the window's edge to a panel.
const MARGIN: f32 = 12.0;
/// The size of the panel in each top corner, and of the one between them.
const CORNER_PANEL: Vec2 = vec2(164.0, 68.0);
const GOAL_PANEL: Vec2 = vec2(410.0, 68.0);

/// The places of things, in the units of [`Layout::stage`].
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// The whole window. The crosshair is in the middle of it.
    pub window: Rect,
    /// The places for a player's buttons, from left to right.
    pub buttons: [Rect; 3],
    /// The middle of a line of words that hides nothing.
    pub banner: Pos2,
    /// The panel with the score.
    pub score: Rect,
    /// The panel with the level's number, its goal and the lap's progress.
    pub goal: Rect,
    /// The panel with the hearts.
    pub health: Rect,
}

impl Layout {
    /// Panels along the top of a window, and buttons in its bottom left corner.
    pub fn of(window: Size) -> Self {
        Self::within(window.vector())
    }

    /// The same, for an area of this shape.
    pub(super) fn within(area: Vec2) -> Self {
        let area = area.max(Vec2::splat(1.0));
        let window = Rect::from_min_size(Pos2::ZERO, area / (area / LEAST).min_elem());
        let panel = |x: f32, size: Vec2| Rect::from_min_size(pos2(x, MARGIN), size);
        let button = |index: usize| {
            let corner = pos2(MARGIN + 46.0 * index as f32, window.bottom() - MARGIN - 46.0);
            Rect::from_min_size(corner, vec2(42.0, 46.0))
        };
        Self {
            window,
            buttons: std::array::from_fn(button),
            banner: window.center_bottom() - vec2(0.0, 30.0),
            score: panel(MARGIN, CORNER_PANEL),
            goal: panel((window.right() - GOAL_PANEL.x) / 2.0, GOAL_PANEL),
            health: panel(window.right() - MARGIN - CORNER_PANEL.x, CORNER_PANEL),
        }
    }

    /// A painter in this layout's units, from one in pixels.
    pub fn stage<'a>(&self, painter: &'a mut Painter) -> Painter<'a> {
        painter.fitted(self.window.size(), painter.visible())
    }
}
