//! The backdrops of Marbles. Nothing in them is as bright as a marble or as sharp as a ramp.

mod glasshouse;
mod lanterns;
mod seaside;
mod workshop;

use peg_core::marbles::Backdrop;

use super::compose;
use crate::Painter;
use crate::scatter::Scatter;

/// Paints a backdrop over all that is visible. It is slow, so bake it.
pub fn paint_backdrop(backdrop: Backdrop, painter: &mut Painter) {
    let picture = match backdrop {
        Backdrop::Glasshouse => glasshouse::paint,
        Backdrop::Seaside => seaside::paint,
        Backdrop::Lanterns => lanterns::paint,
        _ => workshop::paint,
    };
    compose(painter, Scatter(500 + backdrop as u32 * 1000), picture);
}
