//! The characters of Bananas. Their meshes are built once, and every pose is a function of time.
//!
//! Targets turn to the camera, bring their own light and cast no shadows: the ground is the world's.
#![allow(dead_code, unused_variables)]

use emath::{Pos2, Rect};
use peg_core::bananas::{Kind, Target};

use crate::Painter;
use crate::solid::{Affine3A, Scene, Vec3};

/// Seconds for which a target is still seen after it is hit, and after it gets away.
pub(super) const TUMBLE: f32 = 1.1;
pub(super) const ESCAPE: f32 = 0.3;

/// Adds a target that is out, as it stood this share of the way through the last tick. It pops in,
/// runs, flaps and taunts by its age and speed, and a demon winds up with its growing fireball.
pub(super) fn target(scene: &mut Scene, target: &Target, between_ticks: f32) {}

/// Adds the target of an `Event::Hit`, so many seconds later: it tumbles with banana on its face.
pub(super) fn tumbling(scene: &mut Scene, target: &Target, seconds: f32) {}

/// Adds the target of an `Event::Escaped`, so many seconds later: it ducks away.
pub(super) fn escaping(scene: &mut Scene, target: &Target, seconds: f32) {}

/// Adds a rotten banana that has flown, spinning, for so many seconds.
pub(super) fn banana(scene: &mut Scene, middle: Vec3, seconds: f32) {}

/// Adds a ball of fire with its glow, flickering by a clock in seconds.
pub(super) fn fireball(scene: &mut Scene, middle: Vec3, radius: f32, clock: f32) {}

/// Adds Pio's arm at the bottom right of the view, so many seconds after its last throw (any large
/// number if none). It sways by a clock in seconds, which may stand still.
pub(super) fn arm(scene: &mut Scene, since_throw: f32, clock: f32) {}

/// Adds all of Pio with a banana held high, 2 m tall, standing on the origin of `place` and facing north.
pub(super) fn pio(scene: &mut Scene, place: Affine3A) {}

/// Adds a villain or a token that stands still at its usual size, with its middle at a point.
pub(super) fn posing(scene: &mut Scene, kind: Kind, middle: Vec3) {}

/// Draws Pio's face and a banana over what is there. It is baked.
pub fn draw_emblem(painter: &mut Painter, at: Pos2, radius: f32) {}

/// Draws a villain or a token, as large as fits in `rect`, over what is there. It is baked.
pub fn draw_target(painter: &mut Painter, kind: Kind, rect: Rect) {}
