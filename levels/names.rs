//! Built-in levels by name, as a command line gives them.

use std::io::ErrorKind;
use std::path::Path;

use crate::{ALL, BuiltIn};

/// Asks for a built-in level where a file has its plain name.
const PREFIX: &str = "builtin:";

/// How alike two names must be, from 0 to 1, for one to pass as a slip for the other.
const ALIKE: f64 = 0.6;

/// A part of a name that is shorter than this is in too many to suggest one.
const SHORTEST_PART: usize = 3;

/// What an argument stands for.
#[derive(Clone, Copy, Debug)]
pub enum Source<'a> {
    /// A path, at which there may be nothing.
    File(&'a Path),
    /// A level that ships with the game.
    BuiltIn(&'static BuiltIn),
}

impl<'a> Source<'a> {
    /// Whatever is on disk at `argument`, or else the built-in level of that name.
    ///
    /// An argument with a folder or an extension is never a name, so a missing `sunflower.pegr` is
    /// reported and cannot pass by way of the built-in one.
    pub fn of(argument: &'a Path) -> Result<Self, UnknownName> {
        // Windows answers in another way for a name with a colon.
        let is_absent = argument.symlink_metadata().is_err_and(|error| {
            matches!(error.kind(), ErrorKind::NotFound | ErrorKind::InvalidFilename)
        });
        match argument.to_str() {
            Some(name) if is_absent && !name.contains(['.', '/', '\\']) => BuiltIn::named(name)
                .map(Self::BuiltIn)
                .map_err(|it| UnknownName { or_file: true, ..it }),
            _ => Ok(Self::File(argument)),
        }
    }
}

impl BuiltIn {
    /// The level with this id or title, in any case.
    pub fn named(name: &str) -> Result<&'static Self, UnknownName> {
        let id = as_id(name.strip_prefix(PREFIX).unwrap_or(name));
        ALL.iter().find(|level| level.id == id).ok_or_else(|| UnknownName {
            name: name.to_owned(),
            nearest: nearest(&id),
            or_file: false,
        })
    }
}

/// Such as `snails-pace` for `Snail's Pace`.
fn as_id(name: &str) -> String {
    name.trim().to_lowercase().replace(['\'', '’'], "").replace([' ', '_'], "-")
}

fn nearest(id: &str) -> Option<&'static str> {
    let likeness = |other: &str| {
        let likeness = strsim::normalized_damerau_levenshtein(id, other);
        let is_part = id.len() >= SHORTEST_PART && other.contains(id);
        if is_part { likeness.max(ALIKE) } else { likeness }
    };
    let scored = ALL.iter().map(|level| (likeness(level.id), level.id));
    let near = scored.filter(|&(likeness, _)| likeness >= ALIKE);
    near.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, id)| id)
}

/// A name that no built-in level has. Its message quotes the name as it was given.
#[derive(Debug, thiserror::Error)]
#[error(
    "{name}: there is no such {}built-in level; {}`peg-replay levels` lists them",
    if *.or_file { "file or " } else { "" },
    .nearest.map_or(String::new(), |id| format!("did you mean \"{id}\"? ")),
)]
pub struct UnknownName {
    name: String,
    nearest: Option<&'static str>,
    /// Whether a file of that name would have done.
    or_file: bool,
}
