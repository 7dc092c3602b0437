//! The scenes that Peg Arcade's benchmarks play, in `peg-core` and in its peers. Internal.

pub mod board;
mod box2d;
mod pegs;
mod rapier;
mod replays;
pub mod tumble;
pub mod window;

pub use box2d::{Box2d, Box2dTumble};
pub use pegs::PegCore;
pub use rapier::Rapier;
pub use replays::{Replays, peg_replay};

use peg_core::Point;
use peg_core::pegs::Aim;

/// A simulation of one ball on the [standard board](board).
pub trait Engine {
    /// Restores the board and puts a ball at the cannon's muzzle.
    fn load(&mut self, aim: Aim);

    /// Plays one tick, and returns whether the shot goes on.
    fn tick(&mut self) -> bool;

    /// Plays the shot to its end, and returns how many ticks that took.
    fn finish_shot(&mut self) -> u64 {
        let mut ticks = 1;
        while self.tick() {
            ticks += 1;
        }
        ticks
    }

    /// Where the ball is, in board units, while the shot goes on.
    fn ball(&self) -> Point;

    /// Whether the board's peg with this index is still there. Only rules remove one.
    fn has_peg(&self, _index: usize) -> bool {
        true
    }
}
