//! The buildings of a town. Each stands behind the origin, with its front facing south.

use peg_core::bananas::Zone;

use super::chunks::Reach;
use super::{panel, post, shade, spire, stroke};
use crate::Rgba;
use crate::scatter::Scatter;
use crate::solid::{Mesh, Movable, Vec3, vec3};
use crate::theme::GOLD;

/// The height of the fronts that stop bananas.
const EAVES: f32 = Zone::Town.wall().0 as f32;
const DEPTH: f32 = 7.0;
/// Walls go this far into the ground, which may slope.
const FOOTING: f32 = 4.0;

const PLASTERS: [u32; 9] =
    [0xffd27c, 0xf88c78, 0x8cd0e8, 0xfff0d4, 0xa8dc98, 0xf8a8c0, 0xffb060, 0xb8a8ec, 0x70c8bc];
const TILES: [u32; 5] = [0xd8503c, 0xb8443c, 0x5868a0, 0xe0783c, 0x3c8888];
const PAINTS: [u32; 5] = [0xd83848, 0x2878c8, 0x289860, 0x7c48b0, 0xe87820];
const WHITEWASH: Rgba = Rgba::hex(0xfffaf0);
const TIMBER: Rgba = Rgba::hex(0x6c4030);
const STONE: Rgba = Rgba::hex(0xb4a4a0);
pub(super) const IRON: Rgba = Rgba::hex(0x303850);

/// A building in layers, from its bulk to its finest trim.
#[derive(Default)]
pub(super) struct Building {
    pub bulk: Mesh,
    features: Mesh,
    trim: Mesh,
}

#[derive(Clone, Copy, PartialEq)]
enum Gable {
    Pointed,
    Timbered,
    Stepped,
    Bell,
    /// The ridge runs along the street, and has a dormer.
    Sideways,
}

impl Building {
    pub(super) fn layers(self) -> [(Reach, Mesh); 3] {
        [(Reach::Far, self.bulk), (Reach::Middle, self.features), (Reach::Near, self.trim)]
    }

    /// A house or a shop. Its `number` in the street keeps its colour from its neighbours'. One that
    /// `is_terraced` lacks the walls that they hide.
    pub(super) fn house(
        width: f32,
        number: usize,
        is_terraced: bool,
        scatter: &mut Scatter,
    ) -> Self {
        use Gable::*;
        let gable = scatter.pick(&[Pointed, Pointed, Timbered, Stepped, Bell, Sideways]);
        let plaster = Rgba::hex(PLASTERS[number % PLASTERS.len()]);
        let plaster = if gable == Timbered { shade(plaster, 0.6) } else { plaster };
        let [tiles, paint] = [&TILES, &PAINTS].map(|colors| Rgba::hex(scatter.pick(colors)));
        let (eaves, rise) =
            (EAVES + scatter.between(0.0, 0.7), width * scatter.between(0.55, 0.85));
        let mut house = Self::default();
        house.shell(width, (eaves, rise), gable, [plaster, tiles]);
        if is_terraced {
            let raise = |at: Vec3| if at.z < -0.7 { at.with_y(at.y.max(EAVES - 1.5)) } else { at };
            house.bulk = house.bulk.warped(raise);
        }
        let chimney =
            post(0.8, 0.75 * rise + 1.0, Rgba::hex(0xb86048)).at(0.25 * width, eaves, -2.6);
        house.bulk += chimney;
        house.features += panel([0.0, -FOOTING, 0.03], width, FOOTING + 0.6, shade(plaster, -0.35));
        if gable == Timbered {
            house.timbers(width, eaves, rise);
        } else {
            house.features += Mesh::cuboid(width, 0.22, 0.3, shade(plaster, 0.6)).at(0.0, 3.7, 0.0);
        }
        let bays: &[f32] = if width > 7.4 { &[-0.31, 0.0, 0.31] } else { &[-0.24, 0.24] };
        let shutters = (bays.len() == 2 && gable != Timbered).then_some(paint);
        let flowers = scatter.pick(&[None, Some(0xff5c7c), Some(0xffe448)]).map(Rgba::hex);
        for bay in bays {
            house.window([bay * width, 4.6, 0.0], (1.15, 1.7), shutters, flowers);
        }
        house.window([0.0, eaves + 0.6, 0.0], (0.95, 1.25), None, None);
        let hand = scatter.pick(&[-1.0, 1.0]);
        house.door(hand * (width / 2.0 - 1.3), paint);
        if scatter.between(0.0, 1.0) < 0.55 {
            house.shop(-hand * 1.1, width - 3.4, paint, scatter);
        } else {
            house.window([-hand * 0.2 * width, 1.2, 0.0], (1.5, 1.7), Some(paint), flowers);
        }
        house
    }

    /// A tower with a clock on every side.
    pub(super) fn clock_tower(width: f32) -> Self {
        const SHAFT: f32 = 15.0;
        let (brick, roof) = (Rgba::hex(0xecc898), Rgba::hex(0x30a090));
        let (head, middle) = (width + 0.8, -width / 2.0);
        let dial = |radius, z, color| Mesh::disc(radius, 14, color).pitched(90.0).at(0.0, 0.0, z);
        let hands = stroke((0.0, -0.3), (0.0, 2.0), 0.3, IRON)
            + stroke((0.2, 0.1), (-1.3, -0.7), 0.38, IRON);
        let hour =
            |hour: u8| panel([0.0, 1.85, 0.2], 0.16, 0.4, IRON).rolled(30.0 * f32::from(hour));
        let clock = dial(2.8, 0.08, GOLD) + dial(2.4, 0.16, WHITEWASH).glowing(0.7);
        let clock = clock + hands.at(0.0, 0.0, 0.24) + (0..12).map(hour).sum();
        let slits = [5.0, 10.0].map(|y| arch(1.3, 2.8, IRON).at(0.0, y, width / 2.0 + 0.06));
        let face = clock.at(0.0, SHAFT + 3.3, head / 2.0) + slits.into_iter().sum();
        let ledge = |y| Mesh::block(head + 0.7, 0.5, head + 0.7, WHITEWASH).at(0.0, y, 0.0);
        let bulk = post(width, SHAFT + FOOTING, brick).at(0.0, -FOOTING, 0.0)
            + post(head, 6.4, Rgba::hex(0xd86850)).at(0.0, SHAFT, 0.0)
            + ledge(SHAFT - 0.3)
            + ledge(SHAFT + 6.4)
            + spire(0.78 * head, 9.0, 4, roof).yawed(45.0).at(0.0, SHAFT + 6.9, 0.0)
            + Mesh::ball(0.55, 6, GOLD).at(0.0, SHAFT + 16.0, 0.0)
            + [0.0, 90.0, 180.0, 270.0].map(|turn| face.clone().yawed(turn)).into_iter().sum();
        let mut tower = Self { bulk: bulk.at(0.0, 0.0, middle), ..Self::default() };
        tower.features += panel([0.0, -FOOTING, 0.03], width, FOOTING + 1.0, STONE);
        tower.door(0.0, TIMBER);
        tower
    }

    /// The walls and the roof.
    fn shell(
        &mut self,
        width: f32,
        (eaves, rise): (f32, f32),
        gable: Gable,
        [plaster, tiles]: [Rgba; 2],
    ) {
        let half = width / 2.0;
        if gable == Gable::Sideways {
            let walls = gabled(DEPTH, width, (eaves, 0.7 * rise), [plaster, tiles]).yawed(90.0);
            let dormer = gabled(2.0, 3.0, (2.1, 1.0), [plaster, tiles]);
            // A dormer has no footing.
            let dormer = dormer.warped(|at| at.with_y(at.y.max(0.0))).at(0.0, eaves, -1.5);
            self.bulk += walls.at(0.0, 0.0, -DEPTH / 2.0) + dormer;
            return;
        }
        let parapet: &[(f32, f32)] = match gable {
            Gable::Stepped => &[
                (1.0, 0.3),
                (0.73, 0.3),
                (0.73, 0.58),
                (0.46, 0.58),
                (0.46, 0.86),
                (0.2, 0.86),
                (0.2, 1.14),
            ],
            Gable::Bell => {
                &[(1.0, 0.2), (0.72, 0.36), (0.55, 0.62), (0.48, 0.95), (0.28, 1.14), (0.1, 1.2)]
            }
            _ => &[],
        };
        let setback = if parapet.is_empty() { 0.0 } else { 0.6 };
        let body = gabled(width, DEPTH - setback, (eaves, rise), [plaster, tiles]);
        self.bulk += body.at(0.0, 0.0, -(DEPTH + setback) / 2.0);
        if !parapet.is_empty() {
            let right = parapet.iter().map(|&(x, y)| (x * half, eaves + y * rise));
            let top: Vec<_> = right.clone().chain(right.rev().map(|(x, y)| (-x, y))).collect();
            let outline = [&[(-half, -FOOTING), (half, -FOOTING)], &top[..]].concat();
            self.bulk += Mesh::prism(&outline, setback, plaster).at(0.0, 0.0, -setback / 2.0);
            let coping = top.windows(2).map(|ends| stroke(ends[0], ends[1], 0.3, WHITEWASH));
            self.trim += coping.sum::<Mesh>().at(0.0, 0.0, 0.05);
        }
    }

    fn timbers(&mut self, width: f32, eaves: f32, rise: f32) {
        let (edge, floor) = (width / 2.0 - 0.15, 3.7);
        let beams = [
            ((0.0, floor), (edge, floor)),
            ((0.0, eaves), (edge, eaves)),
            ((edge, 0.6), (edge, eaves)),
            ((0.15 * width, floor), (0.15 * width, eaves + 0.65 * rise)),
            ((0.15 * width, eaves + 0.4 * rise), (0.36 * width, eaves)),
            ((0.0, eaves + 0.55 * rise), (0.22 * width, eaves + 0.55 * rise)),
        ];
        let beams = beams.into_iter().map(|(from, to)| stroke(from, to, 0.28, TIMBER));
        self.features += beams.sum::<Mesh>().paired().at(0.0, 0.0, 0.03);
    }

    fn window(
        &mut self,
        [x, y, z]: [f32; 3],
        (width, height): (f32, f32),
        shutters: Option<Rgba>,
        flowers: Option<Rgba>,
    ) {
        let [deep, pale] = [0x305c98, 0x88c8ec].map(Rgba::hex);
        let glass = panel([x, y, z + 0.1], width, height, deep)
            .painted(|at, _| deep.mix(pale, (at.y - y) / height));
        self.features +=
            panel([x, y - 0.14, z + 0.07], width + 0.28, height + 0.28, WHITEWASH) + glass;
        if let Some(color) = shutters {
            self.features += panel([x, y - 0.05, z + 0.04], width + 1.2, height + 0.1, color);
        }
        self.trim += panel([x, y, z + 0.13], 0.09, height, WHITEWASH)
            + panel([x, y + 0.55 * height, z + 0.13], width, 0.09, WHITEWASH);
        if let Some(color) = flowers {
            let blooms =
                Mesh::ellipsoid([0.6 * width, 0.3, 0.3], 4, color).at(x, y + 0.05, z + 0.25);
            self.trim +=
                Mesh::block(width + 0.2, 0.32, 0.4, Rgba::hex(0x3c8c48)).at(x, y - 0.35, z + 0.2)
                    + blooms;
        }
    }

    fn door(&mut self, x: f32, paint: Rgba) {
        self.features +=
            arch(1.75, 2.95, WHITEWASH).at(x, 0.0, 0.06) + arch(1.35, 2.7, paint).at(x, 0.0, 0.1);
        self.trim += panel([x + 0.4, 1.15, 0.14], 0.16, 0.16, GOLD)
            + panel([x, -1.0, 0.16], 1.9, 1.2, STONE);
    }

    /// A wide window under a striped awning, a stall of wares, and a sign that hangs over the pavement.
    fn shop(&mut self, x: f32, width: f32, paint: Rgba, scatter: &mut Scatter) {
        self.window([x, 0.9, 0.0], (width - 0.4, 1.8), None, None);
        let (stripes, left) = (2 * (width / 1.7) as u32 + 1, x - width / 2.0);
        let pitch = width / stripes as f32;
        for stripe in 0..stripes {
            let [from, middle, to] = [0.0, 0.5, 1.0].map(|it| left + pitch * (stripe as f32 + it));
            let color = if stripe % 2 == 0 { paint } else { WHITEWASH };
            let slope = [
                vec3(from, 2.7, 1.5),
                vec3(to, 2.7, 1.5),
                vec3(to, 3.7, 0.0),
                vec3(from, 3.7, 0.0),
            ];
            let frill = [vec3(from, 2.7, 1.5), vec3(middle, 2.25, 1.5), vec3(to, 2.7, 1.5)];
            self.features +=
                (Mesh::polygon(&slope, color) + Mesh::polygon(&frill, color)).glowing(0.3);
        }
        let cheek =
            Mesh::polygon(&[vec3(0.0, 2.7, 0.0), vec3(0.0, 2.7, 1.5), vec3(0.0, 3.7, 0.0)], paint);
        self.trim += cheek.two_sided().at(width / 2.0, 0.0, 0.0).paired().at(x, 0.0, 0.0);
        let wares = Rgba::hex(scatter.pick(&[0xf04838, 0xffa030, 0x90d040, 0xe8c080]));
        self.trim += Mesh::block(0.6 * width, 1.3, 0.8, Rgba::hex(0xb07c48)).at(x, -0.6, 0.5)
            + Mesh::ellipsoid([0.3 * width, 0.35, 0.4], 5, wares).at(x, 0.72, 0.5);

        let badge = Mesh::cutout(scatter.pick(&TRADES), GOLD).glowing(0.4).at(0.0, 0.0, 0.06);
        let board =
            Mesh::disc(0.72, 8, shade(paint, -0.3)).pitched(90.0).at(0.0, 0.0, 0.01) + badge;
        let sign = board + panel([0.1, 0.7, 0.0], 1.8, 0.1, IRON);
        let sign = sign.clone() + sign.stretched(1.0, 1.0, -1.0);
        self.trim += sign.yawed(-90.0).at(left - 0.1, 4.9, 1.0);
    }
}

/// What shops hang outside: a boot, a fish, a cup and a key.
const TRADES: [&[(f32, f32)]; 4] = [
    &[(-0.3, 0.45), (-0.3, -0.4), (0.48, -0.4), (0.42, -0.15), (0.1, 0.0), (0.1, 0.45)],
    &[
        (-0.55, 0.0),
        (-0.15, -0.28),
        (0.28, -0.06),
        (0.52, -0.28),
        (0.52, 0.28),
        (0.28, 0.06),
        (-0.15, 0.28),
    ],
    &[(-0.38, 0.42), (-0.07, -0.05), (-0.25, -0.45), (0.25, -0.45), (0.07, -0.05), (0.38, 0.42)],
    &[
        (-0.55, 0.0),
        (-0.3, -0.26),
        (-0.1, -0.07),
        (0.25, -0.07),
        (0.25, -0.3),
        (0.5, -0.3),
        (0.5, 0.08),
        (-0.1, 0.08),
        (-0.3, 0.26),
    ],
];

/// Four walls round the origin, and a roof whose ridge runs north and south.
pub(super) fn gabled(
    width: f32,
    depth: f32,
    (eaves, rise): (f32, f32),
    [walls, tiles]: [Rgba; 2],
) -> Mesh {
    const OVERHANG: f32 = 0.4;
    const THICKNESS: f32 = 0.4;
    let (half, ridge) = (width / 2.0, eaves + rise);
    let end = [(-half, -FOOTING), (half, -FOOTING), (half, eaves), (0.0, ridge), (-half, eaves)];
    let end = Mesh::cutout(&end, walls).at(0.0, 0.0, depth / 2.0);
    // In two parts, so that raising the foot of its back leaves only a sliver of its front.
    let part = |from: f32, to: f32| {
        panel([(from + to - depth) / 2.0, -FOOTING, half], to - from, FOOTING + eaves, walls)
    };
    let side = (part(0.0, depth - 1.0) + part(depth - 1.0, depth)).yawed(90.0);
    let (out, low) = (half + OVERHANG, eaves - OVERHANG * rise / half);
    let slope = [(0.0, ridge), (out, low), (out, low + THICKNESS), (0.0, ridge + THICKNESS)];
    let reach = depth / 2.0 + OVERHANG;
    let along = |[from, to]: [(f32, f32); 2], near: f32, far: f32| {
        let corners = [(from, near), (to, near), (to, far), (from, far)];
        Mesh::polygon(&corners.map(|((x, y), z)| vec3(x, y, z)), tiles)
    };
    // Of its underside, only what overhangs can be seen.
    let verge = Mesh::cutout(&slope, tiles).at(0.0, 0.0, reach)
        + along([slope[1], slope[0]], reach, depth / 2.0);
    let roof = along([slope[3], slope[2]], reach, -reach)
        + along([slope[2], slope[1]], reach, -reach)
        + along([slope[1], (half, eaves)], reach, -reach)
        + verge.clone()
        + verge.stretched(1.0, 1.0, -1.0);
    end.clone() + end.yawed(180.0) + (side + roof).paired()
}

/// A doorway with a round top that faces south and stands on the origin.
pub(super) fn arch(width: f32, height: f32, color: Rgba) -> Mesh {
    let (half, spring) = (width / 2.0, height - width / 2.0);
    let right = [(half, 0.0), (half, spring + 0.3 * half), (0.45 * half, height)];
    let outline: Vec<_> =
        right.into_iter().chain(right.into_iter().rev().map(|(x, y)| (-x, y))).collect();
    Mesh::cutout(&outline, color)
}
