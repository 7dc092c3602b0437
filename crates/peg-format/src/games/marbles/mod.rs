//! The files of Marbles.

mod fixtures;
mod level;
mod run;
