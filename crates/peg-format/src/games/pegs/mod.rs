//! The files of Pegs.

mod level;
mod movers;
mod pieces;
mod run;
