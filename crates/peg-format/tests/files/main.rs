//! Every kind of file, through the public API alone.
//!
//! `fixtures/format-1` holds files of the first release, which use every key and every kind of
//! input. They never change: a new format gets a folder of its own.

mod as_people_save;
mod bananas;
mod chomp;
mod fingerprints;
mod level_errors;
mod levels;
mod limits;
mod marbles;
mod newer;
mod pegs;
mod profiles;
mod replays;
mod sample;
mod saving;
mod settings;
mod support;
mod unicorns;
