//! The solver and the bot, on Unicorns.

mod maps;
mod searches;
mod surveys;
#[path = "../threads/mod.rs"]
mod threads;
