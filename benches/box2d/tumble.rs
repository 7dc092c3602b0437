//! Tumbling marbles in Box2D.

use boxdd_sys::ffi::*;
use peg_core::marbles::Level;
use peg_core::{Point, TICKS_PER_SECOND};

use super::{World, circle, metres, vector};
use crate::tumble::{Scene, Tumbler};

const SUBSTEPS: i32 = 4;

/// The friction between any two things, as in Marbles.
const FRICTION: f32 = 0.3;

/// Four substeps, with friction and spin but no resistance to rolling, events or rules.
pub struct Box2dTumble {
    world: World,
    marbles: Vec<b2BodyId>,
}

impl Tumbler for Box2dTumble {
    fn new(scene: &Scene) -> Self {
        let Level { tuning, pins, marbles, .. } = &scene.level;
        // Box2D holds its contacts to the stiffest that the substeps allow, at no further cost.
        // Its default would leave them deeper.
        let stiffest = (TICKS_PER_SECOND as i32 * SUBSTEPS) as f32;
        let world = World::new(tuning.gravity, |world| world.contactHertz = stiffest);
        // SAFETY: each definition starts from Box2D's default and outlives the call that reads it,
        // and each id is one that Box2D has just returned.
        unsafe {
            let mut shape = b2DefaultShapeDef();
            (shape.material.friction, shape.material.restitution) =
                (FRICTION, tuning.bounce as f32);

            let ground = b2CreateBody(world.0, &b2DefaultBodyDef());
            for pin in pins {
                b2CreateCircleShape(ground, &shape, &circle(pin.center, pin.radius));
            }
            let (x, y) = (scene.width / 2.0, Level::HEIGHT / 2.0);
            for (across, down) in [(-1.0, 1.0), (3.0, 1.0), (1.0, 3.0)] {
                let (center, upright) = (vector(x * across, y * down), b2Rot { c: 1.0, s: 0.0 });
                let wall = b2MakeOffsetBox(metres(x), metres(y), center, upright);
                b2CreatePolygonShape(ground, &shape, &wall);
            }
            b2World_RebuildStaticTree(world.0);

            let add = |at: Point| {
                let (type_, position) = (b2BodyType_b2_dynamicBody, vector(at.x, at.y));
                let body =
                    b2CreateBody(world.0, &b2BodyDef { type_, position, ..b2DefaultBodyDef() });
                b2CreateCircleShape(body, &shape, &circle(Point::new(0.0, 0.0), tuning.radius));
                body
            };
            let marbles = marbles.iter().map(|marble| add(marble.center)).collect();
            Self { world, marbles }
        }
    }

    fn tick(&mut self) {
        self.world.tick(SUBSTEPS);
    }

    fn centers(&self) -> Vec<Point> {
        self.marbles.iter().map(|&marble| self.world.place(marble)).collect()
    }
}
