//! What a player sees and hears of a game in play.

mod bananas;
mod chomp;
mod colors;
mod feel;
mod finale;
mod looks;
mod marbles;
mod reference;
mod unicorns;
mod viewer;
