//! Reading what an argument names: a file, or a built-in level.

use std::path::Path;

use peg_format::{Document, Error, Kind};
use peg_levels::{BuiltIn, Source};

use crate::report::Failure;

/// Reads a file that has to be of `kind`. As a replay, a built-in level is its proof.
pub(crate) fn open_as(argument: &Path, kind: Kind) -> Result<Document, Failure> {
    Ok(read_as(Source::of(argument)?, kind)?)
}

pub(crate) fn read_as(source: Source, kind: Kind) -> Result<Document, Error> {
    match source {
        Source::File(file) => Document::open_as(file, kind),
        Source::BuiltIn(built_in) => Document::from_bytes(built_in.id, file_of(built_in, kind)),
    }
}

/// A built-in level's proof, or its level file.
pub(crate) fn file_of(built_in: &BuiltIn, kind: Kind) -> &'static [u8] {
    if kind == Kind::Replay { built_in.proof } else { built_in.level }
}
