//! Moving, turning and scaling, with the same words for a mesh and for the place of an instance.

use glam::{Affine3A, Quat, Vec3, vec3};

/// The transform that leaves a mesh where it was modelled.
pub const HERE: Affine3A = Affine3A::IDENTITY;

/// The transform that moves the origin to a place.
pub fn at(x: f32, y: f32, z: f32) -> Affine3A {
    HERE.at(x, y, z)
}

/// Each step is about the origin and follows the steps before it, so a chain reads in order:
/// `HERE.scaled(2.0).yawed(90.0).moved(place)`. Angles are in degrees. A model faces north, which is
/// towards negative `z`.
pub trait Movable: Sized {
    /// Put through `transform`.
    fn transformed(self, transform: Affine3A) -> Self;

    /// Moved by `offset`.
    fn moved(self, offset: Vec3) -> Self {
        self.transformed(Affine3A::from_translation(offset))
    }

    /// Moved east, up and south.
    fn at(self, x: f32, y: f32, z: f32) -> Self {
        self.moved(vec3(x, y, z))
    }

    /// So many times as large.
    fn scaled(self, factor: f32) -> Self {
        self.stretched(factor, factor, factor)
    }

    /// So many times as large along each axis. A negative factor mirrors.
    fn stretched(self, x: f32, y: f32, z: f32) -> Self {
        self.transformed(Affine3A::from_scale(vec3(x, y, z)))
    }

    /// Turned clockwise as seen from above, as a look's yaw is.
    fn yawed(self, degrees: f32) -> Self {
        self.transformed(Affine3A::from_rotation_y(-degrees.to_radians()))
    }

    /// Turned so that its north end rises and its top leans south.
    fn pitched(self, degrees: f32) -> Self {
        self.transformed(Affine3A::from_rotation_x(degrees.to_radians()))
    }

    /// Turned so that its top leans east.
    fn rolled(self, degrees: f32) -> Self {
        self.transformed(Affine3A::from_rotation_z(-degrees.to_radians()))
    }

    /// Turned by the shortest way so that what pointed up points along `direction`.
    fn pointed(self, direction: Vec3) -> Self {
        let turn = Quat::from_rotation_arc(Vec3::Y, direction.normalize_or(Vec3::Y));
        self.transformed(Affine3A::from_quat(turn))
    }
}

impl Movable for Affine3A {
    fn transformed(self, transform: Affine3A) -> Self {
        transform * self
    }
}
