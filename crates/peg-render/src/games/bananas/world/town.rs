//! A street: two terraces, a clock tower, lamps and bunting.

use std::ops::Range;

use super::chunks::Reach;
use super::houses::{Building, IRON};
use super::way::{SIDES, VERGE, every};
use super::{Site, post, spire, stroke};
use crate::Rgba;
use crate::solid::{Facing, HERE, Mesh, Movable, Vec3, vec3};
use crate::theme::FESTIVE;

/// The least and the most width of a house, and the width of a tower.
const FRONTAGE: (f32, f32) = (6.0, 8.8);
const TOWER: f32 = 6.6;

/// The metres from each lamp, each string of flags and each tower to the next.
const LAMP_GAP: f64 = 21.0;
const BUNTING_GAP: f64 = 47.0;
const TOWER_GAP: f64 = 170.0;

/// Flags hang from poles this high, and so well over the heads of villains.
const BUNTING_HEIGHT: f32 = 11.5;

impl Site<'_> {
    pub(super) fn build_town(&mut self, stretch: Range<f64>) {
        let towers: Vec<f64> = every(TOWER_GAP, &stretch).collect();
        for (sign, turn) in SIDES.into_iter().zip(0..) {
            let towers = towers.iter().copied().skip(turn).step_by(2);
            self.build_terrace(&stretch, sign * VERGE, towers);
            for along in every(LAMP_GAP, &stretch) {
                let place = self.way.stand(along, sign * (VERGE - 1.9));
                self.chunks.add(Reach::Middle, lamp().transformed(place));
            }
        }
        for along in every(BUNTING_GAP, &stretch) {
            self.chunks.add(Reach::Middle, bunting().transformed(self.way.stand(along, 0.0)));
        }
    }

    /// Builds wall to wall along one `side`, with a tower at the first chance after each of `towers`.
    fn build_terrace(
        &mut self,
        stretch: &Range<f64>,
        side: f32,
        towers: impl Iterator<Item = f64>,
    ) {
        let (way, mut towers) = (self.way, towers.peekable());
        let (mut along, mut number) = (stretch.start, 0);
        while along < stretch.end {
            let is_first = along == stretch.start;
            let is_tower = towers.next_if(|&tower| tower <= along).is_some();
            let wanted =
                if is_tower { TOWER } else { self.scatter.between(FRONTAGE.0, FRONTAGE.1) };
            // A side is longer than the road's middle round the outside of a bend.
            let start = way.point(along, side, 0.0);
            let stretching = (way.point(along + 4.0, side, 0.0) - start).with_y(0.0).length() / 4.0;
            along += f64::from(wanted / stretching);
            let end = way.point(along, side, 0.0);
            let width = (end - start).with_y(0.0).length();
            number += self.scatter.pick(&[1, 2, 4]);
            let is_terraced = !is_first && along < stretch.end;
            let building = match is_tower {
                true => Building::clock_tower(width),
                false => Building::house(width, number, is_terraced, &mut self.scatter),
            };
            let yaw = Facing::between(start, end).yaw.0 as f32 + 90.0 * side.signum();
            let place = HERE.yawed(yaw).moved(start.midpoint(end).with_y(start.y.max(end.y)));
            for (reach, layer) in building.layers() {
                // What is under the ground would be drawn for nothing.
                let lowest = -(start.y - end.y).abs() - if is_terraced { 0.2 } else { 2.0 };
                let layer = layer.warped(|at| at.with_y(at.y.max(lowest)));
                self.chunks.add(reach, layer.transformed(place));
            }
        }
    }
}

fn lamp() -> Mesh {
    let pole = Mesh::lathe(&[(0.28, -0.3), (0.1, 0.9), (0.07, 4.0)], 4, IRON);
    let glass = Mesh::lathe(&[(0.18, 4.0), (0.4, 4.7)], 4, Rgba::hex(0xffec9c)).glowing(1.0);
    (pole + glass + spire(0.55, 0.45, 4, IRON).at(0.0, 4.7, 0.0)).yawed(45.0)
}

/// A string of flags across the street.
fn bunting() -> Mesh {
    const FLAGS: usize = 24;
    let knot = |index: f32| {
        let across = 2.0 * index / FLAGS as f32 - 1.0;
        vec3(across * VERGE, BUNTING_HEIGHT - 2.0 * (1.0 - across * across), 0.0)
    };
    let flag = |index: usize| {
        let [from, left, right, to] = [0.0, 0.12, 0.88, 1.0].map(|on| knot(index as f32 + on));
        let tip = left.midpoint(right) - Vec3::Y * 1.05;
        Mesh::polygon(&[left, tip, right], FESTIVE[index % FESTIVE.len()]).glowing(0.6)
            + stroke((from.x, from.y), (to.x, to.y), 0.06, IRON)
    };
    let pole = post(0.2, BUNTING_HEIGHT + 0.3, Rgba::WHITE).at(VERGE, 0.0, 0.0);
    (0..FLAGS).map(flag).sum::<Mesh>().two_sided() + pole.paired()
}
