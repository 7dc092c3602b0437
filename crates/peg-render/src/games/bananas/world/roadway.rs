//! The strip of ground that follows the road: its surface, the canyon's walls, and the rails.

use peg_core::bananas::Zone;

use super::chunks::Reach;
use super::way::{SIDES, VERGE, Way, every};
use super::{Site, shade};
use crate::Rgba;
use crate::scatter::{lattice, noise};
use crate::solid::{Mesh, Movable, Vec3, vec3};

/// The strip reaches this far from the middle. Two stretches of road are more than twice that apart.
pub(super) const EDGE: f32 = 21.0;
/// How high the edge of the strip is in hell.
pub(super) const PLATEAU: f32 = 17.0;

pub(super) const GRASS: Rgba = Rgba::hex(0x6cc44a);
pub(super) const ASH: Rgba = Rgba::hex(0x583848);
/// From the hottest to the coolest.
pub(super) const LAVA: [Rgba; 3] = [Rgba::hex(0xffe45c), Rgba::hex(0xff9420), Rgba::hex(0xf04410)];
const COBBLES: Rgba = Rgba::hex(0xcdb99c);
const DIRT: Rgba = Rgba::hex(0xe0b878);
const BASALT: Rgba = Rgba::hex(0x40304c);

/// A cross-section has this many bands on each side, and the walls are those from `FOOT` on.
const BANDS: usize = 10;
const FOOT: usize = 5;

/// How far each rail is from the middle, how wide and high it is, and the length of a piece.
const GAUGE: f32 = 0.72;
const RAIL: (f32, f32) = (0.11, 0.22);
const RAIL_PIECE: f64 = 2.5;
const SLEEPER_PITCH: f64 = 1.4;

/// One side of a cross-section, from the middle outward. Every zone has as many points, so that the
/// rows join without a seam.
struct Section {
    zone: Zone,
    points: [Vec3; BANDS + 1],
    /// The inner and outer colour of each band of the floor.
    floor: [[Rgba; 2]; FOOT],
}

impl Section {
    fn new(way: &Way, row: u32, sign: f32) -> Self {
        let (count, length) = way.rows();
        let (row, along) = (row % count, f64::from(row % count) * length);
        let zone = way.zone(along);
        let chance = |salt: i32| lattice(row.cast_signed(), salt * sign as i32);
        let drift = |salt: f32| noise(row as f32 * 0.45, salt + 9.0 * sign) - 0.5;
        let (ruts, bank) = match zone {
            Zone::Town => (5.0, 10.2),
            _ => (4.4 + 1.8 * drift(1.0), 9.8 + 2.4 * drift(3.0)),
        };
        let mut shape = [(VERGE, 0.0); BANDS + 1];
        shape[..FOOT].copy_from_slice(&[0.0, 1.8, ruts, bank, bank + 0.6].map(|side| (side, 0.0)));
        shape[BANDS] = (EDGE, 0.0);
        if zone == Zone::Hell {
            let top = zone.wall().0 as f32;
            let ledge = |salt, out: f32, up: f32| {
                (VERGE + out + 1.3 * chance(salt), up + 2.2 * (chance(salt + 1) - 0.3))
            };
            shape[FOOT + 1..].copy_from_slice(&[
                ledge(1, -0.2, 0.22 * top),
                ledge(3, 0.1, 0.5 * top),
                ledge(5, -0.4, 0.78 * top),
                (VERGE + 0.4 + chance(7), top + 4.5 * chance(8).powi(2)),
                (EDGE, PLATEAU),
            ]);
        }
        let patchy = |color, salt: f32| shade(color, 0.16 * drift(salt));
        let floor = match zone {
            Zone::Town => {
                let [paving, kerb] = [0xe9d8bc, 0x9c9098].map(Rgba::hex);
                let street = [shade(COBBLES, -0.1), patchy(COBBLES, 5.0), shade(COBBLES, -0.14)];
                let pavement = [paving, shade(paving, -0.25)];
                [
                    [Rgba::hex(0x9a8c88); 2],
                    [street[0], street[1]],
                    [street[1], street[2]],
                    [kerb; 2],
                    pavement,
                ]
            }
            Zone::Hell => {
                let (rock, lit) = (patchy(BASALT, 5.0), Rgba::hex(0xa03c38));
                let lava = [LAVA[1].mix(LAVA[2], chance(9)), LAVA[0].mix(LAVA[1], chance(10))];
                [
                    [Rgba::hex(0x2c2236); 2],
                    [BASALT, rock],
                    [rock, lit],
                    [Rgba::hex(0xc02c14), LAVA[2]],
                    lava,
                ]
            }
            _ => {
                let grass = [shade(GRASS, 0.12), patchy(GRASS, 5.0), patchy(GRASS, 7.0)];
                let dirt = [patchy(DIRT, 11.0), shade(DIRT, -0.08)];
                [
                    [Rgba::hex(0xa8927c); 2],
                    dirt,
                    [grass[0], grass[1]],
                    [grass[1]; 2],
                    [grass[1], grass[2]],
                ]
            }
        };
        Self { zone, points: shape.map(|(side, up)| way.point(along, side * sign, up)), floor }
    }
}

/// One band between two cross-sections. A wall that `is_molten` is a fall of lava.
fn band([near, far]: [&Section; 2], band: usize, sign: f32, is_molten: bool) -> Mesh {
    const CLIFF: [u32; BANDS - FOOT + 1] =
        [0xff7830, 0x903c64, 0x68346c, 0x502c60, 0x402450, 0x583848];
    let is_hell = [near, far].map(|it| it.zone == Zone::Hell);
    let corner = |(on, out): (usize, usize)| {
        let section = [near, far][on];
        let color = match band.checked_sub(FOOT) {
            // Plain colours are the quickest to draw, and by day the floor is half of the picture.
            None if near.zone == far.zone && near.zone != Zone::Hell => {
                near.floor[band][0].mix(near.floor[band][1], 0.5)
            }
            None => section.floor[band][out],
            Some(_) if is_molten => LAVA[(band + out + on) % 2],
            Some(course) if is_hell.contains(&true) => Rgba::hex(CLIFF[course + out]),
            Some(_) => GRASS,
        };
        (section.points[band + out], color)
    };
    let mut corners = [(0, 0), (0, 1), (1, 1), (1, 0)].map(corner);
    if corners[0].0 == corners[1].0 && corners[2].0 == corners[3].0 {
        return Mesh::default();
    }
    if sign < 0.0 {
        corners.reverse();
    }
    let glow = match band {
        _ if is_hell != [true; 2] => 0.0,
        _ if is_molten && band >= FOOT => 1.0,
        3 | 4 => 1.0,
        FOOT => 0.35,
        _ => 0.0,
    };
    Mesh::gradient(&corners).glowing(glow)
}

impl Site<'_> {
    /// Lays the strip and the rails, and returns the points of its left edge and of its right.
    pub(super) fn lay_road(&mut self) -> [Vec<Vec3>; 2] {
        let (count, length) = self.way.rows();
        let edges = SIDES.map(|sign| {
            let sections: Vec<_> =
                (0..=count).map(|row| Section::new(self.way, row, sign)).collect();
            for (ends, row) in sections.windows(2).zip(0u32..) {
                let is_molten = ends.iter().all(|it| it.zone == Zone::Hell)
                    && (row + if sign < 0.0 { 0 } else { 7 }).is_multiple_of(15);
                let bands = (0..BANDS).map(|it| band([&ends[0], &ends[1]], it, sign, is_molten));
                self.chunks.add(Reach::Horizon, bands.sum());
                self.strew(f64::from(row) * length, length, sign);
            }
            sections[1..].iter().map(|section| section.points[BANDS]).collect()
        });
        self.lay_rails();
        edges
    }

    fn lay_rails(&mut self) {
        let (way, lap) = (self.way, 0.0..self.way.length());
        let half = lap.end / (lap.end / RAIL_PIECE).round() / 2.0;
        for along in every(RAIL_PIECE, &lap) {
            let (width, height) = RAIL;
            let profile =
                [(-width, 0.0), (-width / 2.0, height), (width / 2.0, height), (width, 0.0)];
            let rail = |sign: f32| {
                let face = |(ends, color): (&[(f32, f32)], u32)| {
                    let corners =
                        [(-half, 0), (-half, 1), (half, 1), (half, 0)].map(|(on, end)| {
                            way.point(along + on, sign * GAUGE + ends[end].0, ends[end].1)
                        });
                    Mesh::polygon(&corners, Rgba::hex(color))
                };
                profile.windows(2).zip([0x5c5468, 0xe8ecf8, 0x5c5468]).map(face).sum::<Mesh>()
            };
            self.chunks.add(Reach::Middle, rail(-1.0) + rail(1.0));
        }
        for along in every(SLEEPER_PITCH, &lap) {
            let wood = shade(Rgba::hex(0x96603a), self.scatter.between(-0.18, 0.06));
            let half = self.scatter.between(1.15, 1.3);
            let profile = [(0.0, -0.24), (0.1, -0.19), (0.1, 0.19), (0.0, 0.24)];
            let point = |end: u32, row: u32| {
                let (y, z) = profile[row as usize];
                vec3([-half, half][end as usize], y, z)
            };
            let sleeper = Mesh::sheet(2, 4, point, wood)
                .yawed(way.heading(along) + self.scatter.between(-3.0, 3.0))
                .pointed(way.normal(along, 0.0));
            self.chunks.add(Reach::Near, sleeper.moved(way.point(along, 0.0, 0.0)));
        }
    }

    /// Strews one side of a row with small things, which show how fast the cart goes.
    fn strew(&mut self, start: f64, length: f64, sign: f32) {
        for index in 0..9 {
            let along = start + length * (f64::from(index) + 0.5) / 9.0;
            let (scatter, zone) = (&mut self.scatter, self.way.zone(along));
            let (thing, sides) = match zone {
                Zone::Town => {
                    let color = shade(COBBLES, scatter.pick(&[-0.24, -0.16, 0.2, 0.32]));
                    (
                        Mesh::disc(scatter.between(0.3, 0.52), 5, color).at(0.0, 0.04, 0.0),
                        (2.4, 9.6),
                    )
                }
                Zone::Hell if index % 3 == 0 => (crack(scatter.between(0.7, 1.5)), (3.2, 7.5)),
                Zone::Hell if index % 3 == 1 => {
                    (pebble(scatter.between(0.2, 0.5), ASH), (2.2, 13.0))
                }
                Zone::Hell => continue,
                _ if index == 0 => {
                    (pebble(scatter.between(0.15, 0.3), shade(DIRT, -0.2)), (2.2, 4.0))
                }
                _ if index % 2 == 0 => {
                    let petals = scatter.pick(&[0xffffff, 0xffe448, 0xff7c9c, 0xc8a0ff]);
                    (flower(Rgba::hex(petals)), (5.6, 13.5))
                }
                _ => (tuft(shade(GRASS, scatter.pick(&[-0.25, -0.15, 0.25]))), (5.0, 13.5)),
            };
            let side = sign * scatter.between(sides.0, sides.1);
            let turn = if zone == Zone::Country { 30.0 } else { 180.0 };
            let thing = thing.yawed(self.way.heading(along) + scatter.between(-turn, turn));
            let thing = thing.pointed(self.way.normal(along, side));
            self.chunks.add(Reach::Near, thing.moved(self.way.point(along, side, 0.0)));
        }
    }
}

fn pebble(radius: f32, color: Rgba) -> Mesh {
    super::spire(radius, 0.7 * radius, 4, color)
}

/// A split in the rock that lava shows through.
fn crack(size: f32) -> Mesh {
    let outline = [(-1.4, 0.0), (-0.5, 0.2), (0.3, -0.3), (1.4, 0.2), (0.3, -0.05), (-0.5, 0.45)];
    Mesh::cutout(&outline, LAVA[1]).glowing(1.0).pitched(-90.0).scaled(size).at(0.0, 0.06, 0.0)
}

fn tuft(color: Rgba) -> Mesh {
    let blade = |lean: f32| {
        let tip = vec3(0.36 * lean, 0.55 - 0.15 * lean.abs(), 0.0);
        Mesh::polygon(
            &[vec3(0.1 * lean - 0.08, 0.0, 0.0), vec3(0.1 * lean + 0.08, 0.0, 0.0), tip],
            color,
        )
    };
    [-1.0, 0.0, 1.0].map(blade).into_iter().sum::<Mesh>().two_sided().glowing(0.6)
}

fn flower(petals: Rgba) -> Mesh {
    let head = Mesh::disc(0.17, 5, petals).pitched(60.0).at(0.0, 0.42, 0.06).glowing(0.7);
    tuft(shade(GRASS, -0.25)).scaled(0.7) + head
}
