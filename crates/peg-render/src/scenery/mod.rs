//! Painted backdrops. They are calm and dark enough for the pieces to stand out.

mod land;
mod sky;

use emath::{Rect, TSTransform, pos2, vec2};
use peg_core::pegs::Backdrop;

use crate::scatter::{Scatter, clouds, noise, smooth_step};
use crate::{Painter, Rgba};

/// Every scene is this many units tall, and as wide as the picture's shape makes it.
const HEIGHT: f32 = 600.0;

/// Paints a backdrop over all that is visible. It is slow, so bake it.
pub fn paint(backdrop: Backdrop, painter: &mut Painter) {
    let visible = painter.visible();
    let scale = visible.height() / HEIGHT;
    let mut painter = painter.transformed(TSTransform::new(visible.min.to_vec2(), scale));
    let area = Rect::from_min_size(pos2(0.0, 0.0), vec2(visible.width() / scale, HEIGHT));
    if !area.is_finite() {
        return;
    }
    let scene =
        &mut Scene { painter: &mut painter, area, scatter: Scatter(backdrop as u32 * 1000) };
    match backdrop {
        Backdrop::Reef => reef(scene),
        Backdrop::Dunes => dunes(scene),
        Backdrop::Aurora => aurora(scene),
        Backdrop::Cosmos => cosmos(scene),
        _ => dawn(scene),
    }
}

struct Scene<'a, 'b> {
    painter: &'a mut Painter<'b>,
    area: Rect,
    scatter: Scatter,
}

impl Scene<'_, '_> {
    /// The x that is this share of the way across.
    fn across(&self, share: f32) -> f32 {
        self.area.width() * share
    }

    /// A random x for each of some things that stand `spacing` apart on average.
    fn spread(&mut self, spacing: f32) -> Vec<f32> {
        let count = (self.area.width() / spacing).min(2000.0) as u16;
        (0..=count)
            .map(|index| (f32::from(index) + self.scatter.between(-0.5, 0.5)) * spacing)
            .collect()
    }
}

const fn hex(rgb: u32) -> Rgba {
    Rgba::hex(rgb)
}

fn dawn(scene: &mut Scene) {
    const SKY: [(f32, Rgba); 4] = [
        (0.0, hex(0x141a58)),
        (190.0, hex(0x43338f)),
        (340.0, hex(0xb5539c)),
        (450.0, hex(0xff9a7c)),
    ];
    let sun = pos2(scene.across(0.7), 384.0);
    scene.painter.wash(|at| {
        let lit = sky::halo(at, sun, 330.0);
        let cloud = smooth_step(0.52, 0.78, clouds(at.x / 330.0, at.y / 42.0))
            * smooth_step(70.0, 260.0, at.y);
        let sky = Rgba::along(&SKY, at.y).mix(hex(0xff9a62), lit);
        sky.mix(hex(0xd878b4).mix(hex(0xffb888), lit * 1.5), cloud * 0.6)
    });
    scene.stars(230.0, 9.0);
    scene.painter.glow(sun, 190.0, hex(0xff9468));
    scene.painter.glow(sun, 90.0, hex(0xffa070));
    scene.orb(sun, 44.0, |offset| hex(0xffc888).mix(hex(0xffa060), offset.y * 0.5 + 0.5));
    scene.ridge(land::peaks(345.0, 130.0, 190.0, 1.0), [hex(0x8a4f9e), hex(0xe088a4)], 110.0);
    scene.ridge(land::peaks(410.0, 100.0, 240.0, 7.0), [hex(0x563a8c), hex(0xa05c9e)], 110.0);
    let hills = land::hills(475.0, 70.0, 260.0, 3.0);
    scene.pines(&hills, 13.0, 26.0, hex(0x332a70));
    scene.ridge(hills, [hex(0x332a70), hex(0x5a3c88)], 90.0);
    let foreground = land::hills(545.0, 60.0, 330.0, 9.0);
    scene.pines(&foreground, 44.0, 74.0, hex(0x171542));
    scene.ridge(foreground, [hex(0x171542), hex(0x0f0e30)], 50.0);
}

fn reef(scene: &mut Scene) {
    const WATER: [(f32, Rgba); 3] =
        [(0.0, hex(0x1aa6bd)), (250.0, hex(0x0c5f96)), (600.0, hex(0x0a2358))];
    let sun = pos2(scene.across(0.3), -260.0);
    scene.painter.wash(|at| {
        let rays = smooth_step(0.4, 0.9, noise((at - sun).angle() * 17.0, 0.5))
            * smooth_step(560.0, -80.0, at.y);
        let ripples =
            smooth_step(0.5, 0.75, clouds(at.x / 70.0, at.y / 11.0)) * smooth_step(90.0, 0.0, at.y);
        Rgba::along(&WATER, at.y) + hex(0xa8ffe8).as_light() * (rays * 0.24 + ripples * 0.3)
    });
    scene.ridge(land::hills(370.0, 150.0, 150.0, 4.0), [hex(0x0d5288), hex(0x0c4078)], 120.0);
    for (share, y) in [(0.1, 250.0), (0.55, 330.0), (0.88, 190.0)] {
        scene.shoal(pos2(scene.across(share), y), hex(0x0a3f78).faded(0.7));
    }
    let rocks = land::hills(470.0, 90.0, 110.0, 11.0);
    scene.kelp(&rocks, 60.0, 150.0, hex(0x0b4a72));
    scene.ridge(rocks, [hex(0x0c3f70), hex(0x0a2a5c)], 80.0);
    let floor = land::hills(555.0, 40.0, 170.0, 2.0);
    scene.kelp(&floor, 120.0, 200.0, hex(0x07304e));
    scene.corals(&floor, [hex(0x8f3f86), hex(0x2a8f94), hex(0x5a48a8)]);
    scene.ridge(floor, [hex(0x0d2c58), hex(0x061536)], 35.0);
    scene.bubbles();
}

fn dunes(scene: &mut Scene) {
    const SKY: [(f32, Rgba); 4] = [
        (0.0, hex(0x24124a)),
        (170.0, hex(0x69215f)),
        (320.0, hex(0xc8475a)),
        (440.0, hex(0xff8a58)),
    ];
    let sun = pos2(scene.across(0.36), 372.0);
    scene.painter.wash(|at| {
        let cloud = smooth_step(0.55, 0.75, clouds(at.x / 420.0 + 9.0, at.y / 24.0))
            * smooth_step(60.0, 240.0, at.y);
        let sky = Rgba::along(&SKY, at.y).mix(hex(0xff7a48), sky::halo(at, sun, 360.0));
        sky.mix(hex(0x5c1c58), cloud * 0.5)
    });
    scene.stars(170.0, 14.0);
    scene.orb(sun, 92.0, |offset| hex(0xffb478).mix(hex(0xff6a5a), offset.y * 0.6 + 0.5));
    scene.ridge(land::mesas(440.0, 120.0, 150.0, 5.0), [hex(0x8c2f5c), hex(0xd8625a)], 130.0);
    scene.ridge(land::dunes(455.0, 44.0, 420.0, 0.3), [hex(0xc8584f), hex(0x6e2552)], 46.0);
    let middle = land::dunes(495.0, 52.0, 560.0, 0.9);
    scene.cacti(&middle, 230.0, 40.0, hex(0x421848));
    scene.ridge(middle, [hex(0x94394f), hex(0x421848)], 46.0);
    let near = land::dunes(548.0, 46.0, 700.0, 0.1);
    scene.cacti(&near, 470.0, 104.0, hex(0x1e0d30));
    scene.ridge(near, [hex(0x4e1c46), hex(0x1e0d30)], 26.0);
}

fn aurora(scene: &mut Scene) {
    const SKY: [(f32, Rgba); 3] =
        [(0.0, hex(0x060a2c)), (280.0, hex(0x0d2456)), (470.0, hex(0x1f5c80))];
    scene.painter.wash(|at| {
        let lights = sky::curtain(at, 250.0, 1.0) + sky::curtain(at, 150.0, 6.0) * 0.5;
        Rgba::along(&SKY, at.y) + lights
    });
    scene.stars(400.0, 5.0);
    scene.ridge(land::peaks(320.0, 170.0, 150.0, 21.0), [hex(0xa9d8f0), hex(0x1f4a7c)], 62.0);
    scene.ridge(land::peaks(420.0, 110.0, 200.0, 14.0), [hex(0x5c93c4), hex(0x15305e)], 56.0);
    let slope = land::hills(505.0, 50.0, 300.0, 6.0);
    scene.pines(&slope, 15.0, 34.0, hex(0x0d2148));
    scene.ridge(slope, [hex(0x3f6ea8), hex(0x1a3668)], 40.0);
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
            + (hex(0xb03596) * rose + hex(0x1c6fd0) * blue).as_light() * 0.62
    });
    scene.stars(900.0, 2.6);
    scene.ringed_planet(pos2(scene.across(0.76), 215.0), 70.0, [hex(0xe6a6c8), hex(0x7a4fc0)]);
    scene.planet(pos2(scene.across(0.2), 370.0), 30.0, [hex(0x8fe6e0), hex(0x2f6fc0)]);
    scene.ridge(land::peaks(500.0, 60.0, 130.0, 31.0), [hex(0x54469c), hex(0x241a58)], 40.0);
    scene.ridge(land::hills(552.0, 30.0, 280.0, 8.0), [hex(0x3a2f7c), hex(0x130e38)], 30.0);
}
