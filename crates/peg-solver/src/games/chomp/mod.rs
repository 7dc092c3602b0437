//! Chomp: a bot that eats, flees and hunts, and steers with the keys and the mouse as a person does.

mod gait;
mod route;
mod runner;

use peg_core::Game;
use peg_core::chomp::{Chomp, Level};

use super::Played;
use crate::endless::Endless;

impl Played for Chomp {
    type Bot = runner::Runner;
}

impl Endless for Chomp {
    fn stage(&self) -> u32 {
        (1 + self.tick().0 / Self::ARRIVALS.0).min(self.level().enemies())
    }

    fn mark(level: &Level) -> u32 {
        level.enemies()
    }
}
