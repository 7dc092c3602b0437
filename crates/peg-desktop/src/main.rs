//! Peg Arcade.
fn main() {}
