//! The levels that ship with Peg Arcade, embedded in the binary, each with a run that wins it.
//!
//! This crate is internal, and its API may change in any release.

use peg_core::GameId;

/// One built-in level.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    /// The game that it is for.
    pub game: GameId,
    /// Its file's name, without the extension.
    pub id: &'static str,
    /// A line that teaches what it brings in, if it brings in anything.
    pub lesson: Option<&'static str>,
    /// Its level file.
    pub level: &'static [u8],
    /// A replay file that wins it.
    pub proof: &'static [u8],
}

macro_rules! built_in {
    (@lesson) => { None };
    (@lesson $lesson:literal) => { Some($lesson) };
    ($($game:ident in $folder:literal: $($id:literal $(: $lesson:literal)?),+;)+) => {
        &[$($(BuiltIn {
            game: GameId::$game,
            id: $id,
            lesson: built_in!(@lesson $($lesson)?),
            level: include_bytes!(concat!($folder, "/", $id, ".json")),
            proof: include_bytes!(concat!($folder, "/", $id, ".pegr")),
        }),+),+]
    };
}

/// Every built-in level, in the order that players meet them.
pub const ALL: &[BuiltIn] = built_in! {
    Pegs in "pegs": "first-light", "jellyfish", "powder-keg", "snow-spirit", "moonshot";
};
