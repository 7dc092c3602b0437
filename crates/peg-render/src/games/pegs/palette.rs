//! The colours that go with each backdrop.

use emath::Rect;
use peg_core::pegs::{Backdrop, Seat};

use super::art::Gloss;
use crate::theme::{self, INK, MIST, PANEL, PANEL_EDGE};
use crate::{Painter, Rgba};

/// What a world's cabinet, panels, machines and blocks are made of.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Palette {
    /// A panel, from top to bottom.
    pub panel: [Rgba; 2],
    /// The light along a panel's top.
    pub edge: Rgba,
    /// Captions and other quiet text.
    pub quiet: Rgba,
    /// The frame, and the bands on the cannon and the bucket.
    pub trim: Gloss,
    /// The bodies of the cannon and the bucket.
    pub metal: Gloss,
    /// Blocks that have no spring.
    pub stone: Gloss,
    /// The stones that are set in the frame.
    pub jewel: Gloss,
}

impl Palette {
    /// Violet and gold.
    pub(super) const DAWN: Self = Self {
        panel: PANEL,
        edge: PANEL_EDGE,
        quiet: MIST,
        trim: Gloss::BRASS,
        metal: Gloss::hex([0xa9b2ff, 0x5553b8, 0x201a52]),
        stone: Gloss::hex([0xfff8fc, 0xc4b8dc, 0x645894]),
        jewel: Gloss::hex([0xffd0dc, 0xf0507c, 0x8c1848]),
    };

    /// Deep water, coral and pearl.
    const REEF: Self = Self {
        panel: [Rgba::hex(0x0f5a70), Rgba::hex(0x082f4c)],
        edge: Rgba::hex(0x4cc4cc),
        quiet: Rgba::hex(0xa4e6ea),
        trim: Gloss::hex([0xffece2, 0xff9c88, 0xa8444e]),
        metal: Gloss::hex([0x9cf0ea, 0x1f8c9c, 0x0a3452]),
        stone: Gloss::hex([0xfff2de, 0xd6b28e, 0x80604e]),
        jewel: Gloss::hex([0xffffff, 0xeae4f4, 0x8c90b8]),
    };

    /// Terracotta, copper and turquoise.
    const DUNES: Self = Self {
        panel: [Rgba::hex(0x7a3026), Rgba::hex(0x431620)],
        edge: Rgba::hex(0xdc8454),
        quiet: Rgba::hex(0xffcca4),
        trim: Gloss::hex([0xffe6c4, 0xe8924e, 0x853c1c]),
        metal: Gloss::hex([0xf0a88c, 0x9c3c30, 0x431620]),
        stone: Gloss::hex([0xffe6c0, 0xcfa070, 0x75452f]),
        jewel: Gloss::hex([0xd2fff4, 0x38d0bc, 0x10686a]),
    };

    /// Midnight blue, silver and ice.
    const AURORA: Self = Self {
        panel: [Rgba::hex(0x24487c), Rgba::hex(0x112348)],
        edge: Rgba::hex(0x88bcec),
        quiet: Rgba::hex(0xbcdcf8),
        trim: Gloss::hex([0xffffff, 0xb4d8f2, 0x4c74a4]),
        metal: Gloss::hex([0xa8d4ff, 0x3c6cb4, 0x14284e]),
        stone: Gloss::hex([0xffffff, 0xa8cdea, 0x4a72a4]),
        jewel: Gloss::hex([0xd8ffe8, 0x40e8a0, 0x107858]),
    };

    /// Gunmetal and neon.
    const COSMOS: Self = Self {
        panel: [Rgba::hex(0x2e2842), Rgba::hex(0x14111f)],
        edge: Rgba::hex(0xb060c8),
        quiet: Rgba::hex(0xdcb4ec),
        trim: Gloss::hex([0xffdcfb, 0xe45ede, 0x742294]),
        metal: Gloss::hex([0xc4c4dc, 0x585470, 0x1c1a2c]),
        stone: Gloss::hex([0xe4e6f2, 0x868aa4, 0x3c3c56]),
        jewel: Gloss::hex([0xe0fcff, 0x48d8ff, 0x1860b0]),
    };

    pub(super) fn of(backdrop: Backdrop) -> &'static Self {
        match backdrop {
            Backdrop::Reef => &Self::REEF,
            Backdrop::Dunes => &Self::DUNES,
            Backdrop::Aurora => &Self::AURORA,
            Backdrop::Cosmos => &Self::COSMOS,
            _ => &Self::DAWN,
        }
    }

    /// The darkest shade: that of hollows, and of the glass behind the board.
    pub(super) fn deep(&self) -> Rgba {
        self.panel[1].mix(Rgba::BLACK, 0.5)
    }

    pub(super) fn draw_panel(&self, painter: &mut Painter, rect: Rect) {
        theme::tinted_panel(painter, rect, self.edge, self.panel);
    }

    /// Draws a well with a thin rim of trim.
    pub(super) fn draw_tube(&self, painter: &mut Painter, rect: Rect, corner: f32) {
        self.draw_well(painter, rect, corner);
        painter.frame(rect.expand(1.0), corner + 1.0, 1.4, self.trim.plain().faded(0.7));
    }

    pub(super) fn draw_well(&self, painter: &mut Painter, rect: Rect, corner: f32) {
        theme::tinted_well(painter, rect, corner, [self.deep().mix(INK, 0.2), self.deep()]);
    }
}

/// The colour that stands for a player of a duel.
pub fn seat_color(seat: Seat) -> Rgba {
    Rgba::hex(match seat {
        Seat::First => 0x5fdcff,
        Seat::Second => 0xff8cc6,
    })
}
