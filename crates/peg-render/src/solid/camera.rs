//! Where a scene is seen from, and where its points fall on the screen.

use emath::{Pos2, Rect, vec2};
use glam::{Affine3A, Vec3, vec3};
use peg_core::Degrees;
use peg_core::bananas::Bananas;
use peg_core::space::{Look, Place};

use super::{HERE, Movable};

/// A field of view is measured across an area of this shape. A wider one shows more at the sides.
const USUAL_SHAPE: f32 = 16.0 / 9.0;

/// A place of the rules, as the renderer takes it.
pub fn point(place: Place) -> Vec3 {
    vec3(place.x as f32, place.y as f32, place.z as f32)
}

/// A [`Look`] that is not rounded.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Facing {
    /// How far clockwise it is turned.
    pub yaw: Degrees,
    /// How far it is above the horizon.
    pub pitch: Degrees,
}

impl Facing {
    /// The way from one point to another.
    pub fn between(from: Vec3, to: Vec3) -> Self {
        let way = (to - from).as_dvec3();
        Self {
            yaw: Degrees(way.x.atan2(-way.z).to_degrees()),
            pitch: Degrees(way.y.atan2(way.x.hypot(way.z)).to_degrees()),
        }
    }

    /// The same, turned clockwise.
    pub fn turned(self, yaw: Degrees) -> Self {
        Self { yaw: Degrees(self.yaw.0 + yaw.0), ..self }
    }

    /// The facing this share of the way to `other`, by the shorter way round.
    pub fn toward(self, other: Self, share: f64) -> Self {
        let turn = (other.yaw.0 - self.yaw.0 + 180.0).rem_euclid(360.0) - 180.0;
        Self {
            yaw: Degrees(self.yaw.0 + turn * share),
            pitch: Degrees(self.pitch.0 + (other.pitch.0 - self.pitch.0) * share),
        }
    }

    /// The transform that turns a model to face this way.
    pub fn turn(self) -> Affine3A {
        HERE.pitched(self.pitch.0 as f32).yawed((self.yaw.0 % 360.0) as f32)
    }
}

impl From<Look> for Facing {
    fn from(look: Look) -> Self {
        Self { yaw: look.yaw(), pitch: look.pitch() }
    }
}

/// An eye, and the area of a painter that shows what it sees. Its horizon is always level.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    frame: Affine3A,
    pub(super) from_world: Affine3A,
    area: Rect,
    focal_length: f32,
}

impl Camera {
    /// Whatever is less than this many metres ahead of the eye is cut away.
    pub const NEAR: f32 = 0.05;

    /// A camera that fills `area`, in a painter's units. `field_of_view` is from side to side of a
    /// 16:9 area of the same height, and is widened if [`Bananas::SURE_VIEW`] would not fit.
    pub fn new(eye: Vec3, facing: Facing, field_of_view: Degrees, area: Rect) -> Self {
        let slope = |angle: f64| angle.to_radians().tan() as f32;
        let (half, (aside, above)) = (area.size() / 2.0, Bananas::SURE_VIEW);
        let wanted = half.y * USUAL_SHAPE / slope(field_of_view.0.clamp(1.0, 170.0) / 2.0);
        let focal_length = wanted.min(half.x / slope(aside.0)).min(half.y / slope(above.0));
        let frame = facing.turn().moved(eye);
        Self { frame, from_world: frame.inverse(), area, focal_length }
    }

    /// Where the eye is.
    pub fn eye(&self) -> Vec3 {
        self.frame.translation.into()
    }

    /// Unit vectors to the right of the view, up it and into it.
    pub fn axes(&self) -> [Vec3; 3] {
        [Vec3::X, Vec3::Y, Vec3::NEG_Z].map(|axis| self.frame.transform_vector3(axis))
    }

    /// The transform for what moves with the head, modelled for an eye at the origin that looks north.
    pub fn frame(&self) -> Affine3A {
        self.frame
    }

    /// The area that it fills.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// How many of the painter's units a metre takes, a metre ahead.
    pub fn focal_length(&self) -> f32 {
        self.focal_length
    }

    /// How far right of the eye a point is, how far above it and how far ahead.
    pub fn relative(&self, point: Vec3) -> Vec3 {
        self.from_world.transform_point3(point) * vec3(1.0, 1.0, -1.0)
    }

    /// Where a point is drawn, which may be outside the area, unless it is behind the eye.
    pub fn project(&self, point: Vec3) -> Option<Pos2> {
        let seen = self.relative(point);
        self.magnification(point).map(|units| self.area.center() + vec2(seen.x, -seen.y) * units)
    }

    /// How many of the painter's units a metre takes at a point, unless it is behind the eye.
    pub fn magnification(&self, point: Vec3) -> Option<f32> {
        let depth = self.relative(point).z;
        (depth >= Self::NEAR).then(|| self.focal_length / depth)
    }

    /// Whether any of a ball may be in view.
    pub fn sees(&self, middle: Vec3, radius: f32) -> bool {
        let (seen, slopes) = (self.relative(middle), self.area.size() / 2.0 / self.focal_length);
        let is_within = |aside: f32, slope: f32| {
            aside.abs() - seen.z * slope <= radius * (1.0 + slope * slope).sqrt()
        };
        seen.z + radius >= Self::NEAR && is_within(seen.x, slopes.x) && is_within(seen.y, slopes.y)
    }
}
