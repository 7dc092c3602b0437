//! Three dimensions, for the games that are played in first person.
//!
//! Lengths are in metres. Seen from above with north at the top, `x` runs right and `z` down, and `y`
//! is height. A yaw is clockwise from north.

mod look;
mod place;
mod sweep;

pub use look::Look;
pub use place::{Metres, Moving, Place};
pub(crate) use sweep::first_touch;
