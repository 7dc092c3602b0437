//! Where the panels go in a window of any shape. The ride fills all of it, behind them.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use crate::solid::overlay::{self, MARGIN, PANEL};
use crate::{Painter, Size};

/// The size of the panel between those in the top corners.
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
        let window = overlay::window(area);
        let panel = |x: f32, size: Vec2| Rect::from_min_size(pos2(x, MARGIN), size);
        Self {
            window,
            buttons: overlay::buttons(window),
            banner: window.center_bottom() - vec2(0.0, 30.0),
            score: panel(MARGIN, PANEL),
            goal: panel((window.right() - GOAL_PANEL.x) / 2.0, GOAL_PANEL),
            health: panel(window.right() - MARGIN - PANEL.x, PANEL),
        }
    }

    /// A painter in this layout's units, from one in pixels.
    pub fn stage<'a>(&self, painter: &'a mut Painter) -> Painter<'a> {
        painter.fitted(self.window.size(), painter.visible())
    }
}
