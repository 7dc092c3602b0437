//! The files of Unicorns.

mod level;
mod run;
