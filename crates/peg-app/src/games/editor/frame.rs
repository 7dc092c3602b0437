//! The panels that every editor has around its canvas.

use egui::Rect;
use peg_render::Painter;
use peg_render::theme::{self, GOLD, INK};

const GAP: f32 = 5.0;

pub(crate) struct Frame {
    pub toolbar: Rect,
    pub status: Rect,
    pub palette: Rect,
    /// What is left for the canvas and for any other panels.
    pub rest: Rect,
}

impl Frame {
    pub(crate) fn filling(window: Rect, palette_width: f32) -> Self {
        let mut rest = window.shrink(GAP);
        let toolbar = cut_top(&mut rest, 52.0);
        let status = rest.with_min_y(rest.bottom() - 36.0);
        rest.max.y = status.top() - GAP;
        let palette = rest.with_max_x(rest.left() + palette_width);
        rest.min.x = palette.right() + GAP;
        Self { toolbar, status, palette, rest }
    }
}

/// Takes a panel off the top of `rest`.
pub(crate) fn cut_top(rest: &mut Rect, height: f32) -> Rect {
    let top = rest.with_max_y(rest.top() + height);
    rest.min.y = top.bottom() + GAP;
    top
}

/// Takes a panel off the right of `rest`.
pub(crate) fn cut_right(rest: &mut Rect, width: f32) -> Rect {
    let right = rest.with_min_x(rest.right() - width);
    rest.max.x = right.left() - GAP;
    right
}

/// Dims the scenery, and draws the panels and the canvas's edge on it.
pub(crate) fn draw(stage: &mut Painter, panels: &[Rect], canvas: Rect) {
    stage.rect(stage.visible(), 0.0, INK.faded(0.4));
    panels.iter().for_each(|&panel| theme::panel(stage, panel));
    stage.frame(canvas.expand(3.5), 7.0, 4.0, INK);
    stage.frame(canvas.expand(2.2), 5.5, 2.2, GOLD);
}
