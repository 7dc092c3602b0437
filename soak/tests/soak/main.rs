//! A tiny soak, and the proof that each of its checks can fail.

mod command;
mod referees;
