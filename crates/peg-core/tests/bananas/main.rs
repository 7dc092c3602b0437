//! The rules of Bananas, through its public API.

mod check;
mod danger;
mod determinism;
mod laps;
mod ride;
mod scene;
mod scoring;
#[path = "../shared/seeking.rs"]
mod seeking;
mod throwing;
#[path = "../shared/watched.rs"]
mod watched;
mod waves;
