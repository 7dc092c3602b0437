//! The aim guide: the start of a shot, played on a copy of the game so that it cannot be wrong.

use super::{Aim, Pegs, Surface};
use crate::{Discard, Game, Point, Seconds, Tick};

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
        let mut game = Self { aim, ..self.clone() };
        game.fire(&mut Discard);
        let mut guide = Guide::default();
        while let Some(ball) = game.balls.first()
            && guide.contact.is_none()
            && game.tick.since(self.tick) <= LONGEST
        {
            guide.path.push(ball.center());
            game.begin_tick();
            guide.contact = game.first_touch();
            game.play_shot(&mut Discard);
        }
        guide
    }
}
