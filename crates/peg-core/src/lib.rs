//! The simulation behind Peg Arcade: physics, the rules of each game, recording and playback.
//!
//! A run is `level + options + seed + inputs`. Everything else is a function of those four, bit for
//! bit, on every machine. To keep it so, this crate has no clock, I/O, threads, globals or `unsafe`,
//! takes its trigonometry from a pinned `libm`, and knows nothing of file formats.
//!
//! Each game has a module with its `Level`, `Options`, `Input` and `Event`, and a type that implements
//! [`Game`]. [`Recorder`], [`Replay`], [`Playback`] and [`Timeline`] serve them all. No level makes a
//! function panic or hang, whatever values it holds. `docs/api.md` says what later releases keep.
//!
//! ```
//! use peg_core::pegs::{Aim, Color, Input, Level, Options, Peg, Pegs};
//! use peg_core::{Discard, Game, Outcome, Point, Recorder, Score, Seed};
//!
//! let mut level = Level::new("One peg");
//! level.pegs.push(Peg::new(Point::new(400.0, 300.0), Color::Orange));
//!
//! let mut run = Recorder::<Pegs>::new(&level, Options::default(), Seed(0))?;
//! run.step(&[Input::Fire(Aim::DOWN)], &mut Discard);
//! while run.game().outcome() == Outcome::Playing {
//!     run.step(&[], &mut Discard);
//! }
//! assert_eq!(run.game().score(), Score(10_000));
//! run.replay().verify()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_debug_implementations, clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod findings;
mod game;
mod games;
mod grid;
mod hash;
#[doc(hidden)]
pub mod internal;
mod physics;
mod problem;
mod random;
mod replay;
mod reserved;
pub mod space;
mod tile;
mod units;

pub use game::{Discard, Events, Game, Outcome, Summary};
pub use games::*;
pub use grid::Grid;
pub use hash::StateHash;
pub use problem::{Problem, Severity, Unplayable};
pub use replay::{
    CHECKPOINT_INTERVAL, Divergence, MAX_REPLAY_LENGTH, Playback, Recorder, Replay, Script,
    Timeline, VerifyError,
};
pub use units::{Degrees, Point, Score, Seconds, Seed, TICKS_PER_SECOND, Tick, Velocity};
