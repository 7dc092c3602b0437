//! A pier on a summer evening.

use std::f32::consts::TAU;

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use crate::scatter::{clouds, smooth_step};
use crate::scenery::{Scene, hex, land, sky};
use crate::{Outline, Rgba};

const SKY: [(f32, Rgba); 4] =
    [(0.0, hex(0x142c60)), (170.0, hex(0x24548c)), (300.0, hex(0x5c709c)), (400.0, hex(0xc08490))];

/// The heights of the horizon, the pier's deck, and the water at its feet.
const HORIZON: f32 = 400.0;
const DECK: f32 = 404.0;
const WATERLINE: f32 = 456.0;

const TIMBER: Rgba = hex(0x20285c);
const BULB: Rgba = hex(0xffcc88).as_light();

pub(super) fn paint(scene: &mut Scene) {
    let sun = pos2(scene.across(0.33), HORIZON - 6.0);
    scene.painter.wash(|at| {
        let cloud = |y: f32| smooth_step(0.52, 0.72, clouds(at.x / 260.0 + 31.0, y / 44.0));
        let (lit, low) = (sky::halo(at, sun, 340.0), smooth_step(20.0, 220.0, at.y));
        let belly = (cloud(at.y) - cloud(at.y + 8.0)).max(0.0);
        let air = Rgba::along(&SKY, at.y).mix(hex(0xf8ac88), 0.85 * lit);
        air.mix(hex(0x6c6098), 0.6 * cloud(at.y) * low).mix(hex(0xf0a8a0), 0.6 * belly * low)
    });
    scene.stars(150.0, 16.0);
    scene.painter.glow(sun, 120.0, hex(0xffc890).faded(0.7));
    scene.orb(sun, 36.0, |offset| hex(0xffe4b4).mix(hex(0xffb080), offset.y + 0.8));
    let (hills, cape) = (land::hills(346.0, 26.0, 70.0, 5.0), scene.across(0.25));
    let headland = move |x: f32| hills(x) + 50.0 * smooth_step(cape - 70.0, cape, x);
    let tower = pos2(cape - 76.0, headland(cape - 76.0) + 4.0);
    lighthouse(scene, tower);
    scene.ridge(headland, [hex(0x40447c), hex(0x585488)], 50.0);
    scene.lake(HORIZON, sun.x, [hex(0x486494), hex(0x0c2450), hex(0xf8b898)]);
    for (share, y, scale) in [(0.43, 414.0, 0.6), (0.22, 446.0, 1.0)] {
        let yacht = "M-18-5H20L13 1H-13ZM1-7V-48Q14-28 17-7ZM-2-7V-40L-17-7Z";
        scene.figure(yacht, pos2(scene.across(share), y), scale, 0.0, [hex(0x504c84), TIMBER]);
    }
    scene.birds(pos2(scene.across(0.42), 220.0), hex(0x243468));
    let head = scene.across(0.5);
    wheel(scene, pos2(head + 236.0, DECK - 122.0), 104.0);
    pier(scene, head);
    pavilion(scene, pos2(head + 66.0, DECK));
}

fn lighthouse(scene: &mut Scene, foot: Pos2) {
    let tower = "M-10 0L-6-48H-9V-51H-5V-60L0-67L5-60V-51H9V-48H6L10 0Z";
    scene.figure(tower, foot, 1.0, 0.0, [hex(0x383c74), hex(0x40447c)]);
    for (radius, strength) in [(34.0, 0.35), (8.0, 1.0)] {
        scene.painter.glow(foot - vec2(0.0, 56.0), radius, BULB * strength);
    }
}

fn bulb(scene: &mut Scene, at: Pos2) {
    scene.painter.glow(at, 7.0, BULB * 0.35);
    scene.painter.disc(at, 1.1, BULB * 0.8);
}

fn wheel(scene: &mut Scene, hub: Pos2, radius: f32) {
    const CARS: u8 = 14;
    let steel = TIMBER.mix(hex(0x3c4c88), 0.55);
    for (share, width) in [(1.0, 2.4), (0.9, 1.2), (0.45, 1.2), (0.06, 6.0)] {
        scene.painter.ring(hub, radius * share, width, steel);
    }
    for car in 0..CARS {
        let way = Vec2::angled(TAU * f32::from(car) / f32::from(CARS) + 0.1) * radius;
        scene.painter.line([hub, hub + way], 1.2, steel);
        scene.figure(
            "M0 0L8 6H6V11H8Q8 19 0 19T-8 11H-6V6H-8ZM-4 6V11H4V6Z",
            hub + way,
            1.0,
            0.0,
            [steel; 2],
        );
        [0.45, 0.95].into_iter().for_each(|share| bulb(scene, hub + way * share));
    }
    for side in [-44.0, 44.0] {
        scene.painter.line([hub, pos2(hub.x + side, DECK)], 4.0, TIMBER);
    }
}

/// It runs from its `head` off the right of the picture.
fn pier(scene: &mut Scene, head: f32) {
    const BAY: f32 = 38.0;
    let right = scene.area.right();
    for bay in 0..((right - head) / BAY + 1.0).min(200.0) as u8 {
        let x = head + 6.0 + BAY * f32::from(bay);
        let brace = Outline::svg("M0 8L38 36M38 8L0 36M0-8H38M0 0V-8M13 0V-8M25 0V-8");
        scene.painter.stroke(&brace.placed(pos2(x, DECK), 1.0, 0.0), 1.1, TIMBER);
        scene.painter.line([pos2(x, DECK), pos2(x, WATERLINE)], 3.4, TIMBER);
        scene.painter.dart([pos2(x, WATERLINE + 44.0), pos2(x, WATERLINE)], 3.4, TIMBER.faded(0.6));
        if bay.is_multiple_of(2) {
            scene.painter.line([pos2(x, DECK), pos2(x, DECK - 26.0)], 1.3, TIMBER);
            bulb(scene, pos2(x, DECK - 27.0));
        }
    }
    scene.painter.rect(
        Rect::from_min_max(pos2(head, DECK), pos2(right + 2.0, DECK + 7.0)),
        0.0,
        TIMBER,
    );
}

fn pavilion(scene: &mut Scene, foot: Pos2) {
    const HALL: &str = "M-48 1V-30H-54L-40-42H-24C-30-64-6-68-1-82V-100L14-96L1-92V-82C6-68 30-64 24-42H40L54-30H48V1Z";
    scene.figure(HALL, foot, 1.0, 0.0, [hex(0x303870), TIMBER]);
    for bay in -2..=2i8 {
        let at = foot + vec2(17.0 * f32::from(bay), -8.0);
        scene.figure("M-4 0V-12A4 4 0 0 1 4-12V0Z", at, 1.0, 0.0, [hex(0xd8a470), hex(0xa86c58)]);
    }
}
