//! What the fuzz targets share: the invariants of every reader, and mutators that know the files.
//! `docs/testing.md` says how to run them.

pub mod invariants;
pub mod mutate;
mod tree;
