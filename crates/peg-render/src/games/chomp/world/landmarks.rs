//! The tall things that stand on the walls. Each stands on the origin, within one tile at its foot.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use peg_core::chomp::Sight;

use super::super::palette::{BISCUIT, CHERRY, COCOA, CREAM, SPONGE};
use super::walls::dollop;
use crate::Rgba;
use crate::solid::{Mesh, Movable, Vec3, vec3};
use crate::theme::{FESTIVE, GOLD};

/// The middle of a candle's flame.
pub(super) const FLAME: Vec3 = vec3(0.0, 13.2, 0.0);

const SIDES: u32 = 16;
const CHINA: Rgba = Rgba::hex(0xf4f6ff);
const PINK: Rgba = Rgba::hex(0xff6fa4);

pub(super) fn model(sight: Sight) -> &'static Mesh {
    static ALL: LazyLock<Vec<Mesh>> = LazyLock::new(|| {
        let model = |sight: &Sight| match sight {
            Sight::Teapot => teapot(),
            Sight::Cake => cake(),
            Sight::Candle => candle(),
            Sight::Lollipop => lollipop(),
            Sight::Sundae => sundae(),
            _ => bottle(),
        };
        Sight::ALL.iter().map(model).collect()
    });
    &ALL[sight as usize]
}

/// A dish of this radius on a stem, whose top is `height` up.
fn stand(radius: f32, height: f32, color: Rgba) -> Mesh {
    let foot = [(1.3, 0.0), (1.1, 0.3), (0.4, 0.8), (0.35, height - 1.1), (1.2, height - 0.4)];
    let dish = [(radius, height - 0.2), (radius + 0.1, height + 0.1), (0.0, height)];
    Mesh::lathe(&[&foot[..], &dish].concat(), SIDES, color)
}

/// So many copies of a mesh, evenly round the upright axis.
fn around(count: u8, mesh: &Mesh) -> Mesh {
    (0..count).map(|it| mesh.clone().yawed(360.0 * f32::from(it) / f32::from(count))).sum()
}

fn teapot() -> Mesh {
    let blue = Rgba::hex(0x2fb4c8);
    let belly = [(2.0, 0.0), (3.2, 0.9), (3.8, 2.4), (3.7, 3.8), (2.9, 5.1), (1.9, 5.7)];
    let lid = Mesh::lathe(&[(2.1, 5.6), (1.7, 6.3), (0.4, 6.8), (0.0, 6.8)], SIDES, CHINA)
        + Mesh::ball(0.6, 8, GOLD).at(0.0, 7.2, 0.0);
    let spout = [(3.0, 1.8, 1.1), (4.7, 2.5, 0.8), (5.3, 4.2, 0.55), (6.4, 5.4, 0.42)];
    let handle = (0..=7u8).map(|step| {
        let (out, up) = (PI * f32::from(step) / 7.0).sin_cos();
        (vec3(-3.1 - 2.7 * out, 3.0 + 1.7 * up, 0.0), 0.38)
    });
    let pot = Mesh::lathe(&belly, SIDES, blue)
        + around(8, &Mesh::ellipsoid([0.62, 0.62, 0.2], 8, CHINA).at(0.0, 3.0, 3.7))
        + Mesh::tube(&spout.map(|(x, y, radius)| (vec3(x, y, 0.0), radius)), 8, blue)
        + Mesh::tube(&handle.collect::<Vec<_>>(), 6, CHINA)
        + lid;
    stand(3.0, 4.5, GOLD) + pot.yawed(-35.0).at(0.0, 4.5, 0.0)
}

fn cake() -> Mesh {
    let tier = |(radius, y, color): (f32, f32, Rgba)| {
        let side = Mesh::lathe(&[(radius, 0.0), (radius, 1.7)], SIDES, color);
        let top = [(radius, 1.6), (radius + 0.2, 1.9), (radius, 2.3), (0.0, 2.3)];
        let sweet = Mesh::ball(0.3, 6, CHERRY).at(0.0, 2.5, radius - 0.25);
        let swag = Mesh::disc(radius * 0.2, 8, CREAM).pitched(90.0).at(0.0, 1.6, radius + 0.04);
        (side + Mesh::lathe(&top, SIDES, CREAM) + around(8, &sweet) + around(16, &swag))
            .at(0.0, y, 0.0)
    };
    let tiers = [(3.4, 3.6, PINK), (2.5, 5.9, SPONGE), (1.6, 8.2, PINK)];
    stand(4.0, 3.6, CHINA)
        + tiers.into_iter().map(tier).sum()
        + dollop(CREAM).scaled(5.0).at(0.0, 10.5, 0.0)
}

fn candle() -> Mesh {
    let wax: Vec<_> = (0..=8u8).map(|ring| (0.95, 3.0 + 1.05 * f32::from(ring))).collect();
    let stripes = |at: Vec3, _| [CHERRY, CREAM][((at.y - 3.0) / 1.05) as usize % 2];
    let flame = [(0.0, -1.4), (0.6, -1.0), (0.8, -0.3), (0.5, 0.7), (0.0, 2.0)];
    let heat = |at: Vec3, _| Rgba::hex(0xfffbd0).mix(Rgba::hex(0xffa020), (at.y + 1.0) / 2.6);
    stand(2.0, 3.0, GOLD)
        + Mesh::lathe(&wax, 12, CREAM).patterned(stripes)
        + Mesh::lathe(&[(0.95, 10.9), (1.1, 11.3), (0.9, 11.6), (0.0, 11.5)], 12, CREAM)
        + Mesh::cylinder(0.09, 0.6, 5, COCOA).at(0.0, 11.4, 0.0)
        + Mesh::lathe(&flame, 10, GOLD).painted(heat).glowing(1.0).moved(FLAME)
}

/// It is turned to show its swirl along the corridors both ways.
fn lollipop() -> Mesh {
    let arm = |(&color, index): (&Rgba, u8)| {
        let point = |step: u32, edge: u32| {
            let share = step as f32 / 7.0;
            let angle = TAU * (f32::from(index) + edge as f32 / 3.0) / 6.0 + 3.2 * share;
            let bulge = 0.9 * (1.0 - share * share).sqrt();
            vec3(3.6 * share * angle.sin(), 3.6 * share * angle.cos(), bulge)
        };
        Mesh::sheet(8, 4, point, color).smooth(60.0).glowing(0.3)
    };
    let side: Mesh = FESTIVE.iter().zip(0..).map(arm).sum();
    let sweet = side.clone() + side.stretched(1.0, 1.0, -1.0);
    Mesh::cylinder(0.3, 7.0, 8, CHINA) + sweet.yawed(45.0).at(0.0, 10.0, 0.0)
}

fn sundae() -> Mesh {
    let glass = [(1.3, 0.0), (0.35, 0.7), (0.35, 3.2), (1.6, 4.4), (2.5, 6.6), (3.2, 7.4)];
    let scoop =
        |(color, turn): (Rgba, f32)| Mesh::ball(1.7, 12, color).at(0.0, 7.9, 1.4).yawed(turn);
    let scoops = [(PINK, 0.0), (COCOA, 120.0), (Rgba::hex(0x8ae8c0), 240.0)];
    Mesh::lathe(&glass, SIDES, Rgba::hex(0xb4e0fa))
        + Mesh::ring(3.2, 0.2, SIDES, CHINA).at(0.0, 7.4, 0.0)
        + scoops.into_iter().map(scoop).sum()
        + dollop(CREAM).scaled(8.0).at(0.0, 9.1, 0.0)
        + Mesh::ball(0.6, 8, CHERRY).at(0.0, 12.0, 0.0)
        + Mesh::cylinder(0.32, 4.6, 6, BISCUIT).rolled(28.0).at(1.2, 8.6, 0.0)
}

/// It holds orangeade, since a green bottle means poison.
fn bottle() -> Mesh {
    let glass =
        [(1.3, 0.0), (1.5, 0.5), (1.5, 1.6), (1.9, 2.6), (1.9, 6.6), (1.5, 7.8), (0.7, 9.2)];
    let neck = [(0.7, 9.2), (0.62, 10.6), (0.85, 10.7), (0.85, 11.1), (0.0, 11.1)];
    let straw = [(0.0, 10.8), (0.3, 13.2), (0.8, 13.9), (2.5, 14.3)];
    let star = Mesh::disc(0.8, 10, CHERRY).pitched(90.0).at(0.0, 5.0, 2.0);
    Mesh::lathe(&glass, SIDES, Rgba::hex(0xff8a1e)).glowing(0.3)
        + Mesh::lathe(&neck, SIDES, Rgba::hex(0xcdeefa))
        + Mesh::lathe(&[(1.96, 3.8), (1.96, 6.2)], SIDES, CREAM)
        + around(4, &star)
        + Mesh::tube(&straw.map(|(x, y)| (vec3(x, y, 0.0), 0.24)), 6, CHERRY).yawed(40.0)
}
