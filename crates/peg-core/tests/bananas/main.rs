//! The rules of Bananas, through its public API.

mod check;
mod danger;
mod determinism;
mod laps;
mod ride;
mod scene;
mod scoring;
mod throwing;
mod waves;
