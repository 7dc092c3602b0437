//! The benchmarks' scenes in Box2D v3.

#![expect(unsafe_code, reason = "Box2D is a C library")]

mod board;
mod tumble;

pub use board::Box2d;
pub use tumble::Box2dTumble;

use boxdd_sys::ffi::*;
use peg_core::{Point, TICKS_PER_SECOND};

use crate::board::UNITS_PER_METRE;

fn metres(units: f64) -> f32 {
    (units / UNITS_PER_METRE) as f32
}

fn vector(x: f64, y: f64) -> b2Vec2 {
    b2Vec2 { x: metres(x), y: metres(y) }
}

fn circle(center: Point, radius: f64) -> b2Circle {
    b2Circle { center: vector(center.x, center.y), radius: metres(radius) }
}

/// A world on one thread, with no sleeping, and continuous collision against static shapes.
struct World(b2WorldId);

impl World {
    fn new(gravity: f64, adjust: impl FnOnce(&mut b2WorldDef)) -> Self {
        // SAFETY: the definition starts from Box2D's default and outlives the call that reads it.
        unsafe {
            let mut world = b2WorldDef {
                gravity: vector(0.0, gravity),
                enableSleep: false,
                enableContinuous: true,
                ..b2DefaultWorldDef()
            };
            adjust(&mut world);
            Self(b2CreateWorld(&world))
        }
    }

    fn tick(&mut self, substeps: i32) {
        // SAFETY: the world lives as long as `self`.
        unsafe { b2World_Step(self.0, 1.0 / TICKS_PER_SECOND as f32, substeps) };
    }

    /// Where one of this world's bodies is, in the game's units.
    fn place(&self, body: b2BodyId) -> Point {
        // SAFETY: no body is destroyed before its world.
        let at = unsafe { b2Body_GetPosition(body) };
        Point::new(f64::from(at.x) * UNITS_PER_METRE, f64::from(at.y) * UNITS_PER_METRE)
    }
}

impl Drop for World {
    fn drop(&mut self) {
        // SAFETY: nothing else holds the world's id.
        unsafe { b2DestroyWorld(self.0) };
    }
}
