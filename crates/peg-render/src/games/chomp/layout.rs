//! Where the panels go in a window of any shape. The maze fills all of it, behind them.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use crate::theme::STAGE;
use crate::{Painter, Size};

/// The least room that the panels need.
const LEAST: Vec2 = vec2(790.0, STAGE.y);
/// From the window's edge to a panel.
const MARGIN: f32 = 12.0;
/// The size of each panel along the top, and the most room that the minimap takes.
const PANEL: Vec2 = vec2(164.0, 68.0);
const MAP: Vec2 = Vec2::splat(204.0);
/// How far the line of words is above the minimap, in a window that is too narrow to have it beside.
const BANNER_LIFT: f32 = 26.0;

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
        let area = area.max(Vec2::splat(1.0));
        let window = Rect::from_min_size(Pos2::ZERO, area / (area / LEAST).min_elem());
        let panel = |x: f32| Rect::from_min_size(pos2(x, MARGIN), PANEL);
        let button = |index: usize| {
            let corner = pos2(MARGIN + 46.0 * index as f32, window.bottom() - MARGIN - 46.0);
            Rect::from_min_size(corner, vec2(42.0, 46.0))
        };
        let map = Rect::from_min_size(window.max - MAP - Vec2::splat(MARGIN), MAP);
        let is_narrow = window.width() < 1000.0;
        let banner = if is_narrow { map.top() - BANNER_LIFT } else { window.bottom() - 30.0 };
        Self {
            window,
            buttons: std::array::from_fn(button),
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
