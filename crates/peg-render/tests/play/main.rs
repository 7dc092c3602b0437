//! What a player sees and hears of a game in play.

mod colors;
mod feel;
mod finale;
mod looks;
mod reference;
mod viewer;
