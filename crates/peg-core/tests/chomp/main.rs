//! The rules of Chomp, through its public API.

mod check;
mod determinism;
mod food;
mod hunts;
mod properties;
mod roster;
mod scene;
#[path = "../shared/seeking.rs"]
mod seeking;
mod walking;
#[path = "../shared/watched.rs"]
mod watched;
