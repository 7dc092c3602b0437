//! The solver, the hint and the rating, on Pegs.

mod boards;
mod daily;
mod hints;
mod ratings;
mod searches;
#[path = "../threads/mod.rs"]
mod threads;
