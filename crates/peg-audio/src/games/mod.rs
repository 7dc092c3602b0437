//! Each game's music and effects, and which of its events make which sound.

pub(crate) mod pegs;
