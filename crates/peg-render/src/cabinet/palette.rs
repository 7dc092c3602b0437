//! What a cabinet is made of.

use emath::Rect;

use super::panel::caption_in;
use crate::gloss::Gloss;
use crate::theme::{self, INK};
use crate::{Painter, Rgba};

/// What a world's cabinet, panels, machines and blocks are made of.
#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Palette {
    /// A panel, from top to bottom.
    pub panel: [Rgba; 2],
    /// The light along a panel's top.
    pub edge: Rgba,
    /// Captions and other quiet text.
    pub quiet: Rgba,
    /// The frame, and the fittings of machines.
    pub trim: Gloss,
    /// The bodies of machines.
    pub metal: Gloss,
    /// What stands fixed on the board.
    pub stone: Gloss,
    /// The stones that are set in the frame.
    pub jewel: Gloss,
}

impl Palette {
    /// The darkest shade: that of hollows, and of the glass behind the board.
    pub(crate) fn deep(&self) -> Rgba {
        self.panel[1].mix(Rgba::BLACK, 0.5)
    }

    pub(crate) fn draw_panel(&self, painter: &mut Painter, rect: Rect, caption: &str) {
        theme::tinted_panel(painter, rect, self.edge, self.panel);
        caption_in(painter, rect, caption, self.quiet);
    }

    /// Draws a well with a thin rim of trim.
    pub(crate) fn draw_tube(&self, painter: &mut Painter, rect: Rect, corner: f32) {
        self.draw_well(painter, rect, corner);
        painter.frame(rect.expand(1.0), corner + 1.0, 1.4, self.trim.plain().faded(0.7));
    }

    pub(crate) fn draw_well(&self, painter: &mut Painter, rect: Rect, corner: f32) {
        theme::tinted_well(painter, rect, corner, [self.deep().mix(INK, 0.2), self.deep()]);
    }
}
