//! A view for each game.

pub mod pegs;
