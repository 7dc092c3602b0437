//! Where the designer's panels go. The canvas takes whatever room the window has to spare.

use egui::Rect;

use crate::games::editor::frame::{Frame, cut_right, cut_top};

pub(super) struct Layout {
    pub toolbar: Rect,
    pub inspector: Rect,
    pub palette: Rect,
    pub canvas: Rect,
    pub overview: Rect,
    pub arrange: Rect,
    pub checks: Rect,
    pub status: Rect,
}

impl Layout {
    pub(super) fn filling(window: Rect) -> Self {
        let Frame { toolbar, status, palette, mut rest } = Frame::filling(window, 102.0);
        let inspector = cut_top(&mut rest, 56.0);
        let mut checks = cut_right(&mut rest, 178.0);
        let arrange = cut_top(&mut checks, 260.0);
        let overview = cut_right(&mut rest, 52.0);
        Self {
            toolbar,
            inspector,
            palette,
            canvas: rest.shrink(2.0),
            overview,
            arrange,
            checks,
            status,
        }
    }
}
