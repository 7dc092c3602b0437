//! The rules of Unicorns, through its public API.

mod arrows;
mod check;
mod clouds;
mod determinism;
mod ending;
mod forecast;
mod items;
mod properties;
mod scene;
#[path = "../shared/seeking.rs"]
mod seeking;
mod walking;
