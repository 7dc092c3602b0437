//! The real binary, run as a user runs it.

mod bananas;
mod calls;
mod check;
mod chomp;
mod info;
mod levels;
mod marbles;
mod render;
mod run;
mod sandbox;
mod solve;
mod unicorns;
mod verify;
