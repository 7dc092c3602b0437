//! The shapes that models are made of. Round ones come out smooth, and [`Mesh::flat`] facets them.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec2, Vec3, vec3};

use super::{Mesh, Movable};
use crate::Rgba;

/// A lathe is smooth where it bends by less than this many degrees: round six sides, but not over a rim.
const CREASE: f32 = 65.0;

impl Mesh {
    /// A convex polygon.
    pub fn polygon(corners: &[Vec3], color: Rgba) -> Self {
        Self::gradient(&corners.iter().map(|&corner| (corner, color)).collect::<Vec<_>>())
    }

    /// A box with its middle at the origin.
    pub fn cuboid(width: f32, height: f32, depth: f32, color: Rgba) -> Self {
        let (x, y) = (width / 2.0, height / 2.0);
        Self::prism(&[(-x, -y), (x, -y), (x, y), (-x, y)], depth, color)
    }

    /// A box that stands on the origin.
    pub fn block(width: f32, height: f32, depth: f32, color: Rgba) -> Self {
        Self::cuboid(width, height, depth, color).at(0.0, height / 2.0, 0.0)
    }

    /// A ball round the origin, with so many sides round its equator.
    pub fn ball(radius: f32, sides: u32, color: Rgba) -> Self {
        let rings = sides.div_ceil(2).max(2);
        let ring = |ring: u32| {
            let (across, down) = (PI * ring as f32 / rings as f32).sin_cos();
            (if ring.is_multiple_of(rings) { 0.0 } else { radius * across }, -radius * down)
        };
        Self::revolved(&(0..=rings).map(ring).collect::<Vec<_>>(), sides, color).smooth(180.0)
    }

    /// A ball with a radius of its own along each axis.
    pub fn ellipsoid([x, y, z]: [f32; 3], sides: u32, color: Rgba) -> Self {
        Self::ball(1.0, sides, color).stretched(x, y, z)
    }

    /// A cone that stands on the origin.
    pub fn cone(radius: f32, height: f32, sides: u32, color: Rgba) -> Self {
        Self::lathe(&[(0.0, 0.0), (radius, 0.0), (0.0, height)], sides, color)
    }

    /// A closed cylinder that stands on the origin.
    pub fn cylinder(radius: f32, height: f32, sides: u32, color: Rgba) -> Self {
        Self::lathe(&[(0.0, 0.0), (radius, 0.0), (radius, height), (0.0, height)], sides, color)
    }

    /// A level disc round the origin, seen from above.
    pub fn disc(radius: f32, sides: u32, color: Rgba) -> Self {
        Self::lathe(&[(radius, 0.0), (0.0, 0.0)], sides, color)
    }

    /// A level ring round the origin, whose rod has the radius `thickness`.
    pub fn ring(radius: f32, thickness: f32, sides: u32, color: Rgba) -> Self {
        let profile = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0), (1.0, 0.0)];
        let profile = profile.map(|(out, up)| (radius + out * thickness, up * thickness));
        Self::revolved(&profile, sides, color).smooth(180.0)
    }

    /// A profile of radii and heights, from the bottom up, turned about the upright axis. An end is
    /// closed if its radius is 0.
    pub fn lathe(profile: &[(f32, f32)], sides: u32, color: Rgba) -> Self {
        Self::revolved(profile, sides, color).smooth(CREASE)
    }

    /// A rod with closed ends through a path of points, with a radius at each: a limb, a horn, a tail.
    pub fn tube(path: &[(Vec3, f32)], sides: u32, color: Rgba) -> Self {
        let [first, .., last] = path else { return Self::default() };
        // Each ring is the last one turned by the least that will do, so the rod never twists.
        let mut turn = Quat::IDENTITY;
        let rings = path.iter().enumerate().map(|(index, &(middle, radius))| {
            let way = path[(index + 1).min(path.len() - 1)].0 - path[index.saturating_sub(1)].0;
            let was = (turn * Vec3::Y).normalize();
            turn = Quat::from_rotation_arc(was, way.normalize_or(was)) * turn;
            (middle, radius, turn)
        });
        let cap = |&(middle, radius): &(Vec3, f32)| {
            (radius != 0.0).then_some((middle, 0.0, Quat::IDENTITY))
        };
        Self::skinned(cap(first).into_iter().chain(rings).chain(cap(last)), sides, color)
            .smooth(if sides < 6 { 125.0 } else { CREASE + 15.0 })
    }

    /// An outline of points east and up, which may be concave and run either way round, made `depth`
    /// thick from north to south about the origin: a gable, a sign, a wing.
    pub fn prism(outline: &[(f32, f32)], depth: f32, color: Rgba) -> Self {
        let (outline, count) = (anticlockwise(outline), outline.len() as u32);
        let side = |z: f32| outline.iter().map(move |point| point.extend(z));
        let ends = ears(&outline).into_iter();
        let ends = ends.flat_map(|[a, b, c]| [[a, b, c], [count + a, count + c, count + b]]);
        let walls = (0..count).flat_map(|one| {
            let next = (one + 1) % count;
            [[one, count + one, count + next], [one, count + next, next]]
        });
        Self::new(side(depth / 2.0).chain(side(-depth / 2.0)), ends.chain(walls), color)
    }

    /// The south face alone of a [`prism`](Self::prism) with no depth.
    pub fn cutout(outline: &[(f32, f32)], color: Rgba) -> Self {
        let outline = anticlockwise(outline);
        Self::new(outline.iter().map(|point| point.extend(0.0)), ears(&outline), color)
    }

    /// A surface through a grid of points, given by column and row. It is seen from above if the
    /// columns go east and the rows south.
    pub fn sheet(
        columns: u32,
        rows: u32,
        mut point: impl FnMut(u32, u32) -> Vec3,
        color: Rgba,
    ) -> Self {
        let grid = |columns, rows| (0..rows).flat_map(move |y| (0..columns).map(move |x| (x, y)));
        let faces = grid(columns.saturating_sub(1), rows.saturating_sub(1)).flat_map(|(x, y)| {
            let (here, below) = (y * columns + x, (y + 1) * columns + x);
            [[here, below, below + 1], [here, below + 1, here + 1]]
        });
        Self::new(grid(columns, rows).map(|(x, y)| point(x, y)), faces, color)
    }

    fn revolved(profile: &[(f32, f32)], sides: u32, color: Rgba) -> Self {
        let rings = profile.iter().map(|&(radius, y)| (Vec3::Y * y, radius, Quat::IDENTITY));
        Self::skinned(rings, sides, color)
    }

    /// Joins rings, each a middle, a radius and a turn from level. One with no radius is one point.
    fn skinned(rings: impl Iterator<Item = (Vec3, f32, Quat)>, sides: u32, color: Rgba) -> Self {
        let (sides, mut points, mut faces) = (sides.max(3), Vec::new(), Vec::new());
        let mut below: Option<(u32, u32)> = None;
        for (middle, radius, turn) in rings {
            let ring = (points.len() as u32, if radius == 0.0 { 1 } else { sides });
            points.extend((0..ring.1).map(|side| {
                let (x, z) = (TAU * side as f32 / sides as f32).sin_cos();
                middle + turn * vec3(x, 0.0, z) * radius
            }));
            let Some(below) = below.replace(ring) else { continue };
            for side in 0..sides {
                let [[a, b], [d, c]] = [below, ring]
                    .map(|(first, count)| [side, side + 1].map(|side| first + side % count));
                faces.extend((a != b).then_some([a, b, c]));
                faces.extend((c != d).then_some([a, c, d]));
            }
        }
        Self::new(points, faces, color)
    }
}

fn anticlockwise(outline: &[(f32, f32)]) -> Vec<Vec2> {
    let mut points: Vec<Vec2> = outline.iter().map(|&point| point.into()).collect();
    let sides = points.iter().zip(points.iter().cycle().skip(1));
    if sides.map(|(from, to)| from.perp_dot(*to)).sum::<f32>() < 0.0 {
        points.reverse();
    }
    points
}

/// Splits an anticlockwise outline into triangles, by cutting off corners that hold no other.
fn ears(outline: &[Vec2]) -> Vec<[u32; 3]> {
    let (mut left, mut faces): (Vec<u32>, _) = ((0..outline.len() as u32).collect(), Vec::new());
    while left.len() >= 3 {
        let corner = |at: usize| [left.len() - 1, 0, 1].map(|on| left[(at + on) % left.len()]);
        let is_ear = |&at: &usize| {
            let [a, b, c] = corner(at).map(|index| outline[index as usize]);
            let holds = |point: Vec2| {
                let is_left = |(from, to): (Vec2, Vec2)| (to - from).perp_dot(point - from) >= 0.0;
                ![a, b, c].contains(&point) && [(a, b), (b, c), (c, a)].into_iter().all(is_left)
            };
            (b - a).perp_dot(c - b) > 0.0 && !left.iter().any(|&it| holds(outline[it as usize]))
        };
        // Only an outline that crosses itself or has no area lacks an ear.
        let ear = (0..left.len()).find(is_ear).unwrap_or(0);
        faces.push(corner(ear));
        left.remove(ear);
    }
    faces
}
