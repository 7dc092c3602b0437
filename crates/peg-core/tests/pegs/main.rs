//! The rules of Pegs, tested through the public API. It is one binary, so that it links once.

/// A test for an event of this shape.
macro_rules! is {
    ($($pattern:tt)+) => {
        |event: &peg_core::pegs::Event| matches!(*event, $($pattern)+)
    };
}

mod balls;
mod blocks;
mod bricks;
mod bucket;
mod cannon;
mod check;
mod check_pieces;
mod determinism;
mod duel;
mod ending;
mod finale;
mod helpers;
mod movers;
mod powers;
mod properties;
mod replay;
mod scene;
mod scoring;
mod stuck;
mod style;
