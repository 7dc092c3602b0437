//! The drama around the last orange peg.

mod fireworks;
mod scout;
mod suspense;

pub(super) use fireworks::Fireworks;
pub(super) use suspense::{CloseUp, Suspense};
