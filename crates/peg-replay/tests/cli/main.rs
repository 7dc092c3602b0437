//! The real binary, run as a user runs it.

mod calls;
mod check;
mod info;
mod marbles;
mod render;
mod run;
mod sandbox;
mod solve;
mod unicorns;
mod verify;
