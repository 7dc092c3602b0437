//! Mountains, clouds and the sun. They are so far off that they go along with the eye.

use std::sync::LazyLock;

use peg_core::Degrees;

use super::weather;
use crate::Rgba;
use crate::scatter::Scatter;
use crate::solid::{HERE, Mesh, Movable, Scene, Vec3, vec3};

/// How far off the mountains and the clouds are, in metres: beyond all the land that fog leaves.
const RANGE: f32 = 1500.0;
const CLOUD_RANGE: f32 = 2200.0;
const PEAKS: u8 = 22;
const HEIGHTS: (f32, f32) = (220.0, 430.0);
const CLOUD_COUNT: u8 = 15;

/// How fast the clouds go round, in degrees a second.
const WIND: f32 = 0.12;

static MOUNTAINS: LazyLock<Vec<Mesh>> = LazyLock::new(|| ring(PEAKS, mountain));
static CLOUDS: LazyLock<Vec<Mesh>> = LazyLock::new(|| ring(CLOUD_COUNT, cloud));

/// Adds them as they look in so much of hell's gloom.
pub(super) fn show(scene: &mut Scene, gloom: f32, clock: f32) {
    let (eye, smoke) = (scene.camera().eye(), scene.atmosphere().sky.middle);
    // Smoke swallows the mountains, and they sink out of sight as it does.
    let sunk = eye - Vec3::Y * HEIGHTS.1 * gloom.powi(4);
    for mountain in MOUNTAINS.iter().filter(|_| gloom < 1.0) {
        scene
            .add(mountain, HERE.moved(sunk))
            .fogged(0.25 + 0.7 * gloom)
            .flashed(smoke.faded(0.9 * gloom));
    }
    for cloud in CLOUDS.iter() {
        let soot = Rgba::hex(0x481830).faded(0.94 * gloom.sqrt());
        scene.add(cloud, HERE.yawed(WIND * clock).moved(eye)).fogged(0.0).flashed(soot);
    }
    if gloom < 1.0 {
        // It is drawn lower than its light comes from, so that a level look can take it in.
        let color = Rgba::hex(0xfff8c8).faded(1.0 - gloom);
        scene.sun(weather::TOWARD_SUN.with_y(0.27), Degrees(3.0), color);
    }
}

/// So many things, spread round the compass. Each is made in the north.
fn ring(count: u8, make: fn(&mut Scatter) -> Mesh) -> Vec<Mesh> {
    let mut scatter = Scatter(count.into());
    let place = |index: u8| {
        let turn = (f32::from(index) + scatter.between(-0.3, 0.3)) * 360.0 / f32::from(count);
        make(&mut scatter).yawed(turn)
    };
    (0..count).map(place).collect()
}

fn mountain(scatter: &mut Scatter) -> Mesh {
    const SIDES: u32 = 10;
    let (height, radius) = (scatter.between(HEIGHTS.0, HEIGHTS.1), scatter.between(380.0, 520.0));
    let (rock, haze, snow) = (Rgba::hex(0x7884c8), Rgba::hex(0xa0c8d8), Rgba::WHITE);
    let snow_line = scatter.between(0.6, 0.7);
    let ridges: Vec<(f32, f32)> = (0..SIDES)
        .map(|side| {
            let is_ridge = side % 2 == 0;
            let reach =
                if is_ridge { scatter.between(0.95, 1.2) } else { scatter.between(0.7, 0.85) };
            (reach, snow_line + if is_ridge { 0.06 } else { -0.07 })
        })
        .collect();
    let point = |side: u32, level: Option<f32>| {
        let (reach, snow_line) = ridges[(side % SIDES) as usize];
        let level = level.unwrap_or(snow_line);
        let out = vec3(0.0, 0.0, radius * reach * (1.0 - level));
        HERE.yawed(-360.0 * (side % SIDES) as f32 / SIDES as f32).transform_point3(out)
            + Vec3::Y * height * level
    };
    let facet = |side: u32| {
        let [left, right] = [side, side + 1].map(|side| point(side, None));
        let [start, end] = [side, side + 1].map(|side| (point(side, Some(-0.12)), haze));
        Mesh::gradient(&[start, end, (right, rock), (left, rock)])
            + Mesh::polygon(&[left, right, Vec3::Y * height], snow).glowing(0.6)
    };
    (0..SIDES).map(facet).sum::<Mesh>().at(0.0, 0.0, -RANGE * scatter.between(0.95, 1.2))
}

/// A row of puffs on a flat base.
fn cloud(scatter: &mut Scatter) -> Mesh {
    let (size, lift) = (scatter.between(70.0, 125.0), scatter.between(480.0, 1150.0));
    let puff = |(x, radius): (f32, f32)| {
        let radius = radius * scatter.between(0.85, 1.15);
        let rim = |step: u8| {
            let (y, across) = (std::f32::consts::TAU * f32::from(step) / 18.0).sin_cos();
            let at = vec3(x + radius * across, (radius * (y + 0.4)).max(0.0), 0.0);
            (at, Rgba::hex(0xc8dcf8).mix(Rgba::WHITE, at.y))
        };
        Mesh::gradient(&(0..18).map(rim).collect::<Vec<_>>()).at(0.0, 0.0, 0.02 * x)
    };
    let puffs = [(-1.7, 0.5), (-0.9, 0.8), (0.1, 1.05), (1.1, 0.72), (1.8, 0.45)];
    let cloud = puffs.into_iter().map(puff).sum::<Mesh>().glowing(1.0);
    cloud.scaled(size).at(0.0, lift, -CLOUD_RANGE)
}
