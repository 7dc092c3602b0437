//! Where the play and the controls go in a window of any shape. Neither covers the other.

use egui::{Rect, Vec2, pos2, vec2};
use peg_render::theme::STAGE;

/// A window that is less than this much wider than it is tall stacks the controls.
const WIDE: f32 = 1.2;

const TILE: Vec2 = vec2(46.0, 42.0);
const GAP: f32 = 6.0;

/// The widths of the buttons that take over, keep and make a GIF.
const ACTIONS: [f32; 3] = [128.0, 92.0, 96.0];

/// The places of the controls, in the units of a dock of this `size`.
pub(super) struct Layout {
    pub size: Vec2,
    /// The most of the window's height that the dock takes.
    share: f32,
    pub seek_bar: Rect,
    pub leave: Rect,
    pub caption: Rect,
    pub transport: [Rect; 5],
    pub speed: [Rect; 3],
    pub actions: [Rect; 3],
}

impl Layout {
    pub(super) fn of(window: Rect) -> Self {
        if window.aspect_ratio() >= WIDE {
            let size = vec2(STAGE.x, 96.0);
            Self::new(size, size.y / STAGE.y, [46.0; 2], 322.0, 310.0)
        } else {
            Self::new(vec2(600.0, 148.0), 0.22, [46.0, 96.0], 78.0, 250.0)
        }
    }

    /// The parts of the window, in whole pixels, for the play and for the dock.
    pub(super) fn split(&self, window: Rect) -> (Rect, Rect) {
        let height = (window.width() * self.size.y / self.size.x).min(window.height() * self.share);
        window.split_top_bottom_at_y((window.bottom() - height).round())
    }

    fn new(
        size: Vec2,
        share: f32,
        [upper, lower]: [f32; 2],
        transport_left: f32,
        caption_right: f32,
    ) -> Self {
        let [leave] = row(12.0, lower, [TILE.x]);
        let transport = row(transport_left, upper, [TILE.x, TILE.x, 68.0, TILE.x, TILE.x]);
        let actions_width = ACTIONS.iter().sum::<f32>() + 2.0 * GAP;
        Self {
            size,
            share,
            seek_bar: Rect::from_min_max(pos2(12.0, 4.0), pos2(size.x - 12.0, 42.0)),
            leave,
            caption: leave.with_min_x(leave.right() + 12.0).with_max_x(caption_right),
            transport,
            speed: row(transport[4].right() + 20.0, upper, [40.0, 58.0, 40.0]),
            actions: row(size.x - 12.0 - actions_width, lower, ACTIONS),
        }
    }
}

/// Tiles of these widths, side by side.
fn row<const N: usize>(mut left: f32, top: f32, widths: [f32; N]) -> [Rect; N] {
    widths.map(|width| {
        left += width + GAP;
        Rect::from_min_size(pos2(left - width - GAP, top), vec2(width, TILE.y))
    })
}
