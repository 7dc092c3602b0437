//! The colours of the tea table, and the light that falls on it.

use peg_core::chomp::{Flavor, Hunt};

use crate::Rgba;
use crate::solid::{Atmosphere, Fog, Light, Sky, vec3};

pub(super) const CREAM: Rgba = Rgba::hex(0xfff6e4);
pub(super) const SPONGE: Rgba = Rgba::hex(0xf6c878);
pub(super) const BISCUIT: Rgba = Rgba::hex(0xe2a458);
pub(super) const COCOA: Rgba = Rgba::hex(0x6b3a24);
pub(super) const CHERRY: Rgba = Rgba::hex(0xf01f45);
pub(super) const LEAF: Rgba = Rgba::hex(0x3fae4a);
/// Poison, and nothing else.
pub(super) const VENOM: Rgba = Rgba::hex(0x8cf516);
/// Pupils, brows and open mouths.
pub(super) const SOOT: Rgba = Rgba::hex(0x26102a);
/// What a colour tends to in the shade.
pub(super) const SHADE: Rgba = Rgba::hex(0x4a2040);

/// The air over the table on a summer evening, with the sun in the south-west.
pub(super) const EVENING: Atmosphere = Atmosphere {
    light: Light {
        toward_sun: vec3(-0.75, 0.55, 0.4),
        sun: Rgba::hex(0x302812),
        above: Rgba::hex(0xece6ec),
        below: Rgba::hex(0xdcc6c8),
    },
    fog: Fog { color: Rgba::hex(0xffcfa0), start: 9.0, end: 105.0 },
    sky: Sky {
        zenith: Rgba::hex(0x4a48b0),
        middle: Rgba::hex(0xe88fb0),
        horizon: Rgba::hex(0xffdc98),
    },
};

/// The same, while a cherry lasts.
pub(super) const FEAST: Atmosphere = Atmosphere {
    light: Light { above: Rgba::hex(0xffe0c0), below: Rgba::hex(0xf4b098), ..EVENING.light },
    fog: Fog { color: Rgba::hex(0xff9a58), start: 6.0, end: 80.0 },
    sky: Sky {
        zenith: Rgba::hex(0xb01c58),
        middle: Rgba::hex(0xff6a48),
        horizon: Rgba::hex(0xffd058),
    },
};

/// The same, to one who has eaten poison.
pub(super) const QUEASY: Atmosphere = Atmosphere {
    light: Light { above: Rgba::hex(0x9cd884), below: Rgba::hex(0x6ca070), ..EVENING.light },
    fog: Fog { color: Rgba::hex(0x86b83c), start: 2.0, end: 48.0 },
    sky: Sky {
        zenith: Rgba::hex(0x24503c),
        middle: Rgba::hex(0x5c9440),
        horizon: Rgba::hex(0xb4d850),
    },
};

/// The colour of a district's icing and of its cloth.
pub(super) fn icing(flavor: Flavor) -> Rgba {
    Rgba::hex(match flavor {
        Flavor::Strawberry => 0xff7fae,
        Flavor::Lemon => 0xffd93c,
        Flavor::Blueberry => 0x5c9cf5,
        Flavor::Chocolate => 0xa5643c,
        Flavor::Grape => 0xb07cf0,
        _ => 0x5cdcb4,
    })
}

/// The colour of the enemy that hunts in this way.
pub(super) const fn livery(hunt: Hunt) -> Rgba {
    Rgba::hex([0xc22ee0, 0x22b8f0, 0xf0402c, 0xffa812][hunt as usize])
}
