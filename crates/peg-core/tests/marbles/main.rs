//! The rules and the physics of Marbles, through its public API.

mod check;
mod determinism;
mod matching;
mod modes;
mod motion;
mod piles;
mod rail;
mod scene;
#[path = "../shared/seeking.rs"]
mod seeking;
