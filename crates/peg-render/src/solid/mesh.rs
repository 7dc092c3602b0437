//! Coloured triangles, and what can be done to them.

use std::iter::Sum;
use std::ops::{Add, AddAssign};
use std::sync::{Arc, OnceLock};

use glam::{Affine3A, Vec3, Vec3A};

use super::Movable;
use super::surface::{Paint, Surface};
use crate::Rgba;

/// A model made of triangles, each seen only from the side on which its corners run anticlockwise.
/// Meshes merge with `+` and `sum`, and clones share their triangles.
///
/// A colour that is not opaque makes a triangle translucent, and one that is
/// [light](Rgba::as_light) makes it add to what is behind.
#[derive(Clone, Debug, Default)]
pub struct Mesh(pub(super) Arc<Shape>);

#[derive(Clone, Debug, Default)]
pub(super) struct Shape {
    pub points: Vec<Vec3A>,
    /// Indices into `points`. They are apart from `surfaces`, which only the faces in view need.
    pub faces: Vec<[u32; 3]>,
    pub surfaces: Vec<Surface>,
    bounds: OnceLock<(Vec3, f32)>,
}

impl Shape {
    fn corners(&self, face: [u32; 3]) -> [Vec3A; 3] {
        face.map(|index| self.points[index as usize])
    }

    fn normal(&self, face: [u32; 3]) -> Vec3A {
        let [a, b, c] = self.corners(face);
        (b - a).cross(c - a).normalize_or_zero()
    }
}

impl Mesh {
    /// Flat triangles between `points`, each given by three indices. Triangles that share points can
    /// be made [`smooth`](Self::smooth).
    ///
    /// # Panics
    ///
    /// If an index is not that of a point.
    pub fn new(
        points: impl IntoIterator<Item = Vec3>,
        faces: impl IntoIterator<Item = [u32; 3]>,
        color: Rgba,
    ) -> Self {
        let faces: Vec<_> = faces.into_iter().collect();
        let surface = Surface { normals: [Vec3::ZERO; 3], colors: [color.into(); 3], glow: 0.0 };
        let (points, surfaces) =
            (points.into_iter().map(Vec3A::from).collect(), vec![surface; faces.len()]);
        Self(Arc::new(Shape { points, faces, surfaces, bounds: OnceLock::new() })).flat()
    }

    /// A convex polygon with a colour at each corner.
    pub fn gradient(corners: &[(Vec3, Rgba)]) -> Self {
        let fan = (2..corners.len() as u32).map(|last| [0, last - 1, last]);
        let mut mesh = Self::new(corners.iter().map(|corner| corner.0), fan, Rgba::CLEAR);
        let Shape { faces, surfaces, .. } = mesh.edit();
        for (face, surface) in faces.iter().zip(surfaces) {
            surface.colors = face.map(|index| corners[index as usize].1.into());
        }
        mesh
    }

    /// How many triangles it has.
    pub fn triangles(&self) -> usize {
        self.0.faces.len()
    }

    /// The middle and the radius of a ball that holds it.
    pub fn bounds(&self) -> (Vec3, f32) {
        *self.0.bounds.get_or_init(|| {
            let points = || self.0.points.iter().copied().filter(|point| point.is_finite());
            let [least, most] =
                [Vec3A::min, Vec3A::max].map(|pick| points().reduce(pick).unwrap_or_default());
            let middle = least.midpoint(most);
            (middle.into(), points().map(|point| point.distance(middle)).fold(0.0, f32::max))
        })
    }

    /// The same, with each triangle lit as the flat facet that it is.
    pub fn flat(mut self) -> Self {
        let shape = self.edit();
        for index in 0..shape.faces.len() {
            shape.surfaces[index].normals = [shape.normal(shape.faces[index]).into(); 3];
        }
        self
    }

    /// The same, lit as a curved surface, except across edges that bend by more than `crease` degrees.
    pub fn smooth(mut self, crease: f32) -> Self {
        let (shape, least) = (self.edit(), crease.to_radians().cos());
        // Each face counts by its angle at the point, so the way a quad was split does not show.
        let mut around = vec![Vec::new(); shape.points.len()];
        for &face in &shape.faces {
            let (corners, normal) = (shape.corners(face), shape.normal(face));
            for corner in (0..3).filter(|_| normal != Vec3A::ZERO) {
                let [one, other] = [1, 2].map(|on| corners[(corner + on) % 3] - corners[corner]);
                around[face[corner] as usize].push((normal, one.angle_between(other)));
            }
        }
        for index in 0..shape.faces.len() {
            let own = shape.normal(shape.faces[index]);
            shape.surfaces[index].normals = shape.faces[index].map(|point| {
                let alike = around[point as usize].iter().filter(|it| it.0.dot(own) >= least);
                alike.map(|&(normal, angle)| normal * angle).sum::<Vec3A>().normalize_or(own).into()
            });
        }
        self
    }

    /// The same, with this share of its colour shining by itself. That share also carries further
    /// through fog.
    pub fn glowing(mut self, share: f32) -> Self {
        self.edit().surfaces.iter_mut().for_each(|surface| surface.glow = share.clamp(0.0, 1.0));
        self
    }

    /// The same, all in one colour.
    pub fn colored(self, color: Rgba) -> Self {
        self.painted(|_, _| color)
    }

    /// The same, with each corner's colour made from its place and its present colour.
    pub fn painted(mut self, mut paint: impl FnMut(Vec3, Rgba) -> Rgba) -> Self {
        let Shape { points, faces, surfaces, .. } = self.edit();
        for (face, surface) in faces.iter().zip(surfaces) {
            for (&index, color) in face.iter().zip(&mut surface.colors) {
                *color = paint(points[index as usize].into(), (*color).into()).into();
            }
        }
        self
    }

    /// Like [`painted`](Self::painted), but by the middle of each triangle, so stripes are crisp.
    pub fn patterned(mut self, mut paint: impl FnMut(Vec3, Rgba) -> Rgba) -> Self {
        let shape = self.edit();
        for index in 0..shape.faces.len() {
            let middle = shape.corners(shape.faces[index]).iter().sum::<Vec3A>() / 3.0;
            let colors = &mut shape.surfaces[index].colors;
            *colors = [Paint::from(paint(middle.into(), colors[0].into())); 3];
        }
        self
    }

    /// The same, with each point moved to where `warp` says. It comes out [`flat`](Self::flat).
    pub fn warped(mut self, mut warp: impl FnMut(Vec3) -> Vec3) -> Self {
        self.edit().points.iter_mut().for_each(|point| *point = warp((*point).into()).into());
        self.flat()
    }

    /// The same, seen from the other side: a ball becomes a dome to stand in.
    pub fn inside_out(mut self) -> Self {
        self.rewind();
        for surface in &mut self.edit().surfaces {
            surface.normals = surface.normals.map(|normal| -normal);
        }
        self
    }

    /// The same, seen from both sides.
    pub fn two_sided(self) -> Self {
        self.clone() + self.inside_out()
    }

    /// This and its mirror image from east to west: two eyes from one.
    pub fn paired(self) -> Self {
        self.clone() + self.stretched(-1.0, 1.0, 1.0)
    }

    fn rewind(&mut self) {
        let shape = self.edit();
        for (face, surface) in shape.faces.iter_mut().zip(&mut shape.surfaces) {
            face.swap(1, 2);
            surface.normals.swap(1, 2);
            surface.colors.swap(1, 2);
        }
    }

    fn edit(&mut self) -> &mut Shape {
        let shape = Arc::make_mut(&mut self.0);
        shape.bounds.take();
        shape
    }
}

impl Movable for Mesh {
    fn transformed(mut self, transform: Affine3A) -> Self {
        let (shape, for_normals) = (self.edit(), transform.matrix3.inverse().transpose());
        shape.points.iter_mut().for_each(|point| *point = transform.transform_point3a(*point));
        for normal in shape.surfaces.iter_mut().flat_map(|surface| &mut surface.normals) {
            *normal = (for_normals * *normal).normalize_or(Vec3::Y);
        }
        if transform.matrix3.determinant() < 0.0 {
            self.rewind();
        }
        self
    }
}

impl AddAssign for Mesh {
    fn add_assign(&mut self, other: Self) {
        let shape = self.edit();
        let first = shape.points.len() as u32;
        shape.points.extend(&other.0.points);
        shape.faces.extend(other.0.faces.iter().map(|face| face.map(|index| first + index)));
        shape.surfaces.extend(&other.0.surfaces);
    }
}

impl Add for Mesh {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self += other;
        self
    }
}

impl Sum for Mesh {
    fn sum<I: Iterator<Item = Self>>(meshes: I) -> Self {
        meshes.fold(Self::default(), Add::add)
    }
}
