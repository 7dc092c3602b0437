//! What the HUDs over a scene have in common: their units, their margin and the player's buttons.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use crate::theme::STAGE;

/// From the window's edge to a panel.
pub(crate) const MARGIN: f32 = 12.0;
/// The size of the panel in each top corner.
pub(crate) const PANEL: Vec2 = vec2(164.0, 68.0);

/// The least room that the panels need.
const LEAST: Vec2 = vec2(790.0, STAGE.y);
/// The size of a button, and the gap between two.
const BUTTON: Vec2 = vec2(42.0, 46.0);
const BUTTON_GAP: f32 = 4.0;

/// A window of this shape, in the largest units that leave room for the panels.
pub(crate) fn window(area: Vec2) -> Rect {
    let area = area.max(Vec2::splat(1.0));
    Rect::from_min_size(Pos2::ZERO, area / (area / LEAST).min_elem())
}

/// The buttons in a window's bottom left corner, from left to right.
pub(crate) fn buttons(window: Rect) -> [Rect; 3] {
    std::array::from_fn(|index| {
        let left = MARGIN + (BUTTON.x + BUTTON_GAP) * index as f32;
        Rect::from_min_size(pos2(left, window.bottom() - MARGIN - BUTTON.y), BUTTON)
    })
}
