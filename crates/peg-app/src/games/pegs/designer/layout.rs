//! Where the designer's panels go. The canvas takes whatever room the window has to spare.

use egui::Rect;

const GAP: f32 = 5.0;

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
        let mut rest = window.shrink(GAP);
        let toolbar = cut_top(&mut rest, 52.0);
        let status = rest.with_min_y(rest.bottom() - 36.0);
        rest.max.y = status.top() - GAP;
        let palette = rest.with_max_x(rest.left() + 102.0);
        rest.min.x = palette.right() + GAP;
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

fn cut_top(rest: &mut Rect, height: f32) -> Rect {
    let top = rest.with_max_y(rest.top() + height);
    rest.min.y = top.bottom() + GAP;
    top
}

fn cut_right(rest: &mut Rect, width: f32) -> Rect {
    let right = rest.with_min_x(rest.right() - width);
    rest.max.x = right.left() - GAP;
    right
}
