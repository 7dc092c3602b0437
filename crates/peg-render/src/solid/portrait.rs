//! A model by itself, for a menu or a help page.

use emath::Rect;
use glam::Vec3;
use peg_core::Degrees;

use super::{Atmosphere, Camera, Facing, Fog, Scene, Sky};
use crate::{Painter, Rgba};

/// The narrowest view that a camera allows a square is 30 degrees to each side. So a portrait's
/// camera has an area this many times as wide as is drawn, which flattens the perspective.
const ZOOM: f32 = 3.0;

/// Draws what `fill` puts within `reach` of `middle` in a square, over what is there. It is seen
/// from the south, by an eye that has this `pitch`.
pub(crate) fn portrait(
    painter: &mut Painter,
    square: Rect,
    (middle, reach): (Vec3, f32),
    pitch: Degrees,
    fill: impl FnOnce(&mut Scene),
) {
    let facing = Facing { pitch, ..Facing::default() };
    let eye = middle + facing.turn().transform_vector3(Vec3::Z * reach * ZOOM * 3f32.sqrt());
    let camera = Camera::new(eye, facing, Degrees(1.0), square.scale_from_center(ZOOM));
    let air = Atmosphere { sky: Sky::plain(Rgba::CLEAR), fog: Fog::NONE, ..Atmosphere::default() };
    let mut scene = Scene::new(camera, air);
    fill(&mut scene);
    painter.clipped(square).scene(&scene, 1.0);
}
