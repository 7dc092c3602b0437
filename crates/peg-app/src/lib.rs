//! Peg Arcade's screens and saved data: input events go in, and pixels and sound cues come out.
//!
//! This crate is internal, and its API may change in any release.
//!
//! It has no window, so a whole journey can be tested by calling [`App::frame`]. egui tracks input,
//! focus and what is under the pointer; all that is seen is drawn by `peg-render`.
//!
//! # Invariants
//!
//! - Every run is written to the replays folder as it ends, or as soon as the disk allows. Until
//!   then its autosave stands in for it.
//! - Work in the designer is on disk, saved or autosaved, until its owner gives it up.
//! - A change to a profile or the settings is tried again until it is saved, and is made to the
//!   file as it then is, so another copy of the game loses nothing by it.
//! - A paused game plays no tick, and a slow frame is never followed by a burst of them.
//! - A screen on which nothing moves asks for no frame.

mod app;
mod background;
mod data;
mod games;
mod history;
mod screens;
mod solving;
mod stack;
mod transition;
mod ui;

pub use app::{App, Config, Frame, Request};
pub use data::default_data_dir;
pub use screens::OpenError;
