//! Generated levels for every game, and referees that watch them being played.
//!
//! A [`Referee`] sees only a game's public state, and shares no geometry with the simulation. The
//! properties in `peg-core`'s tests, the `peg-soak` command and the fuzz targets all use these.
//!
//! This crate is internal, and its API may change in any release.

#![forbid(unsafe_code)]

mod draw;
mod foul;
mod games;
mod trial;

pub use draw::Dice;
pub use foul::{Foul, Offence};
pub use games::{Referee, Soaked, bananas, chomp, marbles, pegs, unicorns};
pub use trial::Trial;
