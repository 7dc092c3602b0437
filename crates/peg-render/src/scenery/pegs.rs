//! The backdrops of Pegs.

use emath::pos2;
use peg_core::pegs::Backdrop;

use super::{Scene, compose, hex, land, sky};
use crate::scatter::{Scatter, clouds, noise, smooth_step};
use crate::{Painter, Rgba};

/// Paints one of Pegs' backdrops over all that is visible. It is slow, so bake it.
pub fn paint(backdrop: Backdrop, painter: &mut Painter) {
    let picture = match backdrop {
        Backdrop::Reef => reef,
        Backdrop::Dunes => dunes,
        Backdrop::Aurora => aurora,
        Backdrop::Cosmos => cosmos,
        _ => dawn,
    };
    compose(painter, Scatter(backdrop as u32 * 1000), picture);
}

fn dawn(scene: &mut Scene) {
    const SKY: [(f32, Rgba); 4] = [
        (0.0, hex(0x16226c)),
        (170.0, hex(0x2a4494)),
        (310.0, hex(0x80649c)),
        (430.0, hex(0xe880a0)),
    ];
    let sun = pos2(scene.across(0.64), 402.0);
    scene.painter.wash(|at| {
        let lit = sky::halo(at, sun, 360.0);
        let rays = smooth_step(0.35, 0.8, noise((at - sun).angle() * 7.0, 2.5)) * lit.sqrt();
        let cloud = smooth_step(0.52, 0.74, clouds(at.x / 300.0, at.y / 46.0))
            * smooth_step(50.0, 240.0, at.y);
        let sky = Rgba::along(&SKY, at.y).mix(hex(0xffa488), 0.8 * lit + 0.2 * rays);
        sky.mix(hex(0xc878c0).mix(hex(0xffc0a0), lit * 1.8), cloud * 0.6)
    });
    scene.stars(200.0, 11.0);
    for (radius, color) in
        [(190.0, 0xffa878), (110.0, 0xffd078), (66.0, 0xfff4b0), (44.0, 0xffffe0)]
    {
        scene.painter.glow(sun, radius, hex(color));
    }
    scene.balloon(pos2(scene.across(0.24), 190.0), 1.15, [hex(0xa86898), hex(0x7878a8)]);
    scene.balloon(pos2(scene.across(0.33), 262.0), 0.6, [hex(0x7878a8), hex(0xb080a8)]);
    scene.birds(pos2(scene.across(0.74), 250.0), hex(0x40307c));
    let peaks = land::peaks(318.0, 140.0, 170.0, 1.0);
    // The range dips to let the sun through.
    let pass = move |x: f32| {
        peaks(x) + (425.0 - peaks(x)).max(0.0) * smooth_step(170.0, 10.0, (x - sun.x).abs())
    };
    scene.slopes(pass, land::crags, sun.x, [hex(0xc878b0), hex(0x484488), hex(0x846498)], 130.0);
    let foothills = land::peaks(425.0, 70.0, 210.0, 7.0);
    scene.slopes(
        foothills,
        land::crags,
        sun.x,
        [hex(0x685490), hex(0x3a3484), hex(0x484488)],
        60.0,
    );
    scene.pines(&|_| 492.0, 7.0, 24.0, hex(0x28286c));
    scene.lake(492.0, sun.x, [hex(0x58508c), hex(0x1c2468), hex(0xffb8a0)]);
    let (hills, middle) = (land::hills(520.0, 36.0, 130.0, 9.0), scene.across(0.54));
    let banks = move |x: f32| hills(x) + 130.0 * smooth_step(420.0, 120.0, (x - middle).abs());
    scene.pines(&banks, 26.0, 88.0, hex(0x121644));
    scene.ridge(banks, [hex(0x121644), hex(0x0c0e30)], 50.0);
}

fn reef(scene: &mut Scene) {
    const WATER: [(f32, Rgba); 3] =
        [(0.0, hex(0x108ca0)), (250.0, hex(0x0c5f96)), (600.0, hex(0x0a2358))];
    let sun = pos2(scene.across(0.3), -260.0);
    scene.painter.wash(|at| {
        let rays = smooth_step(0.4, 0.9, noise((at - sun).angle() * 17.0, 0.5))
            * smooth_step(560.0, -80.0, at.y);
        let ripples =
            smooth_step(0.5, 0.75, clouds(at.x / 70.0, at.y / 11.0)) * smooth_step(90.0, 0.0, at.y);
        Rgba::along(&WATER, at.y) + hex(0xa8ffe8).as_light() * (rays * 0.24 + ripples * 0.3)
    });
    scene.whale(pos2(scene.across(0.62), 215.0), 1.5, [hex(0x1278a8), hex(0x083c70)]);
    scene.ridge(land::hills(370.0, 150.0, 150.0, 4.0), [hex(0x0d5288), hex(0x0c4078)], 120.0);
    for (share, y) in [(0.25, 250.0), (0.5, 350.0), (0.88, 320.0)] {
        scene.shoal(pos2(scene.across(share), y), hex(0x0a3f78).faded(0.7));
    }
    scene.wreck(pos2(scene.across(0.3), 490.0), 1.35, [hex(0x0a3c6c), hex(0x082c58)]);
    let rocks = land::hills(470.0, 90.0, 110.0, 11.0);
    scene.kelp(&rocks, 60.0, 150.0, hex(0x0b4a72));
    scene.ridge(rocks, [hex(0x0c3f70), hex(0x0a2a5c)], 80.0);
    let floor = land::hills(555.0, 40.0, 170.0, 2.0);
    scene.kelp(&floor, 120.0, 200.0, hex(0x07304e));
    scene.corals(&floor, [hex(0xa8487c), hex(0x208c94), hex(0x6450b4)]);
    scene.ridge(floor, [hex(0x0d2c58), hex(0x061536)], 35.0);
    scene.bubbles();
}

fn dunes(scene: &mut Scene) {
    // The sky keeps to wine and crimson, against which an orange peg still stands out.
    const SKY: [(f32, Rgba); 4] = [
        (0.0, hex(0x1e0e30)),
        (170.0, hex(0x501638)),
        (330.0, hex(0x9c2438)),
        (440.0, hex(0xd8483c)),
    ];
    let sun = pos2(scene.across(0.33), 418.0);
    scene.painter.wash(|at| {
        let cloud = |y: f32| smooth_step(0.54, 0.7, clouds(at.x / 380.0 + 9.0, y / 30.0));
        let (lit, low) = (sky::halo(at, sun, 300.0), smooth_step(60.0, 260.0, at.y));
        // Clouds are lit from below.
        let belly = (cloud(at.y) - cloud(at.y + 6.0)).max(0.0);
        let sky = Rgba::along(&SKY, at.y).mix(hex(0xf86840), lit);
        sky.mix(hex(0x481438), cloud(at.y) * low * 0.55).mix(hex(0xf8705c), belly * low * 0.7)
    });
    scene.stars(200.0, 9.0);
    scene.orb(sun, 58.0, |offset| hex(0xffc070).mix(hex(0xff5838), offset.y * 0.8 + 0.75));
    scene.ridge(land::mesas(446.0, 130.0, 150.0, 5.0), [hex(0x6c1c3c), hex(0xa83440)], 130.0);
    scene.arch(pos2(scene.across(0.71), 452.0), 1.35, [hex(0x481434), hex(0x7c2438)]);
    let far = land::dunes(446.0, 40.0, 300.0, 0.3);
    scene.slopes(far, land::drifts, sun.x, [hex(0xc4543c), hex(0x6c2038), hex(0x842c38)], 70.0);
    let middle = land::dunes(486.0, 52.0, 430.0, 0.9);
    scene.cacti(&middle, 230.0, 40.0, hex(0x38122c));
    scene.slopes(middle, land::drifts, sun.x, [hex(0xa44034), hex(0x4c1832), hex(0x5c1e32)], 80.0);
    let near = land::dunes(540.0, 50.0, 620.0, 0.1);
    scene.cacti(&near, 470.0, 104.0, hex(0x1e0a20));
    scene.slopes(near, land::drifts, sun.x, [hex(0x6c2830), hex(0x2c0e28), hex(0x240c22)], 70.0);
}

fn aurora(scene: &mut Scene) {
    const SKY: [(f32, Rgba); 3] =
        [(0.0, hex(0x060a2c)), (280.0, hex(0x0d2456)), (470.0, hex(0x1f5c80))];
    scene.painter.wash(|at| {
        // The bright curtain hangs high, where there are few green pegs for it to hide.
        let lights = sky::curtain(at, 90.0, 6.0) + sky::curtain(at, 255.0, 1.0) * 0.38;
        Rgba::along(&SKY, at.y) + lights
    });
    scene.stars(400.0, 5.0);
    let (far, near) =
        (land::peaks(320.0, 170.0, 150.0, 21.0), land::peaks(420.0, 110.0, 200.0, 14.0));
    scene.slopes(far, land::crags, f32::MIN, [hex(0x88bcdc), hex(0x2c5490), hex(0x1c4274)], 120.0);
    scene.slopes(near, land::crags, f32::MIN, [hex(0x5088bc), hex(0x1c3c74), hex(0x15305e)], 80.0);
    let slope = land::hills(505.0, 50.0, 300.0, 6.0);
    scene.pines(&slope, 15.0, 34.0, hex(0x0d2148));
    scene.ridge(&slope, [hex(0x3f6ea8), hex(0x1a3668)], 40.0);
    let home = scene.across(0.72);
    scene.cabin(pos2(home, slope(home) + 6.0), [hex(0x0c1a3c), hex(0x88b4dc)]);
    let drift = land::hills(560.0, 36.0, 240.0, 17.0);
    scene.pines(&drift, 95.0, 96.0, hex(0x071230));
    scene.ridge(drift, [hex(0x6f9ed0), hex(0x24447c)], 34.0);
}

fn cosmos(scene: &mut Scene) {
    scene.painter.wash(|at| {
        let (x, y) = (at.x / 300.0, at.y / 240.0);
        let swirl = clouds(x + 4.0, y + 7.0);
        let rose = smooth_step(0.4, 0.9, clouds(x + swirl, y + swirl * 1.5));
        let blue = smooth_step(0.42, 0.9, clouds(x * 0.8 + 20.0 - swirl, y + 3.0));
        hex(0x0b0a2e).mix(hex(0x1d1250), y / 2.5)
            + (hex(0xc83870) * rose + hex(0x1488a8) * blue).as_light() * 0.55
    });
    scene.stars(900.0, 2.6);
    scene.galaxy(pos2(scene.across(0.3), 170.0), 130.0);
    scene.ringed_planet(pos2(scene.across(0.76), 215.0), 70.0, [hex(0xb8849c), hex(0x58406c)]);
    scene.planet(pos2(scene.across(0.2), 370.0), 36.0, [hex(0x5ca4b0), hex(0x24506c)]);
    let rim = land::peaks(478.0, 74.0, 110.0, 31.0);
    scene.slopes(rim, land::crags, f32::MIN, [hex(0x6c6090), hex(0x2c2454), hex(0x201a48)], 66.0);
    let plain = land::hills(540.0, 24.0, 280.0, 8.0);
    scene.ridge(&plain, [hex(0x443a78), hex(0x201a44)], 60.0);
    scene.craters(&plain, [hex(0x544890), hex(0x181238)]);
}
