//! Verifies replays with nothing but `peg-core` and `peg-format`, so that it builds quickly for any
//! target. `scripts/cross-check` runs it on the golden replays in this folder.
//!
//! This crate is internal, and its API may change in any release.

#[cfg(target_family = "wasm")]
mod wasm;

use std::error::Error;

use peg_core::{Game, Summary, with_game};
use peg_format::Document;

/// Plays a replay file again, and returns where it ends if that is what the file claims.
pub fn verify(bytes: &[u8]) -> Result<Summary, Box<dyn Error>> {
    let document = Document::from_bytes("the file", bytes)?;
    with_game!(document.game(), G => Ok(document.replay::<G>()?.0.verify()?.summary()))
}

/// `verified`, or why the replay was not. `scripts/cross-check` reads these words.
pub fn verdict(bytes: &[u8]) -> String {
    verify(bytes).map_or_else(|why| why.to_string(), |_| VERIFIED.to_owned())
}

/// The [`verdict`] on a replay that reproduces its result.
pub const VERIFIED: &str = "verified";
