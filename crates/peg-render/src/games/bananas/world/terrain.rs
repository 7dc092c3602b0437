//! The land beyond the road's strip: one skin of triangles that is stitched to both of its edges.

use glam::{Vec2, Vec3Swizzles};
use peg_core::bananas::Zone;

use super::chunks::Reach;
use super::delaunay::triangulate;
use super::roadway::{ASH, EDGE, GRASS, PLATEAU};
use super::way::{Way, every};
use super::{Site, shade};
use crate::Rgba;
use crate::scatter::{lattice, noise, smooth_step};
use crate::solid::{Mesh, Vec3, vec3};

/// The land is coarser further from the road: the gap between its points, and the distances from
/// the road between which that holds. The first leaves the strip's edges to be edges of triangles.
const GRIDS: [(f32, f32, f32); 3] =
    [(15.0, EDGE + 9.0, 85.0), (32.0, 95.0, 210.0), (72.0, 230.0, 480.0)];

/// The gap between the points of the road that the land takes its height from.
const SURVEY_GAP: f64 = 10.0;

/// The width of a field, and what may grow in it.
const FIELD: f32 = 52.0;
const CROPS: [u32; 7] = [0x6cc44a, 0x8cd450, 0x54b04c, 0xf0d060, 0xb0dc58, 0x48a458, 0xe0b858];

/// How a place on the map lies to the road.
#[derive(Clone, Copy)]
pub(super) struct Lie {
    /// How far it is from the road's middle.
    pub distance: f32,
    /// How much it belongs to hell and to town, from 0 to 1.
    pub hell: f32,
    pub town: f32,
    /// The height of the strip's edges nearby.
    level: f32,
}

pub(super) struct Terrain {
    /// Points along the road, each as high as the strip's edge there.
    survey: Vec<(Vec3, Zone)>,
    /// Each is seen from above.
    pub triangles: Vec<[Vec3; 3]>,
}

impl Terrain {
    pub(super) fn around(way: &Way, [left, right]: [Vec<Vec3>; 2]) -> Self {
        let mark = |along| {
            let zone = way.zone(along);
            (way.point(along, 0.0, if zone == Zone::Hell { PLATEAU } else { 0.0 }), zone)
        };
        let survey = every(SURVEY_GAP, &(0.0..way.length())).map(mark).collect();
        let mut terrain = Self { survey, triangles: Vec::new() };
        let (lefts, rights) = (0..left.len(), left.len()..left.len() + right.len());
        let points = [left, right, terrain.scattered_points()].concat();
        let map: Vec<_> = points.iter().map(|point| point.zx().as_dvec2()).collect();
        let spans_the_road = |corners: &[usize; 3]| {
            [&lefts, &rights].iter().all(|edge| corners.iter().any(|index| edge.contains(index)))
        };
        let beside = triangulate(&map).into_iter().filter(|corners| !spans_the_road(corners));
        terrain.triangles = beside.map(|corners| corners.map(|index| points[index])).collect();
        terrain
    }

    fn scattered_points(&self) -> Vec<Vec3> {
        let [least, most] = [Vec2::min, Vec2::max]
            .map(|pick| self.survey.iter().map(|it| it.0.xz()).reduce(pick).unwrap_or_default());
        let mut points = Vec::new();
        for (gap, nearest, furthest) in GRIDS {
            let [first, last] = [least - furthest, most + furthest]
                .map(|it| (it / gap).to_array().map(|it| it as i32));
            for (x, z) in
                (first[0]..=last[0]).flat_map(|x| (first[1]..=last[1]).map(move |z| (x, z)))
            {
                let jitter = Vec2::new(lattice(x, z), lattice(z + 99, x)) * 0.6;
                let at = (Vec2::new(x as f32, z as f32) + jitter) * gap;
                let squares = self.survey.iter().map(|it| it.0.xz().distance_squared(at));
                if (nearest..furthest).contains(&squares.fold(f32::MAX, f32::min).sqrt()) {
                    points.push(vec3(at.x, self.rolling_height(at), at.y));
                }
            }
        }
        points
    }

    /// Level beside the road and round a town, and ever hillier further off.
    fn rolling_height(&self, at: Vec2) -> f32 {
        let Lie { distance, town, level, .. } = self.lie(at);
        let swell = |width: f32| noise(at.x / width + 40.0, at.y / width + 40.0);
        let hills = smooth_step(EDGE + 30.0 * town, 115.0, distance) * (30.0 * swell(75.0) - 3.0);
        level + hills + smooth_step(130.0, 380.0, distance) * 52.0 * swell(150.0)
    }

    /// Each point of the road counts by the inverse of its distance to the fourth power.
    pub(super) fn lie(&self, at: Vec2) -> Lie {
        let (mut nearest, mut total, mut sums) = (f32::MAX, 0.0, Vec3::ZERO);
        for &(point, zone) in &self.survey {
            let square = point.xz().distance_squared(at).max(1.0);
            let weight = 1.0 / (square * square);
            sums += vec3(point.y, f32::from(zone == Zone::Hell), f32::from(zone == Zone::Town))
                * weight;
            (nearest, total) = (nearest.min(square), total + weight);
        }
        let [level, hell, town] = (sums / total).to_array();
        Lie { distance: nearest.sqrt(), hell, town, level }
    }

    /// The point of the land under or over a point, if it is at least `room` from the road's strip.
    pub(super) fn plot(&self, point: Vec3, room: f32) -> Option<Vec3> {
        let at = point.xz();
        let within = |&[a, b, c]: &[Vec3; 3]| {
            let share = |from: Vec3, to: Vec3| (to.xz() - at).perp_dot(from.xz() - at);
            let shares = vec3(share(b, c), share(c, a), share(a, b));
            let height = shares.dot(vec3(a.y, b.y, c.y)) / shares.element_sum();
            (shares.min_element() >= 0.0).then_some(point.with_y(height))
        };
        self.triangles.iter().find_map(within).filter(|_| self.lie(at).distance >= EDGE + room)
    }
}

impl Site<'_> {
    pub(super) fn lay_terrain(&mut self, terrain: &Terrain) {
        for corners in &terrain.triangles {
            let middle = corners.iter().sum::<Vec3>().xz() / 3.0;
            let (lie, field) = (terrain.lie(middle), (middle / FIELD).floor());
            let crop =
                CROPS[(lattice(field.x as i32, field.y as i32) * CROPS.len() as f32) as usize];
            let green = if lie.distance < EDGE + 7.0 { GRASS } else { Rgba::hex(crop) };
            let burnt = [(0.12, green), (0.35, Rgba::hex(0xa88850)), (0.65, ASH)];
            let color = shade(Rgba::along(&burnt, lie.hell), self.scatter.between(-0.03, 0.03));
            self.chunks.add(Reach::Horizon, Mesh::polygon(corners, color));
        }
    }
}
