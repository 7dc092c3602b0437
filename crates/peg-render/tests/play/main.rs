//! What a player sees of each game.
//!
//! Each has `looks`, which compares screens with pictures. After a change that is meant to show, make
//! those again and look at them: `PEG_UPDATE_PICTURES=1 cargo test --test play looks`

mod bananas;
mod chomp;
mod marbles;
mod pegs;
mod reference;
mod unicorns;
mod viewer;
