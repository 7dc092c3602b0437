//! The standard board in Box2D v3, at its fastest sound setting.

#![expect(unsafe_code, reason = "Box2D is a C library")]

use boxdd_sys::ffi::*;
use peg_core::pegs::{Aim, Ball};
use peg_core::{Point, TICKS_PER_SECOND};

use crate::Engine;
use crate::board::{BOUNCE, Board, GRAVITY, PEG_RADIUS, UNITS_PER_METRE, launch_velocity};

/// One substep on one thread, with no sleeping, friction, spin or events. Continuous collision is
/// on. It covers static shapes without the ball being a bullet, which would cost more.
pub struct Box2d {
    world: b2WorldId,
    ball: b2BodyId,
    exit: f64,
}

fn metres(units: f64) -> f32 {
    (units / UNITS_PER_METRE) as f32
}

fn vector(x: f64, y: f64) -> b2Vec2 {
    b2Vec2 { x: metres(x), y: metres(y) }
}

impl Box2d {
    /// Builds the world.
    pub fn new(board: &Board) -> Self {
        // SAFETY: each definition starts from Box2D's default and outlives the call that reads it,
        // and each id is one that Box2D has just returned.
        unsafe {
            let world = b2CreateWorld(&b2WorldDef {
                gravity: vector(0.0, GRAVITY),
                enableSleep: false,
                enableContinuous: true,
                ..b2DefaultWorldDef()
            });
            let mut shape = b2DefaultShapeDef();
            (shape.material.friction, shape.material.restitution) = (0.0, BOUNCE as f32);

            let ground = b2CreateBody(world, &b2DefaultBodyDef());
            for peg in &board.pegs {
                let circle = b2Circle { center: vector(peg.x, peg.y), radius: metres(PEG_RADIUS) };
                b2CreateCircleShape(ground, &shape, &circle);
            }
            for wall in board.walls() {
                let [point1, point2] = wall.map(|end| vector(end.x, end.y));
                b2CreateSegmentShape(ground, &shape, &b2Segment { point1, point2 });
            }
            b2World_RebuildStaticTree(world);

            let mut body = b2BodyDef { type_: b2BodyType_b2_dynamicBody, ..b2DefaultBodyDef() };
            body.motionLocks.angularZ = true;
            let ball = b2CreateBody(world, &body);
            let circle = b2Circle { center: vector(0.0, 0.0), radius: metres(Ball::RADIUS) };
            b2CreateCircleShape(ball, &shape, &circle);
            Self { world, ball, exit: board.exit() }
        }
    }
}

impl Engine for Box2d {
    fn load(&mut self, aim: Aim) {
        let (at, velocity) = (aim.muzzle(), launch_velocity(aim));
        // SAFETY: the body lives as long as `self`.
        unsafe {
            b2Body_SetTransform(self.ball, vector(at.x, at.y), b2Rot { c: 1.0, s: 0.0 });
            b2Body_SetLinearVelocity(self.ball, vector(velocity.x, velocity.y));
        }
    }

    fn tick(&mut self) -> bool {
        // SAFETY: the world lives as long as `self`.
        unsafe { b2World_Step(self.world, 1.0 / TICKS_PER_SECOND as f32, 1) };
        self.ball().y <= self.exit
    }

    fn ball(&self) -> Point {
        // SAFETY: the body lives as long as `self`.
        let at = unsafe { b2Body_GetPosition(self.ball) };
        Point::new(f64::from(at.x) * UNITS_PER_METRE, f64::from(at.y) * UNITS_PER_METRE)
    }
}

impl Drop for Box2d {
    fn drop(&mut self) {
        // SAFETY: nothing else holds the world's id.
        unsafe { b2DestroyWorld(self.world) };
    }
}
