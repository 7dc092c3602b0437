//! What every character is modelled from. A character faces south, so that `x` is right as one
//! looks at it, and fills a ball of radius 1 round the origin.

use std::f32::consts::PI;

use crate::Rgba;
use crate::solid::{Mesh, Movable, Vec3, vec3};

pub(super) const DARK: Rgba = Rgba::hex(0x241830);
pub(super) const WHITE: Rgba = Rgba::hex(0xfffaf0);
pub(super) const GOLD: Rgba = Rgba::hex(0xffc828);
pub(super) const RED: Rgba = Rgba::hex(0xe83038);

/// Makes round shapes with as many sides as their size and a level of detail call for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clay {
    /// The sides round a shape of radius 1.
    detail: f32,
}

impl Clay {
    /// For what is far off, near, and in a portrait.
    pub(super) const GRADES: [Self; 3] =
        [Self { detail: 11.0 }, Self { detail: 18.0 }, Self { detail: 40.0 }];
    pub(super) const NEAR: Self = Self::GRADES[1];
    pub(super) const FINEST: Self = Self::GRADES[2];

    /// A flat side strays from the circle by as much at any radius.
    pub(super) fn sides(self, radius: f32) -> u32 {
        ((self.detail * radius.sqrt()).round() as u32).max(4)
    }

    pub(super) fn blob(self, radii: [f32; 3], at: impl Into<Vec3>, color: Rgba) -> Mesh {
        let sides = self.sides(Vec3::from(radii).max_element()).max(5);
        Mesh::ellipsoid(radii, sides, color).moved(at.into())
    }

    pub(super) fn ball(self, radius: f32, at: impl Into<Vec3>, color: Rgba) -> Mesh {
        self.blob([radius; 3], at, color)
    }

    /// A rod through points, each given as `x`, `y`, `z` and a radius.
    pub(super) fn rod(self, path: &[[f32; 4]], color: Rgba) -> Mesh {
        let path: Vec<_> = path.iter().map(|&[x, y, z, radius]| (vec3(x, y, z), radius)).collect();
        Mesh::tube(&path, self.sides(path.iter().map(|it| it.1).fold(0.0, f32::max)), color)
    }

    pub(super) fn lathe(self, profile: &[(f32, f32)], color: Rgba) -> Mesh {
        let widest = profile.iter().map(|it| it.0).fold(0.0, f32::max);
        Mesh::lathe(profile, self.sides(widest).max(6), color)
    }

    /// A flat round spot that faces south.
    pub(super) fn spot(self, radius: f32, at: impl Into<Vec3>, color: Rgba) -> Mesh {
        Mesh::disc(radius, self.sides(radius) + 3, color).pitched(90.0).moved(at.into())
    }

    /// An ellipsoid with an oval of another colour on its front: a body with a pale belly.
    pub(super) fn bellied(
        self,
        radii: [f32; 3],
        at: impl Into<Vec3>,
        [skin, belly]: [Rgba; 2],
    ) -> Mesh {
        let edges = |across: f32| {
            let half = 0.62 * radii[1] * (1.04 - across * across).sqrt();
            (half - 0.1 * radii[1], -half - 0.1 * radii[1])
        };
        let oval = self.patch((radii, 0.02), 0.62 * radii[0], edges, belly);
        (self.blob(radii, Vec3::ZERO, skin) + oval).moved(at.into())
    }

    /// A patch on the front of an ellipsoid round the origin, `lift` clear of it and `half_width` to
    /// each side. `edges` gives its top and its bottom from -1 on its left to 1 on its right.
    pub(super) fn patch(
        self,
        (radii, lift): ([f32; 3], f32),
        half_width: f32,
        edges: impl Fn(f32) -> (f32, f32),
        color: Rgba,
    ) -> Mesh {
        let (columns, (top, bottom)) = (self.sides(half_width) | 1, edges(0.0));
        let rows = 2 + ((top - bottom) * self.detail * 0.6) as u32;
        let point = |column: u32, row: u32| {
            // Columns crowd to the sides, where an oval bends most.
            let across = -(PI * column as f32 / (columns - 1) as f32).cos();
            let (top, bottom) = edges(across);
            let y = top + (bottom - top) * row as f32 / (rows - 1) as f32;
            let point = front(radii, across * half_width, y);
            point + point.normalize() * lift
        };
        Mesh::sheet(columns, rows, point, color).smooth(180.0)
    }
}

/// The point on the front of an ellipsoid round the origin.
pub(super) fn front([a, b, c]: [f32; 3], x: f32, y: f32) -> Vec3 {
    vec3(x, y, c * (1.0 - (x / a).powi(2) - (y / b).powi(2)).max(0.0).sqrt())
}

/// A flat line of some width through points, which faces south: a stroke of a letter.
pub(super) fn stroke(path: &[(f32, f32)], width: f32, color: Rgba) -> Mesh {
    let point = |index: usize| vec3(path[index].0, path[index].1, 0.0);
    let edge = |column: u32, row: u32| {
        let index = column as usize;
        let way = point((index + 1).min(path.len() - 1)) - point(index.saturating_sub(1));
        point(index) + Vec3::Z.cross(way).normalize() * width * (0.5 - row as f32)
    };
    Mesh::sheet(path.len() as u32, 2, edge, color)
}

/// Two strokes that cross at the origin.
pub(super) fn cross(reach: f32, width: f32, color: Rgba) -> Mesh {
    stroke(&[(-reach, -reach), (reach, reach)], width, color).paired()
}

/// The outline of a star round the origin, with a point at the top.
pub(super) fn star(points: u32, outer: f32, inner: f32) -> Vec<(f32, f32)> {
    let corner = |index: u32| {
        let (x, y) = (PI * index as f32 / points as f32).sin_cos();
        let radius = if index.is_multiple_of(2) { outer } else { inner };
        (x * radius, y * radius)
    };
    (0..2 * points).map(corner).collect()
}
