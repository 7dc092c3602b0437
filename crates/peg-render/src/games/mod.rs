//! A view for each game.

pub mod bananas;
pub mod chomp;
pub mod marbles;
pub mod pegs;
pub mod unicorns;
