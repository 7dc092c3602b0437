//! The files of Bananas.

mod level;
mod run;
