//! The rules of Chomp, through its public API.

mod check;
mod determinism;
mod food;
mod hunts;
mod properties;
mod roster;
mod scene;
mod walking;
