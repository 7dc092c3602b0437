//! JSON as people write it, and as they like to read it.
//!
//! A [`Source`] turns a file into strict JSON in which everything keeps its line and column. A
//! [`Node`] is a slice of that text, which `serde_json` takes apart one level at a time and only on
//! request. So no tree is ever built, and any value can say where it is.

mod fields;
mod node;
mod place;
mod room;
mod source;
mod split;
pub(crate) mod suggest;
mod writer;

pub(crate) use fields::{Fields, Variant};
pub(crate) use node::{Node, Shape};
pub(crate) use room::Room;
pub(crate) use source::Source;
pub(crate) use writer::{Defaults, Writer};
