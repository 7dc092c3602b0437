//! The files of Chomp.

mod level;
mod run;
