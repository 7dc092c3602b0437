//! Levels, replays and inputs, through the public API alone.

mod inputs;
mod level_errors;
mod levels;
mod pieces;
mod replays;
mod samples;
mod saving;
