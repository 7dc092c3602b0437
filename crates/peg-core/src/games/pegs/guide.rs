//! The aim guide: the start of a shot, played on a copy of the game so that it cannot be wrong.

use super::{Aim, Ball, Event, Input, Pegs, Surface};
use crate::{Game, Point, Seconds, Tick};

/// The guide gives up on a ball that has touched nothing for this long.
const LONGEST: Tick = Seconds(3.0).ticks();

/// Where a ball would go, up to its first contact.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Guide {
    /// The ball's centre at the muzzle and after each tick before the contact.
    pub path: Vec<Point>,
    /// What it would touch first, and the point of that surface.
    pub contact: Option<(Surface, Point)>,
}

impl Pegs {
    /// The guide for a shot fired now. It is empty when the cannon is not ready.
    pub fn guide(&self, aim: Aim) -> Guide {
        if !self.awaits_input() {
            return Guide::default();
        }
        let (mut game, mut events) = (self.clone(), Vec::new());
        let mut path = vec![aim.muzzle()];
        game.step(&[Input::Fire(aim)], &mut events);
        loop {
            let contact = events.drain(..).find_map(|event| match event {
                Event::Bounced { surface, at, .. } => Some((surface, at)),
                // A graze lights a peg without a bounce.
                Event::PegHit { peg, at, .. } => {
                    let (ball, radius) = (*path.last()?, self.level().pegs[peg].radius);
                    let toward = (ball.vector() - at.vector()).normalize_or_zero();
                    Some((Surface::Peg(peg), Point::at(at.vector() + toward * radius)))
                }
                _ => None,
            });
            match game.balls().first().map(Ball::center) {
                Some(center) if contact.is_none() && game.tick.since(self.tick) <= LONGEST => {
                    path.push(center);
                }
                _ => return Guide { path, contact },
            }
            game.step(&[], &mut events);
        }
    }
}
