//! The stolen mine cart.

use std::sync::LazyLock;

use crate::Rgba;
use crate::scatter::lattice;
use crate::solid::{Mesh, Movable, Vec3, vec3};
use crate::theme::GOLD;

/// The height of its rim, which leaves the road in view from the rider's eye.
const RIM: f32 = 1.56;
/// From its middle to its side and to its end, at the rim.
const HALF_WIDTH: f32 = 0.8;
const HALF_LENGTH: f32 = 1.7;
const FLOOR: f32 = 0.6;
/// How high it is filled with bananas, and how far apart their rows lie.
const LOAD: f32 = 1.36;
const ROW: f32 = 0.125;

const IRON: Rgba = Rgba::hex(0x586488);
const WOOD: [Rgba; 2] = [Rgba::hex(0xc07c40), Rgba::hex(0xa86430)];

/// It stands on the origin and faces north. Its load is in rows, so those out of view cost nothing.
pub(super) static CART: LazyLock<Vec<Mesh>> = LazyLock::new(|| {
    let rows = 0..(2.0 * (HALF_LENGTH - 0.15) / ROW) as u8;
    rows.map(cargo_row).chain([tub() + fittings().paired() + lantern() + heap()]).collect()
});

/// The corners of the tub at a height, from the front left round by the front right.
fn corners(height: f32) -> [Vec3; 4] {
    let size = 0.8 + 0.2 * (height - FLOOR) / (RIM - FLOOR);
    [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
        .map(|(x, z)| vec3(x * HALF_WIDTH * size, height, z * HALF_LENGTH * size))
}

fn tub() -> Mesh {
    const PLANKS: usize = 4;
    let level = |plank: usize| corners(FLOOR + (RIM - FLOOR) * plank as f32 / PLANKS as f32);
    let mut tub = Mesh::polygon(&level(0), WOOD[1]);
    for (plank, side) in (0..PLANKS).flat_map(|plank| (0..4).map(move |side| (plank, side))) {
        let (low, high, next) = (level(plank), level(plank + 1), (side + 1) % 4);
        let (light, dark) = (WOOD[plank % 2], WOOD[1].mix(Rgba::BLACK, 0.3));
        tub += Mesh::gradient(&[
            (low[side], dark),
            (low[next], dark),
            (high[next], light),
            (high[side], light),
        ]);
    }
    tub.two_sided()
}

/// The ironwork of its right half.
fn fittings() -> Mesh {
    let rivet = |x, z| Mesh::ball(0.028, 5, IRON.mix(Rgba::WHITE, 0.55)).at(x, RIM + 0.04, z);
    let wheel = |z| {
        let hub = Mesh::cylinder(0.14, 0.2, 6, GOLD);
        (Mesh::cylinder(0.4, 0.14, 12, IRON) + hub).rolled(90.0).at(0.68, 0.6, z)
    };
    let end = |z: f32| {
        let post = Mesh::tube(&[(corners(FLOOR)[2], 0.06), (corners(RIM)[2], 0.06)], 4, IRON);
        Mesh::cuboid(HALF_WIDTH, 0.09, 0.15, IRON).at(HALF_WIDTH / 2.0, RIM, z)
            + Mesh::cuboid(0.22, 0.12, 0.22, GOLD).at(HALF_WIDTH, RIM, z)
            + [0.22, 0.42, 0.62].into_iter().map(|x| rivet(x, z)).sum()
            + post.stretched(1.0, 1.0, z.signum())
            + wheel(0.52 * z)
    };
    Mesh::cuboid(0.14, 0.09, 2.0 * HALF_LENGTH, IRON).at(HALF_WIDTH, RIM, 0.0)
        + (-4..=4).map(|place| rivet(HALF_WIDTH, 0.34 * place as f32)).sum()
        + end(-HALF_LENGTH)
        + end(HALF_LENGTH)
}

fn lantern() -> Mesh {
    let glass = Mesh::lathe(&[(0.05, 0.03), (0.07, 0.09), (0.05, 0.16)], 8, Rgba::hex(0xffe890));
    let red = Rgba::hex(0xd83848);
    let bar = |turn| Mesh::block(0.012, 0.15, 0.012, red).at(0.07, 0.02, 0.0).yawed(turn);
    let case =
        Mesh::cylinder(0.075, 0.03, 8, red) + Mesh::cone(0.09, 0.07, 8, red).at(0.0, 0.16, 0.0);
    (glass.glowing(1.0) + case + [40.0, 130.0, 220.0, 310.0].into_iter().map(bar).sum()).at(
        -HALF_WIDTH,
        RIM + 0.06,
        -HALF_LENGTH,
    )
}

/// What lies under the top layer of bananas, and shows between them.
fn heap() -> Mesh {
    Mesh::polygon(&corners(LOAD - 0.06), Rgba::hex(0x8c6420)).two_sided()
}

/// One row of the top layer, counted from the front. The load is heaped against the front end.
fn cargo_row(row: u8) -> Mesh {
    let path = [
        (-0.19, 0.07, 0.012),
        (-0.12, 0.02, 0.036),
        (0.0, 0.0, 0.044),
        (0.12, 0.02, 0.036),
        (0.18, 0.08, 0.012),
    ]
    .map(|(x, y, radius)| (vec3(x, y, 0.0), radius));
    let fruit = |place: u8| {
        let chance = |axis| lattice(i32::from(6 * row + place), axis) - 0.5;
        let peel = Rgba::hex(if chance(0) > 0.2 { 0xd8b030 } else { 0xffdc40 });
        let fruit = Mesh::tube(&path, 5, peel)
            .painted(|at, peel| if at.x.abs() > 0.16 { Rgba::hex(0x583818) } else { peel });
        let (across, row) = (f32::from(place) - 2.5, f32::from(row));
        let height = LOAD + (0.14 - 0.05 * row).max(0.0) + 0.05 * chance(1);
        let along = 0.2 + ROW * (row + 0.5 * chance(2)) - HALF_LENGTH;
        fruit.pitched(120.0 * chance(3)).yawed(90.0 * chance(4)).at(0.23 * across, height, along)
    };
    (0..6).map(fruit).sum::<Mesh>().glowing(0.3)
}
