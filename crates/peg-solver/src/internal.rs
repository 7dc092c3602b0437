//! The surveys behind Peg Arcade's own editors and `peg-replay rate`. None of it is part of the
//! supported API, and any release may change or remove it.

/// How far bots of every skill get in a game that has no winning.
pub mod endless {
    pub use crate::endless::survey::{Sample, survey};
}

/// The scores and times that would suit a level of Marbles.
pub mod marbles {
    pub use crate::games::marbles::survey::{Sample, Survey, survey};
}

/// The time limit that would suit a level of Unicorns.
pub mod unicorns {
    pub use crate::games::unicorns::survey::{Run, Survey, best_run, survey};
}
