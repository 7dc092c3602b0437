//! Peg Arcade's files: binary replays, and JSON levels, lists of inputs, profiles and settings.
//!
//! ```
//! use peg_core::pegs::Pegs;
//! use peg_format::{Document, Kind, level_to_json};
//!
//! let text = r#"{"format": 1, "game": "pegs", "name": "One peg",
//!                "pegs": [{"x": 400.0, "y": 300, "color": "Orange"}, /* more later */]}"#;
//! let document = Document::from_bytes("one-peg.json", text.as_bytes())?;
//! assert_eq!(document.kind(), Kind::Level);
//!
//! let level = document.level::<Pegs>()?;
//! assert!(level_to_json::<Pegs>(&level)?.contains(r#"{"x": 400, "y": 300, "color": "orange"}"#));
//! # Ok::<(), peg_format::Error>(())
//! ```
//!
//! | File | Read by | Written by |
//! |---|---|---|
//! | Level | [`Document::level`] | [`level_to_json`] |
//! | Replay | [`Document::replay`] | [`replay_to_bytes`] |
//! | Inputs | [`open_inputs`], [`inputs_from_bytes`] | [`inputs_to_json`] |
//! | Profile | [`Profile::open`], [`Profile::from_bytes`] | [`Profile::to_json`] |
//! | Settings | [`Settings::open`], [`Settings::from_bytes`] | [`Settings::to_json`] |
//!
//! Writers return bytes, which [`save`] and [`save_new`] put on disk atomically. Only those two and
//! the functions that take a path need a file system; the rest also works in WebAssembly.
//!
//! # Invariants
//!
//! - A file that one release wrote opens in every later one. A file from a later release is refused
//!   with [`ErrorKind::Newer`], and never half read.
//! - No bytes make a reader panic, and no length that a file merely claims is ever allocated.
//! - Whatever is written can be read back, and gives the same values, bit for bit.
//! - Reading enforces the file [`limits`] and nothing else. A level that breaks its game's rules
//!   loads, so that it can be mended; [`Game::check`](peg_core::Game::check) judges it.
//! - An [`Error`] names the file and the place, and is safe to print on a terminal.
//! - Only the modules under `games` know any game. The rest is written against [`Stored`].

#![forbid(unsafe_code)]

mod disk;
mod document;
mod error;
mod fingerprint;
mod games;
mod header;
mod inputs;
mod json;
mod level;
pub mod limits;
mod profile;
mod replay;
mod settings;
mod text;

#[doc(hidden)]
pub use disk::plain_cause;
pub use disk::{save, save_new};
pub use document::{Document, Kind};
pub use error::{Error, ErrorKind};
pub use fingerprint::Fingerprint;
pub use games::Stored;
pub use inputs::{inputs_from_bytes, inputs_to_json, open_inputs};
pub use level::level_to_json;
pub use profile::{HighScore, Merit, Profile, Record};
pub use replay::{Notes, replay_to_bytes};
pub use settings::Settings;
pub use text::{file_stem, printable};
