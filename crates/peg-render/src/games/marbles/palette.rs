//! The colours that go with each backdrop.

use peg_core::marbles::Backdrop;

use crate::cabinet::{Palette, World};
use crate::gloss::Gloss;
use crate::scenery::marbles::paint_backdrop;
use crate::{Painter, Rgba};

/// Walnut, brass and beech.
const WORKSHOP: Palette = Palette {
    panel: [Rgba::hex(0x5e3a26), Rgba::hex(0x331c16)],
    edge: Rgba::hex(0xc08850),
    quiet: Rgba::hex(0xf2cfa0),
    trim: Gloss::BRASS,
    metal: Gloss::hex([0xf4b890, 0xac5430, 0x4c1c14]),
    stone: Gloss::hex([0xffecc4, 0xe0b070, 0x80502a]),
    jewel: Gloss::hex([0xd2fff4, 0x38c0b0, 0x10585c]),
};

/// Bottle green, pale iron and bamboo.
const GLASSHOUSE: Palette = Palette {
    panel: [Rgba::hex(0x1e5648), Rgba::hex(0x0e2e2c)],
    edge: Rgba::hex(0x6cbc98),
    quiet: Rgba::hex(0xb8ecd0),
    trim: Gloss::hex([0xffffff, 0xd0e4d0, 0x5c806c]),
    metal: Gloss::hex([0xa8ecd0, 0x348c74, 0x103c38]),
    stone: Gloss::hex([0xfcf6c4, 0xd4c478, 0x74682c]),
    jewel: Gloss::hex([0xffdcec, 0xf070a8, 0x8c2058]),
};

/// Navy, coral and white paint.
const SEASIDE: Palette = Palette {
    panel: [Rgba::hex(0x25507e), Rgba::hex(0x15284e)],
    edge: Rgba::hex(0x78b8dc),
    quiet: Rgba::hex(0xc0e2f4),
    trim: Gloss::hex([0xfff4e8, 0xffb894, 0xa85850]),
    metal: Gloss::hex([0xb4f4f0, 0x2c94a8, 0x103c60]),
    stone: Gloss::hex([0xffffff, 0xf0e8dc, 0x8c8498]),
    jewel: Gloss::hex([0xe0fcff, 0x48c8e8, 0x185890]),
};

/// Plum, gilt and red lacquer.
const LANTERNS: Palette = Palette {
    panel: [Rgba::hex(0x54203e), Rgba::hex(0x28102a)],
    edge: Rgba::hex(0xc85c68),
    quiet: Rgba::hex(0xfcc4b4),
    trim: Gloss::BRASS,
    metal: Gloss::hex([0xff9c80, 0xb83030, 0x4c0c20]),
    stone: Gloss::hex([0xffa880, 0xc44428, 0x581420]),
    jewel: Gloss::hex([0xd8ffe8, 0x40c890, 0x106048]),
};

impl World for Backdrop {
    fn palette(self) -> &'static Palette {
        match self {
            Self::Glasshouse => &GLASSHOUSE,
            Self::Seaside => &SEASIDE,
            Self::Lanterns => &LANTERNS,
            _ => &WORKSHOP,
        }
    }

    fn paint(self, painter: &mut Painter) {
        paint_backdrop(self, painter);
    }
}
