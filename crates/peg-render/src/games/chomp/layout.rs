//! Where the panels go in a window of any shape. The maze fills all of it, behind them.

use emath::{Pos2, Rect, Vec2, pos2};

use crate::solid::overlay::{self, MARGIN, PANEL};
use crate::{Painter, Size};

/// The most room that the minimap takes.
const MAP: Vec2 = Vec2::splat(204.0);
/// How far down the line of words is, in a window that is too narrow to have it beside the minimap:
/// under the panels and the countdowns, and above the corridor.
const NARROW_BANNER: f32 = 190.0;

/// The places of things, in the units of [`Layout::stage`].
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// The whole window.
    pub window: Rect,
    /// The places for a player's buttons, from left to right.
    pub buttons: [Rect; 3],
    /// The middle of a line of words that hides nothing.
    pub banner: Pos2,
    /// The panel with the score. The countdowns hang under it.
    pub score: Rect,
    /// The panel with the survival clock.
    pub clock: Rect,
    /// The panel that says when the next enemy comes.
    pub arrival: Rect,
    /// The room for the minimap, which keeps to its bottom right corner.
    pub map: Rect,
}

impl Layout {
    /// Panels along the top of a window, and the buttons and the minimap in its bottom corners.
    pub fn of(window: Size) -> Self {
        Self::within(window.vector())
    }

    /// The same, for an area of this shape.
    pub(super) fn within(area: Vec2) -> Self {
        let window = overlay::window(area);
        let panel = |x: f32| Rect::from_min_size(pos2(x, MARGIN), PANEL);
        let map = Rect::from_min_size(window.max - MAP - Vec2::splat(MARGIN), MAP);
        let is_narrow = window.width() < 1000.0;
        let banner = if is_narrow { NARROW_BANNER } else { window.bottom() - 30.0 };
        Self {
            window,
            buttons: overlay::buttons(window),
            banner: pos2(window.center().x, banner),
            score: panel(MARGIN),
            clock: panel((window.right() - PANEL.x) / 2.0),
            arrival: panel(window.right() - MARGIN - PANEL.x),
            map,
        }
    }

    /// A painter in this layout's units, from one in pixels.
    pub fn stage<'a>(&self, painter: &'a mut Painter) -> Painter<'a> {
        painter.fitted(self.window.size(), painter.visible())
    }
}
