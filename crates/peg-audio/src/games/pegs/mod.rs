//! What Pegs sounds like.

pub(crate) mod effects;
pub(crate) mod music;
