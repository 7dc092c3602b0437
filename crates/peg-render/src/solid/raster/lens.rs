//! From the world to the pixels of the picture that is being drawn.

use emath::TSTransform;
use glam::{Affine3A, Mat3A, Vec2, Vec3A, vec2, vec3a};

use crate::paint::Canvas;
use crate::solid::Camera;

/// A camera, in the pixels of a picture. The middles of pixels are at whole coordinates.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lens {
    pub width: usize,
    pub height: usize,
    /// Where the point straight ahead falls.
    pub center: Vec2,
    pub focal_length: f32,
}

impl Lens {
    /// The pixels round a reduced picture, which give its outermost ones neighbours to blend with.
    pub(super) const MARGIN: f32 = 1.0;

    pub(super) fn new(camera: &Camera, transform: TSTransform, canvas: &Canvas) -> Self {
        let center = transform * camera.area().center();
        let corner = vec2(canvas.columns.start as f32, canvas.rows.start as f32);
        Self {
            width: canvas.columns.len(),
            height: canvas.rows.len(),
            center: vec2(center.x, center.y) - corner - 0.5,
            focal_length: camera.focal_length() * transform.scaling,
        }
    }

    /// The same view in `scale` times as many pixels each way, and a [margin](Self::MARGIN).
    pub(super) fn reduced(self, scale: f32) -> Self {
        let side = |pixels: usize| ((pixels as f32 * scale).ceil() + 2.0 * Self::MARGIN) as usize;
        Self {
            width: side(self.width),
            height: side(self.height),
            center: (self.center + 0.5) * scale + Self::MARGIN - 0.5,
            focal_length: self.focal_length * scale,
        }
    }

    /// Takes a point of the world to its column times its depth, its row times its depth, and its depth.
    pub(super) fn projection(&self, camera: &Camera) -> Affine3A {
        let (focal, center) = (self.focal_length, self.center);
        let matrix3 = Mat3A::from_cols(
            vec3a(focal, 0.0, 0.0),
            vec3a(0.0, -focal, 0.0),
            vec3a(-center.x, -center.y, -1.0),
        );
        Affine3A { matrix3, translation: Vec3A::ZERO } * camera.from_world
    }

    /// How far right of straight ahead each column looks, or how far below it each row, a metre ahead.
    pub(super) fn slopes(&self, x: usize, y: usize) -> Vec2 {
        (vec2(x as f32, y as f32) - self.center) / self.focal_length
    }
}
