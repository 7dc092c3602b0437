//! What each game adds: its levels, its inputs and its referee.

pub mod bananas;
pub mod chomp;
pub mod marbles;
pub mod pegs;
pub mod unicorns;

use peg_core::space::Look;
use peg_core::{Degrees, Game, Tick};

use crate::{Dice, Foul};

/// A game that can be played at random on generated levels, and refereed.
pub trait Soaked: Game {
    /// What watches it.
    type Referee: Referee<Self>;

    /// The longest that it goes on with no input, before it ends or waits for one.
    const PATIENCE: Tick;

    /// A level, whose values are often at the ends of their ranges. Nearly all are playable.
    fn any_level(dice: &mut Dice) -> Self::Level;

    /// The options that `bits` stand for. Some bits give each.
    fn any_options(bits: u32) -> Self::Options;

    /// The input that `bits` stand for. Most have an effect, and some bits give each input.
    fn any_input(&self, bits: u32) -> Self::Input;
}

/// Watches one run from its start, tick after tick.
pub trait Referee<G: Game> {
    /// One that holds the game to this level.
    fn new(level: &G::Level) -> Self;

    /// Judges the tick that `game` has just played, in which `events` happened.
    fn watch(&mut self, game: &G, events: &[G::Event]) -> Result<(), Foul>;
}

/// The look that the high 24 of `bits` stand for, which is often as far up or down as any goes.
fn any_look(bits: u32) -> Look {
    let (yaw, pitch) = (f64::from(bits >> 16) / 100.0, (bits >> 8) as i8);
    Look::nearest(Degrees(yaw), Degrees(f64::from(pitch) * 0.7))
}
