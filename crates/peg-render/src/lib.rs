//! Peg Arcade's software renderer: a game's state goes in and pixels come out.
//!
//! This crate is internal, and its API may change in any release.
//!
//! All art is drawn by code. Whatever is slow to draw is baked once at the window's real resolution,
//! kept in a [`Cache`], and copied from then on.
//!
//! # Invariants
//!
//! - Nothing here changes a game. A [`View`] only reads its state and events.
//! - Drawing never panics, whatever the size of the picture or the place of a shape.
//! - One transform, [`Painter::transform`], serves both drawing and pointing.

mod cabinet;
mod callouts;
mod color;
mod film;
mod fireworks;
mod games;
mod gloss;
mod image;
mod lanes;
mod motion;
mod paint;
mod particles;
mod projector;
mod scatter;
pub mod scenery;
mod sketch;
pub mod solid;
mod still;
pub mod theme;
mod view;

pub use color::Rgba;
pub use film::{Film, FilmError};
pub use games::*;
pub use image::{Image, Size};
pub use paint::{Cache, Fill, Outline, Painter, Pose, Sprite, Text};
pub use projector::Projector;
pub use still::still;
pub use view::{Accent, Drawn, View};
