//! Where a marble would go, as far as the first thing that it meets.

use super::{Marble, Marbles, Throw};
use crate::physics::{Body, Circle, Movement, Shape};
use crate::units::DT;
use crate::{Point, TICKS_PER_SECOND};

/// With the least gravity, a fall from the rail to the floor takes less than this many ticks.
const LONGEST_FALL: u32 = 3 * TICKS_PER_SECOND;

/// The path of a throw, if nothing else moved meanwhile.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guide {
    /// The marble's centre at each tick from the rail on, and last of all as it touches something.
    pub path: Vec<Point>,
    /// The marble that it touches, if that is what it meets first.
    pub meets: Option<Marble>,
}

impl Marbles {
    /// Foresees a throw. It looks only at where things are now.
    pub fn guide(&self, throw: Throw) -> Guide {
        let (terrain, radius) = (&self.board.terrain, self.radius());
        let (mut center, mut velocity) = self.launch(throw);
        let mut guide = Guide { path: vec![Point::at(center)], meets: None };
        for _ in 0..LONGEST_FALL * u32::from(self.has_room_at(throw.spot)) {
            let before = velocity;
            velocity.y += terrain.laws.gravity * DT;
            velocity = velocity.clamp_length_max(terrain.laws.top_speed());
            let motion = (before + velocity) * (DT / 2.0);

            let solids = terrain.around(center).iter();
            let solids = solids.map(|&solid| (None, terrain.solids[solid as usize].shape));
            let marbles = self.heap.balls().iter().enumerate().map(|(index, ball)| {
                (Some(index), Shape::Circle(Circle { center: ball.center, radius }))
            });
            let impacts = solids.chain(marbles).filter_map(|(marble, shape)| {
                let body = Body { shape, movement: Movement::default() };
                Some((body.sweep(Circle { center, radius }, motion, 1.0)?.time, marble))
            });
            let first = impacts.min_by(|a, b| a.0.total_cmp(&b.0));

            center += motion * first.map_or(1.0, |(time, _)| time);
            guide.path.push(Point::at(center));
            if let Some((_, marble)) = first {
                guide.meets = marble.map(|index| self.marble(index));
                break;
            }
        }
        guide
    }
}
