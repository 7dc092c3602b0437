//! What each game must say about its files. A game implements [`Wire`] in a folder of its name.

mod bananas;
mod chomp;
mod look;
mod marbles;
mod parts;
mod pegs;
mod tiles;
mod unicorns;

use peg_core::Game;

use crate::Error;
use crate::json::{Fields, Writer};
use crate::replay::{Packer, Unpacker};

/// A game whose levels, replays and inputs can be kept in files. Every game is one, and no other
/// type can be.
pub trait Stored: Game + Wire {}

impl<G: Wire> Stored for G {}

/// How one game's values are spelled in files. No other crate can name it, so it is free to change.
pub trait Wire: Game {
    /// A level's keys, besides `format`, `game` and `name`.
    #[doc(hidden)]
    const LEVEL_KEYS: &[&str];

    /// An input's keys, besides `tick`.
    #[doc(hidden)]
    const INPUT_KEYS: &[&str];

    /// Reads a level, enforcing its game's limits but not its rules.
    #[doc(hidden)]
    fn read_level(name: String, fields: &Fields<'_>) -> Result<Self::Level, Error>;

    #[doc(hidden)]
    fn write_level(level: &Self::Level, out: &mut Writer);

    /// Reads an input, which may take what it leaves out from the `previous` one.
    #[doc(hidden)]
    fn read_input(fields: &Fields<'_>, previous: Option<Self::Input>)
    -> Result<Self::Input, Error>;

    #[doc(hidden)]
    fn write_input(input: Self::Input, out: &mut Writer);

    #[doc(hidden)]
    fn unpack_options(body: &mut Unpacker<'_>) -> Result<Self::Options, Error>;

    #[doc(hidden)]
    fn pack_options(options: &Self::Options, out: &mut Packer);

    #[doc(hidden)]
    fn unpack_input(body: &mut Unpacker<'_>) -> Result<Self::Input, Error>;

    #[doc(hidden)]
    fn pack_input(input: Self::Input, out: &mut Packer);
}
