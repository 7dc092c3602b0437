//! Bananas: a rider with a person's reactions, wrist and errors of aim.

mod quarry;
mod rider;

use peg_core::bananas::{Bananas, Level};

use super::Played;
use crate::endless::Endless;

impl Played for Bananas {
    type Bot = rider::Rider;
}

impl Endless for Bananas {
    fn stage(&self) -> u32 {
        self.lap().number
    }

    fn mark(level: &Level) -> u32 {
        level.goals.len() as u32 + 1
    }
}
