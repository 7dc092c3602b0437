//! The standard board of Pegs, at Box2D's fastest sound setting.

use boxdd_sys::ffi::*;
use peg_core::Point;
use peg_core::pegs::{Aim, Ball};

use super::{World, circle, vector};
use crate::Engine;
use crate::board::{BOUNCE, Board, GRAVITY, PEG_RADIUS, launch_velocity};

/// One substep, with no friction, spin or events. Continuous collision covers static shapes without
/// the ball being a bullet, which would cost more.
pub struct Box2d {
    world: World,
    ball: b2BodyId,
    exit: f64,
}

impl Box2d {
    /// Builds the world.
    pub fn new(board: &Board) -> Self {
        let world = World::new(GRAVITY, |_| {});
        // SAFETY: each definition starts from Box2D's default and outlives the call that reads it,
        // and each id is one that Box2D has just returned.
        unsafe {
            let mut shape = b2DefaultShapeDef();
            (shape.material.friction, shape.material.restitution) = (0.0, BOUNCE as f32);

            let ground = b2CreateBody(world.0, &b2DefaultBodyDef());
            for &peg in &board.pegs {
                b2CreateCircleShape(ground, &shape, &circle(peg, PEG_RADIUS));
            }
            for wall in board.walls() {
                let [point1, point2] = wall.map(|end| vector(end.x, end.y));
                b2CreateSegmentShape(ground, &shape, &b2Segment { point1, point2 });
            }
            b2World_RebuildStaticTree(world.0);

            let mut body = b2BodyDef { type_: b2BodyType_b2_dynamicBody, ..b2DefaultBodyDef() };
            body.motionLocks.angularZ = true;
            let ball = b2CreateBody(world.0, &body);
            b2CreateCircleShape(ball, &shape, &circle(Point::new(0.0, 0.0), Ball::RADIUS));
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
        self.world.tick(1);
        self.ball().y <= self.exit
    }

    fn ball(&self) -> Point {
        self.world.place(self.ball)
    }
}
