//! Ferns under a glass roof.

use std::f32::consts::{FRAC_PI_2, PI};

use emath::{Pos2, Vec2, pos2, vec2};

use crate::scatter::{clouds, noise, smooth_step};
use crate::scenery::{HEIGHT, Scene, hex, land, sky};
use crate::{Outline, Rgba};

const AIR: [(f32, Rgba); 3] =
    [(0.0, hex(0x1c5460)), (300.0, hex(0x2c6c68)), (600.0, hex(0x12383c))];

/// The height at which the roof springs from the walls.
const EAVES: f32 = 330.0;

pub(super) fn paint(scene: &mut Scene) {
    let (middle, sun) = (scene.across(0.5), pos2(scene.across(0.36), 110.0));
    scene.painter.wash(|at| {
        let trees =
            smooth_step(0.4, 0.6, clouds(at.x / 90.0, at.y / 70.0) + (at.y - 340.0) / 330.0);
        Rgba::along(&AIR, at.y)
            .mix(hex(0x98b890), 0.65 * sky::halo(at, sun, 430.0))
            .mix(hex(0x1c5450), 0.6 * trees)
    });
    ironwork(scene, pos2(middle, EAVES), hex(0x123c44));
    for (share, height, lean) in [(0.24, 250.0, 36.0), (0.73, 290.0, -44.0), (0.84, 200.0, 22.0)] {
        palm(scene, pos2(scene.across(share), 520.0), vec2(lean, -height), hex(0x174a48));
    }
    ferns(scene, 510.0, 90.0, 105.0, hex(0x1a5448));
    scene.ridge(land::hills(490.0, 30.0, 90.0, 3.0), [hex(0x1a5448), hex(0x103638)], 60.0);
    scene.painter.shade(scene.area, |at| {
        let shaft =
            smooth_step(0.45, 0.85, noise((at - sun + vec2(160.0, 330.0)).angle() * 19.0, 4.5));
        hex(0xe0f0a8).as_light() * (0.16 * shaft * sky::halo(at, sun + vec2(60.0, 130.0), 620.0))
    });
    ferns(scene, 570.0, 130.0, 125.0, hex(0x103c36));
    ferns(scene, 625.0, 190.0, 150.0, hex(0x0a2628));
    for x in scene.spread(46.0) {
        // Creepers hang longest at the sides, away from the play.
        let aside = ((x - middle).abs() / 480.0).min(1.0);
        let length = scene.scatter.between(0.4, 1.0) * 230.0 * aside.powi(3);
        creeper(scene, x, length, hex(0x0e3434));
    }
}

/// The end wall: a fan of glazing bars over a row of arches.
fn ironwork(scene: &mut Scene, hub: Pos2, iron: Rgba) {
    let (mut bars, mut ribs) = (Outline::default(), Outline::default());
    for ring in 1..=7u8 {
        let radius = 110.0 * f32::from(ring);
        let (left, right, y) = (hub.x - radius, hub.x + radius, hub.y);
        let hoop = format!("M{left} {HEIGHT}V{y}A{radius} {radius} 0 0 1 {right} {y}V{HEIGHT}");
        let width = if ring % 2 == 1 { 6.0 } else { 2.5 };
        scene.painter.stroke(&Outline::svg(&hoop), width, iron.faded(0.6));
    }
    for spoke in 0..=24u8 {
        let way = Vec2::angled(-PI * f32::from(spoke) / 24.0);
        let is_rib = spoke.is_multiple_of(4);
        let [from, to] = [if is_rib { 30.0 } else { 110.0 }, 1400.0].map(|out| hub + way * out);
        let lines = if is_rib { &mut ribs } else { &mut bars };
        *lines = std::mem::take(lines).jump(from.x, from.y).line(to.x, to.y);
    }
    for bay in -14..14i8 {
        let (x, y) = (hub.x + 55.0 * f32::from(bay), hub.y + 44.0);
        bars = bars.jump(x, HEIGHT).line(x, y).curve((x, y - 26.0), (x + 27.5, y - 38.0));
        bars = bars.curve((x + 55.0, y - 26.0), (x + 55.0, y));
    }
    scene.painter.stroke(&ribs.oval((hub.x, hub.y), (30.0, 30.0)), 3.2, iron.faded(0.55));
    scene.painter.stroke(&bars, 1.5, iron.faded(0.45));
}

/// A leaf that sets out from `root` at an angle, and droops under its own weight.
fn frond(scene: &mut Scene, root: Pos2, radians: f32, length: f32, color: Rgba) {
    const PAIRS: u8 = 17;
    let way = Vec2::angled(radians);
    let spine =
        |share: f32| root + (way * share + Vec2::Y * 0.42 * way.x.abs() * share * share) * length;
    let mut leaves = Outline::default();
    for pair in 2..=PAIRS {
        let share = f32::from(pair) / f32::from(PAIRS);
        let (at, step) = (spine(share - 0.05), spine(share) - spine(share - 0.05));
        let reach = 3.6 * (PI * (0.2 + 0.76 * share)).sin();
        for side in [-reach, reach] {
            let tip = at + step.rot90() * side + step * 1.8;
            let [back, front] = [-0.7, 0.7].map(|it| at.lerp(tip, 0.4) + step * it);
            leaves = leaves
                .jump(at.x, at.y)
                .curve(back.into(), tip.into())
                .curve(front.into(), at.into());
        }
    }
    scene.painter.fill(&leaves, color);
    let stalk = Outline::through((0..=PAIRS).map(|it| spine(f32::from(it) / f32::from(PAIRS))));
    scene.painter.stroke(&stalk, length / 80.0, color);
}

fn ferns(scene: &mut Scene, ground: f32, spacing: f32, size: f32, color: Rgba) {
    for x in scene.spread(spacing) {
        for fan in -3..=3i8 {
            let radians = 0.36 * f32::from(fan) - FRAC_PI_2 + scene.scatter.between(-0.14, 0.14);
            let length = size * scene.scatter.between(0.7, 1.1);
            frond(scene, pos2(x, ground), radians, length, color);
        }
    }
}

fn palm(scene: &mut Scene, foot: Pos2, rise: Vec2, color: Rgba) {
    let crown = foot + rise;
    let trunk = Outline::at(foot.x, foot.y).curve((foot.x, foot.y + 0.6 * rise.y), crown.into());
    scene.painter.stroke(&trunk, 9.0, color);
    for fan in -4..=4i8 {
        let radians = 0.44 * f32::from(fan) - FRAC_PI_2 + scene.scatter.between(-0.1, 0.1);
        frond(scene, crown, radians, 70.0 + 11.0 * f32::from(fan.abs()), color);
    }
}

fn creeper(scene: &mut Scene, x: f32, length: f32, color: Rgba) {
    for node in 0..(length / 11.0) as u8 {
        let at =
            |node: u8| pos2(x + 5.0 * (x + 0.5 * f32::from(node)).sin(), 11.0 * f32::from(node));
        scene.painter.line([at(node), at(node + 1)], 1.3, color);
        let radians = if node.is_multiple_of(2) { 0.9 } else { -0.9 };
        scene.figure("M0 0Q-9 6 0 17Q9 6 0 0Z", at(node + 1), 1.0, radians, [color; 2]);
    }
}
