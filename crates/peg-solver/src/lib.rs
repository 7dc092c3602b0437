//! Winning runs, hints and difficulty ratings, all found by playing the real simulation.
//!
//! ```
//! use peg_core::pegs::{Color, Level, Options, Peg, Pegs};
//! use peg_core::{Game, Outcome, Point, Seed};
//! use peg_solver::{Effort, Watch, solve};
//!
//! let mut level = Level::new("Off to one side");
//! level.pegs.push(Peg::new(Point::new(120.0, 420.0), Color::Orange));
//!
//! let search = solve::<Pegs>(&level, &Options::default(), Seed(0), Effort(1_000), &Watch::default())?;
//! let proof = search.win.expect("one peg in the open can be hit");
//! assert_eq!(proof.verify()?.outcome(), Outcome::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Invariants
//!
//! - Work runs on the current rayon pool. Unless it is cancelled, its result is the same for any
//!   number of threads and on any machine.
//! - A win is a replay, recorded like any other. Finding none proves nothing.
//! - Results may differ from one release to the next, as the searches and bots improve. Only a
//!   [daily board](pegs::daily_board) stays the same. `docs/api.md` says what else is kept.
//! - Only the modules under `games` know any game.

#![forbid(unsafe_code)]
#![warn(clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod dice;
pub mod endless;
mod games;
mod heat;
#[doc(hidden)]
pub mod internal;
mod rating;
mod search;
mod skill;
mod watch;
mod wrist;

pub use games::{Solvable, pegs, unicorns};
pub use heat::Heat;
pub use rating::{Grade, Rating, rate};
pub use search::{Effort, Search, solve};
pub use skill::Skill;
pub use watch::Watch;
