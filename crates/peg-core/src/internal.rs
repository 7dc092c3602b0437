//! What Peg Arcade's own editors, views and benchmarks need of the games. None of it is part of the
//! supported API, and any release may change or remove it.

/// Arranging pieces.
pub mod pegs {
    pub use crate::games::pegs::piece::Piece;
    pub use crate::games::pegs::springs::swing;
}

/// The physics alone, with no rules.
pub mod marbles {
    pub use crate::games::marbles::settling::Settling;
}

/// What can be seen, and what enemies intend.
pub mod chomp {
    pub use crate::games::chomp::hunt::quarry;
    pub use crate::games::chomp::sight::may_see;
}
