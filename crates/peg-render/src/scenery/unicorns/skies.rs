//! What each sky has in it.

use super::Sky;
use super::doodles::distant;
use crate::Rgba;
use crate::scenery::{Scene, hex};
use crate::sketch::{PAPER, PENCIL};

pub(super) fn day(scene: &mut Scene, sky: Sky) {
    let stops = [(0.0, hex(0x6cb8ec)), (0.5, hex(0xa4daf4)), (0.9, hex(0xe8f4e4))];
    scene.watercolor(&stops, [hex(0x4c94e0).faded(0.16), PAPER.faded(0.24)]);
    scene.hatch(hex(0x3c78c8).faded(0.16));
    if sky.has_sun {
        scene.sun(0.9, 138.0, 38.0, [hex(0xfff0a0), hex(0xf8c048).faded(0.8)]);
    }
    let cloud = distant(Rgba::WHITE, hex(0x6c98dc));
    for (share, y, size) in
        [(0.1, 128.0, 1.2), (0.42, 102.0, 0.7), (0.96, 186.0, 0.9), (0.7, 400.0, 0.6)]
    {
        scene.cloudlet(share, y, size, cloud);
    }
    scene.striped_balloon(0.06, 360.0, 1.0);
    scene.striped_balloon(0.93, 410.0, 0.55);
    scene.gulls(0.64, 118.0);
    scene.bank(528.0, 46.0, hex(0xe8f0fc), hex(0xa8c0ec));
    scene.bank(590.0, 62.0, Rgba::WHITE, hex(0xc0ccf0));
}

pub(super) fn storm(scene: &mut Scene) {
    let stops = [(0.0, hex(0x587898)), (0.55, hex(0x88acbc)), (0.95, hex(0xc4d8cc))];
    scene.watercolor(&stops, [hex(0x385078).faded(0.2), hex(0xd8ece8).faded(0.2)]);
    scene.bow(0.8, 300.0, 300.0);
    scene.hatch(PENCIL.faded(0.14));
    scene.lightning(0.08, 96.0);
    scene.downpour(hex(0xe8f8ff).faded(0.4));
    scene.bank(64.0, 50.0, hex(0x7c94b0), hex(0x4c5c88));
    scene.bank(8.0, 60.0, hex(0x60749c), hex(0x384070));
    scene.bank(546.0, 44.0, hex(0xbcd0d8), hex(0x7c98b0));
    scene.bank(602.0, 58.0, hex(0xdce8e8), hex(0x98b0c4));
}

pub(super) fn dusk(scene: &mut Scene, sky: Sky) {
    let stops =
        [(0.0, hex(0x5c4ca4)), (0.33, hex(0xc070b0)), (0.62, hex(0xfc9c8c)), (0.85, hex(0xffd890))];
    scene.watercolor(&stops, [hex(0x8848a0).faded(0.15), hex(0xffe0b8).faded(0.2)]);
    scene.chalk_stars(11.0, 230.0);
    scene.hatch(hex(0x782870).faded(0.14));
    if sky.has_moon {
        scene.moon(0.92, 128.0, 24.0);
    }
    if sky.has_sun {
        scene.sun(0.16, 462.0, 66.0, [hex(0xfff0b0), hex(0xff9850).faded(0.7)]);
    }
    let cloud = distant(hex(0xffc8c0), hex(0xa850a0));
    for (share, y, size) in [(0.08, 190.0, 1.0), (0.56, 112.0, 0.6), (0.92, 350.0, 1.1)] {
        scene.cloudlet(share, y, size, cloud);
    }
    scene.gulls(0.05, 320.0);
    scene.peaks(484.0, hex(0xc880a8));
    scene.bank(556.0, 42.0, hex(0xf8b0b0), hex(0xb868a8));
    scene.bank(606.0, 56.0, hex(0xffd4c0), hex(0xd888b0));
}

pub(super) fn space(scene: &mut Scene, sky: Sky) {
    let stops = [(0.0, hex(0x181848)), (0.55, hex(0x2c2870)), (1.0, hex(0x383c90))];
    scene.watercolor(&stops, [hex(0xb048b0).faded(0.2), hex(0x3898c8).faded(0.17)]);
    scene.hatch(PAPER.faded(0.08));
    scene.chalk_stars(4.0, 640.0);
    scene.constellation(
        0.03,
        400.0,
        &[(0.0, 0.0), (34.0, -26.0), (70.0, -14.0), (84.0, 26.0), (44.0, 40.0)],
    );
    scene.constellation(0.62, 104.0, &[(0.0, 8.0), (38.0, -10.0), (66.0, 14.0), (104.0, -8.0)]);
    if sky.has_moon {
        scene.moon(0.09, 140.0, 46.0);
    }
    scene.banded_planet(0.92, 430.0);
    scene.earth();
}
