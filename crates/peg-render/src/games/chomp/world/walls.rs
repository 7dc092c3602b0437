//! The walls: a confection of its own for each flavour, so that no district is known by colour alone.
//!
//! A face is one tile wide. It stands on the origin and is seen from the south.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use peg_core::chomp::Flavor;

use super::super::palette::{BISCUIT, CHERRY, COCOA, CREAM, LEAF, SHADE, SPONGE, icing};
use super::HALF_TILE;
use crate::Rgba;
use crate::scatter::Scatter;
use crate::solid::{Mesh, Movable, Vec3, vec3};
use crate::theme::FESTIVE;

/// In metres: above every enemy, and low enough for the landmarks to show over.
pub(super) const HEIGHT: f32 = 2.05;
/// The shade at the foot of a wall reaches this high.
const FOOT: f32 = 0.4;
/// Each layer of decoration stands this far out from the last.
const LAYER: f32 = 0.015;

/// How closely something is modelled.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Detail {
    Fine,
    Coarse,
}

impl Detail {
    fn pick<T>(self, fine: T, coarse: T) -> T {
        if self == Self::Fine { fine } else { coarse }
    }
}

/// The parts that one flavour's walls are made of.
pub(super) struct Confection {
    pub face: Mesh,
    /// What runs along the top of a face, and stands on it.
    pub crest: Mesh,
    /// What hides the joint at a corner, or between two flavours.
    pub post: Mesh,
    /// The top of a tile of wall, which shows only from the air.
    pub lid: Mesh,
}

impl Confection {
    pub(super) fn of(flavor: Flavor, detail: Detail) -> &'static Self {
        static ALL: LazyLock<Vec<[Confection; 2]>> = LazyLock::new(|| {
            let both =
                |&flavor| [Detail::Fine, Detail::Coarse].map(|it| Confection::new(flavor, it));
            Flavor::ALL.iter().map(both).collect()
        });
        &ALL[flavor as usize][detail as usize]
    }

    fn new(flavor: Flavor, detail: Detail) -> Self {
        let color = icing(flavor);
        // Trimmings are too small to be missed from afar.
        let ((body, trimmings), glaze) = match flavor {
            Flavor::Strawberry => (layer_cake(), color),
            Flavor::Lemon => (lemon_slice(color), CREAM),
            Flavor::Blueberry => (biscuits(color, detail), CREAM),
            Flavor::Chocolate => (chocolate_bar(), CREAM),
            Flavor::Grape => (sponge_fingers(color), color),
            _ => (wafer(color), color),
        };
        let shaded = |mesh: Mesh| {
            mesh.painted(|at, color| color.mix(SHADE, 0.42 * (1.0 - at.y / FOOT).max(0.0)))
        };
        let toppings = topping(flavor, detail) + swirl(CREAM, detail).at(1.0, 0.0, 0.0).paired();
        let roll = [-HALF_TILE, HALF_TILE].map(|x| (vec3(x, HEIGHT - 0.1, 0.0), 0.13));
        Self {
            face: drips(glaze, detail)
                + detail.pick(trimmings + sprinkles(), Mesh::default())
                + shaded(body),
            crest: Mesh::tube(&roll, detail.pick(8, 4), glaze.mix(Rgba::WHITE, 0.3))
                + toppings.at(0.0, HEIGHT - 0.04, -0.08),
            post: shaded(post(color, detail)),
            lid: Mesh::block(2.0 * HALF_TILE, 0.02, 2.0 * HALF_TILE, color.mix(CREAM, 0.3)).at(
                0.0,
                HEIGHT - 0.04,
                0.0,
            ),
        }
    }
}

fn panel([left, right]: [f32; 2], [bottom, top]: [f32; 2], color: Rgba) -> Mesh {
    Mesh::cutout(&[(left, bottom), (right, bottom), (right, top), (left, top)], color)
}

/// Bands from the floor up, each given by its top.
fn bands(bands: &[(f32, Rgba)]) -> Mesh {
    let bottoms = [0.0].into_iter().chain(bands.iter().map(|band| band.0));
    let band = |(bottom, &(top, color))| panel([-HALF_TILE, HALF_TILE], [bottom, top], color);
    bottoms.zip(bands).map(band).sum()
}

fn spot(radius: f32, sides: u32, color: Rgba) -> Mesh {
    Mesh::disc(radius, sides, color).pitched(90.0)
}

/// The middles of so many equal parts of a face's width.
fn across(count: u8) -> impl Iterator<Item = f32> {
    (0..count).map(move |it| HALF_TILE * ((2.0 * f32::from(it) + 1.0) / f32::from(count) - 1.0))
}

/// A raised slab whose bevels catch the light from above.
fn slab(width: f32, height: f32, bevel: f32, color: Rgba) -> Mesh {
    let corners = |inset: f32| {
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|(x, y)| vec3(x * (width / 2.0 - inset), y * (height / 2.0 - inset), inset * 0.7))
    };
    let (outer, inner) = (corners(0.0), corners(bevel));
    let shades = [(SHADE, 0.45), (SHADE, 0.2), (CREAM, 0.3), (CREAM, 0.12)];
    let bevels = shades.into_iter().enumerate().map(|(side, (shade, share))| {
        let next = (side + 1) % 4;
        Mesh::polygon(
            &[outer[side], outer[next], inner[next], inner[side]],
            color.mix(shade, share),
        )
    });
    Mesh::polygon(&inner, color) + bevels.sum()
}

/// The holes in a sponge, between two heights.
fn crumb([bottom, top]: [f32; 2], color: Rgba) -> Mesh {
    let mut scatter = Scatter((bottom * 1e3) as u32);
    let hole = |x: f32| {
        let (radius, y) = (scatter.between(0.018, 0.036), scatter.between(bottom, top));
        spot(radius, 8, color.mix(COCOA, 0.25)).at(x + scatter.between(-0.1, 0.1), y, LAYER / 2.0)
    };
    across(7).map(hole).sum()
}

fn layer_cake() -> (Mesh, Mesh) {
    let jam = Rgba::hex(0xe8305c);
    let layers = bands(&[(FOOT, SPONGE), (0.5, jam), (0.66, CREAM), (1.06, SPONGE)]);
    let above = [([1.06, 1.16], jam), ([1.16, 1.3], CREAM), ([1.3, HEIGHT], SPONGE)];
    let above = above.map(|(heights, color)| panel([-HALF_TILE, HALF_TILE], heights, color));
    let ooze = across(8).map(|x| {
        let drop = spot(0.1, 12, jam).stretched(1.3, 0.6, 1.0);
        drop.clone().at(x - 0.05, 1.06, LAYER) + drop.at(x + 0.05, FOOT + 0.01, LAYER)
    });
    (layers + above.into_iter().sum(), ooze.sum::<Mesh>() + crumb([0.72, 0.96], SPONGE))
}

/// A slice of lemon that faces south.
fn lemon(radius: f32, color: Rgba) -> Mesh {
    let segment = |index: u8| {
        let corners = [(0.0, 0.1), (0.27, 0.68), (0.0, 0.8), (-0.27, 0.68)];
        Mesh::cutout(&corners, color).rolled(45.0 * f32::from(index)).at(0.0, 0.0, 0.06)
    };
    let rind = spot(0.88, 16, CREAM).at(0.0, 0.0, 0.03) + spot(1.0, 16, Rgba::hex(0xf5a812));
    ((0..8).map(segment).sum::<Mesh>() + rind).scaled(radius)
}

fn lemon_slice(color: Rgba) -> (Mesh, Mesh) {
    let body = bands(&[(FOOT, BISCUIT), (0.48, CREAM), (HEIGHT, color)]);
    let slices = across(2).map(|x| lemon(0.36, color).at(x, 0.98, LAYER));
    (slices.sum::<Mesh>() + body, crumb([0.2, 0.35], BISCUIT.mix(SHADE, 0.15)))
}

fn biscuits(color: Rgba, detail: Detail) -> (Mesh, Mesh) {
    let (points, crimp) = detail.pick((36u8, [0.43, 0.43, 0.39]), (10, [0.43; 3]));
    let rim = (0..points).map(|point| {
        let angle = TAU * f32::from(point) / f32::from(points);
        let radius = crimp[usize::from(point % 3)];
        vec3(radius * angle.cos(), radius * angle.sin(), 0.0)
    });
    let fan = (0..u32::from(points)).map(|it| [points.into(), it, (it + 1) % u32::from(points)]);
    let biscuit = spot(0.15, detail.pick(14, 6), Rgba::hex(0x34309c)).at(0.0, 0.0, 3.0 * LAYER)
        + Mesh::new(rim.chain([Vec3::ZERO]), fan, SPONGE).at(0.0, 0.0, 2.0 * LAYER);
    let shadow = spot(0.43, 16, color.mix(SHADE, 0.4)).at(0.0, -0.04, LAYER);
    let holes = (0..6u8)
        .map(|it| spot(0.025, 5, COCOA).at(0.0, 0.27, 3.0 * LAYER).rolled(60.0 * f32::from(it)));
    let row = |mesh: Mesh| across(3).map(|x| mesh.clone().at(x, 0.95, 0.0)).sum::<Mesh>();
    let body = bands(&[(0.28, COCOA.mix(BISCUIT, 0.5)), (FOOT, CREAM), (HEIGHT, color)]);
    (row(biscuit) + body, row(shadow + holes.sum()))
}

fn chocolate_bar() -> (Mesh, Mesh) {
    let (square, height) = (Rgba::hex(0x8a4c2c), HEIGHT / 3.0);
    let squares = across(4).flat_map(|x| {
        [0.5, 1.5, 2.5].map(|row| slab(0.75, height, 0.08, square).at(x, row * height, 0.0))
    });
    (squares.sum::<Mesh>().stretched(1.0, 1.0, 0.7), Mesh::default())
}

fn sponge_fingers(color: Rgba) -> (Mesh, Mesh) {
    let finger = |x: f32| {
        let point = |column: u32, row: u32| {
            let (out, aside) = (PI * column as f32 / 3.0).sin_cos();
            vec3(x - 0.25 * aside, [HEIGHT, FOOT, 0.0][row as usize], 0.045 * out)
        };
        Mesh::sheet(4, 3, point, SPONGE.mix(CREAM, 0.35))
            .painted(|at, color| if at.z < 0.01 { BISCUIT.mix(COCOA, 0.25) } else { color })
    };
    let deep = color.mix(SHADE, 0.25);
    let ribbon = panel([-HALF_TILE, HALF_TILE], [0.72, 1.04], deep).at(0.0, 0.0, 0.05);
    let wing = Mesh::cutout(&[(0.0, 0.0), (0.4, -0.24), (0.46, 0.0), (0.4, 0.26)], color);
    let bow = spot(0.1, 8, color.mix(CREAM, 0.4)).at(0.0, 0.0, LAYER) + wing.paired();
    (bow.at(0.0, 0.88, 0.07) + ribbon + across(6).map(finger).sum(), Mesh::default())
}

fn wafer(color: Rgba) -> (Mesh, Mesh) {
    let filling = color.mix(CREAM, 0.25);
    let body = bands(&[(0.24, BISCUIT), (FOOT, filling), (1.2, SPONGE), (1.36, filling)])
        + panel([-HALF_TILE, HALF_TILE], [1.36, HEIGHT], SPONGE);
    let hollow = panel([-0.13, 0.13], [-0.13, 0.09], BISCUIT)
        + panel([-0.13, 0.13], [0.09, 0.13], BISCUIT.mix(COCOA, 0.45));
    let hollows = across(8).flat_map(|x| [0.62, 0.98].map(|y| hollow.clone().at(x, y, LAYER)));
    (hollows.sum::<Mesh>() + body, Mesh::default())
}

/// Icing that runs down from the top in drips.
fn drips(color: Rgba, detail: Detail) -> Mesh {
    // The half width and the length of each drip. The gaps between them share what width is left.
    const DRIPS: [(f32, f32); 5] =
        [(0.17, 0.42), (0.13, 0.52), (0.22, 0.36), (0.14, 0.47), (0.19, 0.38)];
    const HEM: f32 = HEIGHT - 0.27;
    let gap = (HALF_TILE - DRIPS.iter().map(|drip| drip.0).sum::<f32>()) / DRIPS.len() as f32;
    let mut sheet = panel([-HALF_TILE, HALF_TILE], [HEM, HEIGHT - 0.1], color);
    let (steps, mut x) = (detail.pick(9u8, 3), -HALF_TILE);
    for (half, length) in DRIPS {
        let tip = (0..=steps).map(|step| {
            let (down, aside) = (PI * f32::from(step) / f32::from(steps)).sin_cos();
            (-half * aside, HEIGHT - length - 0.9 * half * down)
        });
        let outline: Vec<_> = tip.chain([(half, HEM), (-half, HEM)]).collect();
        let fillet = [(0.0, 0.0), (0.0, -0.09), (0.015, -0.045), (0.05, -0.015), (0.11, 0.0)];
        let fillets = Mesh::cutout(&fillet, color).at(half, HEM, 0.0).paired();
        let drip = Mesh::cutout(&outline, color) + detail.pick(fillets, Mesh::default());
        sheet += drip.at(x + gap + half, 0.0, 0.0);
        x += 2.0 * (gap + half);
    }
    let shadow = sheet.clone().colored(color.mix(SHADE, 0.35)).at(0.0, -0.03, -LAYER);
    (sheet + detail.pick(shadow, Mesh::default())).at(0.0, 0.0, 0.07)
}

fn sprinkles() -> Mesh {
    let mut scatter = Scatter(3);
    let sprinkle = |(x, &color): (f32, &Rgba)| {
        let grain =
            panel([-0.04, 0.04], [-0.013, 0.013], color).rolled(scatter.between(0.0, 180.0));
        grain.at(x, HEIGHT - scatter.between(0.2, 0.25), 0.1)
    };
    across(12).zip(FESTIVE.iter().cycle()).map(sprinkle).sum()
}

/// A swirl of cream that stands on the origin.
pub(in super::super) fn dollop(color: Rgba) -> Mesh {
    swirl(color, Detail::Fine)
}

fn swirl(color: Rgba, detail: Detail) -> Mesh {
    let fine = [(0.17, 0.0), (0.21, 0.08), (0.13, 0.15), (0.13, 0.2), (0.04, 0.27), (0.0, 0.35)];
    let coarse = [(0.22, 0.0), (0.12, 0.19), (0.0, 0.33)];
    Mesh::lathe(detail.pick(&fine[..], &coarse), detail.pick(7, 4), color)
}

/// What stands in the middle of the top of a face. None is red and round, as a cherry is.
fn topping(flavor: Flavor, detail: Detail) -> Mesh {
    let berry =
        |color: u32| Mesh::ball(0.13, detail.pick(8, 4), Rgba::hex(color)).at(0.0, 0.13, 0.0);
    let heap = |berry: Mesh| berry.clone().at(0.12, 0.0, 0.0).paired() + berry.at(0.0, 0.17, 0.0);
    match flavor {
        Flavor::Strawberry => {
            Mesh::lathe(
                &[(0.14, 0.0), (0.2, 0.13), (0.13, 0.31), (0.0, 0.42)],
                detail.pick(8, 5),
                CHERRY,
            ) + Mesh::cone(0.25, 0.1, 5, LEAF).at(0.0, 0.03, 0.0)
        }
        Flavor::Lemon => detail
            .pick(lemon(0.3, icing(flavor)), spot(0.3, 8, icing(flavor)))
            .two_sided()
            .at(0.0, 0.08, 0.0),
        Flavor::Blueberry => heap(berry(0x4048c0)),
        Flavor::Chocolate => swirl(COCOA, detail).scaled(1.15),
        Flavor::Grape => heap(berry(0x8a38b8)),
        _ => Mesh::ellipsoid([0.11, 0.22, 0.03], 6, LEAF).at(0.0, 0.2, 0.0).rolled(32.0).paired(),
    }
}

/// A stick of rock with a stripe that winds round it, and a sweet on top.
fn post(color: Rgba, detail: Detail) -> Mesh {
    const RINGS: u32 = 9;
    let sides = detail.pick(10, 4);
    let top = HEIGHT + 0.1;
    let stripe = |ring: u32| {
        let point = |side: u32, row: u32| {
            let (x, z) = (TAU * side as f32 / sides as f32).sin_cos();
            let y = (ring + 1 - row) as f32 / RINGS as f32 * (top + 0.2) - 0.1 + 0.063 * (x + z);
            vec3(0.2 * x, y.min(top), 0.2 * z)
        };
        let color = if ring.is_multiple_of(2) { color.mix(SHADE, 0.12) } else { CREAM };
        Mesh::sheet(sides + 1, 2, point, color).smooth(60.0)
    };
    (0..RINGS).map(stripe).sum::<Mesh>()
        + Mesh::ball(0.27, sides + 2, color).moved(Vec3::Y * (top + 0.08))
}
