//! The solver and the bots, on Marbles.

mod boxes;
mod searches;
mod surveys;
#[path = "../threads/mod.rs"]
mod threads;
