//! Every kind of file, through the public API alone.

mod bananas;
mod chomp;
mod inputs;
mod level_errors;
mod levels;
mod marbles;
mod pieces;
mod profiles;
mod replays;
mod samples;
mod saving;
mod unicorns;
