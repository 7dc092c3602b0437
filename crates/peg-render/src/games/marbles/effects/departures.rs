//! Marbles that have left the game, and have yet to leave the screen.

use emath::{Vec2, easing};
use peg_core::marbles::Marble;

use crate::cabinet::place;
use crate::marbles::art::glass;
use crate::motion::Pulse;
use crate::{Painter, Pose, Rgba};

/// Seconds in which a marble bursts, and in which one floats away.
const POPPING: f32 = 0.16;
const LIFTING: f32 = 0.8;

/// How far a lifted marble rises.
const RISE: f32 = 70.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Departures {
    popped: Vec<(Marble, Pulse)>,
    lifted: Vec<(Marble, Pulse)>,
}

impl Departures {
    pub(super) fn pop(&mut self, marble: Marble) {
        self.popped.push((marble, Pulse::FULL));
    }

    pub(super) fn lift(&mut self, marble: Marble) {
        self.lifted.push((marble, Pulse::FULL));
    }

    pub(super) fn animate(&mut self, elapsed: f32) {
        self.popped.retain_mut(|(_, left)| left.fade(elapsed, POPPING));
        self.lifted.retain_mut(|(_, left)| left.fade(elapsed, LIFTING));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.popped.is_empty() && self.lifted.is_empty()
    }

    /// A popped marble swells, and whitens unless the view `is_calm`. A lifted one goes up in a bubble.
    pub(crate) fn draw(&self, painter: &mut Painter, radius: f32, is_calm: bool) {
        let draw = |painter: &mut Painter, marble: &Marble, pose: Pose| {
            let sprite = glass::marble(painter, marble.kind, radius, marble.angle.radians() as f32);
            painter.pose(&sprite, pose);
        };
        for (marble, Pulse(left)) in &self.popped {
            let (at, size) = (place(marble.center), 1.0 + 0.35 * easing::cubic_out(1.0 - left));
            let painter = &mut painter.faded(1.6 * left);
            draw(painter, marble, Pose::at(at).scaled(size));
            if !is_calm {
                painter.disc(at, radius * size, Rgba::WHITE.faded((2.2 * (1.0 - left)).min(0.85)));
            }
        }
        for (marble, Pulse(left)) in &self.lifted {
            let at = place(marble.center) + Vec2::UP * RISE * easing::quadratic_in(1.0 - left);
            let painter = &mut painter.faded(2.5 * left);
            draw(painter, marble, Pose::at(at));
            let bubble = radius * (1.0 + 0.4 * easing::back_out((4.0 * (1.0 - left)).min(1.0)));
            painter.ripple(at, bubble, 0.4 * radius, Rgba::WHITE.faded(0.8));
        }
    }
}
