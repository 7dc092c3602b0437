//! Peg Arcade.
