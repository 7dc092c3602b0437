//! The colours that go with each backdrop.

use peg_core::pegs::{Backdrop, Seat};

use crate::cabinet::{Palette, World};
use crate::gloss::Gloss;
use crate::theme::{MIST, PANEL, PANEL_EDGE};
use crate::{Painter, Rgba, scenery};

/// Violet and gold.
pub(super) const DAWN: Palette = Palette {
    panel: PANEL,
    edge: PANEL_EDGE,
    quiet: MIST,
    trim: Gloss::BRASS,
    metal: Gloss::hex([0xa9b2ff, 0x5553b8, 0x201a52]),
    stone: Gloss::hex([0xfff8fc, 0xc4b8dc, 0x645894]),
    jewel: Gloss::hex([0xffd0dc, 0xf0507c, 0x8c1848]),
};

/// Deep water, coral and pearl.
const REEF: Palette = Palette {
    panel: [Rgba::hex(0x0f5a70), Rgba::hex(0x082f4c)],
    edge: Rgba::hex(0x4cc4cc),
    quiet: Rgba::hex(0xa4e6ea),
    trim: Gloss::hex([0xffece2, 0xff9c88, 0xa8444e]),
    metal: Gloss::hex([0x9cf0ea, 0x1f8c9c, 0x0a3452]),
    stone: Gloss::hex([0xfff2de, 0xd6b28e, 0x80604e]),
    jewel: Gloss::hex([0xffffff, 0xeae4f4, 0x8c90b8]),
};

/// Terracotta, copper and turquoise.
const DUNES: Palette = Palette {
    panel: [Rgba::hex(0x7a3026), Rgba::hex(0x431620)],
    edge: Rgba::hex(0xdc8454),
    quiet: Rgba::hex(0xffcca4),
    trim: Gloss::hex([0xffe6c4, 0xe8924e, 0x853c1c]),
    metal: Gloss::hex([0xf0a88c, 0x9c3c30, 0x431620]),
    stone: Gloss::hex([0xffe6c0, 0xcfa070, 0x75452f]),
    jewel: Gloss::hex([0xd2fff4, 0x38d0bc, 0x10686a]),
};

/// Midnight blue, silver and ice.
const AURORA: Palette = Palette {
    panel: [Rgba::hex(0x24487c), Rgba::hex(0x112348)],
    edge: Rgba::hex(0x88bcec),
    quiet: Rgba::hex(0xbcdcf8),
    trim: Gloss::hex([0xffffff, 0xb4d8f2, 0x4c74a4]),
    metal: Gloss::hex([0xa8d4ff, 0x3c6cb4, 0x14284e]),
    stone: Gloss::hex([0xffffff, 0xa8cdea, 0x4a72a4]),
    jewel: Gloss::hex([0xd8ffe8, 0x40e8a0, 0x107858]),
};

/// Gunmetal and neon.
const COSMOS: Palette = Palette {
    panel: [Rgba::hex(0x2e2842), Rgba::hex(0x14111f)],
    edge: Rgba::hex(0xb060c8),
    quiet: Rgba::hex(0xdcb4ec),
    trim: Gloss::hex([0xffdcfb, 0xe45ede, 0x742294]),
    metal: Gloss::hex([0xc4c4dc, 0x585470, 0x1c1a2c]),
    stone: Gloss::hex([0xe4e6f2, 0x868aa4, 0x3c3c56]),
    jewel: Gloss::hex([0xe0fcff, 0x48d8ff, 0x1860b0]),
};

impl World for Backdrop {
    fn palette(self) -> &'static Palette {
        match self {
            Self::Reef => &REEF,
            Self::Dunes => &DUNES,
            Self::Aurora => &AURORA,
            Self::Cosmos => &COSMOS,
            _ => &DAWN,
        }
    }

    fn paint(self, painter: &mut Painter) {
        scenery::paint(self, painter);
    }
}

/// The colour that stands for a player of a duel.
pub(super) fn seat_color(seat: Seat) -> Rgba {
    Rgba::hex(match seat {
        Seat::First => 0x5fdcff,
        Seat::Second => 0xff8cc6,
    })
}
