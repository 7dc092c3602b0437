//! The drama around the last orange peg.

mod scout;
mod suspense;

pub(super) use suspense::{CloseUp, Suspense};
