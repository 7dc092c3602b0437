//! The standard board in Rapier, at its fastest sound setting.

use peg_core::pegs::{Aim, Ball};
use peg_core::{Point, TICKS_PER_SECOND};
use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle, Vector};

use crate::Engine;
use crate::board::{BOUNCE, Board, GRAVITY, PEG_RADIUS, UNITS_PER_METRE, launch_velocity};

/// One solver iteration on one thread, with no sleeping, friction, spin or events. Continuous
/// collision is on. It covers fixed colliders without the ball being a bullet, which would cost more.
pub struct Rapier {
    world: PhysicsWorld,
    ball: RigidBodyHandle,
    exit: f64,
}

fn metres(units: f64) -> f32 {
    (units / UNITS_PER_METRE) as f32
}

fn vector(x: f64, y: f64) -> Vector {
    Vector::new(metres(x), metres(y))
}

impl Rapier {
    /// Builds the world.
    pub fn new(board: &Board) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = vector(0.0, GRAVITY);
        world.integration_parameters.dt = 1.0 / TICKS_PER_SECOND as f32;
        world.integration_parameters.num_solver_iterations = 1;
        let bouncy = |collider: ColliderBuilder| collider.friction(0.0).restitution(BOUNCE as f32);

        for peg in &board.pegs {
            let circle =
                ColliderBuilder::ball(metres(PEG_RADIUS)).translation(vector(peg.x, peg.y));
            world.insert_collider(bouncy(circle), None);
        }
        for wall in board.walls() {
            let [a, b] = wall.map(|end| vector(end.x, end.y));
            world.insert_collider(bouncy(ColliderBuilder::segment(a, b)), None);
        }
        let body = RigidBodyBuilder::dynamic().can_sleep(false).lock_rotations();
        let (ball, _) = world.insert(body, bouncy(ColliderBuilder::ball(metres(Ball::RADIUS))));
        Self { world, ball, exit: board.exit() }
    }
}

impl Engine for Rapier {
    fn load(&mut self, aim: Aim) {
        let (at, velocity) = (aim.muzzle(), launch_velocity(aim));
        let ball = &mut self.world.bodies[self.ball];
        ball.set_translation(vector(at.x, at.y), true);
        ball.set_linvel(vector(velocity.x, velocity.y), true);
    }

    fn tick(&mut self) -> bool {
        self.world.step();
        self.ball().y <= self.exit
    }

    fn ball(&self) -> Point {
        let at = self.world.bodies[self.ball].translation();
        Point::new(f64::from(at.x) * UNITS_PER_METRE, f64::from(at.y) * UNITS_PER_METRE)
    }
}
