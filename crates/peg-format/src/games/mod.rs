//! What each game must say about its files. A game has a folder of its name, in which `level`
//! implements [`LevelWire`] and `run` implements [`RunWire`].

mod bananas;
mod chomp;
mod look;
mod marbles;
mod pegs;
mod points;
mod tiles;
mod unicorns;

use peg_core::Game;

use crate::Error;
use crate::json::{Fields, Writer};
use crate::replay::{Packer, Unpacker};

/// A game whose levels, replays and inputs can be kept in files. Every game is one, and no other
/// type can be.
pub trait Stored: Game + LevelWire + RunWire {}

impl<G: LevelWire + RunWire> Stored for G {}

/// How one game's levels are spelled. No other crate can name it, so it is free to change.
pub trait LevelWire: Game {
    /// A level's keys, besides `format`, `game` and `name`.
    #[doc(hidden)]
    const LEVEL_KEYS: &[&str];

    /// Reads a level, enforcing its game's limits but not its rules.
    #[doc(hidden)]
    fn read_level(name: String, fields: &Fields<'_>) -> Result<Self::Level, Error>;

    #[doc(hidden)]
    fn write_level(level: &Self::Level, out: &mut Writer);
}

/// How one game's inputs are spelled in JSON, and packed with its options in a replay. No other
/// crate can name this either.
pub trait RunWire: Game {
    /// An input's keys, besides `tick`.
    #[doc(hidden)]
    const INPUT_KEYS: &[&str];

    /// Reads an input, which may take what it leaves out from the `previous` one.
    #[doc(hidden)]
    fn read_input(fields: &Fields<'_>, previous: Option<Self::Input>)
    -> Result<Self::Input, Error>;

    #[doc(hidden)]
    fn write_input(input: Self::Input, out: &mut Writer);

    #[doc(hidden)]
    fn unpack_input(body: &mut Unpacker<'_>) -> Result<Self::Input, Error>;

    #[doc(hidden)]
    fn pack_input(input: Self::Input, out: &mut Packer);

    /// A game with no options stores a byte that is always 0, so that there can be some one day.
    #[doc(hidden)]
    fn unpack_options(body: &mut Unpacker<'_>) -> Result<Self::Options, Error> {
        let is_plain = body.take::<u8>("options")? == 0;
        is_plain.then(Default::default).ok_or_else(|| Error::corrupt("it has unknown options"))
    }

    #[doc(hidden)]
    fn pack_options(_: &Self::Options, out: &mut Packer) {
        out.put(0_u8);
    }
}
