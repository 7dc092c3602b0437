//! The mixer, judged by what comes out of it.

mod clatter;
mod effects;
mod finale;
mod music;
mod real_time;
mod recording;
